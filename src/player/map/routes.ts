// The part of a route that shows in one frame.

import { type MoveRange, narrow } from "../../plan/move-range.js";
import { type Plan, partsOf } from "../../plan/plan.js";
import { movesUntil, playTo } from "../../plan/seek.js";
import { diskOf, packMove, sourceOf, targetOf } from "../../puzzle/move-code.js";
import { type Placement, placementOf } from "../../puzzle/position.js";
import { clamp } from "../../puzzle/validate.js";
import { movesOf } from "../../solution/moves.js";
import { type Frame, type Point, pointOf } from "./triangle.js";

/** A point of a route, and the moves that lead to it. */
export interface RoutePoint {
  readonly point: Point;
  readonly made: bigint;
}

// A list that wanders for longer is drawn only this far to each side.
const MAX_STOPS = 5000;

/** Each move of a disk above `low`, with the moves made after it. The smaller towers are skipped whole. */
function* largeMoves(
  plan: Plan,
  low: number,
  before: bigint,
): Generator<[disk: number, to: number, made: bigint]> {
  const { base, height, to } = plan;
  if (base + height <= low || plan.count === 0n) return;
  if (!plan.parts && height === 1) return yield [base + 1, to, before + 1n];
  for (const part of partsOf(plan)) {
    yield* largeMoves(part, low, before);
    before += part.count;
  }
}

/** A whole solution, in a frame of the largest disks. */
export function wholeSolution({ plan, setup }: MoveRange, frame: Frame): RoutePoint[] {
  const placement = placementOf(setup.from, setup.disks);
  const stops = [{ point: pointOf(placement, frame), made: 0n }];
  for (const [disk, to, made] of largeMoves(plan, frame.low, 0n)) {
    placement[disk - 1] = to;
    stops.push({ point: pointOf(placement, frame), made });
  }
  return stops;
}

/** The moves of a list round the `made`th, which leads to `here`, for as long as they stay in the frame. */
export function listAround(
  codes: ArrayLike<number>,
  made: number,
  here: Placement,
  frame: Frame,
  offset = 0n,
): RoutePoint[] {
  const pointsTowards = (direction: -1 | 1): RoutePoint[] => {
    const placement = here.slice();
    const points: RoutePoint[] = [];
    const isBack = direction < 0;
    for (
      let index = isBack ? made - 1 : made;
      codes[index] !== undefined && points.length < MAX_STOPS;
      index += direction
    ) {
      const disk = diskOf(codes[index]);
      if (disk > frame.high) break;
      if (disk <= frame.low) continue;
      placement[disk - 1] = isBack ? sourceOf(codes[index]) : targetOf(codes[index]);
      points.push({ point: pointOf(placement, frame), made: offset + BigInt(isBack ? index : index + 1) });
    }
    return points;
  };
  const present = { point: pointOf(here, frame), made: offset + BigInt(made) };
  return [...pointsTowards(-1).reverse(), present, ...pointsTowards(1)];
}

/** The range of a solution that crosses the frame of the smallest disks that `here` is in, if one does. */
export function solutionAround(way: MoveRange, here: Placement, frame: Frame): RoutePoint[] {
  const { plan, setup, count } = way;
  const start = (): Placement => placementOf(setup.from, setup.disks);
  // A way into a frame or out of it passes one of its corners.
  const corners = [0, 1, 2].map((peg) => here.slice().fill(peg, 0, frame.high));
  for (const placement of [here, ...corners]) {
    const made = movesUntil(plan, start(), placement);
    if (made === undefined) continue;
    const reach = 3n ** BigInt(frame.high);
    const first = clamp(made - reach, count);
    const moves = movesOf(narrow(way, first, clamp(made + reach, count)));
    const codes = Array.from(moves, ({ disk, from, to }) => packMove(disk, from, to));
    return listAround(codes, Number(made - first), playTo(plan, start(), made), frame, first);
  }
  return [];
}
