import { Board, type Move, type Position, type Puzzle, solve } from "../index.js";
import { counted, grouped } from "../puzzle/input.js";
import type { Timeline } from "./timeline.js";

// A game keeps every move for undo, so finishing by itself has a top speed.
const MOST_HINTS_AT_ONCE = 256;

/** The visitor makes the moves. Going forward follows the hints, and going back undoes. */
export class Game implements Timeline {
  readonly names: readonly string[];
  readonly count: bigint;
  readonly marks = [];
  readonly board: Board;
  readonly proven: boolean;
  readonly #moves: Move[] = [];

  constructor(puzzle: Puzzle, names: readonly string[]) {
    ({ count: this.count, proven: this.proven } = solve(puzzle));
    this.names = names;
    this.board = new Board(puzzle);
  }

  get made(): bigint {
    return BigInt(this.#moves.length);
  }

  get position(): Position {
    return this.board.position;
  }

  get last(): Move | undefined {
    return this.#moves.at(-1);
  }

  get isSolved(): boolean {
    return this.board.solved;
  }

  get isAtEnd(): boolean {
    return this.board.solved;
  }

  get remark(): string {
    const { made, count } = this;
    if (!this.isSolved)
      return made === 0n ? "Drag a disk, or choose two pegs with a tap or the keyboard." : "";
    const fewest = this.proven ? "the fewest possible" : "the fewest known";
    return `Solved in ${counted(made, "move")}${made === count ? `, ${fewest}!` : `; ${fewest} is ${grouped(count)}.`}`;
  }

  move(from: number, to: number): void {
    this.#moves.push({ disk: this.board.move(from, to), from, to });
  }

  seek(made: bigint): void {
    while (this.made > made && this.#moves.pop()) this.board.undo();
    for (let left = MOST_HINTS_AT_ONCE; left > 0 && this.made < made; left--) {
      const hint = this.board.hint();
      if (hint) this.move(hint.from, hint.to);
    }
  }
}
