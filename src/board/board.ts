// `Board`: a puzzle that is played move by move, with undo, hints and saving.
// The player's games and `hanoi step` are built on this folder.

import { remainingFrom } from "../plan/distance.js";
import { solveFrom } from "../plan/solve-from.js";
import { packMove, packPegs } from "../puzzle/move-code.js";
import { numberNames } from "../puzzle/names.js";
import { copyPosition, isAt, positionOf, shiftDisk } from "../puzzle/position.js";
import { readPuzzle, type Setup } from "../puzzle/puzzle.js";
import { explainViolation, findViolation } from "../puzzle/rules.js";
import type { Move, Position, Puzzle } from "../puzzle/types.js";
import { moveOf, nextMove } from "../solution/moves.js";
import type { Walk } from "../solution/walk.js";
import { walk } from "../solution/walk.js";
import { describe } from "../text/messages.js";
import { bestMoves, legalMoves } from "./choices.js";
import { IllegalMoveError } from "./error.js";
import { puzzleOf, readSaved, type SavedBoard } from "./saved.js";

/**
 * A puzzle to play move by move.
 *
 * @throws TypeError or RangeError for a bad puzzle, as `solve` does.
 * @example
 * const board = new Board(2);
 * board.move(0, 1); // 1
 * board.hint(); // { disk: 2, from: 0, to: 2 }
 */
export class Board {
  /** @internal Minifying would rename the class. */
  static readonly name = "Board";
  readonly #setup: Setup;
  #position: number[][];
  #history: Move[] = [];
  /** The next to redo is last. */
  #undone: Move[] = [];
  /** The way that the last hint started, for as long as it is followed. */
  #way: Walk | undefined;
  #snapshot: Board["snapshot"] | undefined;
  #listeners: readonly { readonly call: () => void }[] = [];
  readonly #subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function")
      throw new TypeError(`listener must be a function, not ${describe(listener)}.`);
    const entry = { call: listener };
    this.#listeners = [...this.#listeners, entry];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  };

  constructor(puzzle: number | Puzzle) {
    this.#setup = readPuzzle(puzzle);
    const { from, disks, pegs } = this.#setup;
    this.#position = positionOf(from, disks, pegs);
  }

  /**
   * Opens what `toJSON` gave, or its JSON, and replays every move.
   *
   * @throws TypeError or RangeError if it is damaged, or from a later format.
   */
  static from(saved: SavedBoard | string): Board {
    const { puzzle, moves, undone } = readSaved(saved);
    const board = new Board(puzzle);
    for (const [index, [from, to]] of [...moves, ...undone].entries()) {
      if (!board.canMove(from, to))
        throw new RangeError(
          `The saved board is damaged: its move ${index + 1}, from ${from} to ${to}, is illegal.`,
        );
      board.move(from, to);
    }
    for (const _ of undone) board.undo();
    return board;
  }

