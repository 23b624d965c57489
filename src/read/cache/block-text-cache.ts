// Writes blocks of moves in the wording that a list has used so far, so that its next lines need only be compared.

import type { ExpectedMoves } from "../../puzzle/listener.js";
import { codeAt } from "../../puzzle/move-code.js";

type Run = ExpectedMoves["run"];

/** A block's lines, and where each begins. The last of the `starts` is the end. */
interface Spelt {
  readonly base: number;
  readonly text: Uint8Array;
  readonly starts: Uint32Array;
}

const MAX_LINES = 4096;
const MAX_KEPT_BYTES = 1 << 22;

export class BlockTextCache {
  /** By the move's code. */
  readonly #lines = new Map<number, Uint8Array>();
  /** For a block that could not be spelt, the index of the move that it waits for. */
  readonly #blocks = new Map<Run["block"], Spelt | number>();
  #keptBytes = 0;

  learn(code: number, line: Uint8Array): void {
    if (this.#lines.size < MAX_LINES && !this.#lines.has(code)) this.#lines.set(code, Uint8Array.from(line));
  }

  #lineOf({ block, base }: Run, index: number): Uint8Array | undefined {
    return this.#lines.get(codeAt(block, index, base)) ?? this.#lines.get(block.bytes[index]);
  }

  /** A block's text, or the index of the first move that has no line yet. */
  #spell(run: Run): Spelt | number {
    const { length } = run.block.bytes;
    const lines: Uint8Array[] = [];
    for (let index = 0; index < length; index++) {
      const line = this.#lineOf(run, index);
      if (!line) return index;
      lines.push(line);
    }
    const starts = new Uint32Array(length + 1);
    for (let index = 0; index < length; index++) starts[index + 1] = starts[index] + lines[index].length;
    const text = new Uint8Array(starts[length]);
    for (let index = 0; index < length; index++) text.set(lines[index], starts[index]);
    return { base: run.base, text, starts };
  }

  /** The text of a run, and where in it each line starts. Undefined while the list has not spelt all its moves. */
  of(run: Run): { text: Uint8Array; starts: ArrayLike<number> } | undefined {
    const { block, base, start, end } = run;
    if (end - start === 1) {
      const text = this.#lineOf(run, start);
      return text && { text, starts: [0, text.length] };
    }
    let spelt = this.#blocks.get(block);
    if (typeof spelt === "object" ? spelt.base !== base : spelt === undefined || this.#lineOf(run, spelt)) {
      if (this.#keptBytes > MAX_KEPT_BYTES) {
        this.#blocks.clear();
        this.#keptBytes = 0;
      }
      spelt = this.#spell(run);
      this.#keptBytes += typeof spelt === "object" ? spelt.text.length + 4 * spelt.starts.length : 1000;
      this.#blocks.set(block, spelt);
    }
    return typeof spelt === "object"
      ? { text: spelt.text, starts: spelt.starts.subarray(start, end + 1) }
      : undefined;
  }
}
