// Reads what people type, in a flag, an attribute or a link. `name` is what an error calls the value.
import { describe } from "../text/messages.js";
import { findPeg, letterNames, readNames } from "./names.js";
import { MAX_DISKS, MAX_PEGS } from "./position.js";
import { countPegs } from "./puzzle.js";
import { RULES } from "./rules.js";
import type { Position, Puzzle } from "./types.js";

// Above the largest count, 3^10000, and still quick to compute.
const MAX_DIGITS = 6000;

/** An exact `[over, under]` from `1.5`, `1e18`, `2**63`, `2^64-1`, `1_000`, `1,000` or `1 234`. */
export function parseFraction(text: string): [bigint, bigint] | undefined {
  const plain = text
    .trim()
    .replace(/^\d{1,3}(?:[, ]\d{3})+(?![\d, ])|^\d+(?:_\d+)+/, (digits) => digits.replace(/[,_ ]/g, ""));
  const [, base, power, offset = "0"] = /^(\d+)(?:\^|\*\*)(\d+)([-+]\d+)?$/.exec(plain) ?? [];
  if (base !== undefined) {
    if (!(Math.log10(Math.max(2, Number(base))) * Number(power) <= MAX_DIGITS)) return undefined;
    const value = BigInt(base) ** BigInt(power) + BigInt(offset);
    return value < 0n ? undefined : [value, 1n];
  }
  const [, whole, decimals = "", exponent = "0"] =
    /^(?=\.?\d)(\d*)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(plain) ?? [];
  if (whole === undefined || plain.length > MAX_DIGITS || Math.abs(Number(exponent)) > MAX_DIGITS)
    return undefined;
  const shift = Number(exponent) - decimals.length;
  return [BigInt(whole + decimals) * 10n ** BigInt(Math.max(shift, 0)), 10n ** BigInt(Math.max(-shift, 0))];
}

/** It keeps the text, so that a caller can add advice of its own. */
export class NumberError extends RangeError {
  readonly numberText: string;

  constructor(requirement: string, text: string) {
    super(`${requirement}, not ${describe(text)}.`);
    this.numberText = text;
  }
}

export function parseCount(name: string, text: string): bigint {
  const [over, under] = parseFraction(text) ?? [1n, 2n];
  if (over % under === 0n) return over / under;
  throw new NumberError(`${name} must be a whole number from 0, such as 12, 1_000, 1e18 or 2**63`, text);
}

function parseInteger(name: string, text: string, least: number, most: number): number {
  const [over, under] = parseFraction(text) ?? [1n, 2n];
  if (over % under === 0n && over / under >= least && over / under <= most) return Number(over / under);
  throw new NumberError(`${name} must be a whole number from ${least} to ${most}`, text);
}

