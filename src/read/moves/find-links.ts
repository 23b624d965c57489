// Finds the links of a text by counting, so that it needs no language.
import type { Token } from "../types.js";
import {
  areAlike,
  areInRow,
  type Link,
  labelOf,
  type RowPlace,
  ranked,
  rowPlacesIn,
  type Tokens,
  usesIn,
} from "./link.js";
import { type Candidate, rate, type Use } from "./rating.js";

const LONGEST_LINK = 12;
const COUNTED_TOKENS = 96;
// More lines of one length than this tell nothing new.
const COUNTED_ALIKE = 16;
const MAX_LINKS = 8;
// A link of another wording is looked for so many lines above and below.
const NEARBY_LINES = 8;

const isUsualLabel = ({ kind, isPeg }: Token): boolean => isPeg || (kind !== "word" && kind !== "mark");
const isAnyWord = ({ kind, cue, shape }: Token): boolean =>
  kind !== "mark" && kind !== "number" && cue !== shape;

/** How many tokens it takes to number a line, as in "1." or "Step 1:", where a whole move follows. */
function numberingLength(tokens: Tokens): number {
  const at = tokens[0]?.kind === "word" && !tokens[0].cue && !tokens[0].isPeg ? 1 : 0;
  const isNumbering = tokens[at]?.kind === "number" && /^[.):]$/.test(tokens[at + 1]?.shape ?? "");
  return isNumbering && tokens.slice(at + 2).filter(({ kind }) => kind === "number").length > 1 ? at + 1 : 0;
}

/** Adds each pair of possible labels that stand near each other in a line, under what stands between them. */
function addUses(
  found: Map<string, Use[]>,
  tokens: Tokens,
  row: number,
  mayBeLabel: (token: Token) => boolean,
): void {
  const end = Math.min(tokens.length, COUNTED_TOKENS);
  let places: (RowPlace | undefined)[] | undefined;
  const add = (left: number, right: number, between: string): void => {
    const isInRow = areInRow(tokens, left, right);
    if (isInRow) places ??= rowPlacesIn(tokens);
    const place = isInRow ? places?.[left] : undefined;
    const kind = tokens[left].kind === "number" ? "#" : "@";
    const key = place ? `${kind}${place.index}/${place.length}${between}` : kind + between;
    const use = { row, tokens, left, right, place };
    const uses = found.get(key);
    if (uses) uses.push(use);
    else found.set(key, [use]);
  };
  for (let left = numberingLength(tokens); left < end; left++) {
    if (!mayBeLabel(tokens[left])) continue;
    let between = "";
    for (let right = left + 1; right < end && right - left <= LONGEST_LINK; right++) {
      if (mayBeLabel(tokens[right]) && areAlike(tokens[left], tokens[right])) add(left, right, between);
      between += ` ${tokens[right].shape}`;
    }
  }
}

/** The uses of each possible link. */
function countUses(lines: readonly Tokens[], mayBeLabel: (token: Token) => boolean): Use[][] {
  const found = new Map<string, Use[]>();
  for (const [row, tokens] of lines.entries()) addUses(found, tokens, row, mayBeLabel);
  return [...found.values()];
}

/** A row of a move has two or three values, or four on a line that has little else. */
function isLikelyRow({ length }: RowPlace, tokens: Tokens): boolean {
  return length <= 3 || (length === 4 && tokens.length <= 7 && tokens[1].kind !== "word");
}

/** Whether a link that counting cannot prove looks like a move's. `isAlone` says that no other link is known. */
function isPlausible({ uses, between, isDirected, place, labels }: Candidate, isAlone: boolean): boolean {
  const [{ tokens, left, right, row }] = uses;
  const arePegs = tokens[left].isPeg && tokens[right].isPeg;
  const isLegend =
    between.length > 1 && new Set(tokens.filter(({ kind }) => kind === "upper").map(labelOf)).size > 2;
  if (isLegend || (place && !isLikelyRow(place, tokens))) return false;
  if (isDirected && between.length < 5 && (arePegs || tokens[left].kind === "upper")) return true;
  if (place && arePegs && tokens[right + 1]?.shape === "]") return true;
  const isOneRun = (uses.at(-1) as Use).row - row < uses.length;
  const isWorded = between[0] === "->" || (isDirected && tokens[left - 1]?.cue === "from");
  // Words such as "start" and "end" are in many sentences.
  const hasSurePegs = arePegs && (tokens[left].kind !== "word" || between.length < 3 || labels.size > 2);
  return isAlone && isOneRun && (isWorded || hasSurePegs);
}

