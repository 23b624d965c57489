// JSON as the command line reads and writes it: long whole numbers keep their digits.
import { printable } from "../text/messages.js";

/** A number that is written with just these characters. */
export class JsonNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }
}

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/.source;
const LONG_NUMBER = /(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/;
// Python writes NaN and Infinity, and people a comma before the last bracket. Strings are matched to be passed over.
const SPECIAL = new RegExp(`${STRING}|${LONG_NUMBER.source}|NaN|-?Infinity|,(?=\\s*[}\\]])`, "g");
const DIGITS_KEY = "\0digits";
// `JSON.stringify` leaves these raw, and a terminal obeys them.
const CONTROLS = /[\x7f-\x9f\u2028-\u2069]/g;

function standardised(found: string): string {
  if (found[0] === '"') return found;
  if (found === ",") return "";
  return /\d/.test(found) ? JSON.stringify({ [DIGITS_KEY]: found }) : "null";
}

export function parseJson(text: string): unknown {
  try {
    if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  } catch {
    // It may only need to be standardised.
  }
  return JSON.parse(text.replace(SPECIAL, standardised), (_, value) =>
    /^-?\d+$/.test(value?.[DIGITS_KEY] ?? "") ? new JsonNumber(value[DIGITS_KEY]) : value,
  );
}

function written(value: unknown): string {
  if (value instanceof JsonNumber) return value.digits;
  if (typeof value === "bigint") return `"${value}"`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(written).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${written(field)}`).join()}}`;
}

/** JSON that is safe on a terminal. A bigint is a decimal string, as in a verdict. */
export function toJson(value: unknown): string {
  return written(value).replace(CONTROLS, (letter) =>
    printable(letter) === letter ? letter : `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A whole score is written as a float, since loaders such as Arrow take a column's type from its first rows. */
export function verdictJson(verdict: { readonly score: number; readonly [field: string]: unknown }): string {
  const { score } = verdict;
  return toJson({ ...verdict, score: Number.isInteger(score) ? new JsonNumber(score.toFixed(1)) : score });
}
