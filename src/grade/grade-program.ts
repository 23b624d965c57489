// Grades one submission: finds how it takes its size, runs it at each size, and looks for the cause of a failure.
import type { CheckOptions } from "../check/types.js";
import { noVerdict } from "../judge/verdict.js";
import { counted } from "../text/messages.js";
import { causeOfFailure, FIXED_CAUSE } from "./causes.js";
import { FairRuns } from "./fair-runs.js";
import { ownSizeOf } from "./own-size.js";
import { type Context, type Failure, Program } from "./program.js";
import { findSizeInput, type SizeInput, sizeInputs } from "./size-input.js";
import type { Submission } from "./submissions.js";
import { type Trial, withSharedPattern } from "./trial.js";
import type { Assignment, Grade, Run } from "./types.js";

const STATUSES = { crashed: "crashed", absent: "crashed", timeout: "timeout", flood: "timeout" } as const;
const QUOTED_BYTES = 400;

type Result = Omit<Grade, "file">;

/** The same puzzle at another size, or at whatever size the moves show. A position would fix the size. */
function resized(options: CheckOptions, disks: number | undefined): CheckOptions {
  const [from, to] = [options.from, options.to].map((end) => (Array.isArray(end) ? undefined : end));
  return { ...options, disks, from, to } as CheckOptions;
}

function neverRan({ status, ending }: Failure, { sizes }: Assignment): Result {
  const verdict = noVerdict(status === "unbuilt" ? "the program does not build" : ending.cause);
  return {
    runs: sizes.map(({ disks }) => ({ disks, status, passes: false, verdict, ending, outputStart: "" })),
  };
}

/**
 * We type three names without knowing what the program asks for, so it may take the second for the goal.
 * The small runs then fix the goal for every size.
 */
function optionsForNames(names: readonly string[] | undefined, probes: readonly Trial[]): CheckOptions {
  const endsOnSecond = ({ verdict, options }: Trial): boolean =>
    options.to === undefined && !verdict.error && verdict.position[1]?.length === options.disks;
  if (!names || probes.length === 0 || !probes.every(endsOnSecond)) return {};
  const printsNames = `${probes[0].verdict.assumed.names}` === `${names}`;
  return printsNames ? { to: 1, names } : { to: 1 };
}

class Grading {
  readonly #program: Program;
  readonly #assignment: Assignment;
  readonly #runs: FairRuns;

  constructor(program: Program, assignment: Assignment) {
    this.#program = program;
    this.#assignment = assignment;
    this.#runs = new FairRuns(program, assignment.seconds);
  }

  #findInput(inputs: readonly SizeInput[]): ReturnType<typeof findSizeInput> {
    const { sizes } = this.#assignment;
    return findSizeInput(inputs, (input, disks) => {
      const options = sizes.find((size) => size.disks === disks) ?? resized(sizes[0], disks);
      return this.#runs.probe({ input, disks, options });
    });
  }

  #runOf({ verdict, ending, output }: Trial, disks: number): Run {
    const status = ending.kind === "done" ? verdict.status : STATUSES[ending.kind];
    const passes = ending.kind === "done" && this.#assignment.passes(verdict);
    return {
      disks,
      status,
      passes,
      verdict,
      ending,
      outputStart: `${Buffer.from(output.subarray(0, QUOTED_BYTES))}`,
    };
  }

  #causeOf(trials: readonly Trial[]): string | undefined {
    const { slowRun } = this.#runs;
    if (!slowRun || !trials.some(({ ending }) => ending.kind === "timeout")) return causeOfFailure(trials);
    const time = `${slowRun.seconds.toFixed(1)} s with ${counted(slowRun.disks, "disk")}`;
    return `it is slow, and takes ${time}; if that will do, raise --timeout`;
  }

  /** Judges a program at the one size that it solves. A single move shows nothing. */
  async #gradeFixed(input: SizeInput, runs: readonly Run[]): Promise<Result> {
    const { sizes, allowsFixed } = this.#assignment;
    const request = { input, disks: sizes[0].disks, options: resized(sizes[0], undefined) };
    const { trial, disks, cause } = ownSizeOf(await this.#runs.probe(request));
    const own = this.#runOf(trial, disks);
    const fixed = { ...own, passes: own.passes && disks > 1, cause };
    if (fixed.passes && allowsFixed) return { runs: runs.map(({ disks }) => ({ ...fixed, disks })), fixed };
    return { runs: runs.map((run) => ({ ...run, passes: false })), fixed, cause: FIXED_CAUSE };
  }

  /** Whether a program that was given its input by the teacher, and failed, takes no notice of it. */
  async #ignores(input: SizeInput, trials: readonly Trial[]): Promise<boolean> {
    const isGivenSize = [input.stdin, ...this.#program.words].some((word) => word.includes("{disks}"));
    const hasEnded = trials.every(({ ending }) => ending.kind !== "timeout");
    return isGivenSize && hasEnded && (await this.#findInput([input])).isFixed;
  }

  async grade(): Promise<Result> {
    const { sizes, run, input: stdin, onRun } = this.#assignment;
    const found = run || stdin ? undefined : await this.#findInput(sizeInputs(sizes[0].names));
    const input = found?.input ?? { name: "stdin", stdin: stdin ?? "{disks}\n", args: [] };
    const forNames = optionsForNames(input.pegNames, found?.probes ?? []);
    const requests = sizes.map((size) => ({ input, disks: size.disks, options: { ...size, ...forNames } }));
    const trials = withSharedPattern(await this.#runs.runAll(requests, onRun));
    const runs = trials.map((trial, index) => this.#runOf(trial, sizes[index].disks));
    const hasFailed = runs.some(({ passes }) => !passes);
    const isFixed = found ? found.isFixed : hasFailed && (await this.#ignores(input, trials));
    if (isFixed) return { input: found && "fixed", ...(await this.#gradeFixed(input, runs)) };
    return { input: found && input.name, runs, cause: hasFailed ? this.#causeOf(trials) : undefined };
  }
}

export async function gradeProgram(submission: Submission, context: Context): Promise<Grade> {
  const { assignment } = context;
  const program = await Program.build(submission, context);
  const result =
    program instanceof Program
      ? await new Grading(program, assignment).grade()
      : neverRan(program, assignment);
  return { file: submission.name, ...result };
}
