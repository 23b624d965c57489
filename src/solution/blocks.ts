import { BLOCK_DISKS, BLOCK_MOVES } from "../../assembly/layout.js";
import { MID_PAGE } from "../../assembly/pages.js";
import { sourceOf, targetOf } from "../puzzle/move-code.js";
import { towerMoves } from "../tower/kernel.js";

/** Ready moves, shared by every walk and never changed. Disks count from the base of the node. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly disks: Uint16Array;
}

const CACHE_BYTES = 12 << 20;
// What a block costs beside its moves: two typed arrays, their buffers and a map entry.
const BLOCK_OVERHEAD = 600;

const cache = new Map<number, Block>();
// Full-size blocks are never evicted. There is room for the 24 ways to choose from, via and to among four pegs.
const MAX_PINNED_BLOCKS = 24;
const pinned = new Map<number, Block>();
let pinnedBytes: Uint8Array | undefined;
let cachedBytes = 0;

export function findBlock(key: number): Block | undefined {
  return cache.get(key);
}

export function keepBlock(key: number, block: Block): Block {
  if (cachedBytes > CACHE_BYTES) {
    cache.clear();
    cachedBytes = 0;
  }
  cachedBytes += 3 * block.bytes.length + BLOCK_OVERHEAD;
  cache.set(key, block);
  return block;
}

const rulers: Uint16Array[] = [];

/** The disk of each move of a transfer: 1, 2, 1, 3, 1, 2, 1, … */
function ruler(height: number): Uint16Array {
  if (rulers[height]) return rulers[height];
  const disks = new Uint16Array((1 << height) - 1);
  for (let disk = 1, length = 0; disk <= height; disk++, length = 2 * length + 1)
    disks.fill(disk, length, length + 1).copyWithin(length + 1, 0, length);
  rulers[height] = disks;
  return disks;
}

/** The moves of a transfer of `height` disks, from the tower kernel. */
export function transferBlock(height: number, from: number, via: number, to: number): Block {
  // Negative, to keep clear of the keys of plan nodes.
  const key = -((height << 12) | (from << 8) | (via << 4) | to);
  const known = cache.get(key) ?? pinned.get(key);
  if (known) return known;
  const moves = towerMoves(height, from, via, to, 0n, (1 << height) - 1);
  if (height < BLOCK_DISKS || pinned.size === MAX_PINNED_BLOCKS)
    return keepBlock(key, { bytes: moves.slice(), disks: ruler(height) });
  pinnedBytes ??= new Uint8Array(MID_PAGE + MAX_PINNED_BLOCKS * BLOCK_MOVES);
  const place = MID_PAGE + pinned.size * BLOCK_MOVES;
  const block = { bytes: pinnedBytes.subarray(place, place + moves.length), disks: ruler(height) };
  block.bytes.set(moves);
  pinned.set(key, block);
  return block;
}

const splitBlocks = new WeakMap<Block, { from: Uint8Array; to: Uint8Array }>();

/** A block's bytes, split into their two pegs. */
export function pegsOf(block: Block): { from: Uint8Array; to: Uint8Array } {
  let pegs = splitBlocks.get(block);
  if (pegs) return pegs;
  pegs = { from: block.bytes.map(sourceOf), to: block.bytes.map(targetOf) };
  splitBlocks.set(block, pegs);
  return pegs;
}

let singles: Block | undefined;

/** Every possible move of disk 1, at the index of its byte. */
export function singleMoves(): Block {
  singles ??= { bytes: new Uint8Array(256).map((_, byte) => byte), disks: new Uint16Array(256).fill(1) };
  return singles;
}
