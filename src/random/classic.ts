// A start at an exact distance under the classic rule on three pegs, each as likely as any other.
// A position is fixed by its distances to the three towers, and at each bit exactly one of those has a zero.
import type { Placement } from "../puzzle/position.js";
import type { SeededRandom } from "./seeded-random.js";

/** The starts whose largest misplaced disk is on `peg`, and whose smaller disks are `exact` from the tower on `near`. */
interface Family {
  readonly disk: number;
  readonly peg: number;
  readonly near: number;
  readonly exact: bigint;
  /** They are also ranked by their distance to this tower, and the lowest ranks take the other route. */
  readonly far: number;
  readonly lowestRank: bigint;
  readonly count: bigint;
}

const bitsOf = (value: bigint, length: number): string =>
  length === 0 ? "" : value.toString(2).padStart(length, "0");
const onesIn = (bits: string): number => bits.replaceAll("0", "").length;

/** The other distance has a one wherever `exact` has a zero, and is free elsewhere. How many such are under `least`? */
function countUnder(exact: string, least: bigint): bigint {
  const free = onesIn(exact);
  if (least <= 0n) return 0n;
  if (least >> BigInt(exact.length) > 0n) return 1n << BigInt(free);
  let rank = "";
  for (const [place, bit] of [...bitsOf(least, exact.length)].entries()) {
    if (exact[place] === "1") rank += bit;
    else if (bit === "0") break;
  }
  return BigInt(`0b0${rank.padEnd(free, "0")}`);
}

function familiesAt(goal: Placement, distance: bigint): Family[] {
  const families: Family[] = [];
  // From the goal's smaller disks to each tower.
  let toTower = [0n, 0n, 0n];
  for (let disk = 1, size = 1n; disk <= goal.length; disk++, size *= 2n) {
    const home = goal[disk - 1];
    const below = toTower;
    for (const peg of 2n * size > distance ? [(home + 1) % 3, (home + 2) % 3] : []) {
      const other = 3 - home - peg;
      const direct = distance - 1n - below[other];
      const detour = distance - 1n - size - below[peg];
      // A tie goes to the direct route, so that no start is counted twice.
      for (const [near, exact, far, least] of [
        [other, direct, home, detour],
        [home, detour, other, direct + 1n],
      ] as const) {
        if (exact < 0n || exact >= size) continue;
        const bits = bitsOf(exact, disk - 1);
        const lowestRank = countUnder(bits, least);
        families.push({
          disk,
          peg,
          near,
          exact,
          far,
          lowestRank,
          count: (1n << BigInt(onesIn(bits))) - lowestRank,
        });
      }
    }
    toTower = below.map((price, peg) => (peg === home ? price : below[3 - home - peg] + size));
  }
  return families;
}

/** Fills in the smallest `height` disks, at a distance from one tower. `rank` orders such by their distance to another. */
function decode(
  placement: Placement,
  height: number,
  near: number,
  exact: bigint,
  far: number,
  rank: bigint,
): Placement {
  const bits = bitsOf(exact, height);
  const choices = bitsOf(rank, onesIn(bits));
  // Where the next disk would have to be, to add nothing to each distance.
  const wanted = [0, 1, 2];
  for (let place = 0, choice = 0; place < height; place++) {
    const zero = bits[place] === "0" ? near : choices[choice++] === "0" ? far : 3 - near - far;
    const a = (zero + 1) % 3;
    const b = (zero + 2) % 3;
    placement[height - 1 - place] = wanted[zero];
    [wanted[a], wanted[b]] = [wanted[b], wanted[a]];
  }
  return placement;
}

/** Undefined where no start is that far. `distance` is above 0. */
export function classicStart(random: SeededRandom, goal: Placement, distance: bigint): Placement | undefined {
  const families = familiesAt(goal, distance);
  const total = families.reduce((sum, { count }) => sum + count, 0n);
  let rank = total > 0n ? random.bigBelow(total) : 0n;
  for (const { disk, peg, near, exact, far, lowestRank, count } of families) {
    if (rank < count)
      return decode(goal.slice().fill(peg, disk - 1, disk), disk - 1, near, exact, far, lowestRank + rank);
    rank -= count;
  }
  return undefined;
}

/** A goal so near one tower that the others are at least `distance` away. */
export function outlyingGoal(random: SeededRandom, disks: number, distance: bigint): Placement {
  const near = random.below(3);
  const exact = random.bigBelow((1n << BigInt(disks)) - distance);
  const rank = random.bigBelow(1n << BigInt(onesIn(bitsOf(exact, disks))));
  return decode(new Uint8Array(disks), disks, near, exact, (near + 1) % 3, rank);
}
