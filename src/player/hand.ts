import type { Stage } from "./stage.js";

// A pointer that moves less than this many pixels is tapping.
const DRAG_DISTANCE = 6;

export interface Grip {
  /** A disk was picked up, or there was none to pick. */
  lifted(peg: number, found: boolean): void;
  /** `to` is `from` where the disk was put back. */
  dropped(from: number, to: number): void;
}

/** Turns drags, taps and keys on the stage into picking up and putting down. */
export class Hand {
  readonly #stage: Stage;
  readonly #grip: Grip;
  #holding: number | undefined;
  #press: { peg: number; x: number; y: number; isDragging: boolean } | undefined;
  /** The click that ends a drag is not a tap. */
  #hasDragged = false;

  constructor(stage: Stage, grip: Grip) {
    this.#stage = stage;
    this.#grip = grip;
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", (event) => this.#up(stage.pegAt(event.clientX)));
    element.addEventListener("pointercancel", () => this.#up(-1));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("click", (event) => {
      if (!this.#hasDragged || event.detail === 0) this.#choose(this.#pegOf(event));
      this.#hasDragged = false;
    });
  }

  /** Call when the position changes by other means. */
  release(): void {
    this.#holding = undefined;
    this.#press = undefined;
  }

  #pegOf(event: Event): number {
    return this.#stage.pegs.findIndex((peg) => !peg.disabled && peg.contains(event.target as Node));
  }

  #choose(peg: number): void {
    if (peg < 0) return;
    const from = this.#holding;
    this.#holding = from === undefined && this.#stage.hold(peg) ? peg : undefined;
    if (from === undefined) this.#grip.lifted(peg, this.#holding !== undefined);
    else this.#grip.dropped(from, peg);
  }

  #down(event: PointerEvent): void {
    const peg = this.#pegOf(event);
    this.#hasDragged = false;
    if (peg < 0 || event.button !== 0 || !event.isPrimary) return;
    this.#press = { peg, x: event.clientX, y: event.clientY, isDragging: false };
    if (event.isTrusted) this.#stage.pegs[peg].setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    if (!press.isDragging) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_DISTANCE) return;
      if (this.#holding !== undefined && this.#holding !== press.peg) this.#choose(this.#holding);
      if (!this.#stage.hold(press.peg)) return;
      this.#press = { ...press, isDragging: true };
      this.#grip.lifted(press.peg, true);
    }
    this.#stage.hold(press.peg, event);
  }

  #up(peg: number): void {
    const press = this.#press;
    this.#press = undefined;
    if (!press?.isDragging) return;
    [this.#hasDragged, this.#holding] = [true, undefined];
    this.#grip.dropped(press.peg, peg < 0 ? press.peg : peg);
  }

  #key(event: KeyboardEvent): void {
    const { pegs } = this.#stage;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const turn = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? pegs.length - 1 : 0;
    if (turn) pegs[(this.#pegOf(event) + turn) % pegs.length].focus();
    else if (key === "Escape" && this.#holding !== undefined) this.#choose(this.#holding);
    else if (/^[1-9]$/.test(key) && pegs[Number(key) - 1]) {
      pegs[Number(key) - 1].focus();
      this.#choose(Number(key) - 1);
    } else return;
    event.preventDefault();
  }
}
