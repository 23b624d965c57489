import type { End } from "../puzzle/position.js";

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
  /** The ranges of text that are no part of the move. */
  readonly ignored?: readonly Span[];
  /** The pattern that the caller gave, if that is what matched it. */
  readonly template?: string;
}

export type Span = readonly [start: number, end: number];

export interface RecordAtLine {
  readonly record: TextRecord;
  readonly line: number;
}
