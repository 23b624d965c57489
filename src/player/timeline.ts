import { type Move, type Position, type Puzzle, solve } from "../index.js";
import { counted } from "../puzzle/input.js";

/** A place on the scrubber that deserves a look. */
export interface Mark {
  readonly at: bigint;
  readonly kind: "mistake" | "detour";
  readonly label: string;
}

/** What the player shows: a row of moves, and how many of them have been made. */
export interface Timeline {
  readonly names: readonly string[];
  /** The moves there are; in a game, the fewest possible. */
  readonly count: bigint;
  readonly made: bigint;
  readonly position: Position;
  readonly isAtEnd: boolean;
  readonly isSolved: boolean;
  readonly marks: readonly Mark[];
  /** The latest move made. */
  readonly last: Move | undefined;
  /** What there is to say at this place, beyond the move. */
  readonly remark: string;
  /** Goes as near to this many moves as it can. */
  seek(made: bigint): void;
}

export function clamp(value: bigint, most: bigint): bigint {
  return value < 0n ? 0n : value > most ? most : value;
}

export function watch(puzzle: Puzzle, names: readonly string[]): Timeline {
  const solution = solve(puzzle);
  const { count, proven } = solution;
  const timeline = { names, count, marks: [], seek, ...stateAt(0n) };

  function stateAt(made: bigint): Omit<Timeline, "names" | "count" | "marks" | "seek"> {
    const isAtEnd = made === count;
    const claim = `${counted(count, "move")}, ${proven ? "the fewest possible" : "the fewest known"}.`;
    return {
      made,
      isAtEnd,
      isSolved: isAtEnd,
      position: solution.positionAfter(made),
      last: made > 0n ? solution.at(made - 1n) : undefined,
      remark: isAtEnd ? `Solved in ${claim}` : made === 0n ? `It takes ${claim}` : "",
    };
  }

  function seek(made: bigint): void {
    Object.assign(timeline, stateAt(clamp(made, count)));
  }
  return timeline;
}
