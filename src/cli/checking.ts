// The checker's flags, for each command that judges lists.
import { readCheckOptions } from "../check/options.js";
import type { CheckOptions } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import { parseGoalOrAny } from "../puzzle/parse.js";
import { type Input, PUZZLE_FLAGS } from "./command.js";

export const CHECK_FLAGS = {
  ...PUZZLE_FLAGS,
  "--to PEG": "the goal, likewise, or any: a whole tower on any peg but the start (default: the last peg)",
  "--optimal": "a solution that is longer than it need be fails",
  "--strict": "a note, such as a wrong total, fails",
  "--pattern TEXT": 'how a move is written, such as "{disk}:{from}{to}"; {_} is text to ignore',
  "--list WHICH": "which list of a text to judge: first, or last (the default)",
  "--format FORMAT": "bytes, for a byte a move, or text (recognised if left out)",
};

export interface CheckSettings {
  readonly options: CheckOptions;
  /** The pegs' names for messages, also where the options leave them to the list. */
  readonly names: readonly string[];
}

/** Throws for bad flags, before any input is read. */
export function checkOptionsOf(flags: Input["flags"]): CheckSettings {
  const { puzzle, names } = parseGoalOrAny(flags, "--");
  const { list, format, pattern } = flags;
  const options = {
    ...puzzle,
    names: flags.names === undefined ? undefined : names,
    list,
    format,
    pattern,
  } as CheckOptions;
  // Rows may bring the goal, so a start at the default goal is refused only with the input.
  readCheckOptions({ ...options, to: options.to ?? names.length - 1 });
  return { options, names };
}

export function passes({ status, optimal, notes }: Verdict, switches: Input["switches"]): boolean {
  return (
    status === "solved" &&
    !(switches.has("optimal") && optimal === false) &&
    !(switches.has("strict") && notes.length > 0)
  );
}
