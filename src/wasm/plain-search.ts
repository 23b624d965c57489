// The four-peg search's kernel in plain TypeScript, for where WebAssembly cannot start.
import {
  FREE,
  HAVE_MET,
  NEW_CELLS,
  OLD_CELLS,
  PAGE_SIZE,
  PAGE_TABLE,
  STAMPS,
} from "../../assembly/search-layout.js";

/** The memory of one search, and `advance` of assembly/search.ts, which documents it. */
export interface SearchKernel {
  /** The memory as it is now. `reserve` may replace it. */
  readonly words: Uint32Array;
  reserve(bytes: number): void;
  advance(count: number, side: number, depth: number, disks: number): number;
}

// Two pegs, and the low and high half of the positions with no small disk on either.
const CROSSINGS = Int32Array.from(
  [
    [0, 1, 0, 0xcc00cc00],
    [0, 2, 0xa0a00000, 0xa0a00000],
    [0, 3, 0x06600000, 0x660],
    [1, 2, 0x9009, 0x90090000],
    [1, 3, 0x505, 0x505],
    [2, 3, 0x330033, 0],
  ].flat(),
);

/** Where the two smallest disks can go, for half of a cell. */
function smallestMoves(half: number): number {
  const first = half | (half >>> 2);
  let second = half & 0x7bde7bde;
  second |= second >>> 8;
  return (
    Math.imul((first | (first >>> 1)) & 0x11111111, 15) |
    (Math.imul((second | (second >>> 4)) & 0xf000f, 0x1111) & 0x7bde7bde)
  );
}

export class PlainSearch implements SearchKernel {
  words = new Uint32Array(0);
  #bytes = new Uint8Array(0);
  #listed = 0;

  reserve(bytes: number): void {
    if (bytes <= this.words.byteLength) return;
    const larger = new Uint32Array(Math.ceil(bytes * 0.4));
    larger.set(this.words.subarray(0, (this.words[FREE / 4] ?? 0) / 4));
    this.words = larger;
    this.#bytes = new Uint8Array(larger.buffer);
  }

  #visit(cell: number, low: number, high: number, side: number, depth: number): void {
    const { words } = this;
    const entry = PAGE_TABLE / 4 + 2 * (cell >> 6);
    if (words[entry + side] === 0) {
      words[entry + side] = words[FREE / 4];
      words[FREE / 4] += PAGE_SIZE;
    }
    const page = words[entry + side];
    const at = (page >>> 2) + 4 * (cell & 63);
    low &= ~(words[at] | words[at + 2]);
    high &= ~(words[at + 1] | words[at + 3]);
    if ((low | high) === 0) return;
    for (let plane = 0, mark = (depth % 3) + 1; plane < 4; plane += 2, mark >>= 1) {
      words[at + plane] |= low & -(mark & 1);
      words[at + plane + 1] |= high & -(mark & 1);
    }
    const other = (words[entry + 1 - side] >>> 2) + 4 * (cell & 63);
    if (
      words[entry + 1 - side] !== 0 &&
      (low & (words[other] | words[other + 2])) | (high & (words[other + 1] | words[other + 3]))
    )
      words[HAVE_MET / 4] = 1;
    if (this.#bytes[page + STAMPS + (cell & 63)] === depth) return;
    this.#bytes[page + STAMPS + (cell & 63)] = depth;
    words[NEW_CELLS / 4 + this.#listed++] = cell;
  }

  advance(count: number, side: number, depth: number, disks: number): number {
    const { words } = this;
    const old = ((depth - 1) % 3) + 1;
    this.#listed = 0;
    for (let index = 0; index < count; index++) {
      const cell = words[OLD_CELLS / 4 + index] | 0;
      const at = (words[PAGE_TABLE / 4 + 2 * (cell >> 6) + side] >>> 2) + 4 * (cell & 63);
      const low = (words[at] ^ ((old & 1) - 1)) & (words[at + 2] ^ ((old >> 1) - 1));
      const high = (words[at + 1] ^ ((old & 1) - 1)) & (words[at + 3] ^ ((old >> 1) - 1));
      let third = (low & 0xdd0deee0) | (high & 0x0777b0bb);
      third |= (third >>> 16) | (third << 16);
      this.#visit(
        cell,
        smallestMoves(low) | (third & 0xdd0deee0),
        smallestMoves(high) | (third & 0x0777b0bb),
        side,
        depth,
      );
      for (let row = 0; row < CROSSINGS.length; row += 4) {
        const crossingLow = low & CROSSINGS[row + 2];
        const crossingHigh = high & CROSSINGS[row + 3];
        if ((crossingLow | crossingHigh) === 0) continue;
        const a = ~(cell ^ Math.imul(CROSSINGS[row], 0x55555555));
        const b = ~(cell ^ Math.imul(CROSSINGS[row + 1], 0x55555555));
        const on = ((a & (a >> 1)) | (b & (b >> 1))) & disks;
        if (on !== 0)
          this.#visit(
            cell ^ ((on & -on) * (CROSSINGS[row] ^ CROSSINGS[row + 1])),
            crossingLow,
            crossingHigh,
            side,
            depth,
          );
      }
    }
    return this.#listed;
  }
}
