/** A move as it was written, before the list has settled what its labels and numbers mean. */
export interface Written {
  /** A `target` move gives no source; in a `planner` move either end may be a disk, as in "d2". */
  readonly form: "sentence" | "target" | "planner" | "object" | "bracket" | "row";
  readonly from: string | undefined;
  readonly to: string;
  readonly disk?: number;
  readonly step?: number;
  /** A number that may be the disk or the step. */
  readonly lead?: number;
  /** The lead stands where steps usually do. */
  readonly leadsLine?: boolean;
  /** How many cells the row or bracket has. */
  readonly cells?: number;
}

/** `cut` is the beginning of a move and nothing more; `broken` is a move that cannot be read. */
export type Entry = Written | "cut" | "broken" | "ellipsis";

export interface Reading {
  readonly entries: readonly Entry[];
  /** `wordy`: a move within other talk. `guessed`: no word or sign says that it is a move. */
  readonly doubt?: "wordy" | "guessed";
  /** The line moves a whole tower. */
  readonly summary?: boolean;
}

/** What each column of a table holds. */
export interface Columns {
  readonly delimiter: RegExp;
  readonly roles: readonly (string | undefined)[];
}

export interface Line extends Omit<Reading, "summary"> {
  readonly text: string;
  /** The part that a line without moves plays between two lines with moves. */
  readonly role: "blank" | "quiet" | "count" | "subgoal" | "prose" | "restart";
  /** The words of the line with `#` for each value: lines of one list have much the same. */
  readonly skeleton: string;
  readonly step?: number;
  readonly positions: readonly number[][][];
  readonly commented?: boolean;
  /** It begins a list, as `moves = [` does. */
  readonly opens?: boolean;
  readonly columns?: Columns;
}

export function isWritten(entry: Entry | undefined): entry is Written {
  return typeof entry === "object";
}
