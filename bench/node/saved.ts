// Reads what `hanoi bench --json` wrote, in any release.
import { basename } from "node:path";
import { readText } from "../../src/node/files.js";
import { printable } from "../../src/text/messages.js";
import type { Row } from "../types.js";

export interface Run {
  /** What tells it from the runs beside it. */
  readonly label: string;
  readonly runtime: string;
  readonly cpu: string;
  readonly rows: readonly Row[];
}

function isRow(row: Partial<Row> | null): boolean {
  return (
    typeof row?.name === "string" &&
    Number.isInteger(row.disks) &&
    Number(row.disks) > 0 &&
    Number.isFinite(row.movesPerSecond) &&
    (Number(row.movesPerSecond) > 0 || row.overflowed === true || typeof row.unavailable === "string")
  );
}

/** Before 1.2 a row had no range, so its margin of error stands in. */
function completed(row: Row): Row {
  const { ratio, marginOfError = 0 } = row;
  const factor = 1 + marginOfError / 100;
  const defaults = {
    kind: /recurs|callback|generator/.test(row.name) ? "recursive" : "iterative",
    marginOfError,
    ratioRange: [ratio / factor, ratio * factor],
    projected: row.moves < 2 ** row.disks - 1,
    samples: [],
    firstCallSeconds: null,
    stackDepth: null,
    extraBytes: null,
  };
  return Object.assign(defaults, row);
}

function readRun(path: string): Run {
  const text = readText(path);
  try {
    const { runtime, cpu, rows } = JSON.parse(text, (_, value) =>
      typeof value === "string" ? printable(value) : value,
    );
    if (rows.length > 0 && rows.every(isRow))
      return { label: `${runtime}`, runtime: `${runtime}`, cpu: `${cpu}`, rows: rows.map(completed) };
  } catch {
    // It is refused below.
  }
  throw new RangeError(`${path} is not a saved run. Make one with: hanoi bench --json > run.json`);
}

/** Runs are labelled by their runtimes, or where those are the same, by their files. */
export function readRuns(paths: readonly string[]): Run[] {
  const runs = paths.map(readRun);
  const labels = [runs.map(({ runtime }) => runtime), paths.map((path) => basename(path, ".json")), paths];
  const distinct = labels.find((list) => new Set(list).size === list.length) ?? paths;
  return runs.map((run, index) => ({ ...run, label: distinct[index] }));
}
