import { DEFAULT_SPEED } from "./attributes.js";

/** Counts out moves at a steady rate, and only while something that shows them is on screen. */
export class Clock {
  /** Moves a second. */
  speed = DEFAULT_SPEED;
  isRunning = false;
  readonly #seenIn = new Set<Node>();
  readonly #advance: (moves: bigint) => void;
  #frame = 0;
  #due = 0;

  constructor(advance: (moves: bigint) => void) {
    this.#advance = advance;
  }

  run(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    // The first move comes at once.
    this.#due = 1;
    this.#schedule();
  }

  setSeen(place: Node, isSeen: boolean): void {
    if (isSeen === this.#seenIn.has(place)) return;
    if (isSeen) this.#seenIn.add(place);
    else this.#seenIn.delete(place);
    this.#schedule();
  }

  #schedule(then?: number): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (!this.isRunning || this.#seenIn.size === 0) return;
    this.#frame = requestAnimationFrame((now) => {
      // A long pause between frames means that the tab was hidden.
      this.#due += Math.min(0.5, (now - (then ?? now)) / 1000) * this.speed;
      const moves = Math.floor(this.#due);
      this.#due -= moves;
      this.#schedule(now);
      if (moves > 0) this.#advance(BigInt(moves));
    });
  }
}
