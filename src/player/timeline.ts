import { type Board, type Move, type Position, type Puzzle, solve } from "../index.js";
import { clamp, counted } from "../puzzle/input.js";

/** A place on the scrubber that deserves a look. */
export interface Mark {
  readonly at: bigint;
  readonly kind: "mistake" | "detour";
  readonly label: string;
}

/** One place on a timeline. */
export interface Moment {
  readonly made: bigint;
  readonly position: Position;
  /** The latest move made. */
  readonly last: Move | undefined;
  readonly isAtEnd: boolean;
  readonly isSolved: boolean;
  /** What there is to say here, beyond the move. */
  readonly remark: string;
}

/** What the player shows: a row of moves. */
export interface Timeline {
  readonly names: readonly string[];
  /** The moves there are; in a game, the fewest possible. */
  readonly count: bigint;
  readonly marks: readonly Mark[];
  /** The moves made when it is first shown. */
  readonly opensAt: bigint;
  /** There when the visitor makes the moves. */
  readonly game?: { readonly board: Board; readonly proven: boolean; play(from: number, to: number): void };
  /** Goes as near to this many moves as it can. */
  seek(made: bigint): Moment;
}

export function fewest(proven: boolean): string {
  return `fewest ${proven ? "possible" : "known"}`;
}

export function watch(puzzle: Puzzle, names: readonly string[]): Timeline {
  const solution = solve(puzzle);
  const { count, proven } = solution;
  const claim = `${counted(count, "move")}, the ${fewest(proven)}.`;
  return {
    names,
    count,
    marks: [],
    opensAt: 0n,
    seek(target) {
      const made = clamp(target, count);
      const isAtEnd = made === count;
      return {
        made,
        position: solution.positionAfter(made),
        last: made ? solution.at(made - 1n) : undefined,
        isAtEnd,
        isSolved: isAtEnd,
        remark: isAtEnd ? `Solved in ${claim}` : made ? "" : `It takes ${claim}`,
      };
    },
  };
}
