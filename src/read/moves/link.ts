// A move is two peg names with a link between them, such as "to", "->" or only a space. The two sides of a link
// range over the same few labels, and are seldom equal.
import type { Token } from "../types.js";

export type Tokens = readonly Token[];

/** In "[1, 0, 2]" only its place in the row, the second of three, tells the source from the disk. */
export interface RowPlace {
  readonly index: number;
  readonly length: number;
}

export interface Link {
  readonly between: readonly string[];
  readonly kind: Token["kind"];
  /** Where its first label stands, if the link is only what parts the values of a row. */
  readonly place: RowPlace | undefined;
  /** In lower case. */
  readonly labels: ReadonlySet<string>;
  /** An arrow or a word says which way it goes. */
  readonly isDirected: boolean;
  readonly isReversed: boolean;
}

const SEPARATORS = new Set(",;|:-/");
// A longer row of values with only spaces between them is a list of pairs.
const LONGEST_ROW = { number: 5, letter: 3 };
const ALWAYS_PAIRS = 64;
// Two labels that are together longer than this are no slip of the pen.
const LONGEST_SLIP = 4;

export const labelOf = ({ kind, text, shape }: Token): string => (kind === "number" ? text : shape);

/** How often each item occurs, the most frequent first. */
export function ranked<Item>(items: Iterable<Item>): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const pairs: [Item, number][] = [];
  for (const pair of counts) pairs.push(pair);
  return pairs.sort((a, b) => b[1] - a[1]);
}

/** Whether a number follows the word for a disk, as in "disk 3" or "disk_id: 3". */
export function isNamedDisk(tokens: Tokens, at: number): boolean {
  if (tokens[at].kind !== "number") return false;
  const word = tokens[at - 1]?.kind === "mark" && /[#:=[(]/.test(tokens[at - 1].shape) ? at - 2 : at - 1;
  return tokens[word]?.cue === "disk";
}

/** "A" and "a" differ, so that the "a" of "de A a C" is no peg. A word may pair with a letter. */
export function areAlike(a: Token, b: Token): boolean {
  if (a.kind === b.kind) return true;
  return a.isPeg && b.isPeg && (a.kind === "word" || b.kind === "word") && a.shape !== "#" && b.shape !== "#";
}

/** Whether only a space or one kind of separator stands between two tokens. */
export function areInRow(tokens: Tokens, left: number, right: number): boolean {
  const { shape } = tokens[left + 1];
  return right - left === 1 || (SEPARATORS.has(shape) && tokens[right - 1].shape === shape);
}

/** The place of each value that has another after it in its row. */
export function rowPlacesIn(tokens: Tokens): (RowPlace | undefined)[] {
  const places: (RowPlace | undefined)[] = [];
  for (let first = 0; first < tokens.length - 1; first++) {
    const { kind } = tokens[first];
    if (kind === "mark" || kind === "word") continue;
    const separator = SEPARATORS.has(tokens[first + 1].shape) ? tokens[first + 1].shape : undefined;
    const stride = separator ? 2 : 1;
    const goesOn = (at: number): boolean =>
      tokens[at + stride]?.kind === kind && (!separator || tokens[at + 1].shape === separator);
    let length = 1;
    while (goesOn(first + (length - 1) * stride)) length++;
    const isLong = length > LONGEST_ROW[kind === "number" ? "number" : "letter"];
    const isPairs = !separator && isLong && (length % 2 === 0 || length > ALWAYS_PAIRS);
    for (let index = 0; index < length - 1; index++)
      places[first + index * stride] = isPairs ? { index: index % 2, length: 2 } : { index, length };
    first += Math.max(0, (length - 1) * stride - 1);
  }
  return places;
}

/** Whether two tokens can be a link's labels. A short one that is no peg's may be a slip, which must not be missed. */
function canBeLabels(a: Token, b: Token, { labels, kind }: Link): boolean {
  const knowsFirst = labels.has(labelOf(a));
  const knowsSecond = labels.has(labelOf(b));
  if (knowsFirst && knowsSecond && areAlike(a, b)) return true;
  const areOfKind = kind !== "word" && a.kind === kind && b.kind === kind;
  return (
    areOfKind &&
    (a.isPeg || b.isPeg || knowsFirst || knowsSecond) &&
    a.text.length + b.text.length <= LONGEST_SLIP
  );
}

/** The indexes of the first labels of a link's uses in a line. */
export function usesIn(tokens: Tokens, link: Link): number[] {
  const { between, place } = link;
  const found: number[] = [];
  let places: (RowPlace | undefined)[] | undefined;
  for (let left = 0; left + between.length + 1 < tokens.length; left++) {
    let same = 0;
    while (same < between.length && tokens[left + 1 + same].shape === between[same]) same++;
    if (same < between.length || tokens[left].kind === "mark") continue;
    if (!canBeLabels(tokens[left], tokens[left + between.length + 1], link)) continue;
    if (place) {
      places ??= rowPlacesIn(tokens);
      if (places[left]?.index !== place.index || places[left]?.length !== place.length) continue;
    }
    found.push(left);
    left += between.length + 1;
  }
  return found;
}
