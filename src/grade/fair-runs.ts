// Decides how much time each run of a program gets. A program fails for time only if it also runs out when alone,
// and once it has, little more time is spent on it.
import { counted } from "../text/messages.js";
import type { Program, Request } from "./program.js";
import { timeoutCause } from "./run/watch.js";
import type { SizeInput } from "./size-input.js";
import type { Trial } from "./trial.js";

const SHORT_SHARE = 0.2;
const LEAST_SHORT_SECONDS = 0.5;
// A run alone may go on past a low --timeout, to tell a slow program from an endless one.
const LEAST_SECONDS_ALONE = 5;

const ranOut = ({ ending }: Trial): boolean => ending.kind === "timeout";

export class FairRuns {
  /** What the run that ran out when alone took in the end, if it did end. */
  slowRun: { readonly disks: number; readonly seconds: number } | undefined;
  readonly #program: Program;
  readonly #seconds: number;
  readonly #shortSeconds: number;
  /** The sizes that show how it takes its input are often among those that are graded. */
  readonly #trials = new Map<string, Trial>();
  /** The number of disks at which it ran out when alone, for each way of giving them. */
  readonly #ranOutAt = new Map<SizeInput, number>();

  constructor(program: Program, seconds: number) {
    this.#program = program;
    this.#seconds = seconds;
    this.#shortSeconds = Math.min(seconds, Math.max(LEAST_SHORT_SECONDS, SHORT_SHARE * seconds));
  }

  static #keyOf({ input, disks, options }: Request): string {
    return JSON.stringify([input, disks, options.disks, options.to, options.names]);
  }

  async #runAlone(request: Request): Promise<Trial> {
    const trial = await this.#program.run(request, Math.max(this.#seconds, LEAST_SECONDS_ALONE), "alone");
    const { seconds } = trial.ending;
    if (!ranOut(trial) && seconds <= this.#seconds) return trial;
    this.#ranOutAt.set(request.input, request.disks);
    if (trial.ending.kind === "done" || trial.ending.kind === "crashed")
      this.slowRun = { disks: request.disks, seconds };
    const ending = { kind: "timeout", cause: timeoutCause(this.#seconds), exitCode: undefined } as const;
    return { ...trial, ending: { ...trial.ending, ...ending } };
  }

  async #runShared(request: Request): Promise<Trial> {
    const ranOutAt = this.#ranOutAt.get(request.input) ?? Infinity;
    if (request.disks < ranOutAt) return this.#program.run(request, this.#seconds, "shared");
    const trial = await this.#program.run(request, this.#shortSeconds, "shared");
    const cause = `${timeoutCause(this.#seconds)} with ${counted(ranOutAt, "disk")}, and was stopped sooner here`;
    return ranOut(trial) ? { ...trial, ending: { ...trial.ending, cause } } : trial;
  }

  /** A run at a small size, which most programs finish at once. */
  async probe(request: Request): Promise<Trial> {
    const key = FairRuns.#keyOf(request);
    const known = this.#trials.get(key);
    if (known) return known;
    // A program that waits for other input may loop for ever, so each way of giving it is still tried.
    const hasRunOut = this.#ranOutAt.size > 0;
    const first = await this.#program.run(request, this.#shortSeconds, hasRunOut ? "alone" : "shared");
    const trial = ranOut(first) && !hasRunOut ? await this.#runAlone(request) : first;
    // The short time is not enough to fail a size on.
    if (!(ranOut(first) && hasRunOut)) this.#trials.set(key, trial);
    return trial;
  }

  /** The graded runs, smallest first. */
  async runAll(requests: readonly Request[], onRun: () => void): Promise<Trial[]> {
    const runOnce = async (request: Request): Promise<Trial> => {
      const trial = this.#trials.get(FairRuns.#keyOf(request)) ?? (await this.#runShared(request));
      onRun();
      return trial;
    };
    const trials = await Promise.all(requests.map(runOnce));
    for (const [index, request] of requests.entries()) {
      if (ranOut(trials[index]) && !this.#ranOutAt.has(request.input))
        trials[index] = await this.#runAlone(request);
      this.#trials.set(FairRuns.#keyOf(request), trials[index]);
    }
    return trials;
  }
}
