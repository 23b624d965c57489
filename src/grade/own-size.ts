// Finds the size of a program that ignores its input.
import { check } from "../check/check.js";
import { causeOfFailure, printedIn } from "./causes.js";
import type { Trial } from "./trial.js";

interface OwnSize {
  readonly trial: Trial;
  readonly disks: number;
  /** Its likely mistake at that size. */
  readonly cause: string | undefined;
}

/** The disks of the tower whose solution an output prints again and again, if it does. */
function repeatedSize(trial: Trial): number | undefined {
  const moves = printedIn(trial).moves.map(({ from, to }) => `${from} ${to}`);
  for (let disks = 2; 2 ** disks <= moves.length; disks++) {
    const period = 2 ** disks - 1;
    if (moves.length % period === 0 && moves.every((move, index) => move === moves[index % period]))
      return disks;
  }
  return undefined;
}

/** `trial` was judged with no number of disks. The checker then goes by the list's length, which repeats mislead. */
export function ownSizeOf(trial: Trial): OwnSize {
  const repeated = trial.verdict.status === "illegal" ? repeatedSize(trial) : undefined;
  const disks = repeated ?? trial.verdict.assumed.disks ?? 0;
  const sized = { ...trial, options: { ...trial.options, disks } };
  if (repeated === undefined) return { trial, disks, cause: causeOfFailure([sized]) };
  const verdict = check(trial.output, { ...sized.options, format: "text" });
  return { trial: { ...sized, verdict }, disks, cause: "it prints its moves more than once" };
}
