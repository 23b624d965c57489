import { checkStream } from "../../check/check.js";
import { readCheckOptions } from "../../check/options.js";
import { headline, mixedSizes, report } from "../../check/report.js";
import type { CheckOptions } from "../../check/types.js";
import { runBatch } from "../../evaluate/batch.js";
import { Tally } from "../../evaluate/status-counts.js";
import type { Verdict } from "../../judge/types.js";
import { noVerdict } from "../../judge/verdict.js";
import { readInput } from "../../node/files.js";
import { verdictJson } from "../../node/json.js";
import { ProgressLine } from "../../node/progress-line.js";
import { isTerminal, printIfRead, warn } from "../../node/terminal.js";
import { splitNames } from "../../puzzle/parse.js";
import { messageOf, printable } from "../../text/messages.js";
import { CHECK_FLAGS, checkOptionsOf, passes } from "../checking.js";
import type { Command } from "../command.js";

interface Result {
  readonly path: string;
  readonly verdict: Verdict;
  readonly lines: readonly string[];
}

/** A file among several gets one line, also if it cannot be opened. */
async function judge(
  path: string,
  options: CheckOptions,
  names: readonly string[],
  isAlone: boolean,
): Promise<Result> {
  try {
    const verdict = await checkStream(readInput(path, new ProgressLine(false)), options);
    const anyPeg = (peg: number): string => `give --to ${names[peg]} or --to any`;
    return { path, verdict, lines: isAlone ? report(verdict, options, anyPeg) : [headline(verdict)] };
  } catch (error) {
    const message =
      messageOf(error) + (/^\d+$/.test(path) ? ` For the number of disks, use --disks ${path}.` : "");
    if (isAlone) throw new Error(message);
    return { path, verdict: noVerdict(message), lines: [`unreadable: ${message}`] };
  }
}

function refuseMixedSizes(results: readonly Result[]): void {
  const sizes = mixedSizes(results.map(({ path, verdict }) => ({ name: path, verdict })));
  if (sizes) throw new RangeError(`${sizes} Give the number that was asked for with --disks.`);
}

export const check: Command = {
  usage: "hanoi check [FILE…]    judges a list of moves, in nearly any spelling, from files or stdin",
  flags: {
    ...CHECK_FLAGS,
    "--disks N": "the number of disks (inferred if left out)",
    "--json": "the verdict as JSON",
    "--batch": "reads JSON rows of { id, text, disks, … } and writes a verdict a line",
    "--keep FIELDS": "with --batch, copies these fields of a row into its verdict",
  },
  footnote: "Exits 0 if solved, 1 if unfinished or illegal, 2 if unreadable.",

  async run({ words, flags, switches }) {
    const { options, names } = checkOptionsOf(flags);
    if (flags.keep !== undefined && !switches.has("batch"))
      throw new RangeError("--keep copies fields of rows. Give --batch too.");
    const paths = words.length > 0 ? words : ["-"];
    if (paths.includes("-") && isTerminal(0)) warn("Type or paste the moves, then press Ctrl-D.");
    if (switches.has("batch")) {
      if (options.format === "bytes") throw new RangeError("--batch reads text. Leave out --format bytes.");
      if (switches.has("optimal") || switches.has("strict"))
        throw new RangeError(
          "--optimal and --strict do nothing with --batch. Read each verdict's optimal and notes instead.",
        );
      return runBatch(paths, options, splitNames(flags.keep ?? ""));
    }
    const { infersDisks } = readCheckOptions(options).task;
    const results: Result[] = [];
    for (const path of paths) results.push(await judge(path, options, names, paths.length === 1));
    if (infersDisks) refuseMixedSizes(results);
    const tally = new Tally();
    for (const { path, verdict, lines } of results) {
      const place = `${path === "-" ? "stdin" : path}${verdict.error?.line ? `:${verdict.error.line}` : ""}`;
      const text = lines.map((line, index) => printable(index === 0 ? `${place}: ${line}` : `  ${line}`));
      const file = paths.length === 1 ? undefined : path;
      printIfRead(switches.has("json") ? verdictJson({ file, ...verdict }) : text.join("\n"));
      tally.add(verdict);
    }
    if (paths.length > 1) (switches.has("json") ? warn : printIfRead)(tally.summary("file"));
    if (results.some(({ verdict }) => verdict.status === "unreadable")) return 2;
    return results.every(({ verdict }) => passes(verdict, switches)) ? 0 : 1;
  },
};
