// The shortest way between any two positions on four or more pegs.
import type { Placement } from "../puzzle/position.js";
import type { Rule } from "../puzzle/rules.js";
import { DistanceTable } from "./distance-table.js";
import { routeOnFourPegs } from "./four-pegs.js";
import { Positions, type Steps } from "./neighbours.js";
import { move, type Plan, sequence } from "./plan.js";

// Up to here a whole table is quick to make, and then answers every later question at once.
const MAX_TABLED_ON_FOUR = 9;
const KEPT_BYTES = 160e6;
const KEPT_GOALS = 64;

/** The most disks that a search takes: 2^32 positions for the classic rule on four pegs, else 2^24. */
export function maxSearchedDisks(pegs: number, rule: Rule): number {
  return pegs === 4 && rule.isClassic ? 16 : Math.floor(24 / Math.log2(pegs));
}

/** For puzzles that are yet to be drawn, where any disk may be out of place. */
export function refuseBeyondSearch(disks: number, pegs: number, rule: Rule): void {
  const most = maxSearchedDisks(pegs, rule);
  if (pegs > 3 && disks > most)
    throw new RangeError(`On ${pegs} pegs, the search allows ${most} disks, not ${disks}. Use fewer.`);
}

/** What is known of the way to one goal: a table, or the next position from each on the routes found. */
interface Known {
  distances?: DistanceTable;
  readonly next: Map<number, number>;
}

const known = new Map<string, Known>();

/** The latest goals are cached, as far as there is room, so that hints and alternating rows search once. */
function recall(key: string): Known {
  const entry = known.get(key) ?? { next: new Map() };
  known.delete(key);
  let bytes = 0;
  for (const [index, [old, { distances }]] of [...known].reverse().entries()) {
    bytes += distances?.table.byteLength ?? 0;
    if (bytes > KEPT_BYTES || index >= KEPT_GOALS) known.delete(old);
  }
  known.set(key, entry);
  return entry;
}

function* findRoute(
  positions: Positions,
  rule: Rule,
  start: number,
  goal: number,
): Steps<number[] | undefined> {
  const { pegs, disks } = positions;
  const entry = recall(`${rule.targets} ${disks} ${goal}`);
  if (pegs > 4 || !rule.isClassic || disks <= MAX_TABLED_ON_FOUR) {
    entry.distances ??= new DistanceTable(positions, rule, goal);
    return yield* entry.distances.routeFrom(start);
  }
  const { next } = entry;
  const route = next.has(start) ? [start] : yield* routeOnFourPegs(positions, start, goal);
  for (let here = next.get(route.at(-1) as number); here !== undefined; here = next.get(here))
    route.push(here);
  if (next.size > 1 << 14) next.clear();
  for (let made = 1; made < route.length; made++) next.set(route[made - 1], route[made]);
  return route;
}

/** `largest` is the largest disk that is out of place. Undefined where the goal cannot be reached. */
export function* planBySearch(
  pegs: number,
  rule: Rule,
  start: Placement,
  goal: Placement,
  largest: number,
): Steps<Plan | undefined> {
  const most = maxSearchedDisks(pegs, rule);
  if (largest > most) {
    const advice = rule.isClassic ? "Use fewer, or go from tower to tower" : "Use fewer";
    throw new RangeError(
      `On ${pegs} pegs, the search allows ${most} disks, not ${largest}, beside larger ones that are in place. ${advice}.`,
    );
  }
  // With pegs numbered in the order that the goal uses them, one table serves a tower on any peg.
  // That order also decides between equal routes, which saved links and shards depend on.
  const order = [...new Set([...(rule.isClassic ? goal.slice().reverse() : []), ...Array(pegs).keys()])];
  const encode = (placement: Placement): number =>
    placement.subarray(0, largest).reduceRight((code, peg) => code * pegs + order.indexOf(peg), 0);
  const route = yield* findRoute(new Positions(pegs, largest), rule, encode(start), encode(goal));
  if (!route) return undefined;
  const pegAt = (position: number, disk: number): number =>
    order[Math.floor(position / pegs ** (disk - 1)) % pegs];
  const moveTo = (next: number, index: number): Plan => {
    let disk = 1;
    while (pegAt(route[index], disk) === pegAt(next, disk)) disk++;
    return move(disk, pegAt(route[index], disk), pegAt(next, disk));
  };
  return sequence(start.length, BigInt(route.length - 1), () => route.slice(1).map(moveTo));
}
