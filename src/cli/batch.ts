import { check } from "../check/check.js";
import { utf16Order } from "../check/intake.js";
import type { CheckOptions, Verdict } from "../check/types.js";
import { noVerdict } from "../check/verdict.js";
import { describe } from "../puzzle/input.js";
import { PUZZLE_OPTIONS } from "../puzzle/puzzle.js";
import { readChunks } from "./files.js";
import { Meter } from "./meter.js";
import { Tally } from "./tally.js";
import { print, tell, toJson } from "./terminal.js";

const LONGEST_ROW = 2 ** 27;

/** Undefined stands for a row that is too long to hold. */
function* rowsOf(chunks: Iterable<Uint8Array>): Generator<string | undefined> {
  let decoder: TextDecoder | undefined;
  let row: string | undefined = "";
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(utf16Order(chunk));
    for (const [index, part] of decoder
      .decode(chunk, { stream: true })
      .split(/[\r\n]/)
      .entries()) {
      if (index > 0) {
        yield row;
        row = "";
      }
      row = row === undefined || row.length > LONGEST_ROW ? undefined : row + part;
    }
  }
  yield row;
}

function parseRow(text: string | undefined): Record<string, unknown> {
  if (text === undefined)
    throw new RangeError("the row is over 128 MB. Check so long a list as a file of its own");
  let row: unknown;
  try {
    row = JSON.parse(text);
  } catch {
    throw new TypeError(`${describe(text)} is not JSON. Put one object on each line`);
  }
  if (typeof row === "object" && row !== null && !Array.isArray(row)) return row as Record<string, unknown>;
  throw new TypeError(`the row must be an object with a text, not ${describe(row)}`);
}

/** A whole number too long for a float keeps its digits. */
function idAsJson(id: unknown, text: string): string {
  const isRounded = Number.isInteger(id) && !Number.isSafeInteger(id);
  const spellings = isRounded ? [...text.matchAll(/(?<!\\)"id"\s*:\s*(-?\d+)\s*[,}]/g)] : [];
  return spellings.find(([, digits]) => Number(digits) === id)?.[1] ?? toJson(id);
}

function judgeRow(text: string | undefined, defaults: CheckOptions): { id?: string; verdict: Verdict } {
  let id: string | undefined;
  try {
    const row = parseRow(text);
    if (row.id !== undefined) id = idAsJson(row.id, text as string);
    if (typeof row.text !== "string")
      throw new TypeError(`the row's text must be a string, not ${describe(row.text)}`);
    // Data frames write null for a field that a row lacks.
    const given = [...PUZZLE_OPTIONS, "names"].filter((key) => (row[key] ?? undefined) !== undefined);
    return {
      id,
      verdict: check(row.text, { ...defaults, ...Object.fromEntries(given.map((key) => [key, row[key]])) }),
    };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return { id, verdict: noVerdict(error.message) };
  }
}

/** Judges JSON Lines of answers, and writes a verdict for each. */
export function runBatch(paths: readonly string[], defaults: CheckOptions): void {
  const tally = new Tally();
  for (const path of paths) {
    for (const text of rowsOf(readChunks(path, new Meter(true)))) {
      if (text?.trim() === "") continue;
      const { id, verdict } = judgeRow(text?.trim(), defaults);
      tally.add(verdict);
      print(`{${id === undefined ? "" : `"id":${id},`}${toJson(verdict).slice(1)}`);
    }
  }
  tell(`${tally.summary("row")}\n`);
}
