import { Board, type Move, type Puzzle, solve } from "../index.js";
import { counted, grouped } from "../puzzle/input.js";
import { fewest, type Timeline } from "./timeline.js";

// A game keeps every move for undo, so finishing by itself has a top speed.
const MOST_HINTS_AT_ONCE = 256;

/** The visitor makes the moves. Going forward follows the hints, and going back undoes. */
export function startGame(puzzle: Puzzle, names: readonly string[]): Timeline {
  const { count, proven } = solve(puzzle);
  const board = new Board(puzzle);
  const moves: Move[] = [];

  function play(from: number, to: number): void {
    moves.push({ disk: board.move(from, to), from, to });
  }

  function remark(made: bigint): string {
    if (!board.solved) return made ? "" : "Drag a disk, or choose two pegs with a tap or the keyboard.";
    const rating =
      made === count ? `, the ${fewest(proven)}!` : `; the ${fewest(proven)} is ${grouped(count)}.`;
    return `Solved in ${counted(made, "move")}${rating}`;
  }

  return {
    names,
    count,
    marks: [],
    opensAt: 0n,
    game: { board, proven, play },
    seek(target) {
      while (moves.length > target && moves.pop()) board.undo();
      for (let left = MOST_HINTS_AT_ONCE; left > 0 && moves.length < target; left--) {
        const hint = board.hint();
        if (hint) play(hint.from, hint.to);
      }
      const made = BigInt(moves.length);
      const isAtEnd = board.solved;
      return {
        made,
        position: board.position,
        last: moves.at(-1),
        isAtEnd,
        isSolved: isAtEnd,
        remark: remark(made),
      };
    },
  };
}
