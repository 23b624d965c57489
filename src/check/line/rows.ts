import { isValue, Kind, type Token, tokenize } from "./tokens.js";
import { type Columns, type Entry, Flaw, Form } from "./types.js";
import { fieldOf, keyCue } from "./vocabulary.js";

/** Cells with nothing to say what they are: the pegs come last, after the step and the disk. */
export function rowEntry(cells: readonly { text: string; kind: Kind }[], form: Form): Entry {
  if (cells.length < 2 || cells.length > 4) return Flaw.Broken;
  const [a, b, c] = cells.slice(-3);
  const isDiskLast = c?.kind === Kind.Number && a.kind === Kind.Label && b.kind === Kind.Label;
  const pegs = cells.length - (isDiskLast ? 3 : 2);
  const others = cells.filter((_, index) => index < pegs || index > pegs + 1);
  if (others.some(({ kind }) => kind !== Kind.Number)) return Flaw.Broken;
  const [first, second] = others.map(({ text }) => Number(text));
  const [from, to] = [cells[pegs].text, cells[pegs + 1].text];
  if (others.length === 2) return { form, from, to, cells: 4, step: first, disk: second };
  return { form, from, to, cells: cells.length, lead: first, leadsLine: form === Form.Row };
}

/** "AC AB CB": each word is a move. */
function letterPairs(tokens: readonly Token[], letters: string): Entry[] | undefined {
  const words = tokens.filter(({ kind }) => kind !== Kind.Mark);
  const known = (word: Token): number => [...word.lower].filter((letter) => letters.includes(letter)).length;
  const pairs = words.filter(
    (word) => word.lower.length === 2 && known(word) > (/[a-z]/.test(word.text) ? 1 : 0),
  );
  if (pairs.length * 2 <= words.length) return undefined;
  return words.map(({ text, kind }) => {
    if (/^[a-z]{2}$/i.test(text)) return { form: Form.Row, from: text[0], to: text[1], cells: 2 };
    return kind === Kind.Ellipsis ? Flaw.Ellipsis : text.length === 1 ? Flaw.Cut : Flaw.Broken;
  });
}

/** A line of nothing but values and punctuation: one row, or several with a second kind of separator. */
export function readRows(text: string, tokens: readonly Token[], letters: string): Entry[] | undefined {
  const pairs = letterPairs(tokens, letters);
  if (pairs) return pairs;
  const isPlain = (token: Token): boolean =>
    token.kind === Kind.Word
      ? token.cue === "peg"
      : token.kind !== Kind.Mark || /^[-,;:|/.()[\]–]$/.test(token.text);
  const cells = tokens.filter(isValue);
  // In "source: A" the word is a key.
  const hasKey = cells.some(
    ({ kind, lower, end }) => kind === Kind.Label && lower.length > 1 && text[end] === ":",
  );
  if (cells.length < 2 || hasKey || !tokens.every(isPlain)) return undefined;
  const gaps = cells
    .slice(1)
    .map((cell, index) => text.slice(cells[index].end, cell.start).replace(/\s+/g, " "));
  const tail: Entry[] = tokens.some(({ kind }) => kind === Kind.Ellipsis) ? [Flaw.Ellipsis] : [];
  const width = gaps.findIndex((gap) => gap !== gaps[0]) + 1;
  if (cells.length < 4 || (cells.length === 4 && !(width === 2 && gaps[2] === gaps[0]))) {
    return [/,\s*,|;\s*;/.test(gaps.join("#")) ? Flaw.Broken : rowEntry(cells, Form.Row), ...tail];
  }
  const rows: Token[][] = [[]];
  for (const [index, cell] of cells.entries()) {
    rows[rows.length - 1].push(cell);
    const endsRow = width === 0 ? index % 2 === 1 : gaps[index] === gaps[width - 1];
    if (endsRow && index < gaps.length) rows.push([]);
  }
  return [...rows.map((row) => (row.length === 1 ? Flaw.Cut : rowEntry(row, Form.Row))), ...tail];
}

function cellsOf(text: string, delimiter: RegExp): string[] {
  // A comma within quotes is no delimiter.
  return text
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;|\t]/g, " "))
    .replace(/^\|/, "")
    .split(delimiter);
}

/** A table's header: a row without values that names a column for each end of a move. */
export function readHeader(text: string, tokens: readonly Token[]): Columns | undefined {
  if (tokens.length > 40 || tokens.some(({ kind, text }) => kind === Kind.Number || /[>→([]/.test(text)))
    return undefined;
  const delimiter = [/\|/, /\t/, /;/, /,/, /\s{2,}/].find((mark) => mark.test(text)) ?? /\s+/;
  const cells = cellsOf(text, delimiter).map(tokenize);
  const roles = cells.map((cell) => {
    const cues = cell.map(({ lower }) => (lower === "#" ? "step" : lower === "a" ? "to" : keyCue(lower)));
    if (cues.includes("from") && cues.includes("to")) return undefined;
    if (cues.includes("disk-either-side")) return "disk";
    return fieldOf(cues);
  });
  const once = (role: string): boolean => roles.filter((other) => other === role).length === 1;
  const named = roles.filter(Boolean).length;
  const isSentence =
    cells.some((cell) => cell.length > 4) || (delimiter.source === "\\s+" && named < cells.length);
  // "source, target" alone may as well be a move.
  const isMove = tokens.every(({ kind }) => kind !== Kind.Word);
  return once("from") && once("to") && !isSentence && !isMove ? { delimiter, roles } : undefined;
}

/** A row under a header. Undefined if the line is not of the table. */
export function readTableRow(text: string, { delimiter, roles }: Columns): Entry | undefined {
  const cells = cellsOf(text, delimiter);
  const cell = (role: string): Token[] =>
    tokenize(` ${cells[roles.indexOf(role)] ?? ""}`).filter(({ kind, cue }) => kind !== Kind.Mark && !cue);
  const [from, to, disk, step] = [
    cell("from"),
    cell("to"),
    cell("disk"),
    cell(roles.includes("step") ? "step" : "move"),
  ];
  const isNumber = (tokens: Token[]): boolean => tokens.length === 1 && tokens[0].kind === Kind.Number;
  if (from.length !== 1 || to.length > 1 || !(isValue(from[0]) || isNumber(disk) || isNumber(step)))
    return undefined;
  if (to.length === 0) return cells.length < roles.length || text.endsWith(",") ? Flaw.Cut : Flaw.Broken;
  if (from[0].kind === Kind.Ellipsis || to[0].kind === Kind.Ellipsis) return Flaw.Ellipsis;
  if ((roles.includes("disk") && !isNumber(disk)) || cells.slice(roles.length).join("").trim())
    return Flaw.Broken;
  const numberIn = (tokens: Token[]): number | undefined =>
    isNumber(tokens) ? Number(tokens[0].text) : undefined;
  return { form: Form.Row, from: from[0].text, to: to[0].text, disk: numberIn(disk), step: numberIn(step) };
}
