import type { End } from "../puzzle/position.js";

/** The `pattern` option, ready to be looked for. */
export interface Pattern {
  spansIn(text: string): Span[];
  /** Where the lines begin that may yet be the start of a move, or -1. */
  unfinishedFrom(text: string): number;
  /** The line with the move or position that it holds. */
  read(line: Line): Line;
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
  readonly template: Pattern | undefined;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A value in a line. Numbers are in ASCII digits. */
export interface Field extends Span {
  readonly text: string;
}

export interface Token extends Field {
  readonly kind: "number" | "upper" | "lower" | "word" | "mark";
  /** "#" for a number, "->" for any arrow, and otherwise the text in lower case. */
  readonly shape: string;
  /** Whether it is a usual name for a peg, or one that the caller gave. */
  readonly isPeg: boolean;
  /** What it says of the value after it. */
  readonly cue: "from" | "to" | "disk" | undefined;
}

/** A move as it is written. What stands before it is a prompt, and what follows it a remark. */
export interface Match extends Span {
  readonly from: Field | undefined;
  readonly to: Field;
  readonly disk: Field | undefined;
  readonly step: Field | undefined;
}

/** A line, or the piece of one that holds one move. Equal texts share it, so it has no number. */
export interface Line {
  readonly text: string;
  /** Those outside markup, comments and positions. */
  readonly tokens: readonly Token[];
  readonly position: number[][] | undefined;
  readonly match: Match | undefined;
}

export interface PlacedLine {
  readonly line: Line;
  readonly number: number;
  /** How many blank lines stand right above it. */
  readonly blanks: number;
  /** On the first piece of a line, how many pieces the line has. */
  readonly pieces?: number;
}
