// One buffer, filled in parts by whichever thread claims each. Any part of a solution can be started at once.
import { type MoveRange, narrow } from "../plan/move-range.js";
import type { Puzzle } from "../puzzle/types.js";
import { walk } from "../solution/walk.js";

// A few milliseconds of work, so that the threads end together and an abort is soon seen.
const PART_MOVES = 1 << 22;
const CLAIMED = 0;
const FINISHED = 1;
export const COUNTERS_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;

/** What a worker is sent. */
export interface Job {
  readonly puzzle: number | Puzzle;
  readonly moves: ArrayBufferLike;
  /** How many parts have been claimed, and how many finished. */
  readonly counters: ArrayBufferLike;
}

export class Filler {
  readonly #range: MoveRange;
  readonly #moves: Uint8Array;
  readonly #counters: Int32Array;

  constructor(range: MoveRange, { moves, counters }: Job) {
    this.#range = range;
    this.#moves = new Uint8Array(moves);
    this.#counters = new Int32Array(counters);
  }

  /** The moves that all threads have written. It reaches the total only once every part is finished. */
  get done(): number {
    return Math.min(this.#moves.length, Atomics.load(this.#counters, FINISHED) * PART_MOVES);
  }

  /** False if no part was left to claim. */
  fillNextPart(): boolean {
    const start = Atomics.add(this.#counters, CLAIMED, 1) * PART_MOVES;
    if (start >= this.#moves.length) return false;
    const bytes = this.#moves.subarray(start, start + PART_MOVES);
    walk(narrow(this.#range, BigInt(start), BigInt(start + bytes.length))).copy(bytes.length, { bytes });
    Atomics.add(this.#counters, FINISHED, 1);
    return true;
  }
}
