import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import { type MoveRange, wholeRange } from "./move-range.js";
import { isInReach, isProven, planPuzzle } from "./planner.js";
import { solveFrom, startingAt } from "./solve-from.js";

/** Undefined where there is no way, or it is beyond the search's limit. */
function withinLimits<Result>(find: () => Result): Result | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The shortest known way to any of the goals, from the start or from a position. */
export function nearest(setups: readonly Setup[], position?: Position): MoveRange | undefined {
  let best: MoveRange | undefined;
  for (const setup of setups) {
    const way = withinLimits(() => (position ? solveFrom(setup, position) : wholeRange(setup)));
    if (way && (!best || way.count < best.count)) best = way;
  }
  return best;
}

/** Within the search's reach, Frame–Stewart's counts are the ones that it finds. */
function isShortest({ setup }: MoveRange): boolean {
  return isProven(setup) || isInReach(setup);
}

/** A way's length, if no shorter one can exist. */
export function provenCount(way: MoveRange | undefined): bigint | null {
  return way && isShortest(way) ? way.count : null;
}

/** The fewest moves from a position to any of the goals; null where that is unknown, or there is no way. */
export function remainingFrom(setups: readonly Setup[], position: Position): bigint | null {
  const way = nearest(setups, position);
  // The end of a route that is unproven as a whole may still be short enough to search.
  return provenCount(way && !isShortest(way) ? nearest([startingAt(way.setup, position)]) : way);
}

/** The number of disks whose shortest solution is nearest in length to a list. */
export function disksForLength(setup: Setup, length: number): number {
  let disks = 1;
  while (
    disks < setup.disks &&
    4n * (withinLimits(() => planPuzzle({ ...setup, disks }).count) || BigInt(length)) < 3n * BigInt(length)
  )
    disks++;
  return disks;
}
