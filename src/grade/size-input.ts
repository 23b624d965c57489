// Finds how a program takes its size. Only whether its output follows the size counts, never whether it is right.

import { printedIn } from "./causes.js";
import type { Trial } from "./trial.js";

export interface SizeInput {
  /** As the results name it. */
  readonly name: string;
  readonly stdin: string;
  readonly args: readonly string[];
  /** The names that it types, if any. */
  readonly pegNames?: readonly string[];
}

/** Runs the program for a number of disks. */
export type Probe = (input: SizeInput, disks: number) => Promise<Trial>;

const SMALLER = 3;
const LARGER = 4;
// How well an output follows the size.
const NOT_AT_ALL = 0;
const IN_LENGTH = 1;
const IN_MOVES = 2;
const IN_MOVES_AND_ENDS_WELL = 3;

/** In the order that they are tried. */
export function sizeInputs(names: readonly string[] | undefined): SizeInput[] {
  const withNames = (names: readonly string[], separator: string): SizeInput => ({
    name: `stdin, then ${names.join(" ")}${separator === " " ? " on one line" : ""}`,
    stdin: `{disks}\n${names.join(separator)}\n`,
    args: [],
    pegNames: names,
  });
  return [
    { name: "stdin", stdin: "{disks}\n", args: [] },
    withNames(names ?? ["A", "B", "C"], "\n"),
    { name: "argument", stdin: "", args: ["{disks}"] },
    withNames(names ?? ["A", "B", "C"], " "),
    ...(names ? [] : [withNames(["1", "2", "3"], "\n")]),
  ];
}

interface ReadTrial extends Trial {
  readonly moves: readonly unknown[];
}

const withMoves = (trial: Trial): ReadTrial => ({
  ...trial,
  moves: printedIn({ ...trial, options: { ...trial.options, disks: undefined } }).moves,
});

const endWell = (...trials: Trial[]): boolean => trials.every(({ ending }) => ending.kind === "done");

function howWellItFollows(smaller: ReadTrial, larger: ReadTrial): number {
  if (larger.moves.length > smaller.moves.length)
    return endWell(smaller, larger) ? IN_MOVES_AND_ENDS_WELL : IN_MOVES;
  return larger.isWhole && larger.output.length > 1.3 * smaller.output.length ? IN_LENGTH : NOT_AT_ALL;
}

function printsTheSame(smaller: ReadTrial, larger: ReadTrial): boolean {
  const isSame = JSON.stringify(smaller.moves) === JSON.stringify(larger.moves);
  return isSame && smaller.moves.length > 0 && endWell(smaller, larger);
}

interface Finding {
  readonly input: SizeInput;
  /** No input has any effect on the moves. */
  readonly isFixed: boolean;
  /** The runs that showed that it follows this input. */
  readonly probes: readonly Trial[];
}

export async function findSizeInput(inputs: readonly SizeInput[], probe: Probe): Promise<Finding> {
  let best: Finding = { input: inputs[0], isFixed: false, probes: [] };
  let bestRank = NOT_AT_ALL;
  let fixed: Finding | undefined;
  for (const input of inputs) {
    const first = await probe(input, SMALLER);
    if (first.ending.kind === "timeout" || first.ending.kind === "flood") continue;
    const smaller = withMoves(first);
    const larger = withMoves(await probe(input, LARGER));
    const rank = howWellItFollows(smaller, larger);
    if (rank > bestRank) {
      best = { input, isFixed: false, probes: [smaller, larger] };
      bestRank = rank;
    }
    if (rank === IN_MOVES_AND_ENDS_WELL) break;
    if (printsTheSame(smaller, larger)) fixed ??= { input, isFixed: true, probes: [] };
  }
  return fixed && bestRank < IN_MOVES ? fixed : best;
}
