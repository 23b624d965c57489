import type { Bytes, Move, StandardIterator } from "../puzzle/types.js";

/**
 * Where a tower starts and ends. Pegs count from 0.
 *
 * @example
 * const options: TowerOptions = { from: 1, to: 0 };
 */
export interface TowerOptions {
  /** The peg that the tower starts on. The first by default. */
  from?: number;
  /** The peg that it must end on. The last by default. */
  to?: number;
}

/**
 * The moves of a classic tower, or a range of them. Each member works as it does on a `Solution`.
 *
 * @example
 * const moves: Tower = tower(64).slice(10n ** 18n);
 */
export interface Tower extends Iterable<Move> {
  /** The number of moves. */
  readonly count: bigint;
  /** The moves, one by one. */
  values(): StandardIterator<Move>;
  [Symbol.iterator](): StandardIterator<Move>;
  /** The move at an index, which counts from the end if negative. */
  at(index: number | bigint): Move | undefined;
  /** A range of the moves, chosen as in `Array.slice`. Its methods count from its own start. */
  slice(start?: number | bigint, end?: number | bigint): Tower;
  /**
   * A byte a move, `from << 4 | to`. With `into`, fills that buffer and returns the part written.
   *
   * @throws RangeError if `into` is too short, or the moves are too many for one array.
   */
  bytes(into?: Bytes): Bytes;
  /** The same, into a buffer that may be shared. */
  bytes(into?: Uint8Array): Uint8Array;
  /** The same bytes in pieces. Each is yours to keep, unless you lend a buffer, which each then overwrites. */
  chunks(reuse?: Bytes): StandardIterator<Bytes>;
  /** The same, with a buffer that may be shared. */
  chunks(reuse?: Uint8Array): StandardIterator<Uint8Array>;
}
