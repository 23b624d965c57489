// Picks the answer among a text's lists: a tagged one, or else the last or first that is not much shorter than another.
import type { ReadResult } from "../puzzle/listener.js";

export interface Candidate {
  readonly length: number;
  readonly isAnswer?: boolean;
  readonly lines: readonly [first: number, last: number];
  result(): ReadResult;
}

// A first list shorter than this is an example.
const FEW = 3;
const MAX_LEFT_OUT = 8;

export class ListChooser {
  best: Candidate | undefined;
  /** The lines of the first few lists. */
  readonly #spans: Candidate["lines"][] = [];
  readonly #wanted: "first" | "last";

  constructor(wanted: "first" | "last") {
    this.#wanted = wanted;
  }

  offer(list: Candidate): void {
    const { best } = this;
    const isMinor = (a: Candidate, b: Candidate): boolean => !a.isAnswer && 2 * a.length <= b.length;
    if (this.#spans.length < MAX_LEFT_OUT) this.#spans.push(list.lines);
    if (!best || (this.#wanted === "last" ? !isMinor(list, best) : best.length < FEW && isMinor(best, list)))
      this.best = list;
  }

  result(): ReadResult | undefined {
    const { best } = this;
    return best && { ...best.result(), leftOut: this.#spans.filter((lines) => lines !== best.lines) };
  }
}
