import { type MoveRange, positionAt } from "../plan/move-range.js";
import { csvCell, describe } from "../puzzle/messages.js";
import { letterNames, numberNames, readNames } from "../puzzle/names.js";
import { showPosition } from "../puzzle/position.js";
import { TEMPLATES } from "../puzzle/templates.js";
import type { Move } from "../puzzle/types.js";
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
  /** A move's line, in the parts that its slots go between. */
  line(move: Move): string[];
}

const isSlot = (field: string): boolean => field === "move" || field === "position";

export function formatNames(): string[] {
  return [...TEMPLATES.keys(), "bytes"];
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
  if (format === "bytes") {
    if ((header ?? footer ?? style.separator) === undefined) return undefined;
    throw new RangeError("The bytes format has no header, footer or separator. Leave them out.");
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
  return { head, tail: tail + ownLine(footer), separator, slots, isJson: format !== "states", line };
}