/** Among the moves of another link, a link is their second wording or else no move at all. */
function suits(link: Candidate, owners: readonly (Link | undefined)[]): boolean {
  const ownerNear = ({ row }: Use): Link | undefined => {
    const above = owners.slice(Math.max(0, row - NEARBY_LINES), row);
    const below = owners.slice(row, row + NEARBY_LINES + 1);
    return owners[row - 1] ?? owners[row + 1] ?? (below.some(Boolean) ? above.find(Boolean) : undefined);
  };
  const near = link.uses.map(ownerNear).filter((owner) => owner !== undefined);
  if (near.length * 2 <= link.uses.length) return true;
  const [other] = near;
  const sharesWord = link.between.some((shape) => other.between.includes(shape));
  if (!link.isCounted && !sharesWord && !(link.isDirected && link.between.length === 1)) return false;
  const isAlike = other.isDirected === link.isDirected && !link.place && !other.place;
  return isAlike && other.kind === link.kind && [...link.labels].every((label) => other.labels.has(label));
}

/** The lines that are worth counting in. The others are left empty. */
function linesToCount(lines: readonly Tokens[], owners: readonly (Link | undefined)[]): Tokens[] {
  let alike = 0;
  return lines.map((tokens, row) => {
    alike = tokens.length === lines[row - 1]?.length ? alike + 1 : 0;
    return owners[row] || alike >= COUNTED_ALIKE ? [] : tokens;
  });
}

/** A few lines of the commonest length, or all of a few. The others are left empty. */
function sampleOf(lines: readonly Tokens[]): Tokens[] {
  const [[usual] = []] = ranked(lines.map(({ length }) => length).filter(Boolean));
  let taken = 0;
  return lines.map((tokens) => {
    const isTaken = (tokens.length === usual || lines.length < NEARBY_LINES) && taken++ < COUNTED_ALIKE;
    return isTaken ? tokens.slice(0, COUNTED_TOKENS / 2) : [];
  });
}

/** The links of a text's lines, the best first. The `known` ones keep their lines. */
export function findLinks(
  lines: readonly Tokens[],
  known: readonly Link[],
  pegs: number,
  names: ReadonlySet<string>,
): Link[] {
  const rateAll = (all: readonly (readonly Use[])[]): Candidate[] =>
    all
      .map((uses) => (uses.length > 0 ? rate(uses, pegs, names) : undefined))
      .filter((candidate) => candidate !== undefined)
      .sort((a, b) => b.score - a.score);
  const owners = lines.map((tokens) => known.find((link) => usesIn(tokens, link).length > 0));
  const free = linesToCount(lines, owners);
  let candidates = rateAll(countUses(free, isUsualLabel));
  // Trying every word as a peg's name is slow, and seldom needed.
  const [best] = candidates;
  if (known.length === 0 && (!best || best.kind === "word" || !(best.isCounted || best.isDirected))) {
    const others = candidates.filter(({ kind }) => kind !== "word").map(({ uses }) => uses);
    candidates = rateAll([...others, ...countUses(sampleOf(free), isAnyWord)]);
  }
  const links = [...known];
  while (links.length < MAX_LINKS) {
    const next = candidates.find(
      (link) => (link.isCounted || isPlausible(link, links.length === 0)) && suits(link, owners),
    );
    if (!next) break;
    links.push(next);
    for (const [row, tokens] of lines.entries())
      if (!owners[row] && usesIn(tokens, next).length > 0) owners[row] = next;
    candidates = rateAll(candidates.map(({ uses }) => uses.filter(({ row }) => !owners[row])));
  }
  return links;
}
