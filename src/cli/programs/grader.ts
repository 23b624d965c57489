import { mkdirSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import type { Verdict } from "../../judge/types.js";
import { noVerdict } from "../../judge/verdict.js";
import { type Ending, fillWords, Runner } from "../../node/runner.js";
import { type Trial, tryProgram } from "../../node/trial.js";
import { causeOfFailure } from "./causes.js";
import type { Marked, Run } from "./marks.js";

const LEAST_BUILD_SECONDS = 120;
const STATUSES = { crashed: "crashed", absent: "crashed", timeout: "timeout", flood: "timeout" } as const;

export interface Assignment {
  readonly run: readonly string[];
  readonly build: readonly string[] | undefined;
  readonly input: string;
  /** The check's options for each size, smallest first. */
  readonly sizes: readonly Trial["options"][];
  readonly seconds: number;
  readonly jobs: number;
  passes(verdict: Verdict): boolean;
  onRun(): void;
}

/** Lets so many pieces of work go on at once, in the order that they came. */
class Turns {
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(count: number) {
    this.#free = count;
  }

  /** After a failure no turn is passed on, so nothing more starts. */
  async take<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#free-- <= 0) await new Promise<void>((resume) => this.#waiting.push(resume));
    const result = await work();
    this.#free++;
    this.#waiting.shift()?.();
    return result;
  }
}

/** A tool that is not there is the teacher's mistake. A student's file that cannot be run is the student's. */
function refuseIfAbsent([program]: readonly string[], { kind, cause }: Ending): void {
  if (kind === "absent" && !/\{(?:file|out)\}/.test(program))
    throw new RangeError(`${cause[0].toUpperCase()}${cause.slice(1)}. Install it, or give its full path.`);
}

class Grader {
  readonly runner = new Runner();
  readonly #assignment: Assignment;
  readonly #turns: Turns;

  constructor(assignment: Assignment) {
    this.#assignment = assignment;
    this.#turns = new Turns(assignment.jobs);
  }

  async #build(build: readonly string[], values: Record<string, string>): Promise<Ending> {
    const seconds = Math.max(this.#assignment.seconds, LEAST_BUILD_SECONDS);
    // Some compilers complain on stdout.
    let stdout = "";
    const receive = (chunk: Uint8Array): void => {
      stdout = (stdout + Buffer.from(chunk)).slice(-2000);
    };
    const ending = await this.runner.run({
      words: fillWords(build, values),
      input: "",
      seconds,
      mostBytes: Infinity,
      receive,
    });
    refuseIfAbsent(build, ending);
    return { ...ending, stderr: ending.stderr || stdout };
  }

  async #try(values: Record<string, string>, options: Trial["options"]): Promise<Trial> {
    const { run, input, seconds, onRun } = this.#assignment;
    const [line, ...words] = fillWords([input, ...run], { ...values, disks: options.disks });
    const trial = await tryProgram(this.runner, { words, input: line, seconds }, options);
    refuseIfAbsent(run, trial.ending);
    onRun();
    return trial;
  }

  async mark(file: string, index: number): Promise<Marked> {
    const { build, sizes, passes } = this.#assignment;
    const folder = join(this.runner.scratch, `${index}`);
    // With its folder before it, a name can pass for neither a flag nor a command.
    const values = {
      file: isAbsolute(file) || /^\.\.?[/\\]/.test(file) ? file : `.${sep}${file}`,
      out: join(folder, "program"),
    };
    if (build) {
      mkdirSync(folder);
      const ending = await this.#turns.take(() => this.#build(build, values));
      const unbuilt = ({ disks }: Trial["options"]): Run => ({
        disks,
        status: "unbuilt",
        passes: false,
        verdict: noVerdict("the program does not build"),
        ending,
      });
      if (ending.kind !== "done") return { file, runs: sizes.map(unbuilt), cause: undefined };
    }
    const trials = await Promise.all(
      sizes.map((options) => this.#turns.take(() => this.#try(values, options))),
    );
    const runs = trials.map(({ options: { disks }, verdict, ending }): Run => {
      const status = ending.kind === "done" ? verdict.status : STATUSES[ending.kind];
      return { disks, status, passes: ending.kind === "done" && passes(verdict), verdict, ending };
    });
    return { file, runs, cause: runs.every((run) => run.passes) ? undefined : causeOfFailure(trials) };
  }
}

export async function markAll(files: readonly string[], assignment: Assignment): Promise<Marked[]> {
  const grader = new Grader(assignment);
  try {
    return await Promise.all(files.map((file, index) => grader.mark(file, index)));
  } finally {
    grader.runner.close();
  }
}
