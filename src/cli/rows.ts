// Reads JSON objects from a file as people save it: a line each or one array, perhaps fenced or commented.
import { describe } from "../puzzle/messages.js";
import type { Move } from "../puzzle/types.js";
import { utf16Order } from "../puzzle/utf8.js";

const LONGEST_ROW = 2 ** 27;
const ASIDE = /^(?:#|\/\/|```|~~~|\/\*.*\*\/$|[\s,[\]]*$)/;
const TOO_LONG = { problem: "the row is over 128 MB. Check so long a list as a file of its own" };
const STRUCTURE = /["\\{}]/g;

export type Row = Record<string, unknown>;

/** A row and its text, or what stood in its place. */
export type Parsed = { readonly row: Row; readonly text: string } | { readonly problem: string };

export const tripleOf = ({ disk, from, to }: Move): number[] => [disk, from, to];

function parseRow(text: string): Parsed {
  try {
    const row: unknown = JSON.parse(
      /[,\s]/.test(text.at(-2) ?? "") && /,\s*\}$/.test(text.slice(-20))
        ? `${text.slice(0, text.lastIndexOf(","))}}`
        : text,
    );
    if (typeof row === "object" && row !== null && !Array.isArray(row)) return { row: row as Row, text };
    return { problem: `the row must be an object, not ${describe(row)}` };
  } catch {
    return { problem: `${describe(text)} is not JSON. Put one object on each line` };
  }
}

/** Finds the objects of an array, or one that is spread over lines, by counting braces. */
class Objects {
  #text = "";
  #depth = 0;
  #isInString = false;
  #escapedAt = -1;

  get isOpen(): boolean {
    return this.#depth > 0;
  }

  *add(text: string): Generator<Parsed> {
    let start = 0;
    for (const { 0: mark, index } of text.matchAll(STRUCTURE)) {
      if (index === this.#escapedAt) continue;
      if (mark === "\\") this.#escapedAt = index + 1;
      else if (mark === '"') this.#isInString = !this.#isInString;
      else if (this.#isInString) continue;
      else if (mark === "{" && this.#depth++ === 0) {
        yield* this.#between(text.slice(start, index));
        start = index;
      } else if (mark === "}" && this.#depth > 0 && --this.#depth === 0) {
        yield parseRow(this.#text + text.slice(start, index + 1));
        [this.#text, start] = ["", index + 1];
      }
    }
    this.#escapedAt -= text.length;
    this.#text += text.slice(start);
    if (this.#text.length > LONGEST_ROW)
      throw new RangeError("A row is over 128 MB. Check so long a list as a file of its own.");
  }

  *#between(text: string): Generator<Parsed> {
    const junk = (this.#text + text).trim();
    this.#text = "";
    if (!ASIDE.test(junk)) yield parseRow(junk.replace(/^[[,\s]+|[\],\s]+$/g, ""));
  }

  /** Ends a line. With `isLast`, an object that is still open is given up. */
  *endLine(isLast: boolean): Generator<Parsed> {
    // A string cannot go on to the next line.
    if (this.isOpen && !isLast && !this.#isInString) return;
    [this.#depth, this.#isInString] = [0, false];
    yield* this.#between("");
  }
}

/** Each line's text in parts, with whether the line ends there. */
function* partsOf(chunks: Iterable<Uint8Array>): Generator<[text: string, endsLine: boolean]> {
  let decoder: TextDecoder | undefined;
  let wasReturn = false;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(utf16Order(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const parts = (wasReturn && text[0] === "\n" ? text.slice(1) : text).split(
      text.includes("\r") ? /\r\n?|\n/ : "\n",
    );
    wasReturn = text.endsWith("\r");
    for (const [index, part] of parts.entries()) yield [part, index < parts.length - 1];
  }
}

function* ended(parts: Iterable<[string, boolean]>): Generator<[string, boolean]> {
  yield* parts;
  yield ["", true];
}

/** Exactly one result a line, for a caller that waits for each. */
export function* readLines(chunks: Iterable<Uint8Array>): Generator<Parsed> {
  let line: string | undefined = "";
  for (const [part, endsLine] of partsOf(chunks)) {
    line = line === undefined || line.length > LONGEST_ROW ? undefined : line + part;
    if (!endsLine) continue;
    yield line === undefined ? TOO_LONG : parseRow(line);
    line = "";
  }
  if (line) yield parseRow(line);
}

export function* readRows(chunks: Iterable<Uint8Array>): Generator<Parsed> {
  const objects = new Objects();
  let line: string | undefined = "";
  let isArrayLine = false;
  for (const [part, endsLine] of ended(partsOf(chunks))) {
    // An array on one line may be any length, so it is not gathered.
    isArrayLine ||= line === "" && /^\s*\[\s*\{/.test(part);
    if (isArrayLine) yield* objects.add(part);
    else line = line === undefined || line.length > LONGEST_ROW ? undefined : line + part;
    if (!endsLine) continue;
    const text = line?.trim();
    if (text === undefined) yield TOO_LONG;
    else if (!isArrayLine && !(ASIDE.test(text) && (!objects.isOpen || /^[#/]/.test(text)))) {
      const parsed =
        /^\{.*\}$/s.test(text) && !/^\s/.test(objects.isOpen ? (line as string) : "")
          ? parseRow(text)
          : undefined;
      // A whole row at the margin shows that the one before it was cut short.
      if (parsed && "row" in parsed) {
        yield* objects.endLine(true);
        yield parsed;
      } else yield* objects.add(`${text} `);
    }
    yield* objects.endLine(false);
    [line, isArrayLine] = ["", false];
  }
  yield* objects.endLine(true);
}
