// One run of a program, judged as its output comes.
import { check, judge } from "../../check/check.js";
import { readCheckOptions } from "../../check/options.js";
import type { CheckOptions } from "../../check/types.js";
import { Referee } from "../../judge/referee.js";
import { setupsOf } from "../../judge/task.js";
import type { Verdict } from "../../judge/types.js";
import { nearest } from "../../plan/distance.js";
import { Reader } from "../../read/reader.js";
import type { Job, Runner, RunOutcome } from "./runner.js";

// Room for a drawing of the pegs after every move.
const BYTES_A_MOVE = 4096;
const SPARE_BYTES = 1 << 20;
// Where the size is not known.
const USUAL_MOVES = 1 << 12;
const KEPT_BYTES = 1 << 18;

export interface Trial {
  readonly options: CheckOptions;
  readonly verdict: Verdict;
  readonly ending: RunOutcome;
  /** The start of the output, and whether that is all of it. */
  readonly output: Uint8Array;
  readonly isWhole: boolean;
}

export async function tryProgram(
  runner: Runner,
  job: Pick<Job, "words" | "input" | "seconds" | "cwd" | "env">,
  options: Trial["options"],
): Promise<Trial> {
  const checked = readCheckOptions(options);
  const reader = new Reader(checked.reading, () => new Referee(checked.task));
  const { disks } = options;
  const shortest =
    disks === undefined ? USUAL_MOVES : Number(nearest(setupsOf(checked.task, disks))?.count ?? 2 ** disks);
  const kept: Uint8Array[] = [];
  let size = 0;
  const receive = (chunk: Uint8Array): void => {
    if (size < KEPT_BYTES) kept.push(chunk.subarray(0, KEPT_BYTES - size));
    size += chunk.length;
    if (!reader.isDecided) reader.write(chunk);
  };
  const ending = await runner.run({ ...job, maxBytes: SPARE_BYTES + BYTES_A_MOVE * shortest, receive });
  return {
    options,
    verdict: judge(reader.end(), checked),
    ending,
    output: Buffer.concat(kept),
    isWhole: size <= KEPT_BYTES,
  };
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
