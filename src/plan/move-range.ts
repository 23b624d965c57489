import type { Costs } from "../puzzle/costs.js";
import { placementOf, positionOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Plan } from "./plan.js";
import { planPuzzle } from "./planner.js";
import { playTo } from "./seek.js";

/** `count` moves of a puzzle's plan, from `offset` on: what a Solution is inside. */
export interface MoveRange {
  readonly setup: Setup;
  readonly plan: Plan;
  readonly offset: bigint;
  readonly count: bigint;
}

export function wholeRange(setup: Setup, costs?: Costs): MoveRange {
  const plan = planPuzzle(setup, costs);
  return { setup, plan, offset: 0n, count: plan.count };
}

export function narrow({ setup, plan, offset }: MoveRange, start: bigint, end: bigint): MoveRange {
  return { setup, plan, offset: offset + start, count: end > start ? end - start : 0n };
}

export function positionAt({ setup, plan, offset }: MoveRange, moves: bigint): number[][] {
  const { from, disks, pegs } = setup;
  return positionOf(playTo(plan, placementOf(from, disks), offset + moves), disks, pegs);
}
