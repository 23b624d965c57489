// Settles what a list's labels mean from the labels alone, never from which reading is legal.

import type { Stop } from "../../puzzle/listener.js";
import { findPeg, letterNames, numberNames } from "../../puzzle/names.js";
import { describe } from "../../text/messages.js";
import type { ReadOptions } from "../types.js";
import { PLACES, ROLES, SERIES } from "../words.js";

/** For each peg, the words that name it, in lower case. */
type Scheme = readonly (readonly string[])[];

export interface Naming {
  readonly names: readonly string[];
  /** -1 for a label that names no peg. */
  pegOf(label: string): number;
}

const LETTERS = letterNames(16);
const FROM_ZERO = numberNames(16, 0);
const FROM_ONE = numberNames(16, 1);

function lookUp(names: readonly string[]): Naming {
  const pegOf = (label: string): number => {
    const peg = findPeg(label, names);
    // CSV doubles a quote.
    return peg < 0 ? findPeg(label.replaceAll('""', '"'), names) : peg;
  };
  return { names, pegOf };
}

function alone(names: readonly string[]): Scheme {
  return names.map((name) => [name.toLowerCase()]);
}

/** The schemes in words that a list could be using: those whose first name it has. */
function wordSchemes({ pegs, from, to }: ReadOptions, labels: readonly string[]): Scheme[] {
  const uses = (words: readonly string[]): boolean => labels.some((label) => words.includes(label));
  const schemes = SERIES.filter((series) => series.length >= pegs && uses(series.slice(0, 1))).map((series) =>
    alone(series.slice(0, pegs)),
  );
  if (pegs > 3) return schemes;
  if (uses([...PLACES[0], "right", "r"])) schemes.push(PLACES);
  if (!uses([...ROLES[0], "target", "destination"])) return schemes;
  // Beside a D for destination, a T is the temporary peg.
  const isTemporary = uses(["d"]) && !uses(["a", "h", "i"]);
  const [source, spare, target] = isTemporary
    ? [ROLES[0], [...ROLES[1], "t"], ROLES[2].filter((word) => word !== "t")]
    : ROLES;
  // Beside a source and a target, one more name can only be the spare.
  const others = labels.filter((label) => ![source, spare, target].some((words) => words.includes(label)));
  const roles = [source, others.length === 1 && labels.length === 3 ? [...spare, ...others] : spare, target];
  const isTowers = typeof from === "number" && typeof to === "number" && from !== to;
  return [
    ...schemes,
    isTowers ? [0, 1, 2].map((peg) => roles[peg === from ? 0 : peg === to ? 2 : 1]) : roles,
  ];
}

/** Each peg keeps the first label that names it, so two labels are never taken for one peg. */
function namingOf(scheme: Scheme, labels: readonly string[], defaults: readonly string[]): Naming {
  const names = scheme.map(
    (words, peg) => labels.find((label) => words.includes(label.toLowerCase())) ?? defaults[peg] ?? words[0],
  );
  return lookUp(names);
}

/** With any peg as the goal, only the start matters: it is the first label. */
function byAppearance({ pegs, from }: ReadOptions, labels: readonly string[]): Naming {
  const names = labels.slice(1, pegs);
  names.splice(Math.min(from as number, names.length), 0, labels[0]);
  const spare = [...LETTERS, ...FROM_ONE].filter((name) => findPeg(name, labels) < 0);
  while (names.length < pegs)
    names.splice(names.indexOf(labels[0]) < (from as number) ? 0 : names.length, 0, spare.shift() as string);
  return lookUp(names);
}

/** With any peg as the goal, whether the list's first label is the start. */
function startsRight({ from, to }: ReadOptions, naming: Naming, firstLabel: string): boolean {
  return to === "any" && naming.pegOf(firstLabel) === from;
}

