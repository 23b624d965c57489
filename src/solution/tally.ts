// How often each move occurs in a range. It is a sum over the plan, in which equal nodes are opened only once.

import type { MoveRange } from "../plan/move-range.js";
import { type Plan, partsOf } from "../plan/plan.js";
import { packMove, unpackMove } from "../puzzle/move-code.js";
import type { MoveCount } from "./types.js";

export const isOneMove = (plan: Plan): boolean => !plan.parts && plan.height === 1;

/** Equal for nodes with the same moves, disks aside. */
export function shapeOf({ parts, key, height, from, via, to }: Plan): string {
  return parts ? `${key}` : `${height} ${from} ${via} ${to}`;
}

/** Goes down a plan, offering each part in turn to `take`, and into the first part that it refuses. */
export function takePrefix(plan: Plan, take: (part: Plan) => boolean): void {
  let inside = take(plan) ? undefined : plan;
  while (inside && !isOneMove(inside)) inside = partsOf(inside).find((part) => !take(part));
}

export function tallyOf({ plan, offset, count }: MoveRange): MoveCount[] {
  const byHeight: Map<string, { plan: Plan; times: bigint }>[] = [];
  const counts = new Map<number, bigint>();
  const add = (part: Plan, times: bigint): void => {
    if (part.count === 0n) return;
    const code = packMove(part.base + 1, part.from, part.to);
    const name = `${part.base} ${shapeOf(part)}`;
    if (isOneMove(part)) counts.set(code, (counts.get(code) ?? 0n) + times);
    else {
      byHeight[part.height] ??= new Map();
      byHeight[part.height].set(name, {
        plan: part,
        times: times + (byHeight[part.height].get(name)?.times ?? 0n),
      });
    }
  };
  // A range is the prefix up to its end, less the prefix up to its start.
  for (let [left, sign] of [
    [offset + count, 1n],
    [offset, -1n],
  ]) {
    takePrefix(plan, (part) => {
      if (part.count > left) return false;
      left -= part.count;
      add(part, sign);
      return true;
    });
  }
  for (let height = byHeight.length - 1; height > 0; height--) {
    for (const [name, { plan: node, times }] of byHeight[height] ?? []) {
      byHeight[height].delete(name);
      for (const part of partsOf(node)) add(part, times);
    }
  }
  const occurring = [...counts].filter(([, times]) => times > 0n).sort(([a], [b]) => a - b);
  return occurring.map(([code, times]) => ({
    ...unpackMove(code),
    count: times,
  }));
}
