import type { Stage } from "./stage.js";

// A pointer that moves fewer pixels than this is tapping, unless it reaches another peg.
const DRAG_DISTANCE = 20;
// A finger that landed more milliseconds than this before another is resting, not tapping.
const OVERLAP = 500;

export interface InputHandlers {
  /** Whether disks may be moved now. */
  isFree(): boolean;
  /** Told of an empty peg too. */
  lifted(peg: number): void;
  /** Told of a disk that is put back too. */
  dropped(from: number, to: number): void;
}

/** A pointer that is down on a peg. */
interface Press {
  readonly peg: number;
  readonly start: PointerEvent;
}

const isOf = ({ start }: Press, { pointerId }: PointerEvent): boolean => start.pointerId === pointerId;

/** Turns drags, taps and keys into picking up and putting down. */
export class PointerInput {
  readonly #stage: Stage;
  readonly #handlers: InputHandlers;
  /** The peg whose disk is in the air. */
  #holding: number | undefined;
  /** The pointers that may yet tap or drag, in the order in which they went down. */
  #presses: Press[] = [];
  /** While one pointer drags a disk, nothing else can put it down. */
  #drag: Press | undefined;

  /** Keys work wherever the focus is within `area`. */
  constructor(stage: Stage, area: HTMLElement, handlers: InputHandlers) {
    this.#stage = stage;
    this.#handlers = handlers;
    const { element } = stage;
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    // A pointer's tap is taken when it lifts. This is for Enter, Space and assistive software.
    element.onclick = (event) => {
      if (event.detail === 0 && !(event as PointerEvent).pointerType) this.#choose(this.#pegOf(event));
    };
    // A finger on a disk that can move drags it. Anywhere else it scrolls the page.
    const keepFromScrolling = (event: TouchEvent): void => {
      if (event.cancelable && handlers.isFree() && stage.isOnTopDisk(event.changedTouches[0]))
        event.preventDefault();
    };
    element.addEventListener("touchstart", keepFromScrolling, { passive: false });
    area.onkeydown = (event) => this.#key(event);
  }

  /** Call when the position changes. A pointer that is down may still tap. */
  release(): void {
    this.#holding = undefined;
    this.#drag = undefined;
  }

  #pegOf(event: Event): number {
    return this.#stage.pegs.findIndex((peg) => peg.contains(event.target as Node));
  }

  #choose(peg: number): void {
    if (peg < 0 || this.#drag || !this.#handlers.isFree()) return;
    if (this.#holding !== undefined) this.#handlers.dropped(this.#holding, peg);
    else {
      if (this.#stage.hold(peg)) this.#holding = peg;
      this.#handlers.lifted(peg);
    }
  }

  #down(event: PointerEvent): void {
    const peg = this.#pegOf(event);
    if (peg < 0 || event.button !== 0 || this.#drag || !this.#handlers.isFree()) return;
    const others = this.#presses.filter((press) => !isOf(press, event));
    this.#presses = [...others, { peg, start: event }];
    if (event.isTrusted) this.#stage.pegs[peg].setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const press = this.#presses.find((press) => isOf(press, event));
    if (press && this.#isDragging(press, event)) this.#startDrag(press);
    if (this.#drag && isOf(this.#drag, event)) this.#stage.hold(this.#drag.peg, event);
  }

  #isDragging({ peg, start }: Press, event: PointerEvent): boolean {
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    return distance >= (this.#stage.pegAt(event) === peg ? DRAG_DISTANCE : DRAG_DISTANCE / 2);
  }

  #startDrag(press: Press): void {
    const { peg } = press;
    if (!this.#handlers.isFree() || !this.#stage.hold(peg)) return;
    if (this.#holding !== peg) this.#putBack();
    this.#presses = [];
    this.#drag = press;
    this.#holding = peg;
    // Not every browser gives a pressed button the focus, and Escape needs it.
    this.#stage.pegs[peg].focus({ preventScroll: true });
    this.#handlers.lifted(peg);
  }

  #up(event: PointerEvent): void {
    const isCancelled = event.type === "pointercancel";
    if (this.#drag && (isCancelled || isOf(this.#drag, event))) {
      const { peg } = this.#drag;
      this.#handlers.dropped(peg, isCancelled ? peg : (this.#stage.pegAt(event) ?? peg));
      return;
    }
    const index = this.#presses.findIndex((press) => isOf(press, event));
    if (index < 0) return;
    if (isCancelled) this.#presses.splice(index, 1);
    else this.#tapUpTo(index);
  }

  /** Taps that overlap count in the order in which they began, whichever finger lifts first. */
  #tapUpTo(index: number): void {
    const earliest = this.#presses[index].start.timeStamp - OVERLAP;
    for (const { peg, start } of this.#presses.splice(0, index + 1))
      if (start.timeStamp >= earliest) this.#choose(peg);
  }

  #putBack(): void {
    if (this.#holding !== undefined) this.#handlers.dropped(this.#holding, this.#holding);
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    const { pegs } = this.#stage;
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    const focused = this.#pegOf(event);
    const numbered = pegs[Number(key) - 1];
    const choosesPeg = numbered !== undefined || (key === "Enter" && focused >= 0);
    // A key that is held down counts once.
    if (event.repeat && choosesPeg) {
      event.preventDefault();
      return;
    }
    if (key === "ArrowRight" && focused >= 0) pegs[(focused + 1) % pegs.length].focus();
    else if (key === "ArrowLeft" && focused >= 0) pegs.at(focused - 1)?.focus();
    else if (key === "Escape" && this.#holding !== undefined) this.#putBack();
    else if (numbered) {
      numbered.focus();
      this.#choose(Number(key) - 1);
    } else return;
    event.preventDefault();
  }
}
