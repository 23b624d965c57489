import type { Stage } from "./stage.js";

// A pointer that moves fewer pixels than this is tapping, unless it reaches another peg.
const DRAG_DISTANCE = 20;

export interface InputHandlers {
  /** Whether disks may be moved now. */
  isFree(): boolean;
  /** Told of an empty peg too. */
  lifted(peg: number): void;
  /** Told of a disk that is put back too. */
  dropped(from: number, to: number): void;
}

/** Turns drags, taps and keys into picking up and putting down. */
export class PointerInput {
  readonly #stage: Stage;
  readonly #handlers: InputHandlers;
  /** The peg whose disk is in the air. */
  #holding: number | undefined;
  #press: { readonly peg: number; readonly start: PointerEvent; isDragging: boolean } | undefined;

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

  /** Call when the position changes. */
  release(): void {
    this.#holding = this.#press = undefined;
  }

  #pegOf(event: Event): number {
    return this.#stage.pegs.findIndex((peg) => peg.contains(event.target as Node));
  }

  #choose(peg: number): void {
    if (peg < 0 || !this.#handlers.isFree()) return;
    if (this.#holding !== undefined) this.#handlers.dropped(this.#holding, peg);
    else {
      if (this.#stage.hold(peg)) this.#holding = peg;
      this.#handlers.lifted(peg);
    }
  }

  #down(event: PointerEvent): void {
    const peg = this.#pegOf(event);
    if (peg < 0 || event.button !== 0 || !event.isPrimary || !this.#handlers.isFree()) return;
    this.#press = { peg, start: event, isDragging: false };
    if (event.isTrusted) this.#stage.pegs[peg].setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const { peg, start } = press;
    if (!press.isDragging) {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (
        distance < (this.#stage.pegAt(event) === peg ? DRAG_DISTANCE : DRAG_DISTANCE / 2) ||
        !this.#stage.hold(peg)
      )
        return;
      if (this.#holding !== peg) this.#putBack();
      [this.#press, this.#holding] = [{ peg, start, isDragging: true }, peg];
      // Not every browser gives a pressed button the focus, and Escape needs it.
      this.#stage.pegs[peg].focus({ preventScroll: true });
      this.#handlers.lifted(peg);
    }
    this.#stage.hold(peg, event);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    this.#press = undefined;
    const isCancelled = event.type === "pointercancel";
    if (press?.isDragging)
      this.#handlers.dropped(press.peg, (isCancelled ? undefined : this.#stage.pegAt(event)) ?? press.peg);
    else if (press && !isCancelled) this.#choose(press.peg);
  }

  #putBack(): void {
    if (this.#holding !== undefined) this.#handlers.dropped(this.#holding, this.#holding);
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    const { pegs } = this.#stage;
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    const turn = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? pegs.length - 1 : 0;
    const numbered = pegs[Number(key) - 1];
    if (turn && this.#pegOf(event) >= 0) pegs[(this.#pegOf(event) + turn) % pegs.length].focus();
    else if (key === "Escape" && this.#holding !== undefined) this.#putBack();
    else if (numbered) {
      numbered.focus();
      this.#choose(Number(key) - 1);
    } else return;
    event.preventDefault();
  }
}
