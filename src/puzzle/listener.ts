// The interface between the reader, which knows text and no rules, and the judge, which knows rules and no text.
import type { ViolationReason } from "./rules.js";

export type Remedy = "pattern" | "names" | "names or any peg";

/** Why a list ends before its text does. */
export interface Stop {
  readonly status: "unreadable" | "illegal" | "unfinished";
  readonly reason: ViolationReason | "no-moves" | "malformed" | "ambiguous";
  readonly line: number | null;
  /** The cause. */
  readonly message: string;
  /** What would help, which each front end says in its own words. */
  readonly remedy?: Remedy;
}

/** What a list says beside its moves. */
export type Claim =
  /** `isBesideMove`: on a move's own line, where it may be from before the move. */
  | {
      readonly line: number;
      readonly position: readonly (readonly number[])[];
      readonly isBesideMove: boolean;
    }
  /** `isBare`: a number alone, which may also be the number of disks. */
  | { readonly line: number; readonly total: number; readonly isBare: boolean }
  | { readonly line: number; readonly remark: string }
  /** The largest disk that any move of the text names. */
  | { readonly line: number; readonly leastDisks: number };

/** Takes one list. Its codes are those of `move-code.ts`. */
export interface MoveListener {
  /** Whether a move has broken a rule. */
  readonly hasFault: boolean;
  /** Whether it plays no more moves, for that or any other reason. */
  readonly isStopped: boolean;
  /** How many moves it has played. */
  readonly legal: number;
  isSolved(): boolean;
  /** A listener that starts from the position that this one has reached. It is only for trying moves on. */
  fork(): MoveListener;
  /** The first is on `line`, and each later one `stride` lines on. */
  moves(codes: Uint8Array | Uint32Array, count: number, line: number | null, stride: number): void;
  /** One move, whose numbers may be out of range. */
  move(disk: number | undefined, from: number, to: number, line: number | null): void;
  /** The moves that it expects next, if it expects any. Text that spells them needs only to be compared. */
  expected?(): ExpectedMoves | undefined;
  claim(claim: Claim): void;
  stop(stop: Stop): void;
}

export interface ExpectedMoves {
  /** The next moves are `start` to `end` of a block, with `base` to add to each disk. Blocks recur. */
  readonly run: {
    readonly block: { readonly bytes: Uint8Array; readonly disks: Uint16Array };
    readonly start: number;
    readonly end: number;
    readonly base: number;
  };
  /** Tells the listener that this many of the expected moves were read. */
  confirm(count: number): void;
}

/** The list that was chosen, and how it was read. */
export interface ReadResult {
  readonly listener: MoveListener;
  readonly lines?: readonly [first: number, last: number];
  /** What the list calls the pegs. */
  readonly names?: readonly string[];
  readonly firstDisk?: number;
  readonly pattern?: string;
  /** The first and last lines of the moves that were left out of it. */
  readonly leftOut?: readonly (readonly [first: number, last: number])[];
}
