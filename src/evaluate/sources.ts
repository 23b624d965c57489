// The puzzles of one size and distance, in the order that a seed gives, each of them once.
import { puzzleOf } from "../board/saved.js";
import { nearest } from "../plan/distance.js";
import { type Placement, placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import { layersRound, placementAt } from "../random/any-rule.js";
import { randomPuzzle } from "../random/puzzle.js";
import { SeededRandom } from "../random/seeded-random.js";

// After this many repeats in a row, a small kind is listed whole. A large one is tried for longer.
const REPEATS = 30;
const MAX_LISTED_POSITIONS = 3 ** 8;

/** Tells a puzzle from all others of its size. A rare clash of long keys costs one more draw. */
function keyOf({ disks, from, to }: Setup): string {
  return [from, to]
    .map((end) => Buffer.from(placementOf(end, disks).subarray(0, 200)).toString("latin1"))
    .join("|");
}

/** Every start at a distance from the goal, or at any but 0. */
function* startsFor(size: Setup, goal: Placement, distance: bigint | undefined): Generator<Placement> {
  if (distance === 0n) return yield goal;
  let depth = 0n;
  for (const layer of layersRound(size, goal)) {
    depth++;
    if (distance === undefined || depth === distance)
      for (const start of layer) yield placementAt(start, size.disks, size.pegs);
    if (depth === distance) return;
  }
}

function* everyPuzzle(random: SeededRandom, size: Setup, distance: bigint | undefined): Generator<Setup> {
  const { disks, pegs } = size;
  for (const goal of random.shuffled(Array(pegs ** disks).keys())) {
    const to = placementAt(goal, disks, pegs);
    for (const from of startsFor(size, to, distance)) yield { ...size, from, to };
  }
}

export function* randomPuzzles(seed: string, size: Setup, distance: bigint | undefined): Generator<Setup> {
  const { disks, pegs, rule } = puzzleOf(size);
  const isSmall = pegs ** disks <= MAX_LISTED_POSITIONS;
  const seen = new Set<string>();
  for (let draw = 0, repeats = 0; repeats < (isSmall ? REPEATS : 20 * REPEATS); draw++) {
    const setup = readPuzzle(randomPuzzle({ seed: `${seed} ${draw}`, disks, pegs, rule, distance }));
    const key = keyOf(setup);
    repeats = seen.has(key) ? repeats + 1 : 0;
    seen.add(key);
    if (repeats === 0) yield setup;
  }
  if (!isSmall) return;
  for (const setup of everyPuzzle(new SeededRandom(seed), size, distance))
    if (!seen.has(keyOf(setup))) yield readPuzzle(puzzleOf(setup));
}

export function* towerPuzzles(seed: string, size: Setup): Generator<Setup> {
  const { pegs } = size;
  for (const pair of new SeededRandom(seed).shuffled(Array(pegs * pegs).keys())) {
    const setup = { ...size, from: Math.floor(pair / pegs), to: pair % pegs };
    if (setup.from !== setup.to && nearest([setup])) yield setup;
  }
}
