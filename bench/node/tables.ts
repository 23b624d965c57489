// Runs of the benchmark as text: for a terminal, and for a spreadsheet.

import { table } from "../../src/node/terminal.js";
import { csvCell } from "../../src/text/csv.js";
import { counted, printable } from "../../src/text/messages.js";
import { answer, cautions, METHOD, rowsToAnswer, sentencesOf } from "../answer.js";
import { inGroups } from "../catalogue.js";
import { COLUMNS, cellsOf, logSeconds, rounded, scientific, speedInWords, timeOf } from "../figures.js";
import type { Row } from "../types.js";
import type { Run } from "./saved.js";

const sizesOf = (rows: readonly Row[]): number[] => [...new Set(rows.map(({ disks }) => disks))];
const namesOf = (rows: readonly Row[]): string[] => [
  ...new Set(inGroups(rows).flatMap((group) => group.rows.map(({ name }) => name))),
];

function grouped(head: readonly string[], rows: readonly Row[], cells: (row: Row) => string[]): string {
  const lines = inGroups(rows).flatMap((group) => [
    [group.heading, ...head.map(() => "")],
    ...group.rows.map((row) => [`  ${printable(row.name)}`, ...cells(row)]),
  ]);
  return table([[counted(rows[0].disks, "disk"), ...head], ...lines], 1);
}

/** A line for each size, and a column for each contender. */
function bySize(rows: readonly Row[], cell: (row: Row) => string): string[][] {
  const names = namesOf(rows);
  const lines = sizesOf(rows).map((disks) => {
    const own = rows.filter((row) => row.disks === disks);
    return [`${disks}`, ...names.map((name) => own.filter((row) => row.name === name).map(cell)[0] ?? "")];
  });
  return [["disks", ...names.map(printable)], ...lines];
}

function startUpOf({ name, startUp }: Row): string[] {
  if (!startUp) return [];
  const fate = startUp.isLeftOut
    ? "is left out of its speed"
    : "is most of its time, and stays in its speed; use more disks";
  return [`${name} went through a pipe. Its start-up, ${rounded(1000 * startUp.seconds)} ms, ${fate}.`];
}

const paragraph = (lines: readonly string[]): string => lines.map(printable).join("\n");

export function asText({ runtime, cpu, rows }: Run): string {
  const answered = rowsToAnswer(rows);
  return [
    paragraph(sentencesOf(answer(answered))),
    grouped(COLUMNS, answered, cellsOf),
    ...(sizesOf(rows).length > 1 ? [table(bySize(rows, timeOf))] : []),
    paragraph([...cautions(rows), ...answered.flatMap(startUpOf), METHOD, `${runtime}, ${cpu}`]),
  ].join("\n\n");
}

/** A column for each run, with the speed and the ratio to that run's own recursion. */
export function sideBySide(runs: readonly Run[]): string {
  const all = runs.flatMap(({ rows }) => rows);
  const cell = (row: Row): string =>
    !row.movesPerSecond
      ? timeOf(row)
      : `${speedInWords(row.movesPerSecond)}${row.ratio ? ` (${rounded(row.ratio)}×)` : ""}`;
  const tables = sizesOf(all).map((disks) => {
    const distinct = [
      ...new Map(all.filter((row) => row.disks === disks).map((row) => [row.name, row])).values(),
    ];
    const cells = ({ name }: Row): string[] =>
      runs.map(
        ({ rows }) => rows.filter((row) => row.name === name && row.disks === disks).map(cell)[0] ?? "",
      );
    return grouped(
      runs.map(({ label }) => printable(label)),
      distinct,
      cells,
    );
  });
  const answers = runs.map(({ label, cpu, rows }) =>
    paragraph([`${label}, ${cpu}:`, ...sentencesOf(answer(rowsToAnswer(rows))).map((line) => `  ${line}`)]),
  );
  return [...answers, ...tables, "Moves a second, and the ratio to recursion in the same run."].join("\n\n");
}

/** Seconds by size. The last column names the contenders whose time is projected. */
export function asCsv(rows: readonly Row[]): string {
  const projected = bySize(rows, (row) => (row.projected ? printable(row.name) : ""));
  return bySize(rows, (row) => (!row.movesPerSecond ? timeOf(row) : scientific(logSeconds(row), 3)))
    .map((cells, line) => [
      ...cells,
      line === 0 ? "projected" : projected[line].slice(1).filter(Boolean).join(" / "),
    ])
    .map((cells) => cells.map(csvCell).join())
    .join("\n");
}
