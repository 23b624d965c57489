import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { readCheckOptions } from "../../check/options.js";
import { type Assignment, gradeAll } from "../../grade/grader.js";
import { EXTENSIONS, recipeFor } from "../../grade/recipes.js";
import { asGrid, asJsonLines, asSheet } from "../../grade/results.js";
import { Sandbox, unconfined } from "../../grade/sandbox/sandbox.js";
import { submissionsOf } from "../../grade/submissions.js";
import { ProgressLine } from "../../node/progress-line.js";
import { splitCommand } from "../../node/shell-words.js";
import { printIfRead, warn } from "../../node/terminal.js";
import { printable } from "../../puzzle/messages.js";
import { parseCount, parseSeconds, parseSizes } from "../../puzzle/parse.js";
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
    "--timeout S": "seconds for each run (default 5)",
    "--jobs N": "runs at once (default: the cores)",
    "--csv": "a sheet with a row for each program",
    "--json": "a line of JSON for each run",
    ...CHECK_FLAGS,
    "--disks A..B": "the sizes (default 1..8)",
  },
  footnote: "Exits 0 if all pass, 1 if any fails, 2 on bad usage.",

  async run({ words, flags, repeated, switches }) {
    const commands = parseCommands(flags);
    refuseTwoFormats(switches);
    if (words.length === 0) throw new RangeError("Name the programs to grade, as in hanoi grade *.py.");
    const isProgram = (name: string): boolean => recipeFor(name) !== undefined;
    const { submissions: files, leftOut } = submissionsOf(words, commands.run ? undefined : isProgram);
    if (!commands.run && !files.some(({ name }) => commands.build || isProgram(name)))
      throw new RangeError(
        `No file ends in one of ${EXTENSIONS}. Say how to run a file, as in --run 'ruby {file}'.`,
      );
    const jobs = Number(parseCount("--jobs", flags.jobs ?? `${availableParallelism()}`));
    if (jobs === 0) throw new RangeError("--jobs must be 1 or more.");
    const sizes = parseSizes(flags.disks ?? "1..8").map((disks) => ({
      ...checkOptionsOf({ ...flags, disks: `${disks}` }).options,
      disks,
    }));
    for (const size of sizes) readCheckOptions(size);
    const keepsPaths = switches.has("no-sandbox") && commands.run !== undefined;
    const confinement = switches.has("no-sandbox")
      ? unconfined(keepsPaths)
      : new Sandbox(
          files.map(({ name }) => dirname(name)),
          repeated["allow-read"],
        );
    const [meter, total] = [new ProgressLine(false), files.length * sizes.length];
    let done = 0;
    const all = await gradeAll(files, {
      ...commands,
      input: flags.input === undefined ? undefined : `${unescaped(flags.input)}\n`,
      allowsFixed: switches.has("allow-fixed"),
      confinement,
      keepsPaths,
      sizes,
      seconds: parseSeconds("--timeout", flags.timeout ?? "5"),
      jobs,
      passes: (verdict) => passes(verdict, switches),
      onRun: () => meter.update(`${++done} of ${total} runs`, done, BigInt(total)),
    }).finally(() => meter.clear());
    printIfRead(
      switches.has("json") ? all.map(asJsonLines).join("\n") : (switches.has("csv") ? asSheet : asGrid)(all),
    );
    const omission = `Left out, as no known kind of program: ${leftOut.join(", ")}. Name them with --run to grade them.`;
    if (leftOut.length > 0)
      (switches.has("json") || switches.has("csv") ? warn : printIfRead)(printable(omission));
    return all.every(({ runs }) => runs.every((run) => run.passes)) ? 0 : 1;
  },
};
