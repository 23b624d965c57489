// Finds a position that is spread over lines: a peg to a line, or the pegs as columns. Zeros are padding.
import { numbersIn } from "../../puzzle/parse.js";
import { showPosition } from "../../puzzle/position.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import { isWhole } from "./in-one-line.js";

const WORD = unicodePattern(String.raw`\p{L}{2,}`, "g");
const NAME_OR_SPACE = unicodePattern(String.raw`\p{L}(?!\p{L})|[\d\s[]`, "g");
const LETTER_OR_DIGIT = unicodePattern(String.raw`[\p{L}\d]`);
const TITLE = unicodePattern(String.raw`^\p{L}{2,}\W*$`);

// A label of any kind, and then one peg's disks.
const STACK = unicodePattern(
  String.raw`^((?:\p{L}{1,12}[ _]?){0,2}(?:\d\d?(?= ?[:=|]))?[\s:=|>[-]{0,8})([\d\s,]{0,400})[\]|]?,?$`,
);
// Most lines are told from a position's at a glance: they have words after numbers, an arrow, or a 0 in brackets, or are CSV.
const NO_ROW = unicodePattern(String.raw`^\D*\d.*\p{L}|->|^\d+,\d|\[.{0,40}\b0\b`);
// A bullet before a peg's name, and the marks for bold type and code.
const MARKDOWN = /^\s*[-*•] +(?=[*A-Za-z])|\*\*(?=[A-Za-z]|:? )|`/g;
const COLUMN_ROW = /^(?:(?:\d{1,3}|[|.-])\s+){2,15}(?:\d{1,3}|[|.-])$/;

/** A position and how many lines it took. Null if the lines hold none, and undefined if more are needed. */
type Found = { readonly stacks: number[][]; readonly lines: number } | null | undefined;

export class SpreadPositions {
  readonly #pegs: number;
  readonly #emit: (text: string, number: number) => void;
  readonly #held: { readonly text: string; readonly number: number }[] = [];
  /** The first position's labels, or its height. Later ones are taken to be laid out as it was, even if wrong. */
  #layout: string | number | undefined;

  constructor(pegs: number, emit: (text: string, number: number) => void) {
    this.#pegs = pegs;
    this.#emit = emit;
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  get hasFound(): boolean {
    return this.#layout !== undefined;
  }

  add(text: string, number: number): void {
    const held = this.#held;
    if (held.length === 0 && NO_ROW().test(text)) {
      this.#emit(text, number);
      return;
    }
    held.push({ text, number });
    while (held.length > 0) {
      const lines = held.map((line) => line.text.replace(MARKDOWN, "").trim());
      const inColumns = typeof this.#layout === "string" ? null : this.#inColumns(lines);
      const found = inColumns === null && typeof this.#layout !== "number" ? this.#inRows(lines) : inColumns;
      if (found === undefined) return;
      const [first] = held.splice(0, found?.lines ?? 1);
      this.#emit(found ? showPosition(found.stacks) : first.text, first.number);
    }
  }

  flush(): void {
    for (const { text, number } of this.#held.splice(0)) this.#emit(text, number);
  }

  #inRows(lines: readonly string[]): Found {
    const rows = lines.slice(0, this.#pegs).map((line) => (line && line !== "[" ? STACK().exec(line) : null));
    if (!rows.every((row) => row !== null)) return null;
    const labels = rows.map(([, label]) => label.trim());
    const kindOf = (label: string): string => label.replace(WORD(), "word").replace(NAME_OR_SPACE(), "");
    const isNamed = LETTER_OR_DIGIT().test(labels[0]);
    if (new Set(labels.map(kindOf)).size > 1 || (isNamed && new Set(labels).size < labels.length))
      return null;
    if (rows.length < this.#pegs) return undefined;
    const written = rows.map(([, , disks]) => numbersIn(disks));
    const stacks = written.map((stack) => stack.filter(Boolean));
    const hasZeros = written.flat().includes(0);
    const isPadded = hasZeros && written.every(({ length }) => length === written[0].length);
    // A heading such as "Start:" looks like an empty peg.
    const isTitle = TITLE().test(labels[0]) && written[0].length === 0;
    const isFirst = isWhole(stacks) && !isTitle && (isPadded || (labels[0] !== "" && !hasZeros));
    if (this.#layout === undefined ? !isFirst : this.#layout !== labels.join()) return null;
    this.#layout = labels.join();
    return { stacks, lines: this.#pegs };
  }

  #inColumns(lines: readonly string[]): Found {
    const height = this.#layout as number | undefined;
    const rows: number[][] = [];
    for (const line of lines.slice(0, height)) {
      const cells = COLUMN_ROW.test(line) ? line.split(/\s+/).map((cell) => Number(cell) || 0) : [];
      // The first position must be a tower, since only that shows the pegs to be columns.
      const isTower =
        cells.filter(Boolean).length === 1 && cells[(rows[0] ?? cells).indexOf(1)] === rows.length + 1;
      if (cells.length !== this.#pegs || !(height || isTower)) break;
      rows.push(cells);
    }
    if (rows.length === lines.length && rows.length !== height) return undefined;
    if (rows.length < (height ?? 2)) return null;
    this.#layout = rows.length;
    const stacks = rows[0].map((_, peg) => rows.flatMap((row) => row[peg] || []).reverse());
    return { stacks, lines: rows.length };
  }
}
