// `randomPuzzle`: puzzles from a seed, at an exact distance from the goal.
// Users save seeds, so no change here may alter the puzzle that a seed gives.
import { nearest } from "../plan/distance.js";
import { refuseBeyondSearch } from "../plan/search.js";
import { classicDistance } from "../plan/three-pegs.js";
import { endOf, type Placement, placementOf, positionOf } from "../puzzle/position.js";
import { readPuzzle, type Setup } from "../puzzle/puzzle.js";
import { pairsOf } from "../puzzle/rules.js";
import type { Position, Puzzle } from "../puzzle/types.js";
import { readIndex, readOptions } from "../puzzle/validate.js";
import { counted, describe, grouped } from "../text/messages.js";
import { anyRuleStart, type Drawn } from "./any-rule.js";
import { classicStart, outlyingGoal } from "./classic.js";
import { SeededRandom } from "./seeded-random.js";

/**
 * What to draw.
 *
 * @example
 * const options: RandomOptions = { seed: "week 3", disks: 6, distance: 20 };
 */
export interface RandomOptions extends Omit<Puzzle, "from"> {
  /** The same seed gives the same puzzle, on every runtime and in every release. 7, 7n and "7" are one seed. */
  seed: number | bigint | string;
  /** The length of the shortest solution. Without it, any but 0. */
  distance?: number | bigint;
}

/** @internal No start is as far as was asked. */
export class TooFarError extends RangeError {}

const TRIES = 24;

function startAt(random: SeededRandom, setup: Setup, goal: Placement, distance: bigint): Drawn {
  if (distance === 0n) return goal;
  if (setup.pegs > 3 || !setup.rule.isClassic) return anyRuleStart(random, setup, goal, distance);
  const start = classicStart(random, goal, distance);
  if (start) return start;
  // Whatever the goal, the farthest start is a whole tower.
  const distances = [0, 1, 2].map((peg) => classicDistance(goal, goal.length, peg));
  return { greatest: distances.sort((a, b) => (a < b ? -1 : 1))[2], isCertain: true };
}

/** A random goal first, then those that leave more room. */
function* goalsFor(
  random: SeededRandom,
  { disks, pegs, rule }: Setup,
  distance: bigint,
): Generator<Placement> {
  for (let left = pegs ** disks < 5000 ? TRIES : 1; left > 0; left--) yield random.placement(disks, pegs);
  if (pegs === 3 && rule.isClassic && distance >> BigInt(disks) === 0n)
    yield outlyingGoal(random, disks, distance);
  // Under the classic rule all towers are alike.
  for (const peg of random.shuffled(Array(pegs).keys()).slice(0, rule.isClassic ? 1 : pegs))
    yield placementOf(peg, disks);
}

function drawAt(
  random: SeededRandom,
  setup: Setup,
  fixedGoal: Placement | undefined,
  distance: bigint,
): [Placement, Placement] {
  let greatest = 0n;
  let isCertain = false;
  for (const goal of fixedGoal ? [fixedGoal] : goalsFor(random, setup, distance)) {
    const drawn = startAt(random, setup, goal, distance);
    if (!("greatest" in drawn)) return [drawn, goal];
    if (drawn.greatest > greatest) greatest = drawn.greatest;
    isCertain = drawn.isCertain && (fixedGoal !== undefined || (setup.pegs === 3 && setup.rule.isClassic));
  }
  const finding = isCertain
    ? `No start is ${counted(distance, "move")} from the goal; the greatest distance is`
    : `No start was found ${counted(distance, "move")} from the goal; the greatest distance found is`;
  throw new TooFarError(`${finding} ${grouped(greatest)}. Ask for less, or for more disks.`);
}

function drawUnsolved(
  random: SeededRandom,
  setup: Setup,
  fixedGoal: Placement | undefined,
): [Placement, Placement] {
  const { disks, pegs, rule } = setup;
  for (let left = disks > 100 ? 1 : TRIES; left > 0; left--) {
    const from = random.placement(disks, pegs);
    const to = fixedGoal ?? random.placement(disks, pegs);
    // The named rules lead from anywhere to anywhere.
    const isJoined = (): boolean =>
      rule.name !== undefined ||
      rule.isClassic ||
      nearest([{ ...setup, from: endOf(from), to: endOf(to) }]) !== undefined;
    if (from.join() !== to.join() && isJoined()) return [from, to];
  }
  return drawAt(random, setup, fixedGoal, 1n);
}

/**
 * A puzzle from a seed, between two positions. Under the classic rule on three pegs, each start at the distance is
 * as likely as any other.
 *
 * @throws TypeError or RangeError for bad options, and RangeError for a distance that cannot be had.
 * @example
 * solve(randomPuzzle({ seed: 1, disks: 64, distance: 100 })).count; // 100n
 */
export function randomPuzzle(options: RandomOptions): Required<Puzzle> & { from: Position; to: Position } {
  const {
    seed,
    distance: given,
    ...puzzle
  } = readOptions("the options", options, ["seed", "disks", "pegs", "rule", "distance", "to"]);
  if (typeof seed !== "string" && typeof seed !== "bigint" && !Number.isFinite(seed))
    throw new TypeError(`seed must be a number or a string, not ${describe(seed)}.`);
  const setup = readPuzzle(puzzle);
  const { disks, pegs, rule } = setup;
  const distance = given === undefined ? undefined : readIndex("distance", given);
  if (distance !== undefined && distance < 0n)
    throw new RangeError(`distance must be 0 or more, not ${distance}.`);
  refuseBeyondSearch(disks, pegs, rule);
  const random = new SeededRandom(`${seed}`);
  const goal = puzzle.to === undefined ? undefined : placementOf(setup.to, disks);
  const [from, to] = (
    distance === undefined ? drawUnsolved(random, setup, goal) : drawAt(random, setup, goal, distance)
  ).map((end) => positionOf(end, disks, pegs));
  return { disks, pegs, from, to, rule: rule.name ?? pairsOf(rule) };
}
