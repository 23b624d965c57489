// Checks a caller's style, and turns it into a layout.
import { type MoveRange, positionAt } from "../plan/move-range.js";
import { letterNames, numberNames, readNames } from "../puzzle/names.js";
import { showPosition } from "../puzzle/position.js";
import { TEMPLATES } from "../puzzle/templates.js";
import { readOptions } from "../puzzle/validate.js";
import { csvCell } from "../text/csv.js";
import { describe } from "../text/messages.js";
import { utf8, utf8Size } from "../text/utf8.js";
import type { Layout, PositionMarks } from "./layout.js";
import { hasFields, type LineTemplate, TextTemplate } from "./line-template.js";
import { npyLayout } from "./npy.js";
import type { Style } from "./types.js";

const STYLE_OPTIONS = ["format", "names", "header", "footer", "separator"];
const AS_STATES: PositionMarks = { betweenDisks: ", ", betweenPegs: " " };
const AS_JSON: PositionMarks = { betweenDisks: ",", betweenPegs: "," };

export function formatNames(): string[] {
  return [...TEMPLATES.keys(), "bytes", "npy"];
}

function refuseUnlessText(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== "string")
    throw new TypeError(`${name} must be a string, not ${describe(value)}.`);
}

function pegNamesFor(format: string, pegs: number, given: readonly string[] | undefined): readonly string[] {
  if (format === "json" || format === "jsonl") return numberNames(pegs, 0);
  if (format === "pairs") return given ?? numberNames(pegs, 1);
  const names = given ?? letterNames(pegs);
  return format === "csv" ? names.map(csvCell) : names;
}

function makeTemplate(format: string, pegs: number, names: readonly string[] | undefined): LineTemplate {
  // In a caller's template a position is JSON, which has brackets round its pegs.
  const text = TEMPLATES.get(format) ?? format.replaceAll("{position}", "[{position}]");
  if (hasFields(text)) return new TextTemplate(text, pegNamesFor(format, pegs, names));
  throw new RangeError(
    `format must be one of ${formatNames().join(", ")}, or a template with {move}, {disk}, {from}, {to} or {position}, not ${describe(format)}.`,
  );
}

let latest:
  | { format: string; pegs: number; namesKey: string | undefined; template: LineTemplate }
  | undefined;

/** Making a template and its lines costs more than the rest of a short text, so the latest template is cached. */
function templateFor(format: string, pegs: number, names: readonly string[] | undefined): LineTemplate {
  const namesKey = names && JSON.stringify(names);
  if (latest?.format !== format || latest.pegs !== pegs || latest.namesKey !== namesKey)
    latest = { format, pegs, namesKey, template: makeTemplate(format, pegs, names) };
  return latest.template;
}

/** A header or a footer. */
function ownLine(text: string, { setup, count }: MoveRange, lineEnd: string): string {
  return text.replaceAll("{disks}", `${setup.disks}`).replaceAll("{count}", `${count}`) + lineEnd;
}

/** What a named format puts between the caller's header and the first move. */
function preambleOf(
  format: string,
  range: MoveRange,
  header: string | undefined,
  separator: string,
  lineEnd: string,
): string {
  switch (format) {
    case "csv":
      return header === "" ? "" : `move,disk,from,to${lineEnd}`;
    case "pairs":
      return `${range.count}${lineEnd}`;
    case "states":
      return showPosition(positionAt(range, 0n)) + (range.count > 0n ? separator : lineEnd);
    case "json":
      return "[";
    default:
      return "";
  }
}

function textLayout(
  range: MoveRange,
  format: string,
  names: readonly string[] | undefined,
  style: Style,
): Layout {
  const { header, footer, separator = format === "json" ? "," : "\n" } = style;
  const template = templateFor(format, range.setup.pegs, names);
  const lineEnd = separator.endsWith("\r\n") ? "\r\n" : "\n";
  const lastLineEnd = range.count > 0n ? lineEnd : "";
  const marks = format === "states" ? AS_STATES : AS_JSON;
  return {
    head:
      (header ? ownLine(header, range, lineEnd) : "") + preambleOf(format, range, header, separator, lineEnd),
    tail:
      (format === "json" ? `]${lineEnd}` : lastLineEnd) +
      (footer === undefined ? "" : ownLine(footer, range, lineEnd)),
    separator,
    template,
    positionMarks: template.slots.includes("position") ? marks : undefined,
    isBinary: false,
    encode: utf8,
    sizeOf: utf8Size,
  };
}

/** Undefined for `bytes`, which has no text. */
export function readStyle(range: MoveRange, style: Style = {}): Layout | undefined {
  const {
    format = "sentence",
    names,
    header,
    footer,
    separator,
  } = readOptions("the style", style, STYLE_OPTIONS);
  refuseUnlessText("format", format);
  refuseUnlessText("header", header);
  refuseUnlessText("footer", footer);
  refuseUnlessText("separator", separator);
  const checkedNames = names === undefined ? undefined : readNames(names, range.setup.pegs);
  if (format !== "bytes" && format !== "npy") return textLayout(range, format, checkedNames, style);
  if ((header ?? footer ?? separator) !== undefined)
    throw new RangeError(`The ${format} format has no header, footer or separator. Leave them out.`);
  return format === "npy" ? npyLayout(range) : undefined;
}
