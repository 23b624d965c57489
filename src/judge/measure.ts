// Measures what was played against the shortest solution.
import { nearest, provenCount, remainingFrom } from "../plan/distance.js";
import { isInReach } from "../plan/planner.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import type { Referee } from "./referee.js";
import type { Verdict } from "./types.js";

export type Measures = Pick<Verdict, "optimal" | "score" | "shortest" | "remaining" | "perfectMoves">;

/** Where there is no puzzle to measure against. */
export const UNMEASURED: Measures = {
  optimal: false,
  score: 0,
  shortest: null,
  remaining: null,
  perfectMoves: null,
};

export interface Outcome {
  readonly position: Position;
  readonly isAtGoal: boolean;
  readonly isSolved: boolean;
}

function perfectMovesOf(
  referee: Referee,
  setups: readonly Setup[],
  shortest: bigint | null,
  remaining: bigint | null,
): number | null {
  if (shortest === null) return null;
  if (remaining !== null && BigInt(referee.legal) + remaining === shortest) return referee.legal;
  return setups.every(isInReach) ? referee.prefix.perfectMoves(setups) : null;
}

export function measure(
  referee: Referee,
  setups: readonly Setup[],
  { position, isAtGoal, isSolved }: Outcome,
): Measures {
  const bestKnown = nearest(setups);
  const shortest = provenCount(bestKnown);
  const remaining = isAtGoal ? 0n : remainingFrom(setups, position);
  const perfectMoves = perfectMovesOf(referee, setups, shortest, remaining);
  if (!isSolved) return { optimal: false, score: 0, shortest, remaining, perfectMoves };
  if (bestKnown && referee.legal > bestKnown.count)
    return {
      optimal: false,
      score: Number(bestKnown.count) / referee.legal,
      shortest,
      remaining,
      perfectMoves,
    };
  return { optimal: shortest === null ? null : true, score: 1, shortest, remaining, perfectMoves };
}
