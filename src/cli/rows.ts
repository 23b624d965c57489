// Reads JSON objects from a file as people save it: a line each or one array, perhaps fenced or commented.
import { readInput } from "../node/files.js";
import type { ProgressLine } from "../node/progress-line.js";
import { toJson, warn } from "../node/terminal.js";
import { describe } from "../puzzle/messages.js";
import type { Move } from "../puzzle/types.js";
import { utf16Order } from "../puzzle/utf8.js";

const LONGEST_ROW = 2 ** 27;
const ASIDE = /^(?:#|\/\/|```|~~~|\/\*.*\*\/$|[\s,[\]]*$)/;
const TOO_LONG = { problem: "the row is over 128 MB. Check so long a list as a file of its own" };
// Python writes NaN and Infinity, and people a comma before the last brace. Strings are matched to be passed over.
const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|,(?=\s*\}$)/g;
const MAX_WARNINGS = 10;
const STRUCTURE = /["\\{}]/g;

export type Row = Record<string, unknown>;

/** A row and its text, or what stood in its place. */
export type Parsed = { readonly row: Row; readonly text: string } | { readonly problem: string };

export const tripleOf = ({ disk, from, to }: Move): number[] => [disk, from, to];

/** Null for a value that is nested too deeply to be written. */
export function jsonOf(value: unknown): string {
  try {
    return toJson(value);
  } catch {
    warn("A field is nested too deeply to be copied, so it is null.");
    return "null";
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(
      text.replace(STRING_OR_SLIP, (found) => (found[0] === '"' ? found : found[0] === "," ? "" : "null")),
    );
  }
}

function parseRow(text: string): Parsed {
  try {
    const row = parseJson(text);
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
    if (!ASIDE.test(junk)) yield parseRow(junk.replace(/^[[,\s]+|(?<![\],\s])[\],\s]+$/g, ""));
  }

  /** Ends a line. With `isLast`, an object that is still open is given up. */
  *endLine(isLast: boolean): Generator<Parsed> {
    // A string cannot go on to the next line.
    this.#isInString = false;
    if (this.isOpen && !isLast) return;
    this.#depth = 0;
    yield* this.#between("");
  }
}

/** Takes a file's text in parts, each with whether its line ends there. */
interface RowReader {
  add(part: string, endsLine: boolean): Generator<Parsed>;
  end(): Iterable<Parsed>;
}

/** Undefined once it is too long. */
const longer = (line: string | undefined, part: string): string | undefined =>
  line === undefined || line.length > LONGEST_ROW ? undefined : line + part;

/** One result for each line that is not blank, for a caller that waits for it. */
export class OnePerLine implements RowReader {
  #line: string | undefined = "";

  *add(part: string, endsLine: boolean): Generator<Parsed> {
    const line = longer(this.#line, part);
    this.#line = endsLine ? "" : line;
    if (endsLine && line?.trim() !== "") yield line === undefined ? TOO_LONG : parseRow(line.trim());
  }

  end(): Iterable<Parsed> {
    return this.add("", true);
  }
}

class AnyLayout implements RowReader {
  readonly #objects = new Objects();
  #line: string | undefined = "";
  #isArrayLine = false;
  /** How far in the open object began, or -1 if its fields are no further in. */
  #indent = 0;

  *add(part: string, endsLine: boolean): Generator<Parsed> {
    // An array on one line may be any length, so it is not gathered.
    this.#isArrayLine ||= this.#line === "" && /^\s*\[\s*\{/.test(part) && !this.#objects.isOpen;
    if (this.#isArrayLine) yield* this.#objects.add(part);
    else this.#line = longer(this.#line, part);
    if (!endsLine) return;
    if (this.#line === undefined) yield TOO_LONG;
    else if (!this.#isArrayLine) yield* this.#addLine(this.#line);
    yield* this.#objects.endLine(false);
    [this.#line, this.#isArrayLine] = ["", false];
  }

  *#addLine(line: string): Generator<Parsed> {
    const [objects, text, indent] = [this.#objects, line.trim(), line.search(/\S/)];
    if (ASIDE.test(text) && (!objects.isOpen || /^[#/]/.test(text))) return;
    const isOutermost = !objects.isOpen || indent <= this.#indent;
    const parsed = /^\{.*\}$/s.test(text) && (isOutermost || indent === 0) ? parseRow(text) : undefined;
    const isWhole = parsed !== undefined && "row" in parsed;
    // A row that begins where the last one did shows that the last was cut short.
    if (isWhole || (isOutermost && text[0] === "{")) yield* objects.endLine(true);
    if (isOutermost) this.#indent = objects.isOpen && text[0] === '"' ? -1 : indent;
    yield* isWhole ? [parsed] : objects.add(`${text} `);
  }

  *end(): Generator<Parsed> {
    yield* this.add("", true);
    yield* this.#objects.endLine(true);
  }
}

/** A file's rows, in a batch for each chunk. Answer a batch before asking for the next: the writer may be waiting. */
export async function* readRows(
  path: string,
  meter?: ProgressLine,
  reader: RowReader = new AnyLayout(),
): AsyncGenerator<Iterable<Parsed>> {
  let decoder: TextDecoder | undefined;
  let [line, warnedLine, warnings, wasReturn] = [1, 0, 0, false];
  function* rowsIn(chunk: Uint8Array): Generator<Parsed> {
    decoder ??= new TextDecoder(utf16Order(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const [isGarbled, breaks] = [text.includes("\ufffd"), text.includes("\r") ? /\r\n?|\n/ : "\n"];
    const start = Number(wasReturn && text[0] === "\n");
    const parts = text.slice(start).split(breaks);
    // A text may have the replacement character in its own right.
    const raw = isGarbled ? Buffer.from(chunk).toString("latin1", start).split(breaks) : [];
    wasReturn = text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      const isBad = isGarbled && part.includes("\ufffd") && !/\xef\xbf\xbd|\xfd\xff/.test(raw[index] ?? "");
      if (isBad && line > warnedLine && warnings++ < MAX_WARNINGS) {
        warn(
          `${path === "-" ? "stdin" : path}:${line} is not UTF-8, so some of its letters are lost. Save it as UTF-8.`,
        );
        warnedLine = line;
      }
      yield* reader.add(part, index < parts.length - 1);
      if (index < parts.length - 1) line++;
    }
  }
  for await (const chunk of readInput(path, meter)) yield rowsIn(chunk);
  yield reader.end();
}
