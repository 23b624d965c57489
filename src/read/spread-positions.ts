// Finds a position that is spread over lines: a peg to a line, or the pegs as columns. Zeros are padding.
import { numbersIn } from "../puzzle/parse.js";
import { showPosition } from "../puzzle/position.js";

// A label of any kind, and then one peg's disks.
const STACK = /^((?:\p{L}{1,12}[ _]?){0,2}(?:\d\d?(?= ?[:=|]))?[\s:=|>[-]{0,8})([\d\s,]{0,400})[\]|]?$/u;
// Most lines are told apart from a position's at a glance: they are blank, or have two brackets, or words after numbers.
const MAY_BE_ROW = /^(?!\D*\d.*\p{L}|[^[]*\[.*\[|\s*$)/u;
const COLUMN_ROW = /^(?:(?:\d{1,3}|[|.-])\s+)+(?:\d{1,3}|[|.-])$/;

/** The position as one line, and how many lines it took. Null if the lines hold none, and undefined if more are needed. */
type Found = { readonly text: string; readonly lines: number } | null | undefined;

/** Moves repeat their numbers, while a position has each disk once. */
export function isWhole(stacks: readonly number[][]): boolean {
  const disks = stacks.flat().sort((a, b) => a - b);
  return disks.length > 0 && disks.every((disk, index) => disk === index + 1);
}

export class SpreadPositions {
  readonly #pegs: number;
  /** Once one position has been found, later ones are taken to be laid out as it was, even if they are wrong. */
  #layout: { readonly labels: string } | { readonly rows: number } | undefined;

  constructor(pegs: number) {
    this.#pegs = pegs;
  }

  get hasFound(): boolean {
    return this.#layout !== undefined;
  }

  find(lines: readonly string[]): Found {
    if (!MAY_BE_ROW.test(lines[0])) return null;
    const trimmed = lines.map((line) => line.trim());
    const inColumns = this.#layout && "labels" in this.#layout ? null : this.#inColumns(trimmed);
    return inColumns === null && !(this.#layout && "rows" in this.#layout)
      ? this.#inRows(trimmed)
      : inColumns;
  }

  #inRows(lines: readonly string[]): Found {
    const rows = lines.slice(0, this.#pegs).map((line) => (line ? STACK.exec(line) : null));
    if (!rows.every((row) => row !== null)) return null;
    const labels = rows.map(([, label]) => label.trim());
    const kinds = labels.map((label) =>
      label
        .replace(/\p{L}{2,}/gu, "word")
        .replace(/\p{L}(?!\p{L})|\d+/gu, "#")
        .replace(/[\s[]/g, ""),
    );
    if (new Set(kinds).size > 1 || (/\p{L}/u.test(labels[0]) && new Set(labels).size < labels.length))
      return null;
    const numbers = labels.flatMap(numbersIn);
    if (numbers.some((number, peg) => number !== numbers[0] + peg) || numbers[0] > 1) return null;
    // A heading such as "Start:" looks like an empty peg, and only the line after the last can tell.
    const isUnsure = !this.#layout && /\p{L}{2}/u.test(labels[0]) && !/\d/.test(rows[0][2]);
    if (lines.length < this.#pegs + Number(isUnsure)) return undefined;
    const written = rows.map(([, , disks]) => numbersIn(disks));
    const stacks = written.map((stack) => stack.filter(Boolean));
    const next = isUnsure ? STACK.exec(lines[this.#pegs])?.[1].trim() : undefined;
    const isPadded =
      written.every(({ length }) => length === written[0].length) || !written.flat().includes(0);
    const isFirst =
      isWhole(stacks) &&
      isPadded &&
      (labels[0] !== "" || written.flat().includes(0)) &&
      !(next && /\p{L}/u.test(next) && !labels.includes(next));
    if (!(this.#layout ? "labels" in this.#layout && this.#layout.labels === labels.join() : isFirst))
      return null;
    this.#layout = { labels: labels.join() };
    return { text: showPosition(stacks), lines: this.#pegs };
  }

  #inColumns(lines: readonly string[]): Found {
    const rows: number[][] = [];
    const known = this.#layout && "rows" in this.#layout ? this.#layout.rows : undefined;
    for (const line of lines.slice(0, known)) {
      const cells = COLUMN_ROW.test(line) ? line.split(/\s+/).map((cell) => Number(cell) || 0) : [];
      // The first position must be a tower, since only that shows the pegs to be columns.
      const isTower =
        cells.filter(Boolean).length === 1 &&
        cells[rows[0]?.indexOf(1) ?? cells.indexOf(1)] === rows.length + 1;
      if (cells.length !== this.#pegs || !(known || isTower)) break;
      rows.push(cells);
    }
    if (rows.length === lines.length && rows.length !== known) return undefined;
    if (rows.length < (known ?? 2)) return null;
    this.#layout = { rows: rows.length };
    const stacks = Array.from({ length: this.#pegs }, (_, peg) =>
      rows
        .map((row) => row[peg])
        .filter(Boolean)
        .reverse(),
    );
    return { text: showPosition(stacks), lines: rows.length };
  }
}
