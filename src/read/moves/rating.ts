// Rates a possible link by how much its uses vary as moves do.
import type { Token } from "../types.js";
import { isNamedDisk, type Link, labelOf, type RowPlace, ranked, type Tokens } from "./link.js";

/** A use of a link: the line, and the indexes of the two labels. */
export interface Use {
  readonly row: number;
  readonly tokens: Tokens;
  readonly left: number;
  readonly right: number;
  readonly place: RowPlace | undefined;
}

export interface Candidate extends Link {
  readonly uses: readonly Use[];
  readonly score: number;
  /** Three uses or more vary as moves do. Any other link needs a further sign that it is one. */
  readonly isCounted: boolean;
}

/** What a link's fit is multiplied by, for each thing that speaks for it or against it. */
const WEIGHTS = { directed: 1.5, unvaried: 0.4, skipsLabel: 0.8, wordsAsLabels: 0.9 };
/** What a use counts for that is no possible move: a little where the link is evident, and otherwise against it. */
const FAULT_WORTH = { evident: 0.25, doubtful: -2 };
// Of two links that fit alike, the shorter wins, and then the later.
const LENGTH_PENALTY = 1e-2;
const LATENESS_BONUS = 1e-5;
const USES_TO_COUNT = 3;
// An unusual order of the numbers needs more than a few moves to show it.
const USES_IF_UNUSUAL = 5;
const CROSSES_ENTRIES = /[\])}][,;]|^[^[\](){}]+[\])}]/;

interface Tally {
  readonly labels: ReadonlySet<string>;
  /** The uses with two different labels of those, and the others. */
  readonly good: number;
  readonly faults: number;
  /** Whether both sides take several labels, and share some. */
  readonly varies: boolean;
}

function tallyOf(uses: readonly Use[], pegs: number, names: ReadonlySet<string>): Tally {
  const all: string[] = [];
  for (const { tokens, left, right } of uses) all.push(labelOf(tokens[left]), labelOf(tokens[right]));
  const frequent = ranked(all).map(([label]) => label);
  const labels = names.has(frequent[0]) ? names : new Set(frequent.slice(0, pegs));
  const lefts = new Set<string>();
  const rights = new Set<string>();
  let good = 0;
  let ascending = 0;
  for (let at = 0; at < all.length; at += 2) {
    const left = all[at];
    const right = all[at + 1];
    if (left === right || !labels.has(left) || !labels.has(right)) continue;
    good++;
    if (left < right) ascending++;
    lefts.add(left);
    rights.add(right);
  }
  // The pegs of a position come in order, while moves go both ways.
  const isSorted = pegs === 3 && good > 3 && (ascending === 0 || ascending === good);
  const varies =
    lefts.size > 1 && rights.size > 1 && [...lefts].some((label) => rights.has(label)) && !isSorted;
  return { labels, good, faults: uses.length - good, varies };
}

/** Three letters in a row are a call's arguments, and a pair's second value begins no move. */
function canBeInRow(place: RowPlace | undefined, kind: Token["kind"]): boolean {
  return !place || ((place.length <= 2 || kind === "number") && place.index < place.length - 1);
}

/** Whether a third peg or number stands inside the link. */
function holdsLabel(inner: Tokens, kind: Token["kind"], labels: ReadonlySet<string>): boolean {
  const isLabel = ({ shape, isPeg }: Token): boolean =>
    kind === "number" || labels.has(shape) || (kind === "upper" && isPeg);
  return inner.some((token) => token.kind === kind && isLabel(token));
}

/** Which way a word or an arrow inside the link says that the move goes, if one does. */
function directionOf(inner: Tokens): { isForward: boolean; isReversed: boolean } {
  const isForward = inner.some(({ cue }) => cue === "to");
  const isLeftArrow = inner.length === 1 && inner[0].shape === "<";
  return { isForward, isReversed: !isForward && (isLeftArrow || inner.some(({ cue }) => cue === "from")) };
}

function weightOf(traits: Record<keyof typeof WEIGHTS, boolean>): number {
  let weight = 1;
  if (traits.directed) weight *= WEIGHTS.directed;
  if (traits.unvaried) weight *= WEIGHTS.unvaried;
  if (traits.skipsLabel) weight *= WEIGHTS.skipsLabel;
  if (traits.wordsAsLabels) weight *= WEIGHTS.wordsAsLabels;
  return weight;
}

/** Undefined for what cannot be the link of a move. */
export function rate(uses: readonly Use[], pegs: number, names: ReadonlySet<string>): Candidate | undefined {
  const [{ tokens, left, right, place }] = uses;
  const { kind } = tokens[left];
  const inner = tokens.slice(left + 1, right);
  const between = inner.map(({ shape }) => shape);
  const { isForward, isReversed } = directionOf(inner);
  const hasSign = isForward || isReversed || (tokens[left].isPeg && tokens[right].isPeg);
  if ((uses.length < USES_TO_COUNT && !hasSign) || !canBeInRow(place, kind)) return undefined;
  if (CROSSES_ENTRIES.test(between.join(""))) return undefined;

  const { labels, good, faults, varies } = tallyOf(uses, pegs, names);
  // In "disk 1 to 3" the first number may be the disk.
  if (isNamedDisk(tokens, left) && (faults > 0 || !isForward)) return undefined;
  const skipsLabel = holdsLabel(inner, kind, labels);
  const isDirected = (isForward || isReversed) && !skipsLabel;
  const valuesAfter = place ? place.length - place.index - 2 : 0;
  const isUnusual = kind === "number" && (skipsLabel || valuesAfter > 0);
  if ((skipsLabel && !varies) || (isUnusual && good < USES_IF_UNUSUAL)) return undefined;

  // With a word, an arrow, or the pegs last in their row, the link is evident, and a bad use is the writer's mistake.
  const endsRow = place !== undefined && place.length > 2 && valuesAfter === 0;
  const isEvident = (isDirected && isForward && kind !== "word") || endsRow;
  const fit = good + faults * FAULT_WORTH[isEvident ? "evident" : "doubtful"];
  if (fit <= 0) return undefined;
  const hasWordLabels = kind === "word" || tokens[right].kind === "word";
  const weight = weightOf({
    directed: isDirected,
    unvaried: !varies,
    skipsLabel,
    wordsAsLabels: hasWordLabels,
  });
  const score = fit * weight + left * LATENESS_BONUS - between.length * LENGTH_PENALTY;
  const isCounted = varies && good >= USES_TO_COUNT && good > faults;
  return { between, kind, place, labels, isDirected, isReversed, uses, score, isCounted };
}
