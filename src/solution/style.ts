import { type MoveRange, positionAt } from "../plan/move-range.js";
import { csvCell, describe } from "../puzzle/messages.js";
import { letterNames, numberNames, readNames } from "../puzzle/names.js";
import { positionOf, showPosition } from "../puzzle/position.js";
import { TEMPLATES } from "../puzzle/templates.js";
import type { Move } from "../puzzle/types.js";
import { utf8, utf8Size } from "../puzzle/utf8.js";
import { readOptions } from "../puzzle/validate.js";
import type { Style } from "./types.js";

/** A style, checked and made concrete for one range. */
export interface Layout {
  /** Everything before the first move, and everything after the last. */
  readonly head: string;
  readonly tail: string;
  readonly separator: string;
  /** The fields that differ between two lines of the same move, in order. */
  readonly slots: readonly ("move" | "position")[];
  /** How a position is written. */
  readonly isJson: boolean;
  /** Each character of a binary layout stands for one byte. */
  readonly isBinary: boolean;
  encode(text: string): Uint8Array;
  sizeOf(text: string): number;
  /** A move's line, in the parts that its slots go between. */
  line(move: Move): string[];
}

const isSlot = (field: string): boolean => field === "move" || field === "position";

export function formatNames(): string[] {
  return [...TEMPLATES.keys(), "bytes", "npy"];
}

/** NumPy's format, version 1.0: one structured array. */
function npyLayout({ setup, count }: MoveRange): Layout {
  const { fromCharCode } = String;
  const isWide = setup.disks > 255;
  const fields = `[('disk', '${isWide ? "<u2" : "|u1"}'), ('from', '|u1'), ('to', '|u1')]`;
  const header = `{'descr': ${fields}, 'fortran_order': False, 'shape': (${count},), }`;
  const magic = "\x93NUMPY\x01\x00";
  // After the magic and a u16 length, the header is padded so that the data starts at a multiple of 64.
  const length = 64 * Math.ceil((magic.length + 3 + header.length) / 64) - magic.length - 2;
  return {
    head: `${magic}${fromCharCode(length & 255, length >> 8)}${header.padEnd(length - 1)}\n`,
    tail: "",
    separator: "",
    slots: [],
    isJson: false,
    isBinary: true,
    encode: (text) => new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)),
    sizeOf: ({ length }) => length,
    line: ({ disk, from, to }) => [
      isWide ? fromCharCode(disk & 255, disk >> 8, from, to) : fromCharCode(disk, from, to),
    ],
  };
}

/** Undefined for `bytes`, which has no text. */
export function readStyle(range: MoveRange, style: Style = {}): Layout | undefined {
  readOptions("the style", style, ["format", "names", "header", "footer", "separator"]);
  for (const [name, value] of Object.entries(style)) {
    if (name !== "names" && value !== undefined && typeof value !== "string") {
      throw new TypeError(`${name} must be a string, not ${describe(value)}.`);
    }
  }
  const { setup, count } = range;
  const { format = "sentence", header, footer, separator = format === "json" ? "," : "\n" } = style;
  let names = format === "pairs" ? numberNames(setup.pegs, 1) : letterNames(setup.pegs);
  if (style.names !== undefined) names = [...readNames(style.names, setup.pegs)];
  if (format === "json" || format === "jsonl") names = numberNames(setup.pegs, 0);
  if (format === "csv") names = names.map(csvCell);
  if (format === "bytes" || format === "npy") {
    if ((header ?? footer ?? style.separator) === undefined)
      return format === "npy" ? npyLayout(range) : undefined;
    throw new RangeError(`The ${format} format has no header, footer or separator. Leave them out.`);
  }
  const template = TEMPLATES.get(format) ?? format;
  // Text at the even places, the names of fields at the odd ones.
  const pieces = template.split(/\{(move|disk|from|to|position)\}/);
  if (pieces.length === 1) {
    throw new RangeError(
      `format must be one of ${formatNames().join(", ")}, or a template with {move}, {disk}, {from}, {to} or {position}, not ${describe(format)}.`,
    );
  }

  const lineEnd = separator.endsWith("\r\n") ? "\r\n" : "\n";
  const ownLine = (text: string | undefined): string =>
    text === undefined
      ? ""
      : `${text.replaceAll("{disks}", `${setup.disks}`).replaceAll("{count}", `${count}`)}${lineEnd}`;
  let head = ownLine(header || undefined);
  let tail = count > 0n ? lineEnd : "";
  if (format === "csv" && header !== "") head += `move,disk,from,to${lineEnd}`;
  if (format === "pairs") head += `${count}${lineEnd}`;
  if (format === "states") head += showPosition(positionAt(range, 0n)) + (count > 0n ? separator : lineEnd);
  if (format === "json") [head, tail] = [`${head}[`, `]${lineEnd}`];

  function line(move: Move): string[] {
    const parts = [pieces[0]];
    for (let index = 1; index < pieces.length; index += 2) {
      const field = pieces[index];
      if (isSlot(field)) parts.push(pieces[index + 1]);
      else
        parts[parts.length - 1] +=
          (field === "disk" ? move.disk : names[field === "from" ? move.from : move.to]) + pieces[index + 1];
    }
    return parts;
  }

  const slots = pieces.filter(
    (piece, index): piece is Layout["slots"][number] => index % 2 === 1 && isSlot(piece),
  );
  return {
    head,
    tail: tail + ownLine(footer),
    separator,
    slots,
    isJson: format !== "states",
    isBinary: false,
    encode: utf8,
    sizeOf: utf8Size,
    line,
  };
}

/** Of the positions in one line. They are shortest with no peg empty, since each peg's first disk needs no comma. */
export function leastPositionSize({ disks, pegs }: MoveRange["setup"], { slots, isJson }: Layout): number {
  const times = slots.filter((slot) => slot === "position").length;
  if (times === 0) return 0;
  const position = positionOf(
    Uint8Array.from({ length: disks }, (_, disk) => disk % pegs),
    disks,
    pegs,
  );
  return times * (isJson ? JSON.stringify(position) : showPosition(position)).length;
}

/** The most bytes that a line and its separator can take. */
export function longestLine({ setup, offset, count }: MoveRange, layout: Layout): number {
  const numbers = layout.slots.filter((slot) => slot === "move").length;
  const commas = 2 * setup.pegs * (layout.slots.length - numbers);
  let longest = 0;
  for (let peg = 0; peg < setup.pegs; peg++)
    longest = Math.max(
      longest,
      layout.sizeOf(layout.line({ disk: setup.disks, from: peg, to: peg }).join("") + layout.separator),
    );
  return (
    longest + leastPositionSize(setup, layout) + commas + (numbers && numbers * `${offset + count}`.length)
  );
}
