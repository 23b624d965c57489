// Enums count from 1, so that a missing value is the only false one.

export enum Form {
  Sentence = 1,
  /** It gives no source. */
  Target,
  /** Either end may be a disk, as in "d2". */
  Planner,
  Object,
  Bracket,
  Row,
}

/** A move as it was written, before the list has settled what its labels and numbers mean. */
export interface Written {
  readonly form: Form;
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

/** What may stand in the place of a move. */
export enum Flaw {
  /** The beginning of a move, and nothing more. */
  Cut = 1,
  /** A move that cannot be read. */
  Broken,
  Ellipsis,
}

export type Entry = Written | Flaw;

export enum Doubt {
  /** A move within other talk. */
  Wordy = 1,
  /** No word or sign says that it is a move. */
  Guessed,
}

/** The part that a line without moves plays between two lines with moves. */
export enum Role {
  Blank = 1,
  Quiet,
  Count,
  Subgoal,
  Prose,
  Restart,
}

export interface Reading {
  readonly entries: readonly Entry[];
  readonly doubt?: Doubt;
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
  readonly role: Role;
  /** The words of the line with `#` for each value: lines of one list have much the same. */
  readonly skeleton: string;
  readonly step?: number;
  readonly positions: readonly number[][][];
  readonly commented?: boolean;
  /** It begins a list, as `moves = [` does. */
  readonly opens?: boolean;
  readonly columns?: Columns;
}

/** Whether a move has a number that is its disk, or may be. */
export function hasNumber({ disk, lead }: Written): boolean {
  return (disk ?? lead) !== undefined;
}

export function isWritten(entry: Entry | undefined): entry is Written {
  return typeof entry === "object";
}
