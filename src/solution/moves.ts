import type { MoveRange } from "../plan/move-range.js";
import type { Move } from "../puzzle/types.js";
import { readInteger } from "../puzzle/validate.js";
import type { Block } from "./blocks.js";
import { Walk } from "./walk.js";

const MAX_LISTED = 1 << 20;
// A shorter part of a block is not worth listing the whole block for.
const SHORT_RUN = 1024;

// Moves are frozen and shared, so that a loop over them allocates nothing.
const sharedMoves = new Map<number, Move>();
const lists = new Map<Block, { base: number; moves: Move[] }>();
let listed = 0;

/** @internal A move from its code, `disk << 8 | from << 4 | to`. */
export function moveOf(code: number): Move {
  let move = sharedMoves.get(code);
  if (move) return move;
  if (sharedMoves.size > 1 << 14) sharedMoves.clear();
  move = Object.freeze({ disk: code >> 8, from: (code >> 4) & 15, to: code & 15 });
  sharedMoves.set(code, move);
  return move;
}

/** @internal The move that a walk is at. It must be ready. */
export function nextMove({ block, start, base }: Walk): Move {
  return moveOf(((block.disks[start] + base) << 8) | block.bytes[start]);
}

/** @internal */
export function moveAt({ plan, offset }: MoveRange, index: bigint): Move {
  return nextMove(new Walk(plan, offset + index, 1));
}

function listMoves({ bytes, disks }: Block, start: number, end: number, base: number): Move[] {
  const moves: Move[] = [];
  for (let index = start; index < end; index++)
    moves.push(moveOf(((disks[index] + base) << 8) | bytes[index]));
  return moves;
}

function listBlock(block: Block, base: number): Move[] {
  const known = lists.get(block);
  if (known?.base === base) return known.moves;
  if (listed > MAX_LISTED) {
    lists.clear();
    listed = 0;
  }
  const moves = listMoves(block, 0, block.bytes.length, base);
  // A list keeps its block alive, so even a short one counts for something.
  listed += moves.length + 256;
  lists.set(block, { base, moves });
  return moves;
}

/** A walk's runs as lists of Moves. */
class MoveRuns {
  private readonly walk: Walk;
  moves: readonly Move[] = [];
  start = 0;
  end = 0;

  constructor(walk: Walk) {
    this.walk = walk;
  }

  advance(): boolean {
    if (!this.walk.ready()) return false;
    const { block, start, end, base } = this.walk;
    const short = end - start < Math.min(SHORT_RUN, block.bytes.length);
    this.moves = short ? listMoves(block, start, end, base) : listBlock(block, base);
    this.start = short ? 0 : start;
    this.end = this.start + end - start;
    this.walk.start = end;
    return true;
  }
}

/** @internal */
export class MoveIterator implements IterableIterator<Move> {
  private readonly runs: MoveRuns;
  private moves: readonly Move[];
  private index = 0;
  private end = 0;

  constructor(walk: Walk) {
    this.runs = new MoveRuns(walk);
    this.moves = this.runs.moves;
  }

  // With one `return`, and `this` never passed on, a `for…of` keeps the result and the iterator in registers.
  next(): IteratorResult<Move> {
    let done = false;
    if (this.index >= this.end) {
      const { runs } = this;
      done = !runs.advance();
      this.moves = runs.moves;
      this.index = done ? 0 : runs.start;
      this.end = done ? 0 : runs.end;
    }
    const index = this.index++;
    return { done, value: done ? undefined : this.moves[index] } as IteratorResult<Move>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/**
 * The pegs of a move from `bytes()` or `chunks()`, whose byte is `from << 4 | to`.
 *
 * @throws TypeError or RangeError for anything but a whole number from 0 to 255.
 * @example
 * decode(0x12); // { from: 1, to: 2 }
 */
export function decode(byte: number): { from: number; to: number } {
  readInteger("byte", byte, 0, 255);
  return { from: byte >> 4, to: byte & 15 };
}
