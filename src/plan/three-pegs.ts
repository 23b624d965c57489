// Any position to any on three pegs: gather the smaller disks into a tower, carry the largest, and deal them out.
import type { Placement } from "../puzzle/position.js";
import { type Plan, sequence } from "./plan.js";
import type { Prices, Towers } from "./towers.js";

/** What the smaller disks cost at one end, and for each disk a bit for each peg by which it detours. */
interface Side {
  readonly prices: Prices;
  readonly detouring?: Uint8Array;
}

/** The classic distance from the smallest `height` disks to a tower: each that is out of place adds its own bit. */
export function classicDistance(placement: Placement, height: number, peg: number): bigint {
  let high = 0n;
  let low = 0;
  for (let disk = height; disk > 0; disk--) {
    const home = placement[disk - 1];
    low = 2 * low + (home === peg ? 0 : 1);
    if (home !== peg) peg = 3 - home - peg;
    // A float holds 48 bits exactly, and is far quicker than a bigint.
    if (disk % 48 === 1 && disk > 1) {
      high = (high + BigInt(low)) << 48n;
      low = 0;
    }
  }
  return height > 48 ? high + BigInt(low) : BigInt(low);
}

/** Builds the table of one end upward, a level from the one below. */
function priceSide(towers: Towers, placement: Placement, height: number, isStart: boolean): Side {
  const detouring = new Uint8Array(height + 1);
  let prices: Prices = [0n, 0n, 0n];
  for (let disk = 1; disk <= height; disk++) {
    const home = placement[disk - 1];
    const below = prices;
    prices = below.map((price, peg) => {
      if (peg === home) return price;
      const found = isStart
        ? towers.cheapest(disk, home, peg, below, towers.reaching(disk - 1, peg))
        : towers.cheapest(disk, peg, home, towers.leaving(disk - 1, peg), below);
      if (found.detours) detouring[disk] |= 1 << peg;
      return found.price;
    });
  }
  return { prices, detouring };
}

const detoursAt = (side: Side | undefined, disk: number, peg: number): boolean =>
  (((side?.detouring?.[disk] ?? 0) >> peg) & 1) === 1;

function gather(
  towers: Towers,
  start: Placement,
  side: Side | undefined,
  height: number,
  peg: number,
): Plan[] {
  const stages: Plan[][] = [];
  for (let disk = height; disk > 0; disk--) {
    const home = start[disk - 1];
    if (home === peg) continue;
    const detours = detoursAt(side, disk, peg);
    const other = 3 - home - peg;
    stages.push([
      ...towers.carry(disk, home, peg, detours),
      towers.plan(disk - 1, detours ? home : other, peg),
    ]);
    if (!detours) peg = other;
  }
  return stages.reverse().flat();
}

function deal(towers: Towers, goal: Placement, side: Side | undefined, height: number, peg: number): Plan[] {
  const parts: Plan[] = [];
  for (let disk = height; disk > 0; disk--) {
    const home = goal[disk - 1];
    if (home === peg) continue;
    const detours = detoursAt(side, disk, peg);
    const other = 3 - home - peg;
    parts.push(towers.plan(disk - 1, peg, detours ? home : other), ...towers.carry(disk, peg, home, detours));
    if (!detours) peg = other;
  }
  return parts;
}

/** `largest` is the largest disk that is out of place. Undefined where the goal cannot be reached. */
export function planThreePegs(
  towers: Towers,
  start: Placement,
  goal: Placement,
  largest: number,
): Plan | undefined {
  const from = start[largest - 1];
  const to = goal[largest - 1];
  const height = largest - 1;
  const other = 3 - from - to;
  let before: Side | undefined;
  let after: Side | undefined;
  let price: bigint | undefined;
  let detours: boolean;
  if (towers.isClassic) {
    // The same recurrence in closed form: under this rule no smaller disk ever detours.
    const direct = classicDistance(start, height, other) + classicDistance(goal, height, other) + 1n;
    const detour =
      classicDistance(start, height, to) + classicDistance(goal, height, from) + (1n << BigInt(height)) + 1n;
    detours = detour < direct;
    price = detours ? detour : direct;
  } else {
    before = priceSide(towers, start, height, true);
    after = priceSide(towers, goal, height, false);
    ({ price, detours } = towers.cheapest(largest, from, to, before.prices, after.prices));
  }
  if (price === undefined) return undefined;
  const { count, cost } = towers.split(price);
  const parts = (): Plan[] => [
    ...gather(towers, start, before, height, detours ? to : other),
    ...towers.carry(largest, from, to, detours),
    ...deal(towers, goal, after, height, detours ? from : other),
  ];
  return sequence(start.length, count, parts, cost);
}
