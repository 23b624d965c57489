import { move, type Plan, tower, transfer } from "./plan.js";

interface Split {
  /** How many of the smallest disks wait on a spare peg. */
  readonly parked: number;
  readonly count: bigint;
}

function choose(n: number, k: number): number {
  let result = 1;
  for (let taken = 1; taken <= k; taken++) result = (result * (n - k + taken)) / taken;
  return result;
}

/**
 * In a best solution C(tier + pegs - 3, pegs - 3) disks move 2^tier times each. Parking doubles a disk's
 * moves, so the parked disks supply as many of a tier as the tier before holds.
 */
function bestSplit(height: number, pegs: number): Split {
  let parked = 0;
  let count = 0n;
  for (let tier = 0, left = height, previous = 0; left > 0; tier++) {
    const size = choose(tier + pegs - 3, pegs - 3);
    const taken = Math.min(left, size);
    parked += Math.min(taken, previous);
    count += BigInt(taken) << BigInt(tier);
    left -= taken;
    previous = size;
  }
  return { parked, count };
}

/** Park the small disks using every peg, move the rest without that peg, and bring the small ones back. */
export function planFrameStewart(disks: number, pegs: number, start: number, goal: number): Plan {
  const splits = new Map<number, Split>();

  /** `usable` has a bit for each of the `free` pegs. */
  function plan(base: number, height: number, from: number, to: number, usable: number, free: number): Plan {
    if (height === 1) return move(base + 1, from, to);
    const spare = 31 - Math.clz32(usable & ~(1 << from) & ~(1 << to));
    if (free === 3) return transfer(base, height, from, spare, to);
    const split = splits.get(height * 32 + free) ?? bestSplit(height, free);
    splits.set(height * 32 + free, split);
    const { parked, count } = split;
    return tower(base, height, from, to, usable, count, () => [
      plan(base, parked, from, spare, usable, free),
      plan(base + parked, height - parked, from, to, usable & ~(1 << spare), free - 1),
      plan(base, parked, spare, to, usable, free),
    ]);
  }

  return plan(0, disks, start, goal, (1 << pegs) - 1, pegs);
}
