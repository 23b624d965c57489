// Reads rows by their header: CSV, TSV, Markdown, or columns that are lined up with spaces.
import { numbersIn } from "../puzzle/parse.js";
import type { RecordParser } from "./record.js";
import type { Span, TextRecord, Value } from "./types.js";
import { fieldOf, MOVE_COLUMN, PEG_COLUMN, STATES, STEP_COLUMN } from "./vocabulary.js";

/** A `free` column is read as any text is, and a `stack` holds one peg's disks. */
type Role = "from" | "to" | "disk" | "step" | "free" | "stack" | "ignored";

const cellsBy = (marks: string): RegExp => new RegExp(`(?:"[^"]*"|\\[[^\\]]*\\]+|[^${marks}])*`, "y");
const CELLS = new Map([
  ["|│║", cellsBy("|│║")],
  ["\t", cellsBy("\t")],
  [";", cellsBy(";")],
  [",", cellsBy(",")],
]);
const SPACED = [/\S+(?: \S+)*/g, /\S+/g];
// What stands before a header of three names or more.
const PROMPT = /^[^,]{0,200}[:?：] ?(?=(?:[^:,\s]+[,\s]+){2}[^:]+$)/;
const MAX_KEPT = 512;
const LONGEST_HEADER = 300;

function cellsOf(text: string, expression: RegExp): Span[] {
  if (expression.global)
    return [...text.matchAll(expression)].map(({ 0: cell, index }) => [index, index + cell.length]);
  const cells: Span[] = [];
  for (let start = 0; start <= text.length; start = expression.lastIndex + 1) {
    expression.lastIndex = start;
    expression.test(text);
    cells.push([start, expression.lastIndex]);
  }
  return cells;
}

function roleOf(name: string): Role | "move" | "empty" | undefined {
  if (name === "") return "empty";
  if (PEG_COLUMN.test(name)) return "stack";
  if (STEP_COLUMN.test(name)) return "step";
  if (MOVE_COLUMN.test(name)) return "free";
  if (/\d|[-=]>|→/.test(name)) return undefined;
  if (STATES.test(name)) return "ignored";
  const field = name.split(" ").length > 3 ? undefined : fieldOf(name);
  return field === "peg" ? "stack" : (field ?? "ignored");
}

export class Table {
  readonly #expression: RegExp;
  readonly #roles: readonly Role[];
  readonly #indent: number;
  readonly #kept = new Map<string, TextRecord>();

  constructor(expression: RegExp, roles: readonly Role[], indent: number) {
    this.#indent = indent;
    this.#expression = expression;
    this.#roles = roles;
  }

  /** Undefined for a line that is no row. */
  row(text: string, parser: RecordParser): TextRecord | undefined {
    const record = this.#kept.get(text) ?? this.#read(text, parser);
    if (record && this.#kept.size < MAX_KEPT) this.#kept.set(text, record);
    return record;
  }

  #read(text: string, parser: RecordParser): TextRecord | undefined {
    const cells = text.length > 4096 ? [] : cellsOf(text, this.#expression);
    const isSpaced = this.#expression.global;
    // A data frame numbers its rows to the left of its header.
    const hasIndex = isSpaced && cells.length > this.#roles.length && cells[0][1] <= this.#indent;
    const roles: readonly Role[] = hasIndex ? ["step", ...this.#roles] : this.#roles;
    if (isSpaced ? cells.length < 2 : cells.length !== roles.length) return undefined;
    const having = (role: Role): Span[] => cells.filter((_, column) => (roles[column] ?? "ignored") === role);
    const stacks = having("stack").map(([start, end]) => numbersIn(text.slice(start, end)));
    // An empty cell leaves no trace among spaces, so there the pegs cannot be told apart.
    const position = !isSpaced && stacks.length === parser.pegs ? stacks : undefined;
    const cueAt = (start: number): Value["cue"] => {
      const role = roles[cells.findIndex(([, end]) => start < end)];
      return role === "from" || role === "to" || role === "disk" || role === "step" ? role : undefined;
    };
    const record = parser.read(text, [...having("ignored"), ...having("stack")], position, cueAt);
    const isOpening = record.kind === "prose" && record.values.length < 2 && position;
    return isOpening ? { ...record, kind: "position" } : record;
  }
}

/** The table that a line is the header of, if a row follows it. */
export function tableUnder(line: string, parser: RecordParser): Table | undefined {
  const text = line.replace(PROMPT, "");
  if (text.length > LONGEST_HEADER || /[.:!?]\s*$|[{}=]|: ?\w/.test(text) || !/\p{L}{2}/u.test(text))
    return undefined;
  const { kind, position, values, isDirected } = parser.parse(text);
  const hasNumber = values.some(({ kind, cue }) => kind === "number" && cue !== "peg" && cue !== "to");
  if (
    position ||
    hasNumber ||
    (kind === "move" && isDirected && values[0].cue !== "to" && !/[|,;\t]/.test(text))
  )
    return undefined;
  const marked = [...CELLS].find(([marks]) => [...marks].some((mark) => text.includes(mark)))?.[1];
  for (const expression of marked ? [marked] : SPACED) {
    const names = cellsOf(text, expression).map(([start, end]) =>
      text.slice(start, end).replace(/^[\s"*\ufeff]+|[\s"*]+$/g, ""),
    );
    const found = names.map(roleOf);
    const times = (role: string): number => found.filter((other) => other === role).length;
    const hasEnds = times("from") === 1 && times("to") === 1;
    const hasMoves =
      times("from") + times("to") === 0 &&
      times("move") + times("free") > 0 &&
      (times("stack") > 2 || times("step") > 0);
    if (found.includes(undefined) || !(hasEnds || hasMoves) || (!marked && times("ignored") > 1)) continue;
    const roles = found.map((role) =>
      role === "move" ? (hasEnds ? "step" : "free") : role === "empty" ? "ignored" : role,
    );
    return new Table(expression, roles as Role[], text.search(/\S/));
  }
  return undefined;
}
