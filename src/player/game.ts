import { puzzleOf } from "../board/saved.js";
import { Board, type Move, type Position, type Verdict } from "../index.js";
import { nearest } from "../plan/distance.js";
import type { MoveRange } from "../plan/move-range.js";
import { searchFrom, solveFrom } from "../plan/solve-from.js";
import { packMove } from "../puzzle/move-code.js";
import { isAt } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { moveAt, moveOf } from "../solution/moves.js";
import { counted, grouped } from "../text/messages.js";
import { fewest, type Snapshot, type Timeline, verdictOn } from "./timeline.js";

// A game keeps every move for undo.
const LONGEST_GAME = 2 ** 22;

/** All that a game needs to go on after a reload. */
export interface SavedGame {
  readonly board: ReturnType<Board["toJSON"]>;
  /** The indexes of the moves that were made for the visitor. */
  readonly helped: readonly number[];
  readonly isAnyPeg?: boolean;
  readonly isAssisted?: boolean;
}

/** The visitor makes the moves. Going forward follows the hints, and going back undoes. */
export class Game implements Timeline {
  readonly setups: readonly Setup[];
  readonly shortest: MoveRange | undefined;
  readonly count = 0n;
  readonly marks = [];
  taken: number[] = [];
  now: Snapshot;
  /** How many moves `redo` could make. */
  undone = 0;
  allowsHelp = true;
  /** Whether the visitor has been given a move. Undoing it does not take that back. */
  isAssisted = false;
  #board: Board;
  /** The indexes of the moves that were made for the visitor, in order, undone ones too. */
  #helped: number[] = [];

  constructor(setups: readonly Setup[]) {
    this.setups = setups;
    this.shortest = nearest(setups);
    this.#board = new Board(puzzleOf(setups[0]));
    this.now = this.#snapshot();
  }

  #remark(position: Position, isSolved: boolean): string {
    const { shortest, taken } = this;
    if (!isSolved)
      return taken.length > 0 ? "" : "Drag a disk, or choose two pegs with a tap or the keyboard.";
    if (position.every((stack) => stack.length === 0) || taken.length === 0)
      return "The disks start at the goal.";
    const made = counted(taken.length, "move");
    const best = shortest && `the ${fewest(shortest)}`;
    const rating = shortest ? `; ${best} is ${grouped(shortest.count)}.` : ".";
    const helped = this.#helped.filter((index) => index < taken.length);
    // One move made for the visitor is a hint that was followed.
    if (helped.length === taken.length || helped.at(-2) === taken.length - 2)
      return `Finished for you in ${made}${rating}`;
    if (helped.length > 0) return `Solved in ${made}, with help on ${grouped(helped.length)}${rating}`;
    return `Solved in ${made}${BigInt(taken.length) === shortest?.count ? `, ${best}!` : rating}`;
  }

  #snapshot(): Snapshot {
    const { position } = this.#board;
    const code = this.taken.at(-1);
    const isSolved = this.setups.some(({ to }) => isAt(to, position));
    const last = code === undefined ? undefined : moveOf(code);
    return {
      made: BigInt(this.taken.length),
      position,
      last,
      isAtEnd: isSolved,
      isSolved,
      remark: this.#remark(position, isSolved),
    };
  }

  #record({ disk, from, to }: Move): void {
    this.taken.push(packMove(disk, from, to));
  }

  #make(from: number, to: number, isHelped: boolean): void {
    while ((this.#helped.at(-1) ?? -1) >= this.taken.length) this.#helped.pop();
    if (isHelped) this.#helped.push(this.taken.length);
    this.#record({ disk: this.#board.move(from, to), from, to });
    this.undone = 0;
  }

  play(from: number, to: number): void {
    this.#make(from, to, false);
    this.now = this.#snapshot();
  }

  redo(): void {
    const move = this.#board.redo();
    if (!move) return;
    this.#record(move);
    this.undone--;
    this.now = this.#snapshot();
  }

  /** Does in small steps whatever search `hint` would need. */
  *prepare(): Generator<void> {
    for (const setup of this.setups) yield* searchFrom(setup, this.now.position);
  }

  /** The best move, unless help is off. Throws a RangeError where no way is known. */
  hint(): Move | undefined {
    const move = this.allowsHelp ? this.#bestMove() : undefined;
    if (move) this.isAssisted = true;
    return move;
  }

  #bestMove(): Move | undefined {
    try {
      if (this.setups.length === 1) return this.#board.hint();
      const { position } = this.#board;
      const way = nearest(this.setups, position) ?? solveFrom(this.setups[0], position);
      return way.count > 0n ? moveAt(way, 0n) : undefined;
    } catch (error) {
      if (!(error instanceof RangeError && this.shortest && this.taken.length > 0)) throw error;
      throw new RangeError("No way on from here is known. Undo until you are back on a shortest way.");
    }
  }

  seek(target: bigint): void {
    if (target > LONGEST_GAME && this.taken.length >= LONGEST_GAME)
      throw new RangeError(
        `A game ends at ${counted(LONGEST_GAME, "move")}. To see the rest, watch the solution.`,
      );
    const end = Math.min(Number(target), LONGEST_GAME);
    while (this.taken.length > end && this.#board.undo()) {
      this.taken.pop();
      this.undone++;
    }
    while (this.taken.length < end) {
      const hint = this.hint();
      if (!hint) break;
      this.#make(hint.from, hint.to, true);
    }
    this.now = this.#snapshot();
  }

  history(): readonly Move[] {
    return this.#board.history;
  }

  verdict(): Verdict {
    return verdictOn(this.history(), this.setups);
  }

  save(): SavedGame {
    return {
      board: this.#board.toJSON(),
      helped: [...this.#helped],
      isAnyPeg: this.setups.length > 1,
      isAssisted: this.isAssisted,
    };
  }

  /** Takes a game of the same puzzle. Returns false if it is damaged. */
  restore({ board, helped, isAssisted = helped.length > 0 }: SavedGame): boolean {
    try {
      this.#board = Board.from(board);
    } catch {
      return false;
    }
    this.taken = [];
    this.undone = board.undone.length;
    this.#helped = [...helped];
    this.isAssisted = isAssisted;
    for (const move of this.#board.history) this.#record(move);
    this.now = this.#snapshot();
    return true;
  }
}
