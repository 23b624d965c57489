import type { Bytes, Move, Position, StandardIterator } from "../puzzle/types.js";

declare global {
  // Merges with the DOM's or Node's declaration, and lets these types resolve with neither.
  // biome-ignore lint/suspicious/noExplicitAny: merging needs the very same type parameter
  interface ReadableStream<R = any> {}
}

/**
 * How moves are written as text.
 *
 * @example
 * solve(2).text({ format: "arrow", separator: "," }); // "A->B,A->C,B->C\n"
 */
export interface Style {
  /**
   * `sentence` (the default), `arrow`, `csv`, `pairs`, `json`, `jsonl`, `states`, `bytes`, `npy`, or a template
   * with any of `{move}`, `{disk}`, `{from}`, `{to}` and `{position}`.
   */
  format?: string;
  /** A name for each peg. */
  names?: readonly string[];
  /** A line before the moves. May hold `{disks}` and `{count}`. An empty one leaves out the header of `csv` too. */
  header?: string;
  /** A line after the moves. May hold `{disks}` and `{count}`. */
  footer?: string;
  /** What stands between two moves: a newline, or in `json` a comma. */
  separator?: string;
}

/**
 * Some bytes of a text, chosen as in `Array.slice`: `end` is left out, and a negative place counts from the end.
 *
 * @example
 * solve(64).stream({}, { start: 10n ** 18n, end: 10n ** 18n + 100n });
 */
export interface ByteRange {
  /** The first byte, from 0. */
  start?: number | bigint;
  /** The byte after the last. */
  end?: number | bigint;
}

/**
 * Arrays to be filled with moves, a move at each index. At least one must be there.
 *
 * @example
 * const columns: Columns = { from: new Uint8Array(4096), to: new Uint8Array(4096) };
 * for (const length of solve(20).runs(columns)) console.log(columns.from.subarray(0, length));
 */
export interface Columns {
  /** `from << 4 | to`. */
  bytes?: Uint8Array;
  /** The disk that moves. A `Uint8Array` will do for up to 255 disks. */
  disks?: Uint16Array | Uint8Array;
  /** The peg that it leaves. */
  from?: Uint8Array;
  /** The peg that it goes to. */
  to?: Uint8Array;
}

/**
 * A move, and how often it occurs.
 *
 * @example
 * const [first]: MoveCount[] = solve(3).tally(); // { disk: 1, from: 0, to: 2, count: 2n }
 */
export interface MoveCount extends Move {
  readonly count: bigint;
}

/**
 * What to solve for.
 *
 * @example
 * solve(3, { costs: [[0, 2, 2], [1, 0, 100], [1, 2, 0]] }).cost; // 19n
 */
export interface SolveOptions {
  /** Beside a number of disks: the peg that the tower starts on, as for `tower`. */
  from?: number;
  /** Beside a number of disks: the peg that it must end on. */
  to?: number;
  /** The cost of a move from each of three pegs to each. The solution is the cheapest, and of those the shortest. */
  costs?: readonly (readonly (number | bigint)[])[];
}

/**
 * The moves that solve a puzzle, or a range of them. It is immutable and computes moves on demand, so it can
 * be iterated any number of times. Indexes count from 0, and past 2^53 - 1 must be bigints.
 *
 * @example
 * const solution: Solution = solve(64);
 * solution.at(10n ** 18n - 1n); // { disk: 19, from: 0, to: 1 }
 */
export interface Solution extends Iterable<Move> {
  /** The number of moves. */
  readonly count: bigint;
  /** What the moves cost together. Without `costs`, their number. */
  readonly cost: bigint;
  /** Where a slice starts in the whole solution. */
  readonly offset: bigint;
  /** False where the solution is only the best known: from tower to tower on five or more pegs. */
  readonly proven: boolean;
  /** The moves, one by one. */
  values(): StandardIterator<Move>;
  [Symbol.iterator](): StandardIterator<Move>;
  /** The move at an index, which counts from the end if negative. */
  at(index: number | bigint): Move | undefined;
  /** A range of the moves, chosen as in `Array.slice`. Its methods count from its own start. */
  slice(start?: number | bigint, end?: number | bigint): Solution;
  /**
   * The position after this many moves.
   *
   * @throws RangeError unless `moves` is from 0 to `count`.
   */
  positionAfter(moves: number | bigint): Position;
  /** After how many moves a position is reached; undefined if it never is. */
  movesTo(position: Position): bigint | undefined;
  /** The start, then the position after each move. */
  positions(): StandardIterator<Position>;
  /**
   * A byte a move, `from << 4 | to`. With `into`, fills that buffer and returns the part written.
   *
   * @throws RangeError if `into` is too short, or the moves are too many for one array.
   */
  bytes(into?: Bytes): Bytes;
  /** The same, into a buffer that may be shared. */
  bytes(into?: Uint8Array): Uint8Array;
  /** The disk of each move, aligned with `bytes()` and used in the same way. */
  disks(into?: Uint16Array): Uint16Array;
  /** The same in a byte each, for up to 255 disks. */
  disks(into: Uint8Array): Uint8Array;
  /** How often each move occurs, in order of disk, source and target. No move is made to find that out. */
  tally(): MoveCount[];
  /** The same bytes in pieces. Each is yours to keep, unless you lend a buffer, which each then overwrites. */
  chunks(reuse?: Bytes): StandardIterator<Bytes>;
  /** The same, with a buffer that may be shared. */
  chunks(reuse?: Uint8Array): StandardIterator<Uint8Array>;
  /** Fills the arrays in step, again and again, and yields how many moves they hold. */
  runs(lent: Columns): StandardIterator<number>;
  /**
   * The moves as text.
   *
   * @throws RangeError past 2^29 - 24 bytes of UTF-8.
   */
  text(style?: Style): string;
  /**
   * The exact size of the text in UTF-8, found without writing it.
   *
   * @throws RangeError if the format prints positions.
   */
  byteLength(style?: Style): bigint;
  /**
   * The same text as UTF-8, or a range of its bytes, made only as fast as it is read.
   *
   * @throws RangeError for a range of a format that prints positions.
   */
  stream(style?: Style, range?: ByteRange): ReadableStream<Bytes>;
}
