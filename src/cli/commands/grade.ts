import { availableParallelism } from "node:os";
import { ProgressLine } from "../../node/progress-line.js";
import { splitCommand } from "../../node/shell-words.js";
import { printIfRead } from "../../node/terminal.js";
import { parseCount, parseSeconds, parseSizes } from "../../puzzle/parse.js";
import { CHECK_FLAGS, CHECK_HELP, CHECK_SWITCHES, checkOptionsOf, passes } from "../checking.js";
import { type Command, type Input, PUZZLE_HELP, refuseTwoFormats, unescaped } from "../command.js";
import { type Assignment, gradeAll } from "../programs/grader.js";
import { EXTENSIONS, recipeFor } from "../programs/recipes.js";
import { asGrid, asJsonLines, asSheet } from "../programs/results.js";
import { submissionsOf } from "../programs/submissions.js";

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
  help: `hanoi grade FILE…    runs each program for each size, and judges its output. A folder stands for
                     the programs in it. It is no sandbox: the programs run as you.

It knows how to build and run ${EXTENSIONS}, and finds
whether each program takes its size on standard input or as an argument.

  --run COMMAND      your own way, such as 'ruby {file}'; may also hold {disks} and {out}.
                     No shell is used
  --build COMMAND    runs once a file, such as 'cc {file} -o {out}'
  --disks A..B       the sizes (default 1..8)
  --input TEXT       the line for standard input ({disks} with --run); \\n is understood
  --allow-fixed      a right program passes though it always solves the same size
  --timeout S        seconds for each run (default 5)
  --jobs N           runs at once (default: the cores)
  --csv, --json      a sheet with a row for each program, or a line of JSON for each run
${CHECK_HELP}

${PUZZLE_HELP}

Exits 0 if all pass, 1 if any fails, 2 on bad usage.`,
  flags: [...CHECK_FLAGS, "run", "build", "input", "timeout", "jobs"],
  switches: [...CHECK_SWITCHES, "csv", "json", "allow-fixed"],

  async run({ words, flags, switches }) {
    const commands = parseCommands(flags);
    refuseTwoFormats(switches);
    if (words.length === 0) throw new RangeError("Name the programs to grade, as in hanoi grade *.py.");
    const isProgram = (name: string): boolean => recipeFor(name) !== undefined;
    const files = submissionsOf(words, commands.run ? undefined : isProgram);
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
    const [meter, total] = [new ProgressLine(false), files.length * sizes.length];
    let done = 0;
    const all = await gradeAll(files, {
      ...commands,
      input: flags.input === undefined ? undefined : `${unescaped(flags.input)}\n`,
      allowsFixed: switches.has("allow-fixed"),
      sizes,
      seconds: parseSeconds("--timeout", flags.timeout ?? "5"),
      jobs,
      passes: (verdict) => passes(verdict, switches),
      onRun: () => meter.update(`${++done} of ${total} runs`, done, BigInt(total)),
    }).finally(() => meter.clear());
    printIfRead(
      switches.has("json") ? all.map(asJsonLines).join("\n") : (switches.has("csv") ? asSheet : asGrid)(all),
    );
    return all.every(({ runs }) => runs.every((run) => run.passes)) ? 0 : 1;
  },
};