/** The disk counts in `20` or `10..28`. */
export function parseRange(text: string): number[] {
  const [first, last = first, extra] = text
    .split("..")
    .map((part) => parseInteger("The number of disks", part, 0, MAX_DISKS));
  if (last < first || extra !== undefined)
    throw new RangeError(`A range goes upwards, like 1..10, not ${describe(text)}.`);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The disk counts in `16,20` or `1..8,12`, in rising order. PowerShell turns the comma into a space. */
export function parseSizes(text: string): number[] {
  // As everywhere, 1,000 is a thousand.
  const parts = text
    .replace(/(?<=^|\.\.)(\d|10)[, ](\d{3})(?=$|\.\.)/g, "$1$2")
    .trim()
    .split(/(?<=\d)[, ]+(?=\d)/);
  return [...new Set(parts.flatMap(parseRange))].sort((a, b) => a - b);
}

export function parseSeconds(name: string, text: string): number {
  const [over, under] = parseFraction(text.replace(/s$/, "")) ?? [0n, 1n];
  if (over > 0n) return Number(over) / Number(under);
  throw new RangeError(`${name} must be seconds above 0, such as 5 or 0.5, not ${describe(text)}.`);
}

export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** `[[3],[2,1],[]]` or `[3] [2, 1] []` */
export function parsePosition(name: string, text: string): Position {
  const stacks = text.trim().replace(/^\[\s*(\[.*\])\s*\]$/s, "$1");
  const stack = /\[[\d\s,]*\]/g;
  if (!stacks.startsWith("[") || /[^\s,]/.test(stacks.replace(stack, ""))) {
    throw new RangeError(
      `${name} must be a position like [[3],[2,1],[]] or [3] [2, 1] [], not ${describe(text)}.`,
    );
  }
  return (stacks.match(stack) ?? []).map(numbersIn);
}

/** A rule's name, `A->B,B->C,C<->A` in the pegs' names, or pairs in JSON. */
export function parseRule(
  name: string,
  text: string,
  names: readonly string[],
  takesIndexes = false,
): Puzzle["rule"] {
  const named = RULES.find((rule) => rule === text.trim().toLowerCase());
  if (named) return named;
  if (/^\s*\[[\s\d,[\]]*\]\s*$/.test(text))
    return parseTable(text).map((pair) => pair.map(Number) as [number, number]);
  const pegOf = (label = ""): number => {
    const peg = findPeg(label.trim(), names);
    return peg < 0 && takesIndexes && /^\s*\d+\s*$/.test(label) ? Number(label) : peg;
  };
  return text
    .split(text.includes(",") || text.split(/->|→/).length < 3 ? "," : /(?<![>→\s])\s+(?![-<→\s])/)
    .flatMap((pair) => {
      const [from, arrow, to, extra] = pair.split(/(<?->|→|↔)/);
      const ends: [number, number] = [pegOf(from), pegOf(to)];
      if (!ends.includes(-1) && extra === undefined)
        return arrow === "->" || arrow === "→" ? [ends] : [ends, [ends[1], ends[0]] as const];
      const example = `${names[0]}->${names[1]},${names[1]}->${names[2]}`;
      throw new RangeError(
        `${name} must be one of ${RULES.join(", ")}, or moves like ${name.startsWith("--") ? `"${example}" in quotes` : example}, not ${describe(text)}.`,
      );
    });
}

/** The cells of `[[1,2],[3,4]]` or `1,2;3,4`, as text. */
export function parseTable(text: string): string[][] {
  return text
    .split(/[\];/]/)
    .map((row) => row.match(/[^\s,[]+/g) ?? [])
    .filter((row) => row.length > 0);
}

/** PowerShell hands `left,middle,right` over with spaces for the commas. */
export function splitNames(text: string): string[] {
  return text.includes(",") ? text.split(",").map((name) => name.trim()) : text.trim().split(/\s+/);
}

export const PUZZLE_FIELDS = ["disks", "pegs", "from", "to", "rule", "names"] as const;

/** Text is parsed. Any other value is taken to be as the library wants it, and is left for `readPuzzle` to check. */
type PuzzleText = Partial<Record<(typeof PUZZLE_FIELDS)[number], unknown>>;

function parsed<Value>(value: unknown, parse: (text: string) => Value): Value {
  return typeof value === "string" ? parse(value) : (value as Value);
}

/**
 * A puzzle and its peg names. `prefix` goes before a field's name in errors. With `takesIndexes`, an end that is
 * no peg's name may be its number from 0, as in the library.
 */
export function parsePuzzle(
  fields: PuzzleText,
  prefix: string,
  takesIndexes = false,
): { puzzle: Puzzle; names: readonly string[] } {
  const given = parsed<string[] | undefined>(fields.names, splitNames);
  const [from, to] = (["from", "to"] as const).map((end) =>
    parsed(fields[end], (text) =>
      /^\s*\[/.test(text) && !given?.includes(text.trim()) ? parsePosition(prefix + end, text) : text.trim(),
    ),
  );
  const disks = parsed(fields.disks, (text) => parseInteger("The number of disks", text, 0, MAX_DISKS));
  const pegs = parsed(fields.pegs, (text) => parseInteger(`${prefix}pegs`, text, 3, MAX_PEGS));
  const count = countPegs({ pegs, from, to } as Puzzle);
  const names = given === undefined ? letterNames(count) : readNames(given, count);
  const pegOf =
    (end: string) =>
    (text: string): number => {
      if (findPeg(text, names) >= 0) return findPeg(text, names);
      if (takesIndexes && /^\d+(?:\.0*)?$/.test(text)) return Number(text);
      throw new RangeError(
        `${prefix}${end} must be one of the pegs ${names.join(", ")}, or a position, not ${describe(text)}.`,
      );
    };
  const rule = parsed(fields.rule, (text) => parseRule(`${prefix}rule`, text, names, takesIndexes));
  return {
    puzzle: { disks, pegs, from: parsed(from, pegOf("from")), to: parsed(to, pegOf("to")), rule },
    names,
  };
}

/** As `parsePuzzle`, where the goal may also be "any". A peg of that name wins. */
export function parseGoalOrAny(
  text: PuzzleText,
  prefix: string,
  takesIndexes = false,
): { puzzle: Omit<Puzzle, "to"> & { to?: Puzzle["to"] | "any" }; names: readonly string[] } {
  const isAny = typeof text.to === "string" && text.to.trim().toLowerCase() === "any";
  const { puzzle, names } = parsePuzzle(isAny ? { ...text, to: undefined } : text, prefix, takesIndexes);
  const named = findPeg("any", names);
  return { puzzle: isAny ? { ...puzzle, to: named < 0 ? "any" : named } : puzzle, names };
}
