import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { readCheckOptions } from "../../check/options.js";
import { gradeAll } from "../../grade/grader.js";
import { EXTENSIONS, languageOf } from "../../grade/languages/languages.js";
import { asGrid, asJsonLines, asSheet } from "../../grade/results.js";
import { parseMemory } from "../../grade/sandbox/limits.js";
import { findUser } from "../../grade/sandbox/unconfined.js";
import { type Class, readClass } from "../../grade/submissions.js";
import type { Assignment, Grade } from "../../grade/types.js";
import { ProgressLine } from "../../node/progress-line.js";
import { splitCommand } from "../../node/shell-words.js";
import { printIfRead, warn } from "../../node/terminal.js";
import { expandWildcards } from "../../node/wildcards.js";
import { parseCount, parseSeconds, parseSizes } from "../../puzzle/parse.js";
import { printable } from "../../text/messages.js";
import { CHECK_FLAGS, checkOptionsOf, passes } from "../checking.js";
import { type Command, type Input, refuseTwoFormats, unescaped } from "../command.js";

function parseCommands({ run, build }: Input["flags"]): Pick<Assignment, "run" | "build"> {
  if ((run ?? build) !== undefined && !`${run}${build}`.includes("{file}"))
    throw new RangeError("Put {file} in --run or --build, as in --run 'python3 {file}'.");
  if (run?.includes("{out}") && build === undefined)
    throw new RangeError("{out} is what --build makes. Give that too, as in --build 'cc {file} -o {out}'.");
  return {
    run: run === undefined ? run : splitCommand("--run", run),
    build: build === undefined ? build : splitCommand("--build", build),
  };
}

function parseConfinement({
  words,
  flags,
  repeated,
  switches,
}: Input): Pick<Assignment, "sandbox" | "user" | "keepsPaths"> {
  if (switches.has("no-sandbox")) {
    if (flags.memory !== undefined)
      throw new RangeError("Only the sandbox limits memory. Leave out --memory or --no-sandbox.");
    const user = flags.user === undefined ? undefined : findUser(flags.user);
    return { sandbox: undefined, user, keepsPaths: flags.run !== undefined && !user };
  }
  if (flags.user !== undefined)
    throw new RangeError("The sandbox never runs a program as root. Give --user only with --no-sandbox.");
  const classPaths = [...words, ...words.map((word) => dirname(word))];
  const sandbox = { classPaths, allowed: repeated["allow-read"], memory: parseMemory(flags.memory ?? "1G") };
  return { sandbox, user: undefined, keepsPaths: false };
}

function parseAssignment(input: Input): Omit<Assignment, "onRun"> {
  const { flags, switches } = input;
  const jobs = Number(parseCount("--jobs", flags.jobs ?? `${availableParallelism()}`));
  if (jobs === 0) throw new RangeError("--jobs must be 1 or more.");
  const sizes = parseSizes(flags.disks ?? "1..8").map((disks) => ({
    ...checkOptionsOf({ ...flags, disks: `${disks}` }).options,
    disks,
  }));
  for (const size of sizes) readCheckOptions(size);
  return {
    ...parseCommands(flags),
    ...parseConfinement(input),
    input: flags.input === undefined ? undefined : `${unescaped(flags.input)}\n`,
    allowsFixed: switches.has("allow-fixed"),
    sizes,
    seconds: parseSeconds("--timeout", flags.timeout ?? "5"),
    jobs,
    passes: (verdict) => passes(verdict, switches),
  };
}

function omissionsOf({ unknown, hidden }: Class): string[] {
  const omissions = [
    unknown.length > 0 &&
      `Left out, as no known kind of program: ${unknown.join(", ")}. Name them with --run to grade them.`,
    hidden.length > 0 && `Left out, as hidden: ${hidden.join(", ")}. Name them to grade them.`,
  ];
  return omissions.filter((omission) => omission !== false);
}

function findClass(words: readonly string[], { run, build }: Pick<Assignment, "run" | "build">): Class {
  if (words.length === 0) throw new RangeError("Name the programs to grade, as in hanoi grade *.py.");
  if (run) return readClass(words);
  const isProgram = (name: string): boolean => languageOf(name) !== undefined;
  const found = readClass(words, isProgram);
  if (found.submissions.some(({ name }) => build || isProgram(name))) return found;
  const advice = `No file ends in one of ${EXTENSIONS}. Say how to run a file, as in --run 'ruby {file}'.`;
  throw new RangeError([advice, ...omissionsOf({ ...found, unknown: [] })].join(" "));
}

function printResults(
  grades: readonly Grade[],
  omissions: readonly string[],
  switches: Input["switches"],
): void {
  if (switches.has("json")) printIfRead(grades.map(asJsonLines).join("\n"));
  else printIfRead(switches.has("csv") ? asSheet(grades) : asGrid(grades));
  const say = switches.has("json") || switches.has("csv") ? warn : printIfRead;
  for (const omission of omissions) say(printable(omission));
}

export const grade: Command = {
  usage: `hanoi grade FILE…    runs each program in a sandbox for each size, and judges its output

A folder stands for the programs in it. It knows how to build and run
${EXTENSIONS}, and finds how each program takes its size.`,
  flags: {
    "--run COMMAND": "your own way, such as 'ruby {file}'; may also hold {disks} and {out}. No shell is used",
    "--build COMMAND": "runs once a file, such as 'cc {file} -o {out}'",
    "--input TEXT": "the line for standard input ({disks} with --run); \\n is understood",
    "--allow-fixed": "a right program passes though it always solves the same size",
    "--allow-read DIR…": "lets the programs read this folder too",
    "--no-sandbox": "runs the programs as you, with your files and your network",
    "--user NAME": "with --no-sandbox, root runs the programs as this user",
    "--memory SIZE": "memory for each run, such as 512M (default 1G)",
    "--timeout S": "seconds for each run (default 5)",
    "--jobs N": "runs at once (default: the cores)",
    "--csv": "a sheet with a row for each program",
    "--json": "a line of JSON for each run",
    ...CHECK_FLAGS,
    "--disks A..B": "the sizes (default 1..8)",
  },
  footnote: "Exits 0 if all pass, 1 if any fails, 2 on bad usage.",

  async run(typed) {
    const input = { ...typed, words: expandWildcards(typed.words) };
    refuseTwoFormats(input.switches);
    const assignment = parseAssignment(input);
    const found = findClass(input.words, assignment);
    const meter = new ProgressLine(false);
    const total = found.submissions.length * assignment.sizes.length;
    let done = 0;
    const onRun = (): void => meter.update(`${++done} of ${total} runs`, done, BigInt(total));
    const grades = await gradeAll(found.submissions, { ...assignment, onRun }).finally(() => meter.clear());
    printResults(grades, omissionsOf(found), input.switches);
    return grades.every(({ runs }) => runs.every((run) => run.passes)) ? 0 : 1;
  },
};
