// Sums up files of verdicts, for a table and perhaps a chart.
import { ProgressLine } from "../node/progress-line.js";
import { warn } from "../node/terminal.js";
import { counted, describe } from "../text/messages.js";
import { accuracyChart } from "./chart.js";
import { type GroupSummary, Groups, isVerdict } from "./groups.js";
import { COLUMNS } from "./report-formats.js";
import { type Row, readRows } from "./rows.js";

export interface Report {
  readonly groups: readonly GroupSummary[];
  readonly svg: string | undefined;
}

function refuseOwnColumns(fields: readonly string[]): void {
  const taken = fields.find((name) => COLUMNS.some((own) => own === name));
  if (taken)
    throw new RangeError(`The report has its own column ${describe(taken)}. Group by another field.`);
}

function refuseMissingField(fields: readonly string[], groups: readonly GroupSummary[]): void {
  const missing = fields.find((_, index) => groups.every(({ values }) => values[index] === null));
  if (missing)
    throw new RangeError(
      `No verdict has the field ${describe(missing)}. Give hanoi check --batch --keep ${missing}.`,
    );
}

/** The fields that tell a chart's lines apart, and last that of its axis. */
function fieldsOfChart(fields: readonly string[]): string[] {
  const axis = fields.find((name) => name === "distance" || name === "shortest") ?? "disks";
  return [...fields.filter((name) => name !== axis && name !== "disks"), axis];
}

/** Passes every row on, and returns how many were no verdicts. */
async function readVerdicts(paths: readonly string[], add: (row: Row) => void): Promise<number> {
  let verdicts = 0;
  let others = 0;
  for (const path of paths) {
    for await (const rows of readRows(path, new ProgressLine(false))) {
      for (const parsed of rows) {
        const row = "row" in parsed ? parsed.row : {};
        if (isVerdict(row)) verdicts++;
        else others++;
        add(row);
      }
    }
  }
  if (verdicts > 0) return others;
  throw new RangeError(
    "There are no verdicts in the input. Pass the answers through hanoi check --batch first.",
  );
}

export async function reportOn(
  paths: readonly string[],
  fields: readonly string[],
  hasChart: boolean,
): Promise<Report> {
  refuseOwnColumns(fields);
  const inTable = new Groups(fields);
  const inChart = hasChart ? new Groups(fieldsOfChart(fields)) : undefined;
  const others = await readVerdicts(paths, (row) => {
    inTable.add(row);
    inChart?.add(row);
  });
  const groups = inTable.summaries();
  refuseMissingField(fields, groups);
  if (others > 0) warn(`${counted(others, "row")} had no verdict, and counted as unreadable.`);
  return { groups, svg: inChart && accuracyChart(inChart) };
}
