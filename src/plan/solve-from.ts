import { endOf, placementOf, readPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import { type MoveRange, narrow, wholeRange } from "./move-range.js";
import { isFrameStewart, search } from "./planner.js";
import { movesUntil } from "./seek.js";

/** The same goal from another start. */
export function startingAt(setup: Setup, position: Position): Setup {
  return { ...setup, from: endOf(readPosition("position", position, setup.pegs, setup.disks)) };
}

/** On many pegs, a position on our own route needs no search. */
function restOfRoute(setup: Setup, here: Setup): MoveRange | undefined {
  if (!isFrameStewart(setup)) return undefined;
  const whole = wholeRange(setup);
  const made = movesUntil(
    whole.plan,
    placementOf(setup.from, setup.disks),
    placementOf(here.from, setup.disks),
  );
  return made === undefined ? undefined : narrow(whole, made, whole.count);
}

/** The way from a position to the goal. Where there is none, or it is beyond the search, this throws a RangeError. */
export function solveFrom(setup: Setup, position: Position): MoveRange {
  const here = startingAt(setup, position);
  return restOfRoute(setup, here) ?? wholeRange(here);
}

/** Does in small steps whatever search `solveFrom` would need. */
export function* searchFrom(setup: Setup, position: Position): Generator<void> {
  const here = startingAt(setup, position);
  if (here.pegs > 3 && !isFrameStewart(here) && !restOfRoute(setup, here)) yield* search(here);
}
