import { readChoice, readOptions } from "../puzzle/input.js";
import { readNames } from "../puzzle/names.js";
import { MOST_DISKS } from "../puzzle/position.js";
import { countPegs, givesDisks, PUZZLE_OPTIONS, readPuzzle, type Setup } from "../puzzle/puzzle.js";
import type { CheckOptions } from "./types.js";

/** Check options that have themselves been checked. */
export interface Task {
  /** While the disk count is unknown, the start peg holds as many as there can be. */
  readonly setup: Setup;
  readonly infersDisks: boolean;
  readonly names: readonly string[] | undefined;
  readonly list: "first" | "last";
  readonly format: "text" | "bytes" | undefined;
  /** For the player, which shows the legal moves again. */
  readonly keepsMoves?: boolean;
}

export function readTask(options: number | CheckOptions = {}): Task {
  const given = typeof options === "object" ? options : { disks: options };
  readOptions("the options", given, [...PUZZLE_OPTIONS, "names", "list", "format"]);
  const { names, list = "last", format, ...puzzle } = given;
  const pegNames = names === undefined ? names : readNames(names, countPegs(puzzle));
  const infersDisks = !givesDisks(puzzle);
  return {
    setup: readPuzzle(infersDisks ? { ...puzzle, disks: MOST_DISKS } : puzzle, pegNames),
    infersDisks,
    names: pegNames,
    list: readChoice("list", list, ["first", "last"]),
    format: format === undefined ? format : readChoice("format", format, ["text", "bytes"] as const),
  };
}
