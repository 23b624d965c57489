import type { Costs } from "../puzzle/costs.js";
import { type End, placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { planFrameStewart } from "./frame-stewart.js";
import type { Steps } from "./neighbours.js";
import { type Plan, sequence } from "./plan.js";
import { maxSearchedDisks, planBySearch } from "./search.js";
import { planThreePegs } from "./three-pegs.js";
import { pricedTowersFor, towersFor } from "./towers.js";

const pegOf = (end: End, disk: number): number => (typeof end === "number" ? end : end[disk - 1]);

/** The largest disk that is out of place. Those under it never need to move. */
export function largestToMove({ disks, from, to }: Setup): number {
  let disk = from === to ? 0 : disks;
  while (disk > 0 && pegOf(from, disk) === pegOf(to, disk)) disk--;
  return disk;
}

/** Whether the plan is Frame–Stewart's, which needs no search. */
export function isFrameStewart({ pegs, rule, from, to }: Setup): boolean {
  return pegs > 3 && rule.isClassic && typeof from === "number" && typeof to === "number";
}

/** Whether the shortest way is known from every position that a shortest way can pass. */
export function isInReach(setup: Setup): boolean {
  return setup.pegs === 3 || largestToMove(setup) <= maxSearchedDisks(setup.pegs, setup.rule);
}

/** The search for a puzzle on four or more pegs. What it finds is kept, so `planPuzzle` is quick after it. */
export function search(setup: Setup): Steps<Plan | undefined> {
  const { disks, pegs, rule, from, to } = setup;
  return planBySearch(pegs, rule, placementOf(from, disks), placementOf(to, disks), largestToMove(setup));
}

function findPlan(setup: Setup, costs: Costs | undefined): Plan | undefined {
  const { disks, pegs, rule, from, to } = setup;
  const largest = largestToMove(setup);
  if (largest === 0) return sequence(disks, 0n, () => []);
  if (isFrameStewart(setup)) return planFrameStewart(disks, pegs, from as number, to as number);
  if (pegs > 3) {
    const steps = search(setup);
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  }
  const towers = costs ? pricedTowersFor(rule, costs, largest) : towersFor(rule);
  if (typeof from === "number" && typeof to === "number")
    return towers.isClassic || towers.price(disks, from, to) !== undefined
      ? towers.plan(disks, from, to)
      : undefined;
  const placed = (end: End): Uint8Array => (typeof end === "number" ? placementOf(end, disks) : end);
  return planThreePegs(towers, placed(from), placed(to), largest);
}

export function planPuzzle(setup: Setup, costs?: Costs): Plan {
  const plan = findPlan(setup, costs);
  if (plan) return plan;
  throw new RangeError(
    "The goal cannot be reached under this rule. Allow more moves, or choose another goal.",
  );
}

/** Frame–Stewart is proved optimal for four pegs, and only conjectured for more. */
export function isProven(setup: Setup): boolean {
  return setup.pegs < 5 || !isFrameStewart(setup) || setup.disks === 0 || setup.from === setup.to;
}
