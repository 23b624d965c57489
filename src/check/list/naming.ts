import { describe } from "../../puzzle/input.js";
import { findPeg, letterNames, numberNames } from "../../puzzle/names.js";
import { FIRST_NAME } from "../line/tokens.js";
import { PLACES, ROLES, SERIES } from "../line/vocabulary.js";
import type { Task } from "../task.js";

/** For each peg, the words that name it. */
type Scheme = readonly (readonly string[])[];

export interface Naming {
  readonly names: readonly string[];
  readonly inferred: boolean;
  /** -1 for a label that names no peg. */
  pegOf(label: string): number;
}

function alone(names: readonly string[]): Scheme {
  return names.map((name) => [name]);
}

function findIn(scheme: Scheme, label: string): number {
  const lower = label.toLowerCase();
  return scheme.findIndex((words) => words.some((word) => word.toLowerCase() === lower));
}

/** The schemes in words that a list could be using: those whose first name it has. */
function wordSchemes({ setup: { pegs, from, to } }: Task, labels: readonly string[]): Scheme[] {
  const uses = (words: readonly string[]): boolean =>
    labels.some((label) => words.includes(label.toLowerCase()));
  const schemes = SERIES.filter((series) => series.length >= pegs && uses(series.slice(0, 1))).map((series) =>
    alone(series.slice(0, pegs)),
  );
  if (pegs > 3) return schemes;
  if (uses([...PLACES[0], "right", "r"])) schemes.push(PLACES);
  if (!uses([...ROLES[0], "target", "destination"])) return schemes;
  // Beside a D for destination, a T is the temporary peg.
  const roles =
    uses(["d"]) && !uses(["a", "h", "i"])
      ? [ROLES[0], [...ROLES[1], "t"], ROLES[2].filter((word) => word !== "t")]
      : ROLES;
  const isTowers = typeof from === "number" && typeof to === "number" && from !== to;
  return [
    ...schemes,
    isTowers ? [0, 1, 2].map((peg) => roles[peg === from ? 0 : peg === to ? 2 : 1]) : roles,
  ];
}

function namingOf(scheme: Scheme, labels: readonly string[], inferred: boolean): Naming {
  const known = new Map<string, number>();
  return {
    names: scheme.map((words, peg) => labels.find((label) => findIn(scheme, label) === peg) ?? words[0]),
    inferred,
    pegOf(label) {
      const peg = known.get(label) ?? findIn(scheme, label);
      if (peg >= 0) known.set(label, peg);
      return peg;
    },
  };
}

/**
 * Settles what the labels of a list mean from the labels alone, never from which reading is legal.
 * `counts` says how often each is used. `ownFirst` is the first peg's number if the list is in one of our own formats.
 */
export function settleNames(
  task: Task,
  counts: ReadonlyMap<string, number>,
  ownFirst: number | undefined,
): Naming | { reason: "ambiguous" | "unknown-peg"; message: string } {
  const { names, setup } = task;
  // Our JSON formats count pegs from 0 whatever their names are.
  if (names && (ownFirst !== 0 || names.some((name) => /^\d+$/.test(name)))) {
    const pegOf = (label: string): number => {
      const masked = label.charCodeAt(0) - FIRST_NAME;
      return masked >= 0 && masked < names.length ? masked : findPeg(label, names);
    };
    return { names, inferred: false, pegOf };
  }
  const distinct = [...counts.keys()];
  const numbers = (ownFirst === undefined ? [0, 1] : [ownFirst, 1 - ownFirst]).map((first) =>
    numberNames(setup.pegs, first),
  );
  const [best, second] = [...[letterNames(setup.pegs), ...numbers].map(alone), ...wordSchemes(task, distinct)]
    .map((scheme) => ({
      scheme,
      covered: distinct.reduce(
        (sum, label) => sum + (findIn(scheme, label) < 0 ? 0 : (counts.get(label) as number)),
        0,
      ),
    }))
    .sort((a, b) => b.covered - a.covered);
  const fix = "Give the names in order, with --names or the names option";
  if (best.covered * 2 < [...counts.values()].reduce((sum, count) => sum + count, 0)) {
    return {
      reason: "unknown-peg",
      message: `the order of the pegs ${describe(distinct.slice(0, 16).join(", "))} is unknown. ${fix}`,
    };
  }
  const [naming, rival] = [best, second].map(({ scheme }) => namingOf(scheme, distinct, true));
  const isTie =
    second.covered === best.covered && distinct.some((label) => naming.pegOf(label) !== rival.pegOf(label));
  if (!isTie || ownFirst !== undefined) return naming;
  return {
    reason: "ambiguous",
    message: `the pegs may be ${naming.names.join(",")} or ${rival.names.join(",")}. ${fix}`,
  };
}
