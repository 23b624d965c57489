import { canSearch } from "../plan/search.js";
import { movesUntil } from "../plan/seek.js";
import { endOf, placementOf, readPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import { narrow, type Stretch, wholeStretch } from "./stretch.js";

/** Whether the shortest way is known from every position of a puzzle. */
export function isSolvedEverywhere({ disks, pegs }: Setup): boolean {
  return pegs === 3 || canSearch(disks, pegs);
}

/** The way from a position to the goal. Where that is beyond the search, this throws the search's RangeError. */
export function onward(setup: Setup, position: Position): Stretch {
  const { disks, pegs, from, to } = setup;
  const placement = readPosition("position", position, pegs, disks);
  const here = { ...setup, from: endOf(placement) };
  if (typeof to !== "number" && to.every((peg, index) => peg === placement[index])) {
    return wholeStretch({ ...here, to: here.from });
  }
  // On many pegs, a position on our own route needs no search.
  if (pegs > 3 && typeof from === "number" && typeof to === "number") {
    const whole = wholeStretch(setup);
    const made = movesUntil(whole.plan, placementOf(from, disks), placement);
    if (made !== undefined) return narrow(whole, made, whole.count);
  }
  return wholeStretch(here);
}
