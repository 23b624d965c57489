import type { CheckOptions } from "../../check/types.js";
import { runBatch } from "../../evaluate/batch.js";
import { isTerminal, warn } from "../../node/terminal.js";
import { splitNames } from "../../puzzle/parse.js";
import { checkFiles } from "../check-files.js";
import { CHECK_FLAGS, checkOptionsOf, passes } from "../checking.js";
import { type Command, type Input, inputPaths } from "../command.js";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

function refuseWithBatch({ format }: CheckOptions, switches: Input["switches"]): void {
  if (format === "bytes") throw new RangeError("--batch reads text. Leave out --format bytes.");
  if (switches.has("optimal") || switches.has("strict"))
    throw new RangeError(
      "--optimal and --strict do nothing with --batch. Read each verdict's optimal and notes, or the columns optimal and noted of hanoi report.",
    );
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
    const settings = checkOptionsOf(flags);
    const isBatch = switches.has("batch");
    if (isBatch) refuseWithBatch(settings.options, switches);
    else if (flags.keep !== undefined)
      throw new RangeError("--keep copies fields of rows. Give --batch too.");
    const paths = inputPaths(words);
    if (paths.includes("-") && isTerminal(0)) warn(`Type or paste the moves, then press ${END_OF_INPUT}.`);
    if (isBatch) return runBatch(paths, settings.options, splitNames(flags.keep ?? ""));

    const verdicts = await checkFiles(paths, settings, switches.has("json"));
    if (verdicts.some(({ status }) => status === "unreadable")) return 2;
    return verdicts.every((verdict) => passes(verdict, switches)) ? 0 : 1;
  },
};
