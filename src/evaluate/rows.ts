// Reads JSON objects from a file: a line each, or one JSON value, perhaps fenced or commented.
import { isUtf8 } from "node:buffer";
import { readInput } from "../node/files.js";
import { parseJson, toJson } from "../node/json.js";
import type { ProgressLine } from "../node/progress-line.js";
import { warn } from "../node/terminal.js";
import type { Move } from "../puzzle/types.js";
import { describe } from "../text/messages.js";
import { utf16Order } from "../text/utf8.js";

const LONGEST_VALUE = 2 ** 27;
const TOO_LONG = {
  problem: "it is over 128 MB. Put one row on each line, and a longer list in a file of its own",
};
const COMMENT = /^(?:#|\/\/|```|~~~|\/\*.*\*\/$|$)/;
const BRACKETS_ALONE = /^[\s,[\]]*$/;
const MAX_WARNINGS = 10;

export type Row = Record<string, unknown>;

/** A row, or what stood in its place. */
export type Parsed = { readonly row: Row } | { readonly problem: string };

export const tripleOf = ({ disk, from, to }: Move): number[] => [disk, from, to];

/** A field to be written again. It is null if it is nested too deeply for that. */
export function copyOf(value: unknown): unknown {
  try {
    if (typeof value === "object") toJson(value);
    return value;
  } catch {
    warn("A field is nested too deeply to be copied, so it is null.");
    return null;
  }
}

function asRow(value: unknown): Parsed {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? { row: value as Row } : { problem: `the row must be an object, not ${describe(value)}` };
}

export function parseRow(line: string): Parsed {
  if (line.length > LONGEST_VALUE) return TOO_LONG;
  try {
    return asRow(parseJson(line.replace(/,$/, "")));
  } catch {
    return { problem: `${describe(line)} is not JSON. Put one object on each line` };
  }
}

/** A file's lines, trimmed, in a batch for each chunk. Answer a batch before asking for the next: the writer may be waiting. */
export async function* readLines(path: string, meter?: ProgressLine): AsyncGenerator<string[]> {
  let decoder: TextDecoder | null | undefined;
  let rest = "";
  let number = 0;
  let warnings = 0;
  // Until it is whole, a line is kept as a character for each byte.
  const decoded = (line: string): string => {
    const bytes = Buffer.from(line, "latin1");
    number++;
    if (line.length <= LONGEST_VALUE && !isUtf8(bytes) && warnings++ < MAX_WARNINGS)
      warn(
        `${path === "-" ? "stdin" : path}:${number} is not UTF-8, so some of its letters are lost. Save it as UTF-8.`,
      );
    return `${bytes}`.trim();
  };
  for await (const chunk of readInput(path, meter)) {
    if (decoder === undefined) decoder = utf16Order(chunk) ? new TextDecoder(utf16Order(chunk)) : null;
    const bytes = decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : Buffer.from(chunk);
    const lines = bytes.toString("latin1").split(/\r\n?|\n/);
    lines[0] = rest.length > LONGEST_VALUE ? rest : rest + lines[0];
    rest = lines.pop() as string;
    yield lines.map(decoded);
  }
  yield [decoded(rest)];
}

function parseLines(lines: readonly string[]): Parsed[] {
  return lines.filter((line) => !BRACKETS_ALONE.test(line)).map(parseRow);
}

/** The rows of a text that is one value, or else JSON Lines that only began like one. */
function parseWhole(lines: readonly string[]): Parsed[] {
  try {
    return [parseJson(lines.join("\n"))].flat().map(asRow);
  } catch (error) {
    if (!lines.some((line) => line[0] === '"')) return parseLines(lines);
    return [{ problem: `the file is neither JSON Lines nor one JSON value: ${(error as Error).message}` }];
  }
}

/** A file's rows, in batches. JSON Lines may be any length, and one value is held until it ends. */
export async function* readRows(path: string, meter?: ProgressLine): AsyncGenerator<Parsed[]> {
  let held: string[][] | null | undefined;
  let heldLength = 0;
  for await (const all of readLines(path, meter)) {
    const lines = all.filter((line) => !COMMENT.test(line));
    if (held === undefined && lines.length > 0)
      held = /^[[{]/.test(lines[0]) && "problem" in parseRow(lines[0]) ? [] : null;
    if (!held) {
      yield parseLines(lines);
      continue;
    }
    held.push(lines);
    heldLength += lines.join("").length;
    if (heldLength > LONGEST_VALUE) return yield [TOO_LONG];
  }
  if (held) yield parseWhole(held.flat());
}
