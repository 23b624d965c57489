import type { Position } from "./types.js";

export const RULES = ["classic", "cyclic", "adjacent"] as const;
export type Rule = (typeof RULES)[number];

export type Breach =
  "empty-peg" | "larger-on-smaller" | "not-on-top" | "same-peg" | "unknown-peg" | "against-rule";

export function allows(rule: Rule, from: number, to: number): boolean {
  return rule === "classic" || (rule === "cyclic" ? to === (from + 1) % 3 : from === 1 || to === 1);
}

/** The rule that a move would break, if any. `disk` is the one that the move names, if it names one. */
export function findBreach(
  position: Position,
  rule: Rule,
  from: number,
  to: number,
  disk?: number,
): Breach | undefined {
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
export function explainBreach(
  breach: Breach,
  position: Position,
  rule: Rule,
  move: { from: number; to: number; disk?: number },
  names: readonly string[],
  firstDisk = 1,
): string {
  const { from, to, disk = 0 } = move;
  const named = (size: number): string => `disk ${size - 1 + firstDisk}`;
  const top = (peg: number): string => named(position[peg][position[peg].length - 1]);
  switch (breach) {
    case "unknown-peg":
      return `there is no peg ${position[from] ? to : from}; the pegs are ${names.join(", ")}`;
    case "same-peg":
      return `it starts and ends on peg ${names[from]}`;
    case "empty-peg":
      return `peg ${names[from]} is empty`;
    case "against-rule":
      return `the ${rule} rule allows no move from peg ${names[from]} to peg ${names[to]}`;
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
