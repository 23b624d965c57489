import { checkStream } from "../../check/check.js";
import { report } from "../../check/report.js";
import type { CheckOptions } from "../../check/types.js";
import type { Verdict } from "../../judge/types.js";
import { noVerdict } from "../../judge/verdict.js";
import { readInput } from "../../node/files.js";
import { ProgressLine } from "../../node/progress-line.js";
import { isTerminal, printIfRead, toJson, warn } from "../../node/terminal.js";
import { printable } from "../../puzzle/messages.js";
import { splitNames } from "../../puzzle/parse.js";
import { runBatch } from "../batch.js";
import { CHECK_FLAGS, CHECK_HELP, CHECK_SWITCHES, checkOptionsOf, passes, verdictJson } from "../checking.js";
import { type Command, PUZZLE_HELP } from "../command.js";
import { Tally } from "../tally.js";

async function judge(
  path: string,
  options: CheckOptions,
  names: readonly string[],
): Promise<{ verdict: Verdict; lines: string[] }> {
  const verdict = await checkStream(readInput(path, new ProgressLine(false)), options);
  return { verdict, lines: report(verdict, options, (peg) => `give --to ${names[peg]} or --to any`) };
}

export const check: Command = {
  help: `hanoi check [FILE…]    judges a list of moves, in nearly any spelling, from files or stdin

  --disks N          the number of disks (inferred if left out)
${CHECK_HELP}
  --json             the verdict as JSON
  --batch            reads JSON rows of { id, text, disks, … } and writes a verdict a line
  --keep FIELDS      with --batch, copies these fields of a row into its verdict

${PUZZLE_HELP}

Exits 0 if solved, 1 if unfinished or illegal, 2 if unreadable.`,
  flags: [...CHECK_FLAGS, "keep"],
  switches: [...CHECK_SWITCHES, "json", "batch"],

  async run({ words, flags, switches }) {
    const { options, names } = checkOptionsOf(flags);
    if (flags.keep !== undefined && !switches.has("batch"))
      throw new RangeError("--keep copies fields of rows. Give --batch too.");
    const paths = words.length > 0 ? words : ["-"];
    if (paths.includes("-") && isTerminal(0)) warn("Type or paste the moves, then press Ctrl-D.");
    if (switches.has("batch")) {
      if (options.format === "bytes") throw new RangeError("--batch reads text. Leave out --format bytes.");
      await runBatch(paths, options, splitNames(flags.keep ?? ""));
      return 0;
    }
    const tally = new Tally();
    let exitCode = 0;
    for (const path of paths) {
      const { verdict, lines } = await judge(path, options, names).catch((error: Error) => {
        const message = /^\d+$/.test(path)
          ? `${error.message} For the number of disks, use --disks ${path}.`
          : error.message;
        if (paths.length === 1) throw new Error(message);
        return { verdict: noVerdict(message), lines: [`unreadable: ${message}`] };
      });
      const place = `${path === "-" ? "stdin" : path}${verdict.error?.line ? `:${verdict.error.line}` : ""}`;
      const shown = paths.length === 1 ? lines : lines.slice(0, 1);
      if (!switches.has("json"))
        printIfRead(
          shown.map((line, index) => printable(index === 0 ? `${place}: ${line}` : `  ${line}`)).join("\n"),
        );
      else
        printIfRead(
          paths.length === 1
            ? verdictJson(verdict)
            : `{"file":${toJson(path)},${verdictJson(verdict).slice(1)}`,
        );
      tally.add(verdict);
      exitCode = Math.max(exitCode, passes(verdict, switches) ? 0 : verdict.status === "unreadable" ? 2 : 1);
    }
    if (paths.length > 1) (switches.has("json") ? warn : printIfRead)(tally.summary("file"));
    return exitCode;
  },
};
