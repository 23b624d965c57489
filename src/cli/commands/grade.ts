import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { ProgressLine } from "../../node/progress-line.js";
import { splitCommand } from "../../node/shell-words.js";
import { printIfRead } from "../../node/terminal.js";
import { describe } from "../../puzzle/messages.js";
import { parseCount, parseSeconds, parseSizes } from "../../puzzle/typed.js";
import { CHECK_FLAGS, CHECK_HELP, CHECK_SWITCHES, checkOptionsOf, passes } from "../checking.js";
import { type Command, PUZZLE_HELP, unescaped } from "../command.js";
import { markAll } from "../programs/grader.js";
import { asGrid, asJsonLines, asSheet } from "../programs/marks.js";

function parseCommands(
  runText: string | undefined,
  buildText: string | undefined,
): { run: string[]; build: string[] | undefined } {
  if (runText === undefined) throw new RangeError("Say how to run a file, as in --run 'python3 {file}'.");
  const [run, build] = [
    splitCommand("--run", runText),
    buildText === undefined ? undefined : splitCommand("--build", buildText),
  ];
  if (!`${runText}${buildText}`.includes("{file}"))
    throw new RangeError("Put {file} in --run or --build, as in --run 'python3 {file}'.");
  if (runText.includes("{out}") && !build)
    throw new RangeError("{out} is what --build makes. Give that too, as in --build 'cc {file} -o {out}'.");
  return { run, build };
}

export const grade: Command = {
  help: `hanoi grade --run COMMAND FILE…    runs each program for each size, and judges its output.
                                   It is no sandbox: the programs run as you.

  --run COMMAND      such as 'python3 {file}'; may also hold {disks} and {out}. No shell is used
  --build COMMAND    runs once a file, such as 'cc {file} -o {out}'
  --disks A..B       the sizes (default 1..8)
  --input TEXT       the line for standard input (default {disks}); \\n is understood
  --timeout S        seconds for each run (default 5)
  --jobs N           runs at once (default: the cores)
  --csv, --json      a sheet with a row for each program, or a line of JSON for each run
${CHECK_HELP}

${PUZZLE_HELP}

Exits 0 if all pass, 1 if any fails, 2 on bad usage.`,
  flags: [...CHECK_FLAGS, "run", "build", "input", "timeout", "jobs"],
  switches: [...CHECK_SWITCHES, "csv", "json"],

  async run({ words: files, flags, switches }) {
    const commands = parseCommands(flags.run, flags.build);
    if (switches.has("csv") && switches.has("json")) throw new RangeError("Give --csv or --json, not both.");
    if (files.length === 0)
      throw new RangeError("Name the programs to grade, as in hanoi grade --run 'python3 {file}' *.py.");
    const lost = files.find((file) => !existsSync(file));
    if (lost !== undefined)
      throw new RangeError(
        `There is no file ${describe(lost)}. If it is part of a command, put the command in quotes.`,
      );
    const jobs = Number(parseCount("--jobs", flags.jobs ?? `${availableParallelism()}`));
    if (jobs === 0) throw new RangeError("--jobs must be 1 or more.");
    const sizes = parseSizes(flags.disks ?? "1..8").map((disks) => ({
      ...checkOptionsOf({ ...flags, disks: `${disks}` }).options,
      disks,
    }));
    const [meter, total] = [new ProgressLine(false), files.length * sizes.length];
    let done = 0;
    const all = await markAll(files, {
      ...commands,
      input: `${unescaped(flags.input ?? "{disks}")}\n`,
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
