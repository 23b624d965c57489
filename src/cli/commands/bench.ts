import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GROUPS } from "../../../bench/catalogue.js";
import type { Command } from "../command.js";

const contenders = Object.entries(GROUPS).flatMap(([heading, members]) => [
  `${heading}:`,
  ...members.map(({ name, description }) => `  ${name.padEnd(23)}${description}`),
]);

export const bench: Command = {
  usage: "hanoi bench    races recursion against iteration, and says which is faster and why",
  flags: {
    "--disks N": "1 to 10,000 disks (default 24), a list such as 16,20, or a sweep such as 1..64",
    "--budget SECONDS":
      "the most time for each size (default 30, and 90 in all); a tower that does not fit is timed on its first moves, and marked as projected",
    "--all": "every contender, not only those that answer the question",
    "--only NAMES": 'just these contenders, such as "bit trick,block copy"',
    "--with FILE…":
      "also race a module whose default export is (disks, out) => void, writing from << 4 | to for each move from peg 0 to peg 2, or (disks) => moves",
    "--exec COMMAND…": "also race a program of your own that prints bytes or text, such as './mine {disks}'",
    "--json": "every row, as JSON",
    "--csv": "the seconds for each size, for a spreadsheet",
    "--svg FILE": "also draw a chart: dots for one size, and lines for a sweep",
    "--from FILE…": "show runs that --json saved, side by side, instead of timing",
  },
  footnote: contenders.join("\n"),

  async run(input) {
    const { runComparison } = await import(pathToFileURL(join(__dirname, "cli-bench.js")).href);
    return runComparison(input, join(__dirname, "cli.cjs"));
  },
};
