import { accuracyChart } from "../../evaluate/chart.js";
import { Groups, isVerdict, type Summary } from "../../evaluate/groups.js";
import { readRows } from "../../evaluate/rows.js";
import { toJson } from "../../node/json.js";
import { ProgressLine } from "../../node/progress-line.js";
import { print, table, warn } from "../../node/terminal.js";
import { splitNames } from "../../puzzle/parse.js";
import { counted, csvCell, describe, printable } from "../../text/messages.js";
import { refuseAsChart, writeChart } from "../chart-file.js";
import { type Command, refuseTwoFormats } from "../command.js";

const NUMBERS = ["count", "unreadable", "solved", "low", "high", "optimal", "score", "firstWrong"] as const;

type Summaries = ReturnType<Groups["summaries"]>;

const reasonsOf = ({ reasons }: Summary): string =>
  Object.entries(reasons)
    .map(([reason, times]) => `${reason} ${times}`)
    .join(", ");

function asTable(fields: readonly string[], summaries: Summaries): string {
  const cells = summaries.map(
    ({ values, summary: { count, unreadable, solved, low, high, optimal, score, firstWrong } }) => [
      ...values.map((value) => printable(`${value ?? "none"}`)),
      ...[
        count,
        unreadable,
        `${solved.toFixed(1)}%`,
        `${low.toFixed(1)}–${high.toFixed(1)}`,
        `${optimal.toFixed(1)}%`,
        score.toFixed(3),
        firstWrong ?? "",
      ].map(String),
    ],
  );
  const head = [
    ...fields.map(printable),
    "count",
    "unreadable",
    "solved",
    "95%",
    "optimal",
    "score",
    "first wrong",
  ];
  const lines = table([head, ...cells], fields.length).split("\n");
  const reasons = ["reasons", ...summaries.map(({ summary }) => printable(reasonsOf(summary)))];
  return lines
    .map((line, index) => `${line.padEnd(lines[0].length)}  ${reasons[index]}`.trimEnd())
    .join("\n");
}

function asCsv(fields: readonly string[], summaries: Summaries): string {
  const cell = (value: unknown): string =>
    typeof value === "number" ? `${value}` : csvCell(printable(`${value ?? ""}`));
  const rows = summaries.map(({ values, summary }) => [
    ...values,
    ...NUMBERS.map((name) => summary[name]),
    reasonsOf(summary),
  ]);
  return [[...fields, ...NUMBERS, "reasons"], ...rows].map((row) => row.map(cell).join()).join("\n");
}

function asJson(fields: readonly string[], summaries: Summaries): string {
  const keyed = (values: readonly unknown[]): object =>
    Object.fromEntries(fields.map((name, index) => [name, values[index]]));
  return summaries.map(({ values, summary }) => toJson({ ...keyed(values), ...summary })).join("\n");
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
    refuseTwoFormats(switches);
    const fields = [...new Set(splitNames(flags.by ?? ""))].filter(Boolean);
    const taken = fields.find((name) => name === "reasons" || NUMBERS.some((own) => own === name));
    if (taken)
      throw new RangeError(`The report has its own column ${describe(taken)}. Group by another field.`);
    if (flags.svg !== undefined) refuseAsChart(flags.svg, words);
    const axis = fields.find((name) => name === "distance" || name === "shortest") ?? "disks";
    const groups = new Groups(fields);
    const drawn =
      flags.svg === undefined
        ? undefined
        : new Groups([...fields.filter((name) => name !== axis && name !== "disks"), axis]);
    let [verdicts, others] = [0, 0];
    for (const path of words.length > 0 ? words : ["-"]) {
      for await (const rows of readRows(path, new ProgressLine(false))) {
        for (const parsed of rows) {
          const row = "row" in parsed ? parsed.row : {};
          if (isVerdict(row)) verdicts++;
          else others++;
          groups.add(row);
          drawn?.add(row);
        }
      }
    }
    if (verdicts === 0)
      throw new RangeError(
        "There are no verdicts in the input. Pass the answers through hanoi check --batch first.",
      );
    const summaries = groups.summaries();
    const missing = fields.find((_, index) => summaries.every(({ values }) => values[index] === null));
    if (missing)
      throw new RangeError(
        `No verdict has the field ${describe(missing)}. Give hanoi check --batch --keep ${missing}.`,
      );
    if (others > 0) warn(`${counted(others, "row")} had no verdict, and counted as unreadable.`);
    if (drawn) await writeChart(flags.svg as string, accuracyChart(drawn));
    print((switches.has("json") ? asJson : switches.has("csv") ? asCsv : asTable)(fields, summaries));
    return 0;
  },
};
