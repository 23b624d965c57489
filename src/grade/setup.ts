// Sets up the tools that a class needs, and makes sure that they work, before any submission is read.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "../text/messages.js";
import type { Language } from "./languages/types.js";
import { fillWords } from "./run/runner.js";
import type { RunOutcome } from "./run/types.js";
import type { Confinement, RunTask } from "./sandbox/confinement.js";
import { findTool, interpreterOf, type Tool } from "./sandbox/toolchain.js";
import { handOver, programFolder } from "./scratch.js";
import type { Assignment } from "./types.js";

export const BUILD_SECONDS = 120;
const PLACEHOLDER = /\{(?:file|out|disks)\}/;

const isFile = (word: string): boolean => {
  try {
    return statSync(word).isFile();
  } catch {
    return false;
  }
};

export function missingTool(cause: string): RangeError {
  return new RangeError(
    `${cause[0].toUpperCase()}${cause.slice(1)}. Install it, or say what to use with --run or --build.`,
  );
}

/** What a script runs in is a tool too. */
function withInterpreters(tools: readonly Tool[]): Tool[] {
  const interpreters = tools.flatMap((tool) => interpreterOf(tool) ?? []);
  return [...tools, ...interpreters.flatMap((name) => findTool(name) ?? [])];
}

/** Runs the commands of one language, or those that the teacher gave. */
export class Setup {
  readonly #confinement: Confinement;
  readonly #scratch: string;
  readonly #tools: readonly Tool[];
  readonly #runTask: RunTask;

  constructor(
    confinement: Confinement,
    scratch: string,
    assignment: Assignment,
    language: Language | undefined,
  ) {
    const commands = [assignment.build, assignment.run].filter((command) => command !== undefined);
    // Any word may name a tool, as in "timeout 5 python3", or a file of the teacher's, such as a test driver.
    const words = commands.flat().filter((word) => !PLACEHOLDER.test(word));
    const programs = commands.map(([program]) => program).filter((word) => !PLACEHOLDER.test(word));
    const required = [...(language?.tools ?? []), ...programs];
    const tools = [...new Set([...required, ...words])].flatMap((name) => findTool(name) ?? []);
    const missing = required.find((name) => !tools.some((tool) => tool.name === name));
    if (missing !== undefined) throw missingTool(`cannot run ${describe(missing)}: no such program`);
    this.#confinement = confinement;
    this.#scratch = scratch;
    this.#tools = withInterpreters(tools);
    this.#runTask = confinement.prepare(this.#tools, [...new Set(words.filter(isFile))]);
  }

  /** Makes a folder for one program. `fill` puts its files there. */
  newFolder<Result>(fill: (folder: string) => Result): Result {
    const folder = programFolder(this.#scratch);
    const result = fill(folder);
    if (this.#confinement.user) handOver(folder, this.#confinement.user);
    return result;
  }

  run: RunTask = ({ words: [program, ...args], ...task }) => {
    const path = this.#tools.find(({ name }) => name === program)?.path ?? program;
    return this.#runTask({ ...task, words: [path, ...args] });
  };

  /** Runs a command that should end by itself, such as a build. Some compilers complain on stdout. */
  async runToEnd(
    words: readonly string[],
    folder: string,
    isBuild: boolean,
    seconds = BUILD_SECONDS,
  ): Promise<RunOutcome> {
    let stdout = "";
    const receive = (chunk: Uint8Array): void => {
      if (stdout.length < 1 << 16) stdout += Buffer.from(chunk);
    };
    const ending = await this.run({
      words,
      folder,
      isBuild,
      seconds,
      input: "",
      maxBytes: Infinity,
      keepsFirstErrors: true,
      receive,
    });
    return { ...ending, stderr: ending.stderr || stdout };
  }

  async #demand(what: string, words: readonly string[], folder: string, isBuild: boolean): Promise<void> {
    const { kind, cause, limit, stderr } = await this.runToEnd(words, folder, isBuild);
    if (kind === "done") return;
    const said = stderr.trim().split("\n").slice(0, 3).join(" ").slice(0, 400);
    const advice = limit
      ? `It met the limit of ${limit}; --memory changes the memory`
      : "Mend the toolchain, or show a folder that it needs with --allow-read";
    throw new RangeError(
      `${what} fails here (${cause}), so no program was graded. ${advice}.${said && ` It said: ${said}`}`,
    );
  }

  /** Throws unless a right program in the language builds and runs. */
  async testLanguage({ name, extensions, sample, commands }: Language): Promise<void> {
    const { folder, values, build, run } = this.newFolder((folder) => {
      const values = { file: join(folder, `sample${extensions[0]}`), out: join(folder, "program") };
      writeFileSync(values.file, sample);
      return { folder, values, ...commands(values.file, values.out) };
    });
    if (build) await this.#demand(`Building a right ${name} program`, fillWords(build, values), folder, true);
    await this.#demand(`A right ${name} program`, fillWords(run() ?? ["{out}"], values), folder, false);
  }

  /** We have no right program for the teacher's own commands, but each language that they name must start. */
  async testTools(): Promise<void> {
    const folder = this.newFolder((folder) => folder);
    for (const { name, testArgs } of this.#tools)
      if (testArgs) await this.#demand(`Starting ${describe(name)}`, [name, ...testArgs], folder, true);
  }
}
