import { describe } from "../../puzzle/input.js";
import { findPeg, letterNames, numberNames } from "../../puzzle/names.js";
import { FIRST_NAME } from "../line/tokens.js";
import { PLACES, ROLES, SERIES } from "../line/vocabulary.js";
import type { Replay } from "../replay.js";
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

function namingOf(scheme: Scheme, labels: readonly string[]): Naming {
  const known = new Map(labels.map((label) => [label, findIn(scheme, label)]));
  return {
    names: scheme.map((words, peg) => labels.find((label) => known.get(label) === peg) ?? words[0]),
    inferred: true,
    pegOf: (label) => known.get(label) ?? findIn(scheme, label),
  };
}

/**
 * Settles what the labels of a list mean from the labels alone, never from which reading is legal.
 * Where they do not tell, it stops the replay at `line`. `labels` has every use of each. `ownFirst` is the first
 * peg's number if the list is in one of our own formats.
 */
export function settleNames(
  replay: Replay,
  labels: readonly string[],
  ownFirst: number | undefined,
  line: number,
): Naming | undefined {
  const { task } = replay;
  const { names, setup } = task;
  // Our JSON formats count pegs from 0 whatever their names are.
  if (names && (ownFirst !== 0 || names.some((name) => /^\d+$/.test(name)))) {
    const pegOf = (label: string): number => {
      const masked = label.charCodeAt(0) - FIRST_NAME;
      return masked >= 0 && masked < names.length ? masked : findPeg(label, names);
    };
    return { names, inferred: false, pegOf };
  }
  const distinct = [...new Set(labels)];
  const first = ownFirst ?? 0;
  const plain = [letterNames(setup.pegs), numberNames(setup.pegs, first), numberNames(setup.pegs, 1 - first)];
  const [[naming, covered], [rival, rivalCovered]] = [...plain.map(alone), ...wordSchemes(task, distinct)]
    .map((scheme) => {
      const candidate = namingOf(scheme, distinct);
      return [candidate, labels.filter((label) => candidate.pegOf(label) >= 0).length] as const;
    })
    .sort((a, b) => b[1] - a[1]);
  const fix = "Give the names in order, with --names or the names option";
  const isTie =
    covered === rivalCovered && distinct.some((label) => naming.pegOf(label) !== rival.pegOf(label));
  if (covered * 2 < labels.length) {
    const message = `the order of the pegs ${describe(distinct.slice(0, 16).join(", "))} is unknown. ${fix}`;
    replay.stop("unknown-peg", line, message, "unreadable");
  } else if (isTie && ownFirst === undefined) {
    replay.stop("ambiguous", line, `the pegs may be ${naming.names.join()} or ${rival.names.join()}. ${fix}`);
  } else return naming;
  return undefined;
}
