import { goalsOf, type Task } from "../judge/task.js";
import { findPeg, readNames } from "../puzzle/names.js";
import { MAX_DISKS } from "../puzzle/position.js";
import { countPegs, givesDisks, PUZZLE_OPTIONS, readPuzzle } from "../puzzle/puzzle.js";
import type { Puzzle } from "../puzzle/types.js";
import { readChoice, readOptions } from "../puzzle/validate.js";
import { Template } from "../read/moves/template.js";
import type { ReadOptions } from "../read/types.js";
import type { CheckOptions } from "./types.js";

const OPTIONS = [...PUZZLE_OPTIONS, "names", "list", "format", "pattern"];

/** Check options that have themselves been checked: what the reader needs, and what the referee does. */
export interface Checked {
  readonly reading: ReadOptions;
  readonly task: Task;
}

/** Undefined leaves it to the input. A pattern reads only text. */
function readFormat({ format, pattern }: CheckOptions): ReadOptions["format"] {
  if (format !== undefined) return readChoice("format", format, ["text", "bytes"] as const);
  return pattern === undefined ? undefined : "text";
}

export function readCheckOptions(options: number | CheckOptions = {}): Checked {
  const given = readOptions(
    "the options",
    typeof options === "object" ? options : { disks: options },
    OPTIONS,
  );
  const { list = "last", format, pattern } = given;
  const puzzle: Puzzle = {
    disks: given.disks,
    pegs: given.pegs,
    from: given.from,
    to: given.to === "any" ? undefined : given.to,
    rule: given.rule,
  };
  const names = given.names === undefined ? undefined : readNames(given.names, countPegs(puzzle));
  const namedAny = given.to === "any" && names ? findPeg("any", names) : -1;
  if (namedAny >= 0) puzzle.to = namedAny;
  const isAny = given.to === "any" && namedAny < 0;
  const infersDisks = !givesDisks(puzzle);
  const setup = readPuzzle(infersDisks ? { ...puzzle, disks: MAX_DISKS } : puzzle, names);
  const { pegs, from, to } = setup;
  if (given.to === undefined && from === to)
    throw new RangeError(
      "The disks start on the last peg, which is also the goal when none is given. Give the goal too.",
    );
  if (pattern !== undefined && format === "bytes")
    throw new RangeError("A pattern reads text. Leave out the pattern or the bytes format.");
  return {
    task: {
      setup,
      infersDisks,
      goals: goalsOf(setup, isAny),
    },
    reading: {
      pegs,
      disks: infersDisks ? undefined : setup.disks,
      from,
      to: isAny ? "any" : to,
      names,
      list: readChoice("list", list, ["first", "last"]),
      format: readFormat(given),
      template: pattern === undefined ? undefined : new Template(pattern, names),
    },
  };
}
