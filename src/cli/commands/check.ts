import { playChunks } from "../../check/check.js";
import { report } from "../../check/report.js";
import { readTask, type Task } from "../../check/task.js";
import type { CheckOptions, Verdict } from "../../check/types.js";
import { noVerdict, verdictOf } from "../../check/verdict.js";
import { printable } from "../../puzzle/input.js";
import { PUZZLE_FIELDS, parsePuzzle } from "../../puzzle/typed.js";
import { runBatch } from "../batch.js";
import { type Command, PUZZLE_HELP } from "../command.js";
import { readChunks } from "../files.js";
import { Meter } from "../meter.js";
import { Tally } from "../tally.js";
import { isTerminal, print, toJson, warn } from "../terminal.js";

async function judge(
  path: string,
  task: Task,
  names: readonly string[],
): Promise<{ verdict: Verdict; lines: string[] }> {
  const outcome = await playChunks(readChunks(path, new Meter(false)), task);
  const verdict = verdictOf(outcome);
  return { verdict, lines: report(verdict, outcome.replay, (peg) => `give --to ${names[peg]}`) };
}

export const check: Command = {
  help: `hanoi check [FILE…]    judges a list of moves, in nearly any spelling, from files or stdin

  --disks N          the number of disks (inferred if left out)
  --optimal          a solution that is longer than it need be exits 1
  --json             the verdict as JSON
  --list first       judge the first list of a text, not the last
  --format bytes     the input is a byte a move (recognised if left out), or text
  --batch            reads JSON Lines of { id, text, disks, … } and writes a verdict a line

${PUZZLE_HELP}

Exits 0 if solved, 1 if unfinished or illegal, 2 if unreadable.`,
  flags: [...PUZZLE_FIELDS, "list", "format"],
  switches: ["json", "optimal", "batch"],

  async run({ words, flags, switches }) {
    const { puzzle, names } = parsePuzzle(flags, "--");
    const options = {
      ...puzzle,
      names: flags.names && names,
      list: flags.list,
      format: flags.format,
    } as CheckOptions;
    const task = readTask(options);
    const paths = words.length > 0 ? words : ["-"];
    if (paths.includes("-") && isTerminal(0)) warn("Type or paste the moves, then press Ctrl-D.");
    if (switches.has("batch")) {
      if (task.format === "bytes") throw new RangeError("--batch reads text. Leave out --format bytes.");
      runBatch(paths, options);
      return 0;
    }
    const tally = new Tally();
    let exitCode = 0;
    for (const path of paths) {
      const { verdict, lines } = await judge(path, task, names).catch((error: Error) => {
        const message = /^\d+$/.test(path)
          ? `${error.message} For the number of disks, use --disks ${path}.`
          : error.message;
        if (paths.length === 1) throw new Error(message);
        return { verdict: noVerdict(message), lines: [`unreadable: ${message}`] };
      });
      const place = `${path === "-" ? "stdin" : path}${verdict.error?.line ? `:${verdict.error.line}` : ""}`;
      const shown = paths.length === 1 ? lines : lines.slice(0, 1);
      if (!switches.has("json"))
        print(
          shown.map((line, index) => printable(index === 0 ? `${place}: ${line}` : `  ${line}`)).join("\n"),
        );
      else
        print(paths.length === 1 ? toJson(verdict) : `{"file":${toJson(path)},${toJson(verdict).slice(1)}`);
      tally.add(verdict);
      const passes = verdict.status === "solved" && !(switches.has("optimal") && verdict.optimal === false);
      exitCode = Math.max(exitCode, passes ? 0 : verdict.status === "unreadable" ? 2 : 1);
    }
    if (paths.length > 1) (switches.has("json") ? warn : print)(tally.summary("file"));
    return exitCode;
  },
};
