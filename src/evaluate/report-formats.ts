// A report as a table, as CSV and as JSON Lines.
import { toJson } from "../node/json.js";
import { table } from "../node/terminal.js";
import { csvCell } from "../text/csv.js";
import { printable } from "../text/messages.js";
import type { GroupSummary, Summary } from "./groups.js";

export type ReportFormat = (fields: readonly string[], groups: readonly GroupSummary[]) => string;

/** In the order of the CSV, where a new one goes last. */
export const COLUMNS = [
  "count",
  "unreadable",
  "solved",
  "low",
  "high",
  "optimal",
  "score",
  "firstWrong",
  "reasons",
  "noted",
] as const satisfies (keyof Summary)[];

const NUMBERS_IN_TABLE: Record<string, (summary: Summary) => string> = {
  count: ({ count }) => `${count}`,
  unreadable: ({ unreadable }) => `${unreadable}`,
  noted: ({ noted }) => `${noted}`,
  solved: ({ solved }) => `${solved.toFixed(1)}%`,
  "95%": ({ low, high }) => `${low.toFixed(1)}–${high.toFixed(1)}`,
  optimal: ({ optimal }) => `${optimal.toFixed(1)}%`,
  score: ({ score }) => score.toFixed(3),
  "first wrong": ({ firstWrong }) => `${firstWrong ?? ""}`,
};

function reasonsOf({ reasons }: Summary): string {
  return Object.entries(reasons)
    .map(([reason, times]) => `${reason} ${times}`)
    .join(", ");
}

export const asTable: ReportFormat = (fields, groups) => {
  const head = [...fields.map(printable), ...Object.keys(NUMBERS_IN_TABLE)];
  const rows = groups.map(({ values, summary }) => [
    ...values.map((value) => printable(`${value ?? "none"}`)),
    ...Object.values(NUMBERS_IN_TABLE).map((cellOf) => cellOf(summary)),
  ]);
  const lines = table([head, ...rows], fields.length).split("\n");
  // The reasons are words, so they are set flush left after the numbers.
  const reasons = ["reasons", ...groups.map(({ summary }) => printable(reasonsOf(summary)))];
  const width = lines[0].length;
  return lines.map((line, index) => `${line.padEnd(width)}  ${reasons[index]}`.trimEnd()).join("\n");
};

export const asCsv: ReportFormat = (fields, groups) => {
  const cellOf = (value: unknown): string =>
    typeof value === "number" ? `${value}` : csvCell(printable(`${value ?? ""}`));
  const rows = groups.map(({ values, summary }) => [
    ...values,
    ...COLUMNS.map((name) => (name === "reasons" ? reasonsOf(summary) : summary[name])),
  ]);
  return [[...fields, ...COLUMNS], ...rows].map((row) => row.map(cellOf).join()).join("\n");
};

export const asJson: ReportFormat = (fields, groups) => {
  const lineOf = ({ values, summary }: GroupSummary): string => {
    const named = fields.map((name, index) => [name, values[index]]);
    return toJson({ ...Object.fromEntries(named), ...summary });
  };
  return groups.map(lineOf).join("\n");
};
