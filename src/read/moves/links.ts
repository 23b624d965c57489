// A move is two peg names with a link between them, such as "to", "->" or only a space. Links are found by
// counting, so they need no language: the two sides range over the same few labels, and are seldom equal.
import type { Token } from "../types.js";

type Tokens = readonly Token[];

export interface Link {
  readonly between: readonly string[];
  readonly kind: Token["kind"];
  /** Where its first label stands in a row of values, as `placesIn` gives it. */
  readonly place: string | undefined;
  /** In lower case. */
  readonly labels: ReadonlySet<string>;
  /** An arrow or a word says which way it goes. */
  readonly isDirected: boolean;
  readonly isReversed: boolean;
}

/** A use of a link: the line, and the indexes of the two labels. */
interface Use {
  readonly row: number;
  readonly tokens: Tokens;
  readonly left: number;
  readonly right: number;
  readonly place: string | undefined;
}

interface Candidate extends Link {
  readonly uses: readonly Use[];
  readonly score: number;
  /** Three uses or more vary as moves do. Any other link needs a further sign that it is one. */
  readonly isCounted: boolean;
}

const LONGEST_LINK = 12;
const COUNTED_TOKENS = 96;
// More lines of one length than this tell nothing new.
const COUNTED_ALIKE = 16;
const MAX_LINKS = 8;
const CROSSES_ENTRIES = /[\])}][,;]|^[^[\](){}]+[\])}]/;
const SEPARATORS = new Set(",;|:-/");

export const labelOf = ({ kind, text, shape }: Token): string => (kind === "number" ? text : shape);

