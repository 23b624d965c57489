import type { End } from "../puzzle/position.js";
import type { Breach } from "../puzzle/rules.js";

/** The `pattern` option, ready to be looked for. */
export interface Template {
  /** How many lines one move takes. */
  readonly lines: number;
  matches(
    text: string,
  ): Iterable<{ readonly start: number; readonly end: number; readonly record: TextRecord }>;
}

/** What the reader is told beforehand. */
export interface ReadOptions {
  readonly pegs: number;
  /** Undefined where the list has to show it. */
  readonly disks: number | undefined;
  readonly from: End;
  readonly to: End | "any";
  readonly names: readonly string[] | undefined;
  readonly list: "first" | "last";
  readonly format: "text" | "bytes" | undefined;
  readonly template: Template | undefined;
}

/** Why a list ends before its text does. */
export interface Stop {
  readonly status: "unreadable" | "illegal" | "unfinished";
  readonly reason: Breach | "no-moves" | "malformed" | "ambiguous";
  readonly line: number | null;
  readonly message: string;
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
  | { readonly line: number; readonly total: number; readonly isBare: boolean };

/** Takes one list. A code is `disk << 8 | from << 4 | to`, with disk 0 for a move that names none. */
export interface Listener {
  /** Whether a move has broken a rule. */
  readonly hasFault: boolean;
  /** The first is on `line`, and each later one `stride` lines on. */
  moves(codes: Uint8Array | Uint32Array, count: number, line: number | null, stride: number): void;
  /** A move of any numbers. */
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
  /** So many of them came. */
  confirm(count: number): void;
}

/** The list that was chosen, and how it was read. */
export interface Answer<Heard extends Listener> {
  readonly listener: Heard;
  readonly lines?: readonly [first: number, last: number];
  /** What the list calls the pegs. */
  readonly names?: readonly string[];
  readonly firstDisk?: number;
  readonly pattern?: string;
  /** Why it may have been misread. If it fails, it is then unreadable, and not wrong. */
  readonly doubt?: string;
  /** The first and last lines of the moves that were left out of it. */
  readonly leftOut?: readonly Span[];
}

export interface Token {
  /** A `name` is one that the caller gave. */
  readonly kind: "name" | "number" | "word" | "symbol" | "arrow" | "back-arrow" | "dots";
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A number or a name in a record, and what the words beside it say that it is. */
export interface Value {
  /** Numbers are in ASCII digits. */
  readonly text: string;
  readonly kind: "number" | "upper" | "lower" | "word";
  /** `lead` numbers a line, as in "3."; `amount` stands before the word for a disk; an `aside` follows "/" or "via". */
  cue: "from" | "to" | "peg" | "disk" | "step" | "lead" | "amount" | "aside" | undefined;
  readonly start: number;
  readonly end: number;
}

/** A line, or a piece of one that holds a single move. Equal texts share a record, so it has no line number. */
export interface TextRecord {
  readonly text: string;
  /** A `move` may be one; only its list can tell. A `stack` is one peg of a position. A `rule` has no words. `chatter` recurs between moves. */
  readonly kind: "blank" | "rule" | "chatter" | "fence" | "move" | "position" | "stack" | "prose";
  readonly tokens: readonly Token[];
  /** The tokens, with a mark for each that could be a field. It owes nothing to what the words mean. */
  readonly skeleton: string;
  readonly values: readonly Value[];
  /** In lower case, without those that never change a move's meaning. */
  readonly words: readonly string[];
  /** The words and arrows, with a mark for each value. Records of one shape have one pattern. */
  readonly shape: string;
  /** Its own words or arrows say which way it moves. */
  readonly isDirected?: boolean;
  /** It talks about moves, or is a comment or code. */
  readonly isRemark?: boolean;
  readonly isNegated?: boolean;
  readonly isHeading?: boolean;
  /** It has its list's pattern in it, among words that may change what that means. */
  readonly holdsMove?: boolean;
  /** Why it may have been misread. A list that then fails is unreadable, and not wrong. */
  readonly doubt?: string;
  /** Where an ellipsis stands, from the values. */
  readonly dots?: "before" | "after";
  readonly position?: number[][];
  /** The stretches of text that are no part of the move. */
  readonly ignored?: readonly Span[];
  /** The pattern that the caller gave, if that is what matched it. */
  readonly template?: string;
}

export type Span = readonly [start: number, end: number];

export interface Placed {
  readonly record: TextRecord;
  readonly line: number;
}
