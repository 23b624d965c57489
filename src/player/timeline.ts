// What the player shows: a row of moves, and a place on it.

import { puzzleOf } from "../board/saved.js";
import { check, type Move, type Position, type Verdict } from "../index.js";
import { type MoveRange, narrow, positionAt, wholeRange } from "../plan/move-range.js";
import { isProven } from "../plan/planner.js";
import type { Setup } from "../puzzle/puzzle.js";
import { clamp } from "../puzzle/validate.js";
import { moveAt, movesOf } from "../solution/moves.js";
import { counted } from "../text/messages.js";

const LONGEST_HISTORY = 2 ** 22;

/** A place on the scrubber that deserves a look. */
export interface Mark {
  readonly at: bigint;
  readonly kind: "mistake" | "detour";
  readonly label: string;
}

export interface Snapshot {
  readonly made: bigint;
  readonly position: Position;
  /** The latest move made. */
  readonly last: Move | undefined;
  readonly isAtEnd: boolean;
  readonly isSolved: boolean;
  /** What there is to say here, beyond the move. */
  readonly remark: string;
}

export interface Timeline {
  /** One for each goal that will do. */
  readonly setups: readonly Setup[];
  /** The moves there are. A game has none yet. */
  readonly count: bigint;
  /** Undefined where it is not known. */
  readonly shortest: MoveRange | undefined;
  /** The moves of a game or a list, as codes. */
  readonly taken?: ArrayLike<number>;
  /** What a list calls the pegs. */
  readonly names?: readonly string[];
  readonly marks: readonly Mark[];
  readonly now: Snapshot;
  /** Goes as near to this many moves as it can. */
  seek(made: bigint): void;
  history(): readonly Move[];
  verdict(): Verdict;
}

export function fewest({ setup }: MoveRange): string {
  return `fewest ${isProven(setup) ? "possible" : "known"}`;
}

export function refuseLongHistory(made: bigint): void {
  if (made > LONGEST_HISTORY)
    throw new RangeError(
      `${counted(made, "move")} are too many to list. Use solve(…).slice(0, player.move).`,
    );
}

/** The verdict on some moves towards any of the goals. */
export function verdictOn(moves: readonly Move[], setups: readonly Setup[]): Verdict {
  return check(moves, { ...puzzleOf(setups[0]), ...(setups.length > 1 && { to: "any" }) });
}

/** The shortest solution, to watch. */
export class SolutionTimeline implements Timeline {
  readonly setups: readonly Setup[];
  readonly shortest: MoveRange;
  readonly count: bigint;
  readonly marks = [];
  now: Snapshot;

  constructor(setups: readonly Setup[]) {
    this.setups = setups;
    this.shortest = setups
      .map((setup) => wholeRange(setup))
      .reduce((best, way) => (way.count < best.count ? way : best));
    this.count = this.shortest.count;
    this.now = this.#snapshotAt(0n);
  }

  #snapshotAt(made: bigint): Snapshot {
    const { shortest, count } = this;
    const isAtEnd = made === count;
    const claim = (): string => `${counted(count, "move")}, the ${fewest(shortest)}.`;
    let remark = "";
    if (isAtEnd) remark = `Solved in ${claim()}`;
    else if (made === 0n) remark = `It takes ${claim()}`;
    return {
      made,
      position: positionAt(shortest, made),
      last: made ? moveAt(shortest, made - 1n) : undefined,
      isAtEnd,
      isSolved: isAtEnd,
      remark,
    };
  }

  seek(made: bigint): void {
    this.now = this.#snapshotAt(clamp(made, this.count));
  }

  history(): readonly Move[] {
    refuseLongHistory(this.now.made);
    return [...movesOf(narrow(this.shortest, 0n, this.now.made))];
  }

  verdict(): Verdict {
    return verdictOn(this.history(), this.setups);
  }
}
