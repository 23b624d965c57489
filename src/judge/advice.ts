// An error's cause is kept apart from its advice, so that a page need not speak of flags.
import type { Remedy, Stop } from "../puzzle/listener.js";
import type { Verdict } from "./types.js";

export type Advice = Readonly<Record<Remedy, string>>;
type Fault = NonNullable<Verdict["error"]>;

const FOR_PROGRAMMERS: Advice = {
  pattern: "If the moves are there, save them as UTF-8, or give their form with --pattern",
  names: "Give the names in order, with --names or the names option",
  "names or any peg":
    "Give the names in order, with --names or the names option, or accept a tower on any peg with --to any",
};

const stops = new WeakMap<Fault, Stop>();

/** The error for a list that stopped at this move. */
export function errorAt(move: number | null, stop: Stop, advice = FOR_PROGRAMMERS): Fault {
  const { line, reason, message, remedy } = stop;
  const isOfNoMove = reason === "no-moves" || reason === "ambiguous";
  const error = {
    move: isOfNoMove ? null : move,
    line,
    reason,
    message: remedy ? `${message}. ${advice[remedy]}` : message,
  };
  stops.set(error, stop);
  return error;
}

export function withAdvice(verdict: Verdict, advice: Advice): Verdict {
  const { error } = verdict;
  const stop = error && stops.get(error);
  return stop ? { ...verdict, error: errorAt(error.move, stop, advice) } : verdict;
}
