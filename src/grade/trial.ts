// One run of a program, and the verdict on its output.
import { check, checkStream } from "../check/check.js";
import { readCheckOptions } from "../check/options.js";
import type { CheckOptions } from "../check/types.js";
import { setupsOf } from "../judge/task.js";
import type { Verdict } from "../judge/types.js";
import { nearest } from "../plan/distance.js";
import type { Recording } from "./run/recording.js";
import type { Scheduler } from "./run/scheduler.js";
import type { RunOutcome } from "./run/types.js";
import { MEGABYTE } from "./sandbox/limits.js";

const SAMPLE_BYTES = 1 << 12;
// Where the size is not known.
const USUAL_MOVES = 1 << 12;

export interface Trial {
  readonly options: CheckOptions;
  readonly verdict: Verdict;
  readonly ending: RunOutcome;
  /** The start of the output, and whether that is all of it. */
  readonly output: Uint8Array;
  readonly isWhole: boolean;
}

/** A small puzzle has room for a drawing after each move, and a large one for a few lines. */
export function maxOutputBytes(options: CheckOptions): number {
  const { disks } = options;
  const { task } = readCheckOptions(options);
  const moves =
    disks === undefined ? USUAL_MOVES : Number(nearest(setupsOf(task, disks))?.count ?? 2 ** disks);
  return Math.min(MEGABYTE + 4096 * moves, 256 * MEGABYTE + 256 * moves);
}

export async function judgeRun(
  recording: Recording,
  ending: RunOutcome,
  options: CheckOptions,
  scheduler: Scheduler,
): Promise<Trial> {
  const { head, isShort } = recording;
  const wasStopped = ending.kind === "timeout" || ending.kind === "flood";
  // A program that we stopped fails whatever it printed, so a sample of a long output will do.
  const output = wasStopped && !isShort ? head.subarray(0, SAMPLE_BYTES) : head;
  // While a long output is read no pipe is emptied, so no program may be running.
  const verdict =
    isShort || wasStopped
      ? await checkStream([output], options)
      : await scheduler.alone(() => checkStream(recording.chunks(), options));
  return { options, verdict, ending, output, isWhole: isShort };
}

/** A single move gives the reader nothing to count, so what it cannot read is tried with another run's pattern. */
export function withSharedPattern(trials: readonly Trial[]): Trial[] {
  const pattern = trials.findLast(({ verdict }) => verdict.status === "solved")?.verdict.assumed.pattern;
  return trials.map((trial) => {
    const { verdict, output, options, isWhole } = trial;
    const isUnread = pattern?.includes("{from}") && isWhole && verdict.error?.reason === "no-moves";
    return isUnread ? { ...trial, verdict: check(output, { ...options, pattern, format: "text" }) } : trial;
  });
}
