import { describe } from "../text/messages.js";
import { packPegs } from "./move-code.js";
import type { Position } from "./types.js";
import { readChoice, readInteger } from "./validate.js";

/** Which moves are allowed. Equal rules are one object. */
export interface Rule {
  /** Undefined for a list of pairs. */
  readonly name: keyof typeof NAMED | undefined;
  /** Whether it allows every move. */
  readonly isClassic: boolean;
  /** For each peg, a bit for each peg that it may send a disk to, and for each that it may get one from. */
  readonly targets: readonly number[];
  readonly sources: readonly number[];
}

const NAMED = {
  classic: (): boolean => true,
  cyclic: (from: number, to: number, pegs: number): boolean => to === (from + 1) % pegs,
  adjacent: (from: number, to: number): boolean => Math.abs(from - to) === 1,
};

export const RULES = Object.keys(NAMED) as (keyof typeof NAMED)[];

const MAX_KEPT = 256;
const kept = new Map<string, Rule>();

function ruleOf(
  key: string,
  name: Rule["name"],
  pegs: number,
  isAllowed: (from: number, to: number, pegs: number) => boolean,
): Rule {
  const all = [...Array(pegs).keys()];
  const bits = (has: (other: number) => boolean): number =>
    all.reduce((mask, peg) => (has(peg) ? mask | (1 << peg) : mask), 0);
  const targets = all.map((from) => bits((to) => from !== to && isAllowed(from, to, pegs)));
  const sources = all.map((to) => bits((from) => ((targets[from] >> to) & 1) === 1));
  const rule = {
    name,
    targets,
    sources,
    isClassic: targets.every((mask, peg) => (mask | (1 << peg)) === 2 ** pegs - 1),
  };
  if (kept.size === MAX_KEPT) kept.clear();
  kept.set(key, rule);
  return rule;
}

export const CLASSIC = ruleOf("", "classic", 3, NAMED.classic);

export function readRule(value: unknown, pegs: number, names?: readonly string[]): Rule {
  if (value === "classic" && pegs === 3) return CLASSIC;
  if (!Array.isArray(value)) {
    const name = readChoice("rule, unless it is a list of [from, to] pairs,", value, RULES);
    return kept.get(name + pegs) ?? ruleOf(name + pegs, name, pegs, NAMED[name]);
  }
  const codes = Array.from(value, (pair) => {
    if (!Array.isArray(pair) || pair.length !== 2)
      throw new TypeError(`Each move of a rule must be a pair like [0, 1], not ${describe(pair)}.`);
    const [from, to] = Array.from(pair, (peg) => readInteger("Each peg of a rule", peg, 0, pegs - 1));
    if (from === to)
      throw new RangeError(
        `A rule cannot allow a move from peg ${names?.[from] ?? from} to itself. Leave that pair out.`,
      );
    return packPegs(from, to);
  });
  const key = `${pegs} ${[...new Set(codes)].sort()}`;
  return kept.get(key) ?? ruleOf(key, undefined, pegs, (from, to) => codes.includes(packPegs(from, to)));
}

/** The allowed moves as `[from, to]` pairs. */
export function pairsOf(rule: Rule): [number, number][] {
  const pegs = [...rule.targets.keys()];
  return pegs.flatMap((from) =>
    pegs.filter((to) => allows(rule, from, to)).map((to): [number, number] => [from, to]),
  );
}

export type ViolationReason =
  "empty-peg" | "larger-on-smaller" | "not-on-top" | "same-peg" | "unknown-peg" | "against-rule";

export function allows(rule: Rule, from: number, to: number): boolean {
  return ((rule.targets[from] >> to) & 1) === 1;
}

/** The rule that a move would break, if any. `disk` is the one that the move names, if it names one. */
export function findViolation(
  position: Position,
  rule: Rule,
  from: number,
  to: number,
  disk?: number,
): ViolationReason | undefined {
  const source = position[from];
  const target = position[to];
  if (source === undefined || target === undefined) return "unknown-peg";
  if (from === to) return "same-peg";
  if (source.length === 0) return "empty-peg";
  const top = source[source.length - 1];
  if (disk !== undefined && disk !== top) return "not-on-top";
  if (!allows(rule, from, to)) return "against-rule";
  return target.length > 0 && target[target.length - 1] < top ? "larger-on-smaller" : undefined;
}

/** Why a move is forbidden, in the words of whoever made it: their peg names, and disks from `firstDisk`. */
export function explainViolation(
  violation: ViolationReason,
  position: Position,
  rule: Rule,
  move: { from: number; to: number; disk?: number },
  names: readonly string[],
  firstDisk = 1,
): string {
  const { from, to, disk = 0 } = move;
  const named = (size: number): string => `disk ${size - 1 + firstDisk}`;
  const top = (peg: number): string => named(position[peg][position[peg].length - 1]);
  switch (violation) {
    case "unknown-peg":
      return `there is no peg ${position[from] ? to : from}; the pegs are ${names.join(", ")}`;
    case "same-peg":
      return `it starts and ends on peg ${names[from]}`;
    case "empty-peg":
      return `peg ${names[from]} is empty`;
    case "against-rule":
      return `the ${rule.name ? `${rule.name} ` : ""}rule allows no move from peg ${names[from]} to peg ${names[to]}`;
    case "larger-on-smaller":
      return `${top(from)} cannot go on the smaller ${top(to)} on peg ${names[to]}`;
    case "not-on-top": {
      const home = position.findIndex((stack) => stack.includes(disk));
      if (home < 0) return `there is no ${named(disk)}`;
      if (home === from) return `${named(disk)} is under ${top(from)} on peg ${names[from]}`;
      return `${named(disk)} is on peg ${names[home]}, not on peg ${names[from]}`;
    }
  }
}
