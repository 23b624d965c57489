import type { Position } from "../puzzle/types.js";

/**
 * The judgement of a move list. `JSON.stringify` writes its bigints as decimal strings.
 *
 * @example
 * const { status, moves, remaining }: Verdict = check("A->B", 2); // "unfinished", 1, 2n
 */
export interface Verdict {
  /** `unfinished` is legal, but short of the goal or cut off. */
  readonly status: "solved" | "unfinished" | "illegal" | "unreadable";
  /** True if solved in the fewest moves; null if it equals a best known count that is unproven. */
  readonly optimal: boolean | null;
  /** If solved, the fewest moves known divided by `moves`, and at most 1. Otherwise 0. */
  readonly score: number;
  /** The legal moves played. */
  readonly moves: number;
  /** The fewest moves from the start; null where unknown. */
  readonly shortest: bigint | null;
  /** The fewest moves from `position`; null where unknown. */
  readonly remaining: bigint | null;
  /** How many of the first moves lay on a shortest path; null where unknown. */
  readonly perfectMoves: number | null;
  /** The first fault. `move` and `line` count from 1, and are null where there is none to point at. */
  readonly error: {
    readonly move: number | null;
    readonly line: number | null;
    readonly reason:
      | "empty-peg"
      | "larger-on-smaller"
      | "not-on-top"
      | "same-peg"
      | "unknown-peg"
      | "against-rule"
      | "no-moves"
      | "malformed"
      | "ambiguous";
    readonly message: string;
  } | null;
  /** Where the legal moves led. */
  readonly position: Position;
  /** The first and last line of the list that was judged; null if it was not text. */
  readonly lines: readonly [first: number, last: number] | null;
  /** What was inferred. */
  readonly assumed: {
    readonly disks?: number;
    readonly names?: readonly string[];
    /** There when the list calls the smallest disk 0. */
    readonly firstDisk?: 0;
    /** How most moves were written, in the placeholders of the `pattern` option. */
    readonly pattern?: string;
  };
  /** What is amiss without changing the status, such as a wrong total. */
  readonly notes: readonly { readonly line: number | null; readonly message: string }[];
}
