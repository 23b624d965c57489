import { placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { planFrameStewart } from "./frame-stewart.js";
import { type Plan, sequence } from "./plan.js";
import { planBySearch } from "./search.js";
import { planThreePegs, towerPlanner } from "./three-pegs.js";

export function planPuzzle({ disks, pegs, rule, from, to }: Setup): Plan {
  if (disks === 0 || from === to) return sequence(disks, []);
  if (typeof from === "number" && typeof to === "number") {
    return pegs === 3 ? towerPlanner(rule)(disks, from, to) : planFrameStewart(disks, pegs, from, to);
  }
  const [start, goal] = [placementOf(from, disks), placementOf(to, disks)];
  return pegs === 3 ? planThreePegs(rule, start, goal) : planBySearch(pegs, start, goal);
}

/** Frame–Stewart is proved optimal for four pegs, and only conjectured for more. */
export function isProven({ disks, pegs, from, to }: Setup): boolean {
  return pegs < 5 || disks === 0 || from === to || typeof from !== "number" || typeof to !== "number";
}
