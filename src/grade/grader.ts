// What `hanoi grade` does. This file builds and runs each program of a class, a few at a time.
// The others find the files, know the languages, name the likely mistake and write the results.

import { mkdtempSync, writeFileSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import type { CheckOptions } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import { noVerdict } from "../judge/verdict.js";
import { causeOf } from "../node/terminal.js";
import { describe } from "../puzzle/messages.js";
import { causeOfFailure, FIXED_CAUSE } from "./causes.js";
import { ConcurrencyLimit } from "./concurrency-limit.js";
import { type Commands, EXTENSIONS, recipeFor } from "./recipes.js";
import { fillWords, notStarted, Runner, type RunOutcome } from "./run/runner.js";
import { type Trial, tryProgram, withSharedPattern } from "./run/trial.js";
import type { Confinement, Launch } from "./sandbox/sandbox.js";
import { findSizeInput, type SizeInput, sizeInputs } from "./size-input.js";
import { copyInto, type Submission } from "./submissions.js";
import type { Grade, Run } from "./types.js";

const LEAST_BUILD_SECONDS = 120;
// A program that ran out of time at every size gets this much longer, once, to tell a slow start from an endless loop.
const EXTRA_SECONDS = 5;
const STATUSES = { crashed: "crashed", absent: "crashed", timeout: "timeout", flood: "timeout" } as const;

export interface Assignment {
  /** What the teacher does not give is found for each program. */
  readonly run: readonly string[] | undefined;
  readonly build: readonly string[] | undefined;
  readonly input: string | undefined;
  /** The check's options for each size, smallest first. */
  readonly sizes: readonly (CheckOptions & { disks: number })[];
  readonly seconds: number;
  readonly jobs: number;
  readonly allowsFixed: boolean;
  readonly confinement: Confinement;
  /** Whether `{file}` is the file that was handed in, and not a private copy. */
  readonly keepsPaths: boolean;
  passes(verdict: Verdict): boolean;
  onRun(): void;
}

function missingTool(cause: string): RangeError {
  return new RangeError(
    `${cause[0].toUpperCase()}${cause.slice(1)}. Install it, or say what to use with --run or --build.`,
  );
}

/** A tool that is not there is the teacher's mistake. A student's file that cannot be run is the student's. */
function refuseIfAbsent([program]: readonly string[], { kind, cause }: RunOutcome): void {
  if (kind === "absent" && !/\{(?:file|out)\}/.test(program)) throw missingTool(cause);
}

/** The same puzzle at another size, or at whatever size the moves show. A position would fix the size. */
function resized(options: CheckOptions, disks: number | undefined): CheckOptions {
  const [from, to] = [options.from, options.to].map((end) => (Array.isArray(end) ? undefined : end));
  return { ...options, disks, from, to } as CheckOptions;
}

/** One submission. */
class Program {
  readonly #submission: Submission;
  readonly #assignment: Assignment;
  readonly #runner: Runner;
  readonly #limit: ConcurrencyLimit;
  readonly #folder: string;
  readonly #values: { file: string; out: string };
  /** The sizes that show how it takes its input are often among those that are graded. */
  readonly #trials = new Map<string, Promise<Trial>>();
  #words: readonly string[] = [];
  #ignoresExitCode = false;

  constructor(submission: Submission, assignment: Assignment, runner: Runner, limit: ConcurrencyLimit) {
    this.#submission = submission;
    this.#assignment = assignment;
    this.#runner = runner;
    this.#limit = limit;
    this.#folder = mkdtempSync(join(runner.scratch, "program-"));
    this.#values = { file: "", out: join(this.#folder, "program") };
  }

  /** A string says why there are none. */
  #commands(): Commands | string {
    const { run, build, keepsPaths } = this.#assignment;
    const { name, path } = this.#submission;
    try {
      // With its folder before it, a name can pass for neither a flag nor a command.
      const given = isAbsolute(name) || /^\.\.?[/\\]/.test(name) ? name : `.${sep}${name}`;
      // Node can pass only UTF-8 to a program.
      this.#values.file = keepsPaths && name === `${path}` ? given : copyInto(this.#folder, this.#submission);
      // Otherwise a package.json further up would decide how Node reads the file.
      writeFileSync(join(this.#folder, "package.json"), "{}");
      if (run || build?.join().includes("{out}")) return { build, run: () => run ?? ["{out}"] };
      const commands = recipeFor(name)?.(this.#values.file, this.#values.out);
      if (!commands) return `its name ends in none of ${EXTENSIONS}. Say how to run it with --run`;
      return { ...commands, build: build ?? commands.build };
    } catch (error) {
      return `it cannot be read: ${causeOf(error)}`;
    }
  }

  #launch(words: readonly string[], isBuild = false): Launch {
    const launch = this.#assignment.confinement.launch(words, this.#folder, isBuild);
    if (!launch) throw missingTool(`cannot run ${describe(words[0])}: no such program`);
    return launch;
  }

  async #build(build: readonly string[]): Promise<RunOutcome> {
    // Some compilers complain on stdout.
    let stdout = "";
    const ending = await this.#runner.run({
      ...this.#launch(fillWords(build, this.#values), true),
      input: "",
      seconds: Math.max(this.#assignment.seconds, LEAST_BUILD_SECONDS),
      maxBytes: Infinity,
      keepsFirstErrors: true,
      receive(chunk) {
        if (stdout.length < 1 << 16) stdout += Buffer.from(chunk);
      },
    });
    refuseIfAbsent(build, ending);
    return { ...ending, stderr: ending.stderr || stdout };
  }

  async #run(
    { stdin, args }: SizeInput,
    options: CheckOptions,
    disks: number,
    seconds: number,
  ): Promise<Trial> {
    const [input, ...words] = fillWords([stdin, ...this.#words, ...args], { ...this.#values, disks });
    const trial = await tryProgram(this.#runner, { ...this.#launch(words), input, seconds }, options);
    refuseIfAbsent(this.#words, trial.ending);
    const ending = this.#assignment.confinement.outcomeOf(trial.ending);
    const isExcused = this.#ignoresExitCode && ending.cause.startsWith("exit code");
    return { ...trial, ending: isExcused ? { ...ending, kind: "done" } : ending };
  }

  #try(input: SizeInput, options: CheckOptions, seconds = this.#assignment.seconds): Promise<Trial> {
    const key = JSON.stringify([input, options.disks, seconds]);
    const disks = options.disks ?? this.#assignment.sizes[0].disks;
    const trial = this.#trials.get(key) ?? this.#limit.take(() => this.#run(input, options, disks, seconds));
    this.#trials.set(key, trial);
    return trial;
  }

  #findInput(inputs: readonly SizeInput[]): ReturnType<typeof findSizeInput> {
    const { sizes } = this.#assignment;
    return findSizeInput(inputs, (input, disks) =>
      this.#try(input, sizes.find((size) => size.disks === disks) ?? resized(sizes[0], disks)),
    );
  }

  #neverRan(status: "unbuilt" | "crashed", ending: RunOutcome): Grade {
    const verdict = noVerdict(status === "unbuilt" ? "the program does not build" : ending.cause);
    const runs = this.#assignment.sizes.map(({ disks }) => ({
      disks,
      status,
      passes: false,
      verdict,
      ending,
      opening: "",
    }));
    return { file: this.#submission.name, runs };
  }

  #runOf({ verdict, ending, output }: Trial, disks: number): Run {
    const status = ending.kind === "done" ? verdict.status : STATUSES[ending.kind];
    const passes = ending.kind === "done" && this.#assignment.passes(verdict);
    return { disks, status, passes, verdict, ending, opening: `${Buffer.from(output.subarray(0, 400))}` };
  }

  async #causeOf(input: SizeInput, trials: readonly Trial[]): Promise<string | undefined> {
    const { seconds, sizes } = this.#assignment;
    const isSilent = ({ ending, verdict }: Trial): boolean =>
      ending.kind === "timeout" && verdict.status !== "solved";
    const longer = trials.every(isSilent)
      ? await this.#try(input, sizes[0], seconds + EXTRA_SECONDS)
      : undefined;
    if (longer && /^(?:done|crashed)$/.test(longer.ending.kind))
      return `it is slow, and takes ${longer.ending.seconds.toFixed(1)} s at the smallest size; if that will do, raise --timeout`;
    // At a size with millions of moves, more time would prove nothing.
    return longer && sizes[0].disks > 12 ? undefined : causeOfFailure(trials);
  }

  /** Judges a program at the one size that it solves. A single move shows nothing. */
  async #gradeFixed(input: SizeInput, runs: readonly Run[]): Promise<Omit<Grade, "file">> {
    const { sizes, allowsFixed } = this.#assignment;
    const trial = await this.#try(input, resized(sizes[0], undefined));
    const own = this.#runOf(trial, trial.verdict.assumed.disks ?? 0);
    const fixed = { ...own, passes: own.passes && own.disks > 1 };
    if (fixed.passes && allowsFixed) return { runs: runs.map(({ disks }) => ({ ...fixed, disks })), fixed };
    return {
      runs: runs.map((run) => ({ ...run, passes: false })),
      fixed,
      cause: FIXED_CAUSE,
    };
  }

  async grade(): Promise<Grade> {
    const { sizes, run, input: stdin, onRun } = this.#assignment;
    const commands = this.#commands();
    if (typeof commands === "string") return this.#neverRan("crashed", notStarted(commands));
    const { build } = commands;
    const built = build && (await this.#limit.take(() => this.#build(build)));
    if (built && built.kind !== "done") return this.#neverRan("unbuilt", built);
    const words = commands.run();
    if (!words) return this.#neverRan("unbuilt", notStarted("no class has a main method"));
    [this.#words, this.#ignoresExitCode] = [words, commands.ignoresExitCode ?? false];

    const given = { name: "stdin", stdin: stdin ?? "{disks}\n", args: [] };
    const found = run || stdin ? undefined : await this.#findInput(sizeInputs(sizes[0].names));
    const input = found?.input ?? given;
    const trials = withSharedPattern(
      await Promise.all(sizes.map((options) => this.#try(input, options).finally(onRun))),
    );
    const runs = trials.map((trial, index) => this.#runOf(trial, sizes[index].disks));
    const hasFailed = runs.some(({ passes }) => !passes);
    const mayBeFixed =
      hasFailed &&
      trials.every(({ ending }) => ending.kind !== "timeout") &&
      /\{disks\}/.test(input.stdin + words);
    const isFixed = found?.isFixed ?? (mayBeFixed && (await this.#findInput([given])).isFixed);
    const grade = { file: this.#submission.name, input: found && (isFixed ? "fixed" : input.name) };
    if (isFixed) return { ...grade, ...(await this.#gradeFixed(input, runs)) };
    return { ...grade, runs, cause: hasFailed ? await this.#causeOf(input, trials) : undefined };
  }
}

export async function gradeAll(submissions: readonly Submission[], assignment: Assignment): Promise<Grade[]> {
  const [runner, limit] = [new Runner(), new ConcurrencyLimit(assignment.jobs)];
  try {
    return await Promise.all(submissions.map((one) => new Program(one, assignment, runner, limit).grade()));
  } finally {
    runner.close();
  }
}
