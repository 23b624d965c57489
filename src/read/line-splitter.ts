// Parts a line that holds several moves. Only its head decides how, so its length makes no difference.

import { numbersIn } from "../puzzle/parse.js";
import { BRACKETED_STACKS } from "./positions.js";
import type { RecordParser } from "./record.js";
import { isWhole } from "./spread-positions.js";
import type { TextRecord } from "./types.js";
import { ASKS_FOR_SIZE } from "./vocabulary.js";

/** A piece ends with the mark, or if `isBefore`, begins with it. */
export interface Separator {
  readonly mark: string;
  readonly isBefore?: boolean;
  /** Where the same mark also stands within a move, only every so many of them end one. */
  readonly every?: number;
}

const MARKS = ["}", "]]", "]", ")", ";", "|", ",", ". ", "。", "、", "，", "<br>", "</li>", "\t", " ", "."];
const HEAD = 1024;
const MAX_TRIED = 12;
// Two pairs of letters, two arrows or two positions.
const TWO_MOVES = /\b[A-P]{2}\W+[A-P]{2}\b|[>→].*[,; ].*[>→]|\]\s*\],?\s*\[/;
const PROMPT = /^\p{L}[^:?：]{0,80}[:?：] */u;
// A line shorter than this is tried as one record first.
const SHORT_LINE = 400;

function cutAt(text: string, { mark, isBefore, every = 1 }: Separator, most = Infinity): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (pieces.length < most) {
    let found = text.indexOf(mark, isBefore ? start + 1 : start);
    for (let left = every - 1; left > 0 && found >= 0; left--) found = text.indexOf(mark, found + 1);
    const end = found < 0 ? text.length : isBefore ? found : found + mark.length;
    if (end > start) pieces.push(text.slice(start, end));
    if (found < 0) break;
    start = end;
  }
  return pieces;
}

/** The share of the pieces that are moves or positions, or 0 for fewer than two. */
function fitOf(head: string, separator: Separator, parser: RecordParser): number {
  const pieces = cutAt(head, separator, MAX_TRIED);
  if (head.length === HEAD && pieces.length < MAX_TRIED) pieces.pop();
  if (pieces.length < 2) return 0;
  const records = pieces
    .map((piece) => parser.parse(piece))
    .filter(({ kind }) => kind !== "blank" && kind !== "rule");
  const whole = records.filter(({ kind }) => kind === "move" || kind === "position");
  if (whole.length < 2 || whole.some(({ shape }) => shape.startsWith(">"))) return 0;
  // Two things that are not alike are a move and something beside it.
  const [a, b] = whole.map(({ isDirected, values }) => `${isDirected} ${values.at(-1)?.kind}`);
  if (whole.length === 2 && a !== b) return 0;
  // Counting marks finds moves in nearly any row of numbers, so there it must find nothing else.
  const isPair = ({ values }: TextRecord): boolean => values.at(-1)?.text !== values.at(-2)?.text;
  if (separator.every && (whole.length < 3 || whole.length < records.length - 1 || !whole.every(isPair)))
    return 0;
  // Of two cuts that both give moves, the one that leaves them more alike is in the right place.
  return whole.length / records.length - new Set(whole.map(({ shape }) => shape)).size / whole.length / 20;
}

/** Undefined where the line is one record. */
export function findSeparator(line: string, parser: RecordParser): Separator | undefined {
  const head = line.slice(0, HEAD);
  const opening = /\p{L}{2,}(?=[^\p{L}]|$)/u.exec(head)?.[0];
  const separators: Separator[] = MARKS.map((mark) => ({ mark }));
  if (opening) separators.push({ mark: opening, isBefore: true });
  for (const every of [2, 3]) separators.push({ mark: " ", every });
  // In "1. A->C 2. A->B", the dots belong to the numbers.
  const item = /^1\. .{3,60}? (?=2\. )/.exec(head)?.[0];
  if (item) separators.unshift({ mark: " ", every: item.split(" ").length - 1 });
  let [best, bestFit] = [undefined as Separator | undefined, 0.45];
  for (const separator of separators) {
    const fit = head.includes(separator.mark) ? fitOf(head, separator, parser) : 0;
    if (fit > bestFit + 0.001 && !(separator.every && best)) [best, bestFit] = [separator, fit];
    if (bestFit > 0.98) break;
  }
  return best;
}

/** Whether a line has too little in it for two moves or positions. */
function isSingle({ kind, text, values, isDirected }: TextRecord, pegs: number): boolean {
  // A trace may show each peg's disks among its words.
  const stacks = text.match(BRACKETED_STACKS);
  if (!isDirected && stacks?.length === pegs && isWhole(stacks.map(numbersIn))) return true;
  if (kind === "move" && isDirected && values.length < 6 && !/[,;] /.test(text)) return true;
  return values.length < 4 && !TWO_MOVES.test(text);
}

/** The moves after a prompt for the number of disks. Such a prompt may itself say "to move from A to C". */
function afterQuestion(line: string, parser: RecordParser): string | undefined {
  const prompt = PROMPT.exec(line)?.[0];
  if (!prompt || !ASKS_FOR_SIZE.test(prompt) || /\d/.test(prompt)) return undefined;
  const rest = line.slice(prompt.length);
  return parser.parse(rest.slice(0, SHORT_LINE)).isDirected && !ASKS_FOR_SIZE.test(rest) ? rest : undefined;
}

export function piecesOf(line: string, parser: RecordParser): string[] {
  const rest = afterQuestion(line, parser);
  if (rest) return [line.slice(0, -rest.length), ...piecesOf(rest, parser)];
  if (line.length < SHORT_LINE && isSingle(parser.parse(line), parser.pegs)) return [line];
  // A prompt on the first move can hide how the rest are parted.
  for (const start of new Set([line.search(/\S|$/), PROMPT.exec(line)?.[0].length ?? 0])) {
    const separator = findSeparator(line.slice(start), parser);
    const pieces = separator && cutAt(line.slice(start), separator).filter((piece) => piece.trim());
    if (pieces) return pieces.with(0, line.slice(0, start) + pieces[0]);
  }
  return [line];
}
