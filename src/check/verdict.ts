import { isProven, planPuzzle } from "../plan/planner.js";
import { positionOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { isSolvedEverywhere, onward } from "../solution/onward.js";
import type { Replay } from "./replay.js";
import type { Verdict } from "./types.js";

/** A replay that has ended, and what is known of where its moves came from. */
export interface Outcome {
  readonly replay: Replay;
  readonly lines?: Verdict["lines"];
  readonly assumedNames?: readonly string[];
}

/** Undefined where the way is beyond the search's limit. */
export function withinLimits<Result>(find: () => Result): Result | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function setupOf(replay: Replay): Setup {
  return { ...replay.task.setup, disks: replay.disks };
}

export function isAtGoal(replay: Replay): boolean {
  const { to, disks, pegs } = setupOf(replay);
  return JSON.stringify(replay.position()) === JSON.stringify(positionOf(to, disks, pegs));
}

function sealed(verdict: Verdict): Verdict {
  const toJSON = (): object => ({
    ...verdict,
    shortest: verdict.shortest?.toString() ?? null,
    remaining: verdict.remaining?.toString() ?? null,
  });
  return Object.defineProperty(verdict, "toJSON", { value: toJSON });
}

/** For input that never got as far as a puzzle and a list. */
export function noVerdict(message: string): Verdict {
  return sealed({
    status: "unreadable",
    optimal: false,
    moves: 0,
    shortest: null,
    remaining: null,
    perfectMoves: null,
    error: { move: null, line: null, reason: "malformed", message },
    position: [],
    lines: null,
    assumed: {},
  });
}

export function verdictOf({ replay, lines = null, assumedNames }: Outcome): Verdict {
  const { moves, task } = replay;
  const setup = setupOf(replay);
  const position = replay.position();
  // With no disk count and no disk seen there is no puzzle to measure against.
  const isPuzzle = !task.infersDisks || setup.disks > 0;
  if (!isPuzzle) replay.stop("no-moves", null, "no moves were found, and no disk count was given");
  const atGoal = isPuzzle && isAtGoal(replay);
  const status = replay.fault?.status ?? (atGoal && !replay.cut ? "solved" : "unfinished");
  const best = isPuzzle ? withinLimits(() => planPuzzle(setup).count) : undefined;
  const proven = best !== undefined && isProven(setup);
  let optimal: boolean | null = false;
  if (status === "solved" && (best === undefined || moves <= best)) optimal = proven ? true : null;

  const onwards = isPuzzle && !atGoal ? withinLimits(() => onward(setup, position)) : undefined;
  let remaining = onwards && isProven(onwards.setup) ? onwards.count : null;
  if (atGoal) remaining = 0n;
  let perfectMoves: number | null = null;
  if (proven && remaining !== null && BigInt(moves) + remaining === best) perfectMoves = moves;
  else if (proven && isSolvedEverywhere(setup)) perfectMoves = replay.progress.perfectMoves(setup);

  return sealed({
    status,
    optimal,
    moves,
    shortest: proven ? best : null,
    remaining,
    perfectMoves,
    error: replay.error(),
    position,
    lines,
    assumed: {
      ...(task.infersDisks && isPuzzle && { disks: setup.disks }),
      ...(assumedNames && { names: assumedNames }),
      ...(replay.firstDisk === 0 && { firstDisk: 0 }),
    },
  });
}
