// Reads what `hanoi bench --json` wrote, in any release.
import { basename } from "node:path";
import { readText } from "../../src/node/files.js";
import { messageOf, printable } from "../../src/text/messages.js";
import type { Row } from "../types.js";

export interface Run {
  /** What tells it from the runs beside it. */
  readonly label: string;
  readonly runtime: string;
  readonly cpu: string;
  readonly rows: readonly Row[];
}

/** What keeps a value from being a row, if anything does. */
function faultOf(row: Partial<Row> | null): string | undefined {
  if (typeof row?.name !== "string") return "has no name";
  if (!Number.isInteger(row.disks) || Number(row.disks) <= 0) return "has no number of disks";
  const wasNotTimed = row.overflowed === true || typeof row.unavailable === "string";
  const hasSpeed = Number.isFinite(row.movesPerSecond) && (Number(row.movesPerSecond) > 0 || wasNotTimed);
  return hasSpeed ? undefined : "has no movesPerSecond";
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

function parseRun(text: string): Run {
  if (text.trim() === "") throw new Error("it is empty");
  const saved = JSON.parse(text, (_, value) => (typeof value === "string" ? printable(value) : value));
  if (!Array.isArray(saved?.rows) || saved.rows.length === 0) throw new Error("it has no rows");
  for (const [index, row] of saved.rows.entries()) {
    const fault = faultOf(row);
    if (fault) throw new Error(`its row ${index + 1} ${fault}`);
  }
  const runtime = `${saved.runtime}`;
  return { label: runtime, runtime, cpu: `${saved.cpu}`, rows: saved.rows.map(completed) };
}

function readRun(path: string): Run {
  const text = readText(path);
  try {
    return parseRun(text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? `it is not JSON (${error.message})` : messageOf(error);
    throw new RangeError(
      `${path} is not a saved run: ${cause}. Make one with: hanoi bench --json > run.json`,
    );
  }
}

/** Runs are labelled by their runtimes, or where those are the same, by their files. */
export function readRuns(paths: readonly string[]): Run[] {
  const runs = paths.map(readRun);
  const labels = [runs.map(({ runtime }) => runtime), paths.map((path) => basename(path, ".json")), paths];
  const distinct = labels.find((list) => new Set(list).size === list.length) ?? paths;
  return runs.map((run, index) => ({ ...run, label: distinct[index] }));
}
