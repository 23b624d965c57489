/** Lets so many pieces of work go on at once, in the order that they came. */
export class ConcurrencyLimit {
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(count: number) {
    this.#free = count;
  }

  /** After a failure no turn is passed on, so nothing more starts. */
  async take<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#free-- <= 0) await new Promise<void>((resume) => this.#waiting.push(resume));
    const result = await work();
    this.#free++;
    this.#waiting.shift()?.();
    return result;
  }
}