  /** A copy of where the disks are now. */
  get position(): Position {
    return copyPosition(this.#position);
  }

  /** Whether the disks are at the goal. */
  get solved(): boolean {
    return isAt(this.#setup.to, this.#position);
  }

  /** A copy of where the disks must go. */
  get goal(): Position {
    return positionOf(this.#setup.to, this.#setup.disks, this.#setup.pegs);
  }

  /** The fewest moves from here; null where that is unknown, or there is no way. */
  get remaining(): bigint | null {
    return this.solved ? 0n : remainingFrom([this.#setup], this.#position);
  }

  /** Frozen, and the same object until the board changes. `moves` is a count. */
  get snapshot(): { readonly position: Position; readonly moves: number; readonly solved: boolean } {
    this.#snapshot ??= Object.freeze({
      position: Object.freeze(this.#position.map((stack) => Object.freeze(stack.slice()))),
      moves: this.#history.length,
      solved: this.solved,
    });
    return this.#snapshot;
  }

  /**
   * Calls a listener after each change, until the function that it returns is called. It needs no `this`.
   *
   * @example
   * const snapshot = () => board.snapshot;
   * const { position } = useSyncExternalStore(board.subscribe, snapshot, snapshot);
   */
  get subscribe(): (listener: () => void) => () => void {
    return this.#subscribe;
  }

  #notify(): void {
    for (const { call } of this.#listeners) call();
  }

  /** A copy of the moves made, less those undone. To follow a long game move by move, read `snapshot`. */
  get history(): readonly Move[] {
    return this.#history.slice();
  }

  #violation(from: number, to: number, disk?: number): IllegalMoveError["reason"] | undefined {
    if (typeof from !== "number" || typeof to !== "number") {
      throw new TypeError(
        `from and to must be pegs from 0 to ${this.#setup.pegs - 1}, not ${describe(from)} and ${describe(to)}.`,
      );
    }
    return findViolation(this.#position, this.#setup.rule, from, to, disk);
  }

  /** Whether `move` would allow this. */
  canMove(from: number, to: number): boolean {
    return this.#violation(from, to) === undefined;
  }

  /**
   * Moves the top disk of a peg, and returns that disk.
   *
   * @throws IllegalMoveError for a forbidden move, which changes nothing.
   */
  move(from: number, to: number): number;
  /** The same, for a move such as `hint` gives. Undefined, the hint of a solved board, is a TypeError. */
  move(move: { readonly from: number; readonly to: number; readonly disk?: number } | undefined): number;
  move(first: number | Partial<Move> | undefined, second?: number): number {
    const { from, to, disk } = (
      typeof first === "object" && first ? first : { from: first, to: second }
    ) as Move;
    const violation = this.#violation(from, to, disk);
    if (violation) {
      const { rule, pegs } = this.#setup;
      const why = explainViolation(violation, this.#position, rule, { from, to, disk }, numberNames(pegs, 0));
      throw new IllegalMoveError(violation, `Cannot move from ${from} to ${to}: ${why}.`);
    }
    if (this.#undone.length > 0) this.#undone = [];
    return this.#make(from, to).disk;
  }

  #make(from: number, to: number): Move {
    const move = moveOf(packMove(shiftDisk(this.#position, from, to), from, to));
    const way = this.#way;
    if (way?.ready() && way.block.bytes[way.start] === packPegs(from, to)) way.start++;
    else this.#way = undefined;
    this.#snapshot = undefined;
    this.#history.push(move);
    this.#notify();
    return move;
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): Move | undefined {
    const last = this.#takeBack();
    if (last) this.#notify();
    return last;
  }

  #takeBack(): Move | undefined {
    const last = this.#history.pop();
    if (!last) return undefined;
    shiftDisk(this.#position, last.to, last.from);
    this.#undone.push(last);
    this.#way = this.#snapshot = undefined;
    return last;
  }

  /** Makes the last move that was taken back again, and returns it. Any other move leaves nothing to redo. */
  redo(): Move | undefined {
    const next = this.#undone.pop();
    return next && this.#make(next.from, next.to);
  }

  /** Goes back to the start, with nothing to undo or redo. */
  reset(): void {
    const hasMoves = this.#history.length > 0;
    while (this.#takeBack());
    this.#undone = [];
    if (hasMoves) this.#notify();
  }

  /** A board of its own, with the same moves to undo and redo. */
  clone(): Board {
    const board = new Board(puzzleOf(this.#setup));
    board.#position = copyPosition(this.#position);
    board.#history = this.#history.slice();
    board.#undone = this.#undone.slice();
    return board;
  }

  /** What `Board.from` opens. */
  toJSON(): SavedBoard {
    const pairOf = ({ from, to }: Move): [number, number] => [from, to];
    return {
      version: 1,
      puzzle: puzzleOf(this.#setup),
      moves: this.#history.map(pairOf),
      undone: this.#undone.map(pairOf).reverse(),
    };
  }

  /** Every move that `move` would allow, by source and then target. */
  legalMoves(): Move[] {
    return legalMoves(this.#setup, this.#position);
  }

  /**
   * Every move that starts a shortest way. There are none once solved, or where there is no way.
   *
   * @throws RangeError on four or more pegs, when the position is too big to search.
   */
  bestMoves(): Move[] {
    return bestMoves([this.#setup], this.#position);
  }

  /**
   * The first move of a shortest way to the goal; undefined once solved.
   *
   * @throws RangeError where there is no way, or the position is off the known route and too big to search.
   */
  hint(): Move | undefined {
    this.#way ??= walk(solveFrom(this.#setup, this.#position));
    return this.#way.ready() ? nextMove(this.#way) : undefined;
  }
}
