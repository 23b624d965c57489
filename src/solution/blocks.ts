import { BLOCK, BLOCK_DISKS, BLOCK_MOVES, SHELF, SHELF_BLOCKS } from "../../assembly/layout.js";
import { core } from "../core/core.js";

/** Ready moves, shared by every walk and never changed. Disks count from the base of the node. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly disks: Uint16Array;
}

const CACHE_BYTES = 12 << 20;
// What a block costs beside its moves: two typed arrays, their buffers and a map entry.
const BLOCK_OVERHEAD = 600;

const cache = new Map<number, Block>();
const shelved = new Map<number, Block>();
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
  rulers[height] ??= new Uint16Array((1 << height) - 1).map(
    (_, index) => 32 - Math.clz32(~index & (index + 1)),
  );
  return rulers[height];
}

/** The bit trick's moves for `height` disks, with its pegs 0, 1 and 2 renamed. */
export function transferBlock(height: number, first: number, second: number, third: number): Block {
  // Negative, to keep clear of the keys of plan nodes.
  const key = -((height << 12) | (first << 8) | (second << 4) | third);
  const known = cache.get(key) ?? shelved.get(key);
  if (known) return known;
  const { kernels, bytes } = core();
  const length = (1 << height) - 1;
  kernels.transfer(height, first, second, third);
  if (height < BLOCK_DISKS || shelved.size === SHELF_BLOCKS) {
    return keepBlock(key, { bytes: bytes.slice(BLOCK, BLOCK + length), disks: ruler(height) });
  }
  const place = SHELF + shelved.size * BLOCK_MOVES;
  bytes.copyWithin(place, BLOCK, BLOCK + length);
  const block = { bytes: bytes.subarray(place, place + length), disks: ruler(height) };
  shelved.set(key, block);
  return block;
}

let singles: Block | undefined;

/** Every possible move of disk 1, at the index of its byte. */
export function singleMoves(): Block {
  singles ??= { bytes: new Uint8Array(256).map((_, byte) => byte), disks: new Uint16Array(256).fill(1) };
  return singles;
}
