import { reportOn } from "../../evaluate/report.js";
import { asCsv, asJson, asTable, type ReportFormat } from "../../evaluate/report-formats.js";
import { print } from "../../node/terminal.js";
import { splitNames } from "../../puzzle/parse.js";
import { refuseAsChart, writeChart } from "../chart-file.js";
import { type Command, type Input, inputPaths, refuseTwoFormats } from "../command.js";

function formatOf(switches: Input["switches"]): ReportFormat {
  refuseTwoFormats(switches);
  if (switches.has("json")) return asJson;
  return switches.has("csv") ? asCsv : asTable;
}

export const report: Command = {
  usage: "hanoi report [FILE…]    sums up the verdicts of hanoi check --batch, from files or stdin",
  flags: {
    "--by FIELDS":
      "a row for each value of these, such as model,disks. disks, pegs and distance are in every verdict; for others, give check --keep",
    "--csv": "the table as CSV",
    "--json": "a line of JSON for each group",
    "--svg FILE":
      "also draw the share solved against disks, or against distance if --by has it, with a line for each value of the other fields",
  },
  onlyPrints: true,

  async run({ words, flags, switches }) {
    const format = formatOf(switches);
    const paths = inputPaths(words);
    const fields = [...new Set(splitNames(flags.by ?? ""))].filter(Boolean);
    const chartPath = flags.svg;
    if (chartPath !== undefined) refuseAsChart(chartPath, paths);
    const { groups, svg } = await reportOn(paths, fields, chartPath !== undefined);
    if (chartPath !== undefined && svg) await writeChart(chartPath, svg);
    print(format(fields, groups));
    return 0;
  },
};
