import type { Placement } from "../puzzle/position.js";
import { move, type Plan, sequence } from "./plan.js";

const MOST_POSITIONS = 2 ** 24;

export function canSearch(disks: number, pegs: number): boolean {
  return pegs ** disks <= MOST_POSITIONS;
}

/**
 * Distances to one goal, by a breadth-first search that goes only as far as it has been asked to.
 * A position is a number in base `pegs`, with a digit for each disk.
 */
interface Distances {
  readonly pegs: number;
  readonly disks: number;
  readonly goal: number;
  /** A neighbour that is one move nearer the goal. */
  nearer(position: number): number;
}

/** Lists the positions one move away in `neighbours`, and returns how many there are. */
function expand(position: number, pegs: number, disks: number, neighbours: Int32Array): number {
  let found = 0;
  // The pegs that hold no smaller disk than the one in hand.
  let open = (1 << pegs) - 1;
  for (let disk = 0, rest = position, place = 1; disk < disks && open & (open - 1); disk++, place *= pegs) {
    const above = (rest / pegs) | 0;
    const from = rest - above * pegs;
    rest = above;
    if (!(open & (1 << from))) continue;
    open ^= 1 << from;
    for (let targets = open; targets; targets &= targets - 1) {
      neighbours[found++] = position + (31 - Math.clz32(targets & -targets) - from) * place;
    }
  }
  return found;
}

function distancesTo(goal: number, pegs: number, disks: number): Distances {
  // The distance plus one; 0 where the search has not been. No distance at these sizes is near 255.
  const table = new Uint8Array(pegs ** disks);
  const neighbours = new Int32Array(256);
  let frontier = [goal];
  table[goal] = 1;

  function widen(): void {
    const next: number[] = [];
    for (const position of frontier) {
      for (let left = expand(position, pegs, disks, neighbours); left-- > 0; ) {
        if (table[neighbours[left]]) continue;
        table[neighbours[left]] = table[position] + 1;
        next.push(neighbours[left]);
      }
    }
    frontier = next;
  }

  function nearer(position: number): number {
    while (!table[position]) widen();
    expand(position, pegs, disks, neighbours);
    return neighbours.find((neighbour) => table[neighbour] === table[position] - 1) as number;
  }

  return { pegs, disks, goal, nearer };
}

let last: Distances | undefined;

/** The shortest way between any two positions on four or more pegs. */
export function planBySearch(pegs: number, start: Placement, goal: Placement): Plan {
  const disks = start.length;
  if (!canSearch(disks, pegs)) {
    const most = Math.floor(24 / Math.log2(pegs));
    throw new RangeError(
      `On ${pegs} pegs, a search of 2^24 positions allows ${most} disks, not ${disks}. Use fewer, or go from tower to tower.`,
    );
  }
  // With pegs numbered in the order that the goal uses them, one table serves a tower of any height on any peg.
  const order = [...new Set([...goal.slice().reverse(), ...Array(pegs).keys()])];
  const encode = (placement: Placement): number =>
    placement.reduceRight((code, peg) => code * pegs + order.indexOf(peg), 0);
  const target = encode(goal);
  if (last?.pegs !== pegs || last.goal !== target || last.disks < disks) {
    last = distancesTo(target, pegs, disks);
  }
  const moves: Plan[] = [];
  for (let here = encode(start); here !== target; ) {
    const next = last.nearer(here);
    const pegAt = (position: number, disk: number): number =>
      order[Math.floor(position / pegs ** (disk - 1)) % pegs];
    let disk = 1;
    while (pegAt(here, disk) === pegAt(next, disk)) disk++;
    moves.push(move(disk, pegAt(here, disk), pegAt(next, disk)));
    here = next;
  }
  return sequence(disks, moves);
}
