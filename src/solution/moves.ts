import type { MoveRange } from "../plan/move-range.js";
import { codeAt, packMove, sourceOf, targetOf, unpackMove } from "../puzzle/move-code.js";
import type { Move, StandardIterator } from "../puzzle/types.js";
import { readInteger } from "../puzzle/validate.js";
import { iterateLists } from "../tower/iterator.js";
import type { Block } from "./blocks.js";
import { type Walk, walk } from "./walk.js";

const MAX_LISTED = 1 << 20;
// A shorter part of a block is not worth listing the whole block for.
const SHORT_RUN = 1024;

// Moves are frozen and shared, so that a loop over them allocates nothing.
const sharedMoves = new Map<number, Move>();
const lists = new Map<Block, { base: number; moves: Move[] }>();
let listed = 0;

/** @internal The shared, frozen move for a code. */
export function moveOf(code: number): Move {
  let move = sharedMoves.get(code);
  if (move) return move;
  if (sharedMoves.size > 1 << 14) sharedMoves.clear();
  move = Object.freeze(unpackMove(code));
  sharedMoves.set(code, move);
  return move;
}

/** @internal The move that a walk is at. It must be ready. */
export function nextMove({ block, start, base }: Walk): Move {
  return moveOf(codeAt(block, start, base));
}

/** @internal */
export function moveAt({ plan, offset }: MoveRange, index: bigint): Move {
  let skip = offset + index;
  while (plan.parts) {
    const parts = plan.parts();
    let at = 0;
    while (skip >= parts[at].count) skip -= parts[at++].count;
    plan = parts[at];
  }
  // The bit trick. The disk is the lowest set bit of the move's number.
  const { base, height, from, via, to } = plan;
  const number = skip + 1n;
  const pegs = height % 2 === 1 ? [from, via, to] : [from, to, via];
  const low = number & -number;
  const source = pegs[Number((number - low) % 3n)];
  const target = pegs[Number((number + low) % 3n)];
  return moveOf(packMove(base + low.toString(2).length, source, target));
}

function listMoves(block: Block, start: number, end: number, base: number): Move[] {
  const moves: Move[] = [];
  for (let index = start; index < end; index++) moves.push(moveOf(codeAt(block, index, base)));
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

/** @internal */
export function movesOf(range: MoveRange): StandardIterator<Move> {
  const source = walk(range);
  return iterateLists(() => {
    if (!source.ready()) return undefined;
    const { block, start, end, base } = source;
    source.start = end;
    if (end - start === block.bytes.length) return listBlock(block, base);
    return end - start < SHORT_RUN
      ? listMoves(block, start, end, base)
      : listBlock(block, base).slice(start, end);
  });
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
  return { from: sourceOf(byte), to: targetOf(byte) };
}
