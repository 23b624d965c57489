// The checker's flags, for each command that judges lists.
import { readCheckOptions } from "../check/options.js";
import type { CheckOptions } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import { toJson } from "../node/terminal.js";
import { PUZZLE_FIELDS, parseGoalOrAny } from "../puzzle/parse.js";
import type { Input } from "./command.js";

export const CHECK_FLAGS = [...PUZZLE_FIELDS, "list", "format", "pattern"];
export const CHECK_SWITCHES = ["optimal", "strict"];

export const CHECK_HELP = `  --to any           a whole tower on any peg but the start will do
  --optimal          a solution that is longer than it need be fails
  --strict           a note, such as a wrong total, fails
  --pattern TEXT     how a move is written, such as "{disk}:{from}{to}"; {_} is text to ignore
  --list first       judge the first list of a text, not the last
  --format bytes     the input is a byte a move (recognised if left out), or text`;

/** Throws for bad flags, before any input is read. */
export function checkOptionsOf(flags: Input["flags"]): { options: CheckOptions; names: readonly string[] } {
  const { puzzle, names } = parseGoalOrAny(flags, "--");
  const { list, format, pattern } = flags;
  const options = {
    ...puzzle,
    names: flags.names === undefined ? undefined : names,
    list,
    format,
    pattern,
  } as CheckOptions;
  readCheckOptions(options);
  return { options, names };
}

export function passes({ status, optimal, notes }: Verdict, switches: Input["switches"]): boolean {
  return (
    status === "solved" &&
    !(switches.has("optimal") && optimal === false) &&
    !(switches.has("strict") && notes.length > 0)
  );
}

/** A whole score is written as a float, since loaders such as Arrow take a column's type from its first rows. */
export function verdictJson(verdict: object): string {
  return toJson(verdict).replace(/(?<=[^\\]"score":[01])(?=,)/, ".0");
}
