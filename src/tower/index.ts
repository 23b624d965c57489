// The small entry, `hanoi-wasm/tower`: the classic tower on three pegs, straight from the kernel.
// It is meant for pages, so it takes in almost nothing else.
import type { Bytes, Move, Position, StandardIterator } from "../puzzle/types.js";
import { readEnds, readInteger, readPlace } from "./arguments.js";
import { wholeTower } from "./range.js";
import type { Tower, TowerOptions } from "./types.js";

export type { Bytes, Move, Position, StandardIterator, Tower, TowerOptions };

/**
 * The moves of a classic tower on three pegs. They are computed on demand, so `tower(64)` returns at once.
 *
 * @param disks 0 to 64. For more, and for any other puzzle, use `solve`.
 * @throws TypeError for a wrong type or an unknown option, RangeError for a value out of range.
 * @example
 * for (const { disk, from, to } of tower(3)) console.log(disk, from, to);
 * tower(25, { to: 1 }).bytes().length; // 33554431
 */
export function tower(disks: number, options?: TowerOptions): Tower {
  readInteger("disks", disks, 64, ' (for more, use solve from "hanoi-wasm")');
  const { from = 0, to = 2 } = options === undefined ? {} : readEnds(options);
  const isThere = readInteger("from", from, 2) === readInteger("to", to, 2);
  return isThere ? wholeTower(0, 0, 2) : wholeTower(disks, from, to);
}

/**
 * Each peg's disks, from the bottom up, after so many moves of `tower(disks, options)`.
 *
 * @throws TypeError or RangeError as `tower` does, and unless `moves` is from 0 to the tower's count.
 * @example
 * positionAfter(3, 4); // [[], [2, 1], [3]]
 */
export function positionAfter(disks: number, moves: number | bigint, options?: TowerOptions): Position {
  const { count } = tower(disks, options);
  const made = readPlace("moves", moves, 0n);
  if (made < 0n || made > count) throw new RangeError(`moves must be from 0 to ${count}, not ${made}.`);
  const position: number[][] = [[], [], []];
  let { from = 0, to = 2 } = options ?? {};
  for (let disk = disks; disk > 0; disk--) {
    // A disk's bit of the count says whether it has crossed.
    const hasCrossed = (made >> BigInt(disk - 1)) & 1n;
    position[hasCrossed ? to : from].push(disk);
    if (hasCrossed) from = 3 - from - to;
    else if (count > 0n) to = 3 - from - to;
  }
  return position;
}
