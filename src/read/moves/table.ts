// Reads rows by their header: CSV, TSV, Markdown, or columns that are lined up with spaces.
import type { Line, Match, Span, Token } from "../types.js";
import { fieldOf } from "../words.js";

const cellsBy = (marks: string): RegExp =>
  new RegExp(`(?<=^|[${marks}])(?:"[^"]*"|\\[[^\\]]*\\]+|[^${marks}])*`, "g");
/** Each way to part cells, by the first that a header fits. */
const CELLS = [...["|│║", "\t", ";", ","].map(cellsBy), /\S+(?: \S+)*/g, /\S+/g];
const PROMPT = /^[^,]{0,200}[:?：] ?(?=(?:[^:,\s]+[,\s]+){2}[^:]+$)/;
const NO_HEADER = /[.:!?]\s*$|[[{}=>]|: ?\w|^\W*\d/;
const LONGEST_ROW = 1024;

function cellsOf(text: string, expression: RegExp): Span[] {
  return [...text.matchAll(expression)].map(({ 0: cell, index }) => ({
    start: index,
    end: index + cell.length,
  }));
}

export class Table {
  readonly #cells: RegExp;
  readonly #fields: readonly (string | undefined)[];
  readonly #indent: number;

  constructor(cells: RegExp, fields: readonly (string | undefined)[], indent: number) {
    this.#cells = cells;
    this.#fields = fields;
    this.#indent = indent;
  }

  /** Whether the table goes on past a line that is no move. */
  holds({ text, tokens }: Line): boolean {
    return tokens.every(({ kind }) => kind === "mark")
      ? !text.includes("```")
      : cellsOf(text, this.#cells).length === this.#fields.length;
  }

  matchOf({ text, tokens }: Line): Match | undefined {
    const cells = text.length > LONGEST_ROW ? [] : cellsOf(text, this.#cells);
    // A data frame numbers its rows to the left of its header.
    if (cells.length > this.#fields.length && cells[0].end <= this.#indent) cells.shift();
    if (cells.length > this.#fields.length && !this.#cells.source.includes("\\S")) return undefined;
    // A cell is a value, or a word and a value, as in "Peg 1".
    const valueIn = (field: string): Token | undefined => {
      const cell = cells[this.#fields.indexOf(field)];
      const within = cell ? tokens.filter(({ start, end }) => start >= cell.start && end <= cell.end) : [];
      const value =
        within.length === 1 || (within.length === 2 && within[0].kind === "word") ? within.at(-1) : undefined;
      return value?.kind === "mark" ? undefined : value;
    };
    const from = valueIn("from");
    const to = valueIn("to");
    const disk = valueIn("disk");
    const step = valueIn("step") ?? valueIn("move");
    if (!from || !to || (this.#fields.includes("disk") && disk?.kind !== "number")) return undefined;
    return { start: 0, end: text.length, from, to, disk, step: step?.kind === "number" ? step : undefined };
  }
}

/** The table that a line is the header of. */
export function tableUnder(line: Line, pegNames: ReadonlySet<string>): Table | undefined {
  const { tokens } = line;
  const source = tokens.findIndex(({ cue }) => cue === "from");
  // In a move, a peg follows that word.
  if (
    source < 0 ||
    tokens.slice(source + 1, source + 3).some(({ kind }) => kind !== "word" && kind !== "mark")
  )
    return undefined;
  if (
    line.text.length > LONGEST_ROW ||
    tokens.some(({ kind, shape }) => kind === "word" && pegNames.has(shape))
  )
    return undefined;
  const text = line.text.replace(PROMPT, "");
  for (const expression of NO_HEADER.test(text) ? [] : CELLS) {
    const names = cellsOf(text, expression).map(({ start, end }) => text.slice(start, end));
    // Among spaces, "disk 1 from" and "left to" are parts of a sentence.
    const fields = names.map((name) =>
      fieldOf(expression.source.includes("\\S") ? name.split(" ")[0] : name),
    );
    const times = (field: string | undefined): number => fields.filter((other) => other === field).length;
    // Words that only single spaces part are a sentence, unless each names a field.
    const isSentence = expression === CELLS.at(-1) && times(undefined) > 0;
    // "source target" is as likely to be a move, and as a header would say only what is usual.
    if (names.length === 2 && (fields[0] === "from" || /^\S+ \S+$/.test(text))) return undefined;
    if (times("from") === 1 && times("to") === 1 && !isSentence)
      return new Table(expression, fields, text.search(/\S/));
  }
  return undefined;
}
