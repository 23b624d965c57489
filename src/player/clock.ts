/** Counts out moves at a steady rate, and only while its element is on screen. */
export class Clock {
  /** Moves a second. */
  speed = 1;
  isRunning = false;
  readonly #advance: (moves: bigint) => void;
  readonly #observer: IntersectionObserver;
  #isVisible = false;
  #frame = 0;
  #then: number | undefined;
  #due = 0;

  constructor(advance: (moves: bigint) => void) {
    this.#advance = advance;
    this.#observer = new IntersectionObserver((entries) => {
      this.#isVisible = entries[entries.length - 1].isIntersecting;
      this.#schedule();
    });
  }

  attach(element: Element): void {
    this.#observer.observe(element);
  }

  detach(): void {
    this.#observer.disconnect();
    this.#isVisible = false;
    this.#schedule();
  }

  run(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    // The first move comes at once.
    this.#due = 1;
    this.#schedule();
  }

  #schedule(then?: number): void {
    cancelAnimationFrame(this.#frame);
    this.#then = then;
    if (this.isRunning && this.#isVisible) this.#frame = requestAnimationFrame((now) => this.#tick(now));
  }

  #tick(now: number): void {
    // A long pause between frames means that the tab was hidden.
    this.#due += Math.min(0.5, (now - (this.#then ?? now)) / 1000) * this.speed;
    const moves = Math.floor(this.#due);
    this.#due -= moves;
    this.#schedule(now);
    if (moves > 0) this.#advance(BigInt(moves));
  }
}
