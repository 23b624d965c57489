import { type End, positionOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { pairsOf } from "../puzzle/rules.js";
import type { Position, Puzzle } from "../puzzle/types.js";
import { readOptions } from "../puzzle/validate.js";
import { describe } from "../text/messages.js";

/**
 * A board as plain JSON. Every later release opens it.
 *
 * @example
 * const saved: SavedBoard = new Board(3).toJSON();
 */
export interface SavedBoard {
  readonly version: 1;
  readonly puzzle: Puzzle;
  /** The moves made. */
  readonly moves: readonly (readonly [from: number, to: number])[];
  /** The moves that `redo` would make, in that order. */
  readonly undone: readonly (readonly [from: number, to: number])[];
}

/** @internal */
export function puzzleOf({ disks, pegs, from, to, rule }: Setup): Required<Puzzle> {
  const shown = (end: End): number | Position =>
    typeof end === "number" ? end : positionOf(end, disks, pegs);
  return { disks, pegs, from: shown(from), to: shown(to), rule: rule.name ?? pairsOf(rule) };
}

/** @internal Checks all but the puzzle and the moves' legality, which a board does. */
export function readSaved(given: unknown): SavedBoard {
  let saved = given as SavedBoard;
  try {
    if (typeof given === "string") saved = JSON.parse(given);
  } catch {
    throw new TypeError(`saved must be what toJSON() gave, or its JSON, not ${describe(given)}.`);
  }
  if (typeof saved?.version === "number" && saved.version !== 1)
    throw new RangeError(
      `This board was saved in version ${saved.version} of the format, and this release reads version 1.`,
    );
  const { version, puzzle, moves, undone } = readOptions("saved", saved, [
    "version",
    "puzzle",
    "moves",
    "undone",
  ]);
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every(Number.isInteger);
  const arePairs = (list: unknown): boolean => Array.isArray(list) && Array.from(list).every(isPair);
  if (version === 1 && typeof puzzle === "object" && arePairs(moves) && arePairs(undone)) return saved;
  throw new TypeError(
    "saved must have version 1, a puzzle, and moves and undone as lists of [from, to], as toJSON() gives them.",
  );
}
