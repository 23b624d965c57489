// A start at an exact distance under any rule, on any number of pegs.
import { nearest } from "../plan/distance.js";
import { DistanceTable } from "../plan/distance-table.js";
import { Positions } from "../plan/neighbours.js";
import { playTo } from "../plan/seek.js";
import { endOf, type Placement, placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { SeededRandom } from "./seeded-random.js";

/** With no start that far, the greatest distance found, and whether none is greater. */
export type Drawn = Placement | { readonly greatest: bigint; readonly isCertain: boolean };

const MAX_TABLED = 2 ** 16;

export function placementAt(code: number, disks: number, pegs: number): Placement {
  return new Uint8Array(disks).map((_, disk) => Math.floor(code / pegs ** disk) % pegs);
}

/** The positions at each distance from a goal, from 1 up, as numbers in base `pegs`. */
export function* layersRound({ disks, pegs, rule }: Setup, goal: Placement): Generator<readonly number[]> {
  const distances = new DistanceTable(
    new Positions(pegs, disks),
    rule,
    goal.reduceRight((code, peg) => code * pegs + peg, 0),
  );
  for (let layer = distances.advance(); layer?.length !== 0; layer = distances.advance())
    if (layer) yield layer;
}

function fromTable(random: SeededRandom, setup: Setup, goal: Placement, distance: bigint): Drawn {
  let greatest = 0n;
  for (const layer of layersRound(setup, goal)) {
    if (++greatest === distance)
      return placementAt(Uint32Array.from(layer).sort()[random.below(layer.length)], setup.disks, setup.pegs);
  }
  return { greatest, isCertain: true };
}

/** Every part of a shortest way is itself shortest, so following one from a far start gives a nearer start. */
function alongRoute(random: SeededRandom, setup: Setup, goal: Placement, distance: bigint): Drawn {
  const { disks, pegs } = setup;
  let greatest = 0n;
  const towers = random.shuffled(Array(pegs).keys()).map((peg) => placementOf(peg, disks));
  // Under a rule that can move no tower, only a few small disks ever move.
  const near = [1, 2, 2, 3, 3, 4].map((height) =>
    goal.map((peg, disk) => (disk < height ? random.below(pegs) : peg)),
  );
  for (const start of [random.placement(disks, pegs), ...towers, ...near]) {
    const way = nearest([{ ...setup, from: endOf(start), to: endOf(goal) }]);
    if (way && way.count >= distance) return playTo(way.plan, start.slice(), way.count - distance);
    if (way && way.count > greatest) greatest = way.count;
  }
  return { greatest, isCertain: false };
}

export function anyRuleStart(random: SeededRandom, setup: Setup, goal: Placement, distance: bigint): Drawn {
  const { disks, pegs, rule } = setup;
  const plansQuickly = pegs === 3 || (pegs === 4 && rule.isClassic);
  return (plansQuickly && pegs ** disks > MAX_TABLED ? alongRoute : fromTable)(random, setup, goal, distance);
}