/** Each scheme's naming with the uses that it explains, the most first. Half a use for starting right breaks a tie. */
function rankNamings(
  options: ReadOptions,
  counts: ReadonlyMap<string, number>,
  lowerLabels: readonly string[],
  firstNumber: number,
): { naming: Naming; covered: number }[] {
  const { pegs } = options;
  const labels = [...counts.keys()];
  const plain = [letterNames(pegs), numberNames(pegs, firstNumber), numberNames(pegs, 1 - firstNumber)];
  const candidates = [...plain.map(alone), ...wordSchemes(options, lowerLabels)].map((scheme, index) => {
    const naming = namingOf(scheme, labels, plain[index] ?? []);
    let covered = startsRight(options, naming, labels[0]) ? 0.5 : 0;
    for (const [label, count] of counts) if (naming.pegOf(label) >= 0) covered += count;
    return { naming, covered };
  });
  return candidates.sort((a, b) => b.covered - a.covered);
}

function withUnknownOrder(
  options: ReadOptions,
  labels: readonly string[],
  hasSpareLabel: boolean,
  line: number,
): Naming | Stop {
  const { from, to } = options;
  const startsAsTower = typeof from === "number";
  if (to === "any" && startsAsTower) return byAppearance(options, labels);
  const anyPegWouldDo = startsAsTower && !hasSpareLabel && typeof to === "number";
  const message = `the order of the pegs ${describe(labels.slice(0, 16).join(", "))} is unknown`;
  return {
    status: "unreadable",
    reason: "unknown-peg",
    line,
    message,
    remedy: anyPegWouldDo ? "names or any peg" : "names",
  };
}

/** `uses` has every use of each label. `ownFirst` is the first peg's number if the list is in a format of ours. */
export function settleNames(
  options: ReadOptions,
  uses: readonly string[],
  ownFirst: number | undefined,
  line: number,
): Naming | Stop {
  const { names, pegs, to } = options;
  // Our JSON formats count pegs from 0 whatever their names are.
  if (names && (ownFirst !== 0 || names.some((name) => /^\d+$/.test(name)))) {
    const naming = lookUp(names);
    if (uses.some((label) => naming.pegOf(label) >= 0)) return naming;
    const message = `the list's pegs ${describe([...new Set(uses)].slice(0, 16).join(", "))} are not among ${names.join(", ")}`;
    return { status: "unreadable", reason: "unknown-peg", line, message, remedy: "names" };
  }
  const counts = new Map<string, number>();
  for (const label of uses) counts.set(label, (counts.get(label) ?? 0) + 1);
  const labels = [...counts.keys()];
  // The usual names need no weighing of schemes.
  const usual = [LETTERS, FROM_ZERO, FROM_ONE].find(
    (series) => labels.length === pegs && labels.every((label) => series.indexOf(label) >>> 0 < pegs),
  );
  if (usual) return lookUp(usual.slice(0, pegs));
  const lower = [...new Set(labels.map((label) => label.toLowerCase()))];
  const [{ naming, covered }, rival] = rankNamings(options, counts, lower, ownFirst ?? 0);
  // One label too many is a slip in the list. Strange labels that fill a peg's place are names that we do not know.
  const hasSpareLabel = lower.length > pegs;
  const hasOneTypo =
    uses.length - covered <= 1 && covered > 0 && to !== "any" && lower.every(({ length }) => length < 3);
  const isKnown = covered >= uses.length || (hasSpareLabel ? covered * 2 > uses.length : hasOneTypo);
  if (!isKnown) return withUnknownOrder(options, labels, hasSpareLabel, line);
  const isTie =
    covered === rival.covered && labels.some((label) => naming.pegOf(label) !== rival.naming.pegOf(label));
  if (!isTie || ownFirst !== undefined || startsRight(options, naming, labels[0])) return naming;
  return {
    status: "unreadable",
    reason: "ambiguous",
    line,
    message: `the pegs may be ${naming.names.join()} or ${rival.naming.names.join()}`,
    remedy: "names",
  };
}

/** 0 if the list calls the smallest disk 0. One stray 0 in a list from 1 is a mistake, not a convention. */
export function firstDiskOf(named: readonly number[], disks: number | undefined): number {
  const times = (disk: number | undefined): number => named.filter((other) => other === disk).length;
  const zeros = times(0);
  return (named[0] === 0 || zeros * 4 > named.length) && zeros > times(disks) ? 0 : 1;
}