/** How often each item occurs, the most frequent first. */
export function ranked<Item>(items: Iterable<Item>): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Whether a number follows the word for a disk, as in "disk 3" or "disk_id: 3". */
export function isNamedDisk(tokens: readonly Token[], at: number): boolean {
  const word = tokens[at - 1]?.kind === "mark" && /[#:=[(]/.test(tokens[at - 1].shape) ? at - 2 : at - 1;
  return tokens[at].kind === "number" && tokens[word]?.cue === "disk";
}

/** In "[1, 0, 2]" only its place in the row, "1/3", tells the source from the disk. A long row is pairs. */
function placesIn(tokens: Tokens): (string | undefined)[] {
  const places: (string | undefined)[] = [];
  for (let first = 0; first < tokens.length - 1; first++) {
    const { kind } = tokens[first];
    if (kind === "mark" || kind === "word") continue;
    const separator = SEPARATORS.has(tokens[first + 1].shape) ? tokens[first + 1].shape : undefined;
    const stride = separator ? 2 : 1;
    const goesOn = (at: number): boolean =>
      tokens[at + stride]?.kind === kind && (!separator || tokens[at + 1].shape === separator);
    let length = 1;
    while (goesOn(first + (length - 1) * stride)) length++;
    const isPairs = !separator && length > (kind === "number" ? 5 : 3) && (length % 2 === 0 || length > 64);
    for (let index = 0; index < length - 1; index++)
      places[first + index * stride] = isPairs ? `${index % 2}/2` : `${index}/${length}`;
    first += Math.max(0, (length - 1) * stride - 1);
  }
  return places;
}

function countUses(lines: readonly Tokens[], mayBePeg: (token: Token) => boolean): Use[][] {
  const found = new Map<string, Use[]>();
  for (const [row, tokens] of lines.entries()) {
    const end = Math.min(tokens.length, COUNTED_TOKENS);
    let places: (string | undefined)[] | undefined;
    for (let left = 0; left < end; left++) {
      if (!mayBePeg(tokens[left])) continue;
      let between = "";
      for (let right = left + 1; right < end && right - left <= LONGEST_LINK; right++) {
        if (mayBePeg(tokens[right]) && areAlike(tokens[left], tokens[right])) {
          if (isBare(tokens, left, right)) places ??= placesIn(tokens);
          const place = isBare(tokens, left, right) ? places?.[left] : undefined;
          const key = `${tokens[left].kind === "number"}${place}${between}`;
          const use = { row, tokens, left, right, place };
          if (found.get(key)?.push(use) === undefined) found.set(key, [use]);
        }
        between += ` ${tokens[right].shape}`;
      }
    }
  }
  return [...found.values()];
}

const isBare = (tokens: Tokens, left: number, right: number): boolean =>
  right - left === 1 ||
  (SEPARATORS.has(tokens[left + 1].shape) && tokens[right - 1].shape === tokens[left + 1].shape);

/** "A" and "a" differ, so that the "a" of "de A a C" is no peg. A word may pair with a letter. */
const areAlike = (a: Token, b: Token): boolean =>
  a.kind === b.kind ||
  (a.isPeg && b.isPeg && (a.kind === "word" || b.kind === "word") && a.shape !== "#" && b.shape !== "#");

function rate(uses: readonly Use[], pegs: number, names: ReadonlySet<string>): Candidate | undefined {
  const [{ tokens, left, right, place }] = uses;
  const { kind } = tokens[left];
  const inner = tokens.slice(left + 1, right);
  const between = inner.map(({ shape }) => shape);
  const isForward = inner.some(({ cue }) => cue === "to");
  const isReversed = !isForward && (inner.some(({ cue }) => cue === "from") || between.join() === "<");
  if (CROSSES_ENTRIES.test(between.join(""))) return undefined;
  if (uses.length < 3 && !isForward && !isReversed && !(tokens[left].isPeg && tokens[right].isPeg))
    return undefined;
  const pairs = uses.map((use) => [labelOf(use.tokens[use.left]), labelOf(use.tokens[use.right])]);
  const frequent = ranked(([] as string[]).concat(...pairs)).map(([label]) => label);
  const labels = names.has(frequent[0]) ? names : new Set(frequent.slice(0, pegs));
  const good = pairs.filter(([a, b]) => a !== b && labels.has(a) && labels.has(b));
  const [lefts, rights] = [0, 1].map((side) => new Set(good.map((pair) => pair[side])));
  const faults = uses.length - good.length;
  const [index, length] = place?.split("/").map(Number) ?? [];
  // Three letters in a row are a call's arguments, and in "disk 1 to 3" the first number may be the disk.
  if ((length > 2 && kind !== "number") || index === length - 1) return undefined;
  if (isNamedDisk(tokens, left) && (faults > 0 || isReversed)) return undefined;
  const skipsLabel = inner.some(
    (token) =>
      token.kind === kind &&
      (kind === "number" || labels.has(token.shape) || (kind === "upper" && token.isPeg)),
  );
  const isDirected = (isForward || isReversed) && !skipsLabel;
  // The pegs of a position come in order, while moves go both ways.
  const isSorted = pegs === 3 && good.length > 3 && new Set(good.map(([a, b]) => a < b)).size === 1;
  const varies =
    lefts.size > 1 && rights.size > 1 && [...lefts].some((label) => rights.has(label)) && !isSorted;
  // A word or an arrow makes a fault the writer's. So does the usual order, with the pegs last in their row.
  const isEvident = (isDirected && isForward && kind !== "word") || (index === length - 2 && length > 2);
  const fit = isEvident ? good.length + faults / 4 : good.length - 2 * faults;
  // An unusual order of the numbers needs more than a few moves to show it.
  const isUnusual = kind === "number" && (skipsLabel || index < length - 2);
  if (fit <= 0 || (skipsLabel && !varies) || (isUnusual && good.length < 5)) return undefined;
  const weight =
    (isDirected ? 1.5 : 1) *
    (varies ? 1 : 0.4) *
    (skipsLabel ? 0.8 : 1) *
    (kind === "word" || tokens[right].kind === "word" ? 0.9 : 1);
  // Of two that fit alike, the shorter and then the later one is the link.
  const score = fit * weight - between.length / 100 + left / 1e5;
  const isCounted = varies && good.length > 2 && good.length > faults;
  return { between, kind, place, labels, isDirected, isReversed, uses, score, isCounted };
}

/** The indexes of the first labels of a link's uses in a line. A label that is no peg's still makes a use. */
export function usesIn(tokens: Tokens, link: Link): number[] {
  const { between, labels, kind, place } = link;
  const found: number[] = [];
  let places: (string | undefined)[] | undefined;
  for (let left = 0; left + between.length + 1 < tokens.length; left++) {
    const [a, b] = [tokens[left], tokens[left + between.length + 1]];
    let same = 0;
    while (same < between.length && tokens[left + 1 + same].shape === between[same]) same++;
    if (a.kind === "mark" || same < between.length) continue;
    const isKnown = labels.has(labelOf(a)) && labels.has(labelOf(b)) && areAlike(a, b);
    const isSlip =
      kind !== "word" &&
      a.kind === kind &&
      b.kind === kind &&
      (a.isPeg || b.isPeg || labels.has(labelOf(a)) || labels.has(labelOf(b)));
    if (!isKnown && !(isSlip && a.text.length + b.text.length < 5)) continue;
    if (place) places ??= placesIn(tokens);
    if (place && places?.[left] !== place) continue;
    found.push(left);
    left += between.length + 1;
  }
  return found;
}

/** Whether a link that counting cannot prove looks like a move's. */
function isPlausible({ uses, between, isDirected, place, labels }: Candidate, isAlone: boolean): boolean {
  const [{ tokens, left, right, row }] = uses;
  const arePegs = tokens[left].isPeg && tokens[right].isPeg;
  const isLegend =
    between.length > 1 && new Set(tokens.filter(({ kind }) => kind === "upper").map(labelOf)).size > 2;
  if (
    isLegend ||
    (place &&
      !/\/[23]$/.test(place) &&
      (!place.endsWith("4") || tokens.length > 7 || tokens[1].kind === "word"))
  )
    return false;
  if (isDirected && between.length < 5 && (arePegs || tokens[left].kind === "upper")) return true;
  if (place && arePegs && tokens[right + 1]?.shape === "]") return true;
  const isOneRun = (uses.at(-1) as Use).row - row < uses.length;
  const isWorded = between[0] === "->" || (isDirected && tokens[left - 1]?.cue === "from");
  return (
    isAlone &&
    isOneRun &&
    (isWorded || (arePegs && (tokens[left].kind !== "word" || between.length < 3 || labels.size > 2)))
  );
}

/** Among the moves of another link, a link is their second wording or else no move at all. */
function suits(link: Candidate, owners: readonly (Link | undefined)[]): boolean {
  const ownerNear = ({ row }: Use): Link | undefined => {
    const [above, below] = [owners.slice(Math.max(0, row - 8), row), owners.slice(row, row + 9)];
    return owners[row - 1] ?? owners[row + 1] ?? (below.some(Boolean) ? above.find(Boolean) : undefined);
  };
  const near = link.uses.flatMap((use) => ownerNear(use) ?? []);
  if (near.length * 2 <= link.uses.length) return true;
  const [other] = near;
  const sharesWord = link.between.some((shape) => other.between.includes(shape));
  if (!link.isCounted && !sharesWord && !(link.isDirected && link.between.length === 1)) return false;
  const isAlike = other.isDirected === link.isDirected && !link.place && !other.place;
  return isAlike && other.kind === link.kind && [...link.labels].every((label) => other.labels.has(label));
}

/** The links of a text's lines, the best first. The `known` ones keep their lines. */
export function findLinks(
  lines: readonly Tokens[],
  known: readonly Link[],
  pegs: number,
  names: ReadonlySet<string>,
): Link[] {
  const owners = lines.map((tokens) => known.find((link) => usesIn(tokens, link).length > 0));
  let alike = 0;
  const free = lines.map((tokens, row) => {
    alike = tokens.length === lines[row - 1]?.length ? alike + 1 : 0;
    return owners[row] || alike >= COUNTED_ALIKE ? [] : tokens;
  });
  const rateAll = (all: readonly (readonly Use[])[]): Candidate[] =>
    all
      .flatMap((uses) => (uses.length > 0 && rate(uses, pegs, names)) || [])
      .sort((a, b) => b.score - a.score);
  let candidates = rateAll(
    countUses(free, ({ kind, isPeg }) => isPeg || (kind !== "word" && kind !== "mark")),
  );
  // Trying every word as a peg's name is slow, and seldom needed.
  const [best] = candidates;
  if (known.length === 0 && (!best || best.kind === "word" || !(best.isCounted || best.isDirected))) {
    const [[usual] = []] = ranked(free.map(({ length }) => length).filter(Boolean));
    const rows = free
      .flatMap(({ length }, row) => (length === usual || lines.length < 8 ? row : []))
      .slice(0, COUNTED_ALIKE);
    const sample = free.map((tokens, row) => (rows.includes(row) ? tokens.slice(0, COUNTED_TOKENS / 2) : []));
    const mayBePeg = ({ kind, cue, shape }: Token): boolean =>
      kind !== "mark" && kind !== "number" && cue !== shape;
    const others = candidates.filter(({ kind }) => kind !== "word").map(({ uses }) => uses);
    candidates = rateAll([...others, ...countUses(sample, mayBePeg)]);
  }
  const links = [...known];
  while (links.length < MAX_LINKS) {
    const isAlone = links.length === 0;
    const next = candidates.find(
      (link) => (link.isCounted || isPlausible(link, isAlone)) && suits(link, owners),
    );
    if (!next) break;
    links.push(next);
    for (const [row, tokens] of lines.entries())
      if (!owners[row] && usesIn(tokens, next).length > 0) owners[row] = next;
    candidates = rateAll(candidates.map(({ uses }) => uses.filter(({ row }) => !owners[row])));
  }
  return links;
}
