import { nearest } from "../plan/distance.js";
import { isInReach, planPuzzle } from "../plan/planner.js";
import { startingAt } from "../plan/solve-from.js";
import { packMove } from "../puzzle/move-code.js";
import { endOf, placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { findViolation } from "../puzzle/rules.js";
import type { Move, Position } from "../puzzle/types.js";
import { moveOf } from "../solution/moves.js";

export function legalMoves({ pegs, rule }: Setup, position: Position): Move[] {
  const moves: Move[] = [];
  for (let from = 0; from < pegs; from++) {
    for (let to = 0; to < pegs; to++) {
      if (!findViolation(position, rule, from, to))
        moves.push(moveOf(packMove(position[from][position[from].length - 1], from, to)));
    }
  }
  return moves;
}

/** The moves that bring the nearest of the goals one nearer. */
export function bestMoves(setups: readonly Setup[], position: Position): Move[] {
  const { from, disks } = startingAt(setups[0], position);
  const distance = (start: Setup["from"]): bigint | undefined =>
    nearest(setups.map((setup) => ({ ...setup, from: start })))?.count;
  const placement = placementOf(from, disks);
  const remaining = distance(from);
  const after = ({ disk, to }: Move): Setup["from"] => {
    const next = placement.slice();
    next[disk - 1] = to;
    return endOf(next);
  };
  const legal = legalMoves(setups[0], position);
  // Past the search's limit, planning from a neighbour says so.
  for (const setup of setups)
    if (!isInReach({ ...setup, from })) for (const move of legal) planPuzzle({ ...setup, from: after(move) });
  return remaining ? legal.filter((move) => distance(after(move)) === remaining - 1n) : [];
}
