import type { IllegalMoveError } from "../board/board.js";
import type { Position, Puzzle } from "../puzzle/types.js";

/**
 * A move to check, with pegs from 0: an object, `[from, to]` or `[disk, from, to]`.
 *
 * @example
 * const moves: MoveLike[] = [{ from: 0, to: 1 }, [0, 2], [1, 1, 2]];
 */
export type MoveLike =
  | { readonly disk?: number; readonly from: number; readonly to: number }
  | readonly [from: number, to: number]
  | readonly [disk: number, from: number, to: number];

/**
 * The puzzle that a list is meant to solve, and how to read the list.
 *
 * @example
 * const options: CheckOptions = { disks: 3, names: ["1", "2", "3"], list: "first" };
 */
export interface CheckOptions extends Puzzle {
  /** What the list calls the pegs. Inferred if left out. */
  names?: readonly string[];
  /** Which list to judge where a text has several. The last by default. */
  list?: "first" | "last";
  /** Whether bytes hold text or a move each. */
  format?: "text" | "bytes";
}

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
  /** The legal moves played. */
  readonly moves: number;
  /** The fewest moves from the start; null where unknown. */
  readonly shortest: bigint | null;
  /** The fewest moves from `position`; null where unknown. */
  readonly remaining: bigint | null;
  /** How many opening moves lay on a shortest path; null where unknown. */
  readonly perfectMoves: number | null;
  /** The first fault. `move` and `line` count from 1, and are null where there is none to point at. */
  readonly error: {
    readonly move: number | null;
    readonly line: number | null;
    readonly reason: IllegalMoveError["reason"] | "no-moves" | "malformed" | "ambiguous";
    readonly message: string;
  } | null;
  /** Where the legal moves led. */
  readonly position: Position;
  /** The first and last line of the list that was judged; null if it was not text. */
  readonly lines: readonly [first: number, last: number] | null;
  /** What was inferred. `firstDisk` is there when the list calls the smallest disk 0. */
  readonly assumed: { readonly disks?: number; readonly names?: readonly string[]; readonly firstDisk?: 0 };
}
