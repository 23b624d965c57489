// Finds how a program takes its size. Only whether its output follows the size counts, never whether it is right.

import { printedIn } from "./causes.js";
import type { Trial } from "./run/trial.js";

export interface SizeInput {
  /** As the results name it. */
  readonly name: string;
  readonly stdin: string;
  readonly args: readonly string[];
}

/** Runs the program for a number of disks. */
export type Probe = (input: SizeInput, disks: number) => Promise<Trial>;

const [SMALLER, LARGER] = [3, 4];

/** In the order that they are tried. */
export function sizeInputs(names: readonly string[] | undefined): SizeInput[] {
  const withNames = (names: readonly string[], separator: string): SizeInput => ({
    name: `stdin, then ${names.join(" ")}${separator === " " ? " on one line" : ""}`,
    stdin: `{disks}\n${names.join(separator)}\n`,
    args: [],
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

/** From 3, for more moves and a clean end, down to 0, for an output that owes nothing to the size. */
function howWellItFollows(smaller: ReadTrial, larger: ReadTrial): number {
  if (larger.moves.length > smaller.moves.length)
    return [smaller, larger].every(({ ending }) => ending.kind === "done") ? 3 : 2;
  return Number(larger.isWhole && larger.output.length > 1.3 * smaller.output.length);
}

function printsTheSame(smaller: ReadTrial, larger: ReadTrial): boolean {
  const hasEnded = [smaller, larger].every(({ ending }) => ending.kind === "done");
  return (
    hasEnded && smaller.moves.length > 0 && JSON.stringify(smaller.moves) === JSON.stringify(larger.moves)
  );
}

/** `isFixed`: no input has any effect on the moves. */
export async function findSizeInput(
  inputs: readonly SizeInput[],
  probe: Probe,
): Promise<{ input: SizeInput; isFixed: boolean }> {
  let [best, bestRank] = [inputs[0], 0];
  let fixed: SizeInput | undefined;
  for (const input of inputs) {
    const first = await probe(input, SMALLER);
    if (first.ending.kind === "timeout") continue;
    const [smaller, larger] = [first, await probe(input, LARGER)].map(withMoves);
    const rank = howWellItFollows(smaller, larger);
    if (rank > bestRank) [best, bestRank] = [input, rank];
    if (rank === 3) break;
    if (printsTheSame(smaller, larger)) fixed ??= input;
  }
  return fixed && bestRank < 2 ? { input: fixed, isFixed: true } : { input: best, isFixed: false };
}
