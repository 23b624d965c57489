// One submission: its private copy, its build, and single runs of it.
import { isAbsolute, join, sep } from "node:path";
import type { CheckOptions } from "../check/types.js";
import { causeOf } from "../node/terminal.js";
import { EXTENSIONS } from "./languages/languages.js";
import type { Commands, Language } from "./languages/types.js";
import { Recording } from "./run/recording.js";
import { fillWords, notStarted, type Runner } from "./run/runner.js";
import type { Scheduler } from "./run/scheduler.js";
import type { RunOutcome } from "./run/types.js";
import { BUILD_SECONDS, missingTool, type Setup } from "./setup.js";
import type { SizeInput } from "./size-input.js";
import { copyInto, type Submission } from "./submissions.js";
import { judgeRun, maxOutputBytes, type Trial } from "./trial.js";
import type { Assignment } from "./types.js";

/** What the programs of one language share. */
export interface Context {
  readonly assignment: Assignment;
  readonly language: Language | undefined;
  readonly setup: Setup;
  readonly runner: Runner;
  readonly scheduler: Scheduler;
}

/** Why a submission cannot be run at all. */
export interface Failure {
  readonly status: "unbuilt" | "crashed";
  readonly ending: RunOutcome;
}

/** One run to make. */
export interface Request {
  readonly input: SizeInput;
  readonly disks: number;
  readonly options: CheckOptions;
}

interface Copy {
  readonly folder: string;
  readonly values: { readonly file: string; readonly out: string };
  readonly commands: Commands | undefined;
}

/** With its folder before it, a name can pass for neither a flag nor a command. */
function asPath(name: string): string {
  return isAbsolute(name) || /^\.\.?[/\\]/.test(name) ? name : `.${sep}${name}`;
}

function copyOf(submission: Submission, folder: string, { assignment, language }: Context): Copy {
  const { name, path } = submission;
  // Node can pass only UTF-8 to a program.
  const file = assignment.keepsPaths && name === `${path}` ? asPath(name) : copyInto(folder, submission);
  const values = { file, out: join(folder, "program") };
  const usual = language?.commands(values.file, values.out);
  const { build = usual?.build, run = build?.join().includes("{out}") ? ["{out}"] : undefined } = assignment;
  if (usual) return { folder, values, commands: { ...usual, build } };
  return { folder, values, commands: run && { build, run: () => run } };
}

/** A tool that is not there is the teacher's mistake. A student's file that cannot be run is the student's. */
function refuseIfAbsent([program]: readonly string[], { kind, cause }: RunOutcome): void {
  if (kind === "absent" && !/\{(?:file|out)\}/.test(program)) throw missingTool(cause);
}

export class Program {
  readonly words: readonly string[];
  readonly #copy: Copy;
  readonly #context: Context;

  private constructor(words: readonly string[], copy: Copy, context: Context) {
    this.words = words;
    this.#copy = copy;
    this.#context = context;
  }

  static async build(submission: Submission, context: Context): Promise<Program | Failure> {
    const { assignment, setup, scheduler } = context;
    let copy: Copy;
    try {
      copy = setup.newFolder((folder) => copyOf(submission, folder, context));
    } catch (error) {
      return { status: "crashed", ending: notStarted(`it cannot be read: ${causeOf(error)}`) };
    }
    const { commands, folder, values } = copy;
    if (!commands) {
      const cause = `its name ends in none of ${EXTENSIONS}. Say how to run it with --run`;
      return { status: "crashed", ending: notStarted(cause) };
    }
    if (commands.build) {
      const words = fillWords(commands.build, values);
      const seconds = Math.max(assignment.seconds, BUILD_SECONDS);
      const ending = await scheduler.shared(() => setup.runToEnd(words, folder, true, seconds));
      refuseIfAbsent(commands.build, ending);
      if (ending.kind !== "done") return { status: "unbuilt", ending };
    }
    const words = commands.run();
    if (!words) return { status: "unbuilt", ending: notStarted("no class has a main method") };
    return new Program(words, copy, context);
  }

  async run({ input, disks, options }: Request, seconds: number, turn: "shared" | "alone"): Promise<Trial> {
    const { setup, runner, scheduler } = this.#context;
    const { folder, values, commands } = this.#copy;
    const [stdin, ...words] = fillWords([input.stdin, ...this.words, ...input.args], { ...values, disks });
    const recording = new Recording(runner.temporaryPath());
    const receive = (chunk: Uint8Array): void => recording.add(chunk);
    const task = {
      words,
      folder,
      isBuild: false,
      input: stdin,
      seconds,
      maxBytes: maxOutputBytes(options),
      receive,
    };
    try {
      const ending = await scheduler[turn](() => setup.run(task));
      refuseIfAbsent(this.words, ending);
      const isExcused = commands?.ignoresExitCode && ending.exitCode !== undefined;
      return await judgeRun(recording, isExcused ? { ...ending, kind: "done" } : ending, options, scheduler);
    } finally {
      recording.delete();
    }
  }
}
