import { describe } from "../text/messages.js";

export function letterNames(pegs: number): string[] {
  return [..."ABCDEFGHIJKLMNOP".slice(0, pegs)];
}

export function numberNames(pegs: number, first: number): string[] {
  return Array.from({ length: pegs }, (_, peg) => String(first + peg));
}

export function readNames(value: unknown, pegs: number): readonly string[] {
  if (!Array.isArray(value) || !Array.from(value).every((name) => typeof name === "string")) {
    throw new TypeError(`names must be a list of strings like ["A", "B", "C"], not ${describe(value)}.`);
  }
  if (value.length !== pegs || new Set(value).size !== pegs || value.includes("")) {
    throw new RangeError(
      `names must be ${pegs} different names, one for each peg, not ${describe(value.join())}.`,
    );
  }
  return value.slice();
}

/** The peg that a person means by a name, or -1. Letter case counts only where it tells two pegs apart. */
export function findPeg(name: string, names: readonly string[]): number {
  const exact = names.indexOf(name);
  return exact >= 0 ? exact : names.findIndex((known) => known.toLowerCase() === name.toLowerCase());
}
