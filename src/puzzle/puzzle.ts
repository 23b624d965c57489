// The lowest layer: what a puzzle, a position and a move are, how callers' values for them are checked,
// and how they are shown in messages. This file turns a caller's puzzle into a checked `Setup`.
import { type End, endOf, MAX_DISKS, MAX_PEGS, readPosition } from "./position.js";
import { CLASSIC, type Rule, readRule } from "./rules.js";
import type { Puzzle } from "./types.js";
import { readInteger, readOptions } from "./validate.js";

/** A puzzle that has been checked, with every default filled in. */
export interface Setup {
  readonly disks: number;
  readonly pegs: number;
  readonly rule: Rule;
  readonly from: End;
  readonly to: End;
}

export const PUZZLE_OPTIONS: readonly string[] = ["disks", "pegs", "from", "to", "rule"];

/** Whether the disk count is there, as a number or within a position. */
export function givesDisks({ disks, from, to }: Puzzle): boolean {
  return disks !== undefined || Array.isArray(from) || Array.isArray(to);
}

/** The textbook puzzle: from tower to tower, on three pegs, by the classic rule. */
export function isTextbook<Ends extends { pegs: number; rule: Rule; from: unknown; to: unknown }>(
  puzzle: Ends,
): puzzle is Ends & { from: number; to: number } {
  const { pegs, rule, from, to } = puzzle;
  return pegs === 3 && rule.isClassic && typeof from === "number" && typeof to === "number";
}

export function countPegs({ pegs, from, to }: Puzzle): number {
  const position = Array.isArray(from) ? from : to;
  const implied = Array.isArray(position) && Array.isArray(position[0]) ? position.length : 3;
  return readInteger("pegs", pegs === undefined ? implied : pegs, 3, MAX_PEGS);
}

/** `names` only changes what error messages call the pegs. */
export function readPuzzle(puzzle: number | Puzzle, names?: readonly string[]): Setup {
  if (typeof puzzle !== "object" || puzzle === null) {
    return { disks: readInteger("disks", puzzle, 0, MAX_DISKS), pegs: 3, rule: CLASSIC, from: 0, to: 2 };
  }
  const pegs = countPegs(readOptions("the puzzle", puzzle, PUZZLE_OPTIONS));
  const { from: start = 0, to: goal = pegs - 1, rule: given = "classic" } = puzzle;
  const rule = readRule(given, pegs, names);
  let disks = puzzle.disks === undefined ? undefined : readInteger("disks", puzzle.disks, 0, MAX_DISKS);
  const readEnd = (name: string, value: unknown): End => {
    if (!Array.isArray(value)) return readInteger(name, value, 0, pegs - 1);
    const placement = readPosition(name, value, pegs, disks, names);
    disks = placement.length;
    return endOf(placement);
  };
  const from = readEnd("from", start);
  const to = readEnd("to", goal);
  if (disks === undefined) throw new TypeError("disks is missing. Give it, or a position as from or to.");
  return { disks, pegs, rule, from, to };
}
