import type { CheckOptions } from "../index.js";
import { goalsOf } from "../judge/task.js";
import { letterNames } from "../puzzle/names.js";
import { PUZZLE_FIELDS, parseFraction, parseGoalOrAny } from "../puzzle/parse.js";
import { MAX_PEGS } from "../puzzle/position.js";
import { readPuzzle, type Setup } from "../puzzle/puzzle.js";
import { readChoice } from "../puzzle/validate.js";
import { describe } from "../text/messages.js";

const DEFAULT_DISKS = 5;
export const DEFAULT_SPEED = 2;

/** The puzzle in some attributes. The options have names only if those are not the defaults. */
export function readAttributes(attributes: Pick<Element, "getAttribute">): {
  options: CheckOptions;
  names: readonly string[];
} {
  const text = Object.fromEntries(
    PUZZLE_FIELDS.map((name) => [name, attributes.getAttribute(name) ?? undefined]),
  );
  const { puzzle, names } = parseGoalOrAny(text, "", true);
  return { options: text.names === undefined ? puzzle : { ...puzzle, names }, names };
}

/** A puzzle for each goal that will do. */
export function setupsFor({ disks, pegs, from, to, rule, names }: CheckOptions): Setup[] {
  const hasPosition = Array.isArray(from) || Array.isArray(to);
  const setup = readPuzzle(
    {
      disks: disks ?? (hasPosition ? undefined : DEFAULT_DISKS),
      pegs,
      from,
      to: to === "any" ? undefined : to,
      rule,
    },
    names ?? letterNames(MAX_PEGS),
  );
  return goalsOf(setup, to === "any").map((goal) => ({ ...setup, to: goal }));
}

export function readHints(text: string | null): "on" | "off" {
  return readChoice("hints", text ?? "on", ["on", "off"]);
}

export function readSpeed(text: string | null): number {
  if (text === null) return DEFAULT_SPEED;
  const [over, under] = parseFraction(text) ?? [0n, 1n];
  const speed = Number(over) / Number(under);
  if (speed > 0 && speed <= 1e30) return speed;
  throw new RangeError(`speed must be moves a second, above 0 and up to 1e30, not ${describe(text)}.`);
}
