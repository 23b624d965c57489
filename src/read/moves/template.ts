// The `pattern` option: a template, as `format` takes it, turned round for reading.

import { numbersIn } from "../../puzzle/parse.js";
import { TEMPLATES } from "../../puzzle/templates.js";
import { describe } from "../../text/messages.js";
import { anyName, asciiNumber, literal } from "../lines/tokens.js";
import type { Field, Line, Pattern, Span } from "../types.js";

const FIELD = /\{(move|disk|from|to|position|_)\}/;
const POSITION = "\\[?(?:\\[[\\d, ]*\\][, ]{0,2}){2,15}\\[[\\d, ]*\\]\\]?";
const NAME = "[\\p{L}\\p{N}\\p{M}\\p{Extended_Pictographic}]";
const MAX_IGNORED = 4;

/** Any run of spaces will do for another, but a line ends only where the template's does. */
function textExpression(text: string): string {
  return literal(text).replace(/\s+/g, (space) => (space.includes("\n") ? "\\s+" : "[^\\S\\n]+"));
}

function fieldExpression(
  parts: readonly string[],
  index: number,
  names: readonly string[] | undefined,
): string {
  const field = parts[index];
  const isLast = index === parts.length - 2 && parts[index + 1] === "";
  if (field === "_") return isLast ? ".*" : ".{0,200}?";
  if (field === "position") return POSITION;
  if (field === "disk") return "\\p{Nd}{1,5}";
  if (field === "move") return "\\p{Nd}{1,5000}";
  // With nothing between two fields, as in "{from}{to}", a name that was not given is one character.
  const touchesField = (parts[index - 1] === "" && index > 1) || (parts[index + 1] === "" && !isLast);
  const unknownName = touchesField ? NAME : `${NAME}(?:_?${NAME}){0,40}${isLast ? "" : "?"}`;
  return names ? `${anyName(names)}|${unknownName}` : unknownName;
}

export class Template implements Pattern {
  /** How many lines one move takes. */
  readonly #lines: number;
  readonly #fields: readonly string[];
  readonly #expression: RegExp;

  constructor(pattern: unknown, names: readonly string[] | undefined) {
    if (typeof pattern !== "string")
      throw new TypeError(`pattern must be a string, not ${describe(pattern)}.`);
    // Text at the even places, the names of fields at the odd ones.
    const parts = (TEMPLATES.get(pattern) ?? pattern).trim().split(FIELD);
    const fields = parts.filter((_, index) => index % 2 === 1);
    const has = (field: string): boolean => fields.includes(field);
    if (!has("position") && !(has("to") && (has("from") || has("disk")))) {
      throw new RangeError(
        `pattern needs {to} with {from} or {disk}, or else {position}, as in "{from}->{to}", not ${describe(pattern)}.`,
      );
    }
    if (fields.filter((field) => field === "_").length > MAX_IGNORED)
      throw new RangeError(
        `pattern may have {_} ${MAX_IGNORED} times at most. Let one cover more of the text.`,
      );
    const source = parts.map((part, index) =>
      index % 2 === 0 ? textExpression(part) : `(${fieldExpression(parts, index, names)})`,
    );
    this.#lines = parts.join("").split("\n").length;
    this.#fields = fields;
    this.#expression = new RegExp(source.join(""), "dgu");
  }

  spansIn(text: string): Span[] {
    return [...text.matchAll(this.#expression)].map(({ 0: whole, index }) => ({
      start: index,
      end: index + whole.length,
    }));
  }

  unfinishedFrom(text: string): number {
    if (this.#lines === 1) return -1;
    const rest = text.slice(this.spansIn(text).at(-1)?.end ?? 0);
    return (
      text.length -
      rest
        .split("\n")
        .slice(1 - this.#lines)
        .join("\n").length
    );
  }

  /** A field that stands twice must have one value. */
  read(line: Line): Line {
    this.#expression.lastIndex = 0;
    const found = this.#expression.exec(line.text);
    this.#expression.lastIndex = 0;
    if (!found) return line;
    const fields = new Map<string, Field>();
    for (const [index, name] of this.#fields.entries()) {
      const [start, end] = found.indices?.[index + 1] ?? [0, 0];
      const text = name === "disk" ? asciiNumber(found[index + 1]) : found[index + 1];
      if (name !== "_" && (fields.get(name)?.text ?? text) !== text) return line;
      fields.set(name, { text, start, end });
    }
    const [from, to, disk, step, written] = ["from", "to", "disk", "move", "position"].map((name) =>
      fields.get(name),
    );
    const position = written?.text.match(/\[[\d, ]*\]/g)?.map(numbersIn);
    const match = to &&
      (from || disk) && { start: found.index, end: found.index + found[0].length, from, to, disk, step };
    return { ...line, position: position ?? line.position, match };
  }
}
