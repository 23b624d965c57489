// Writes each move's line and a separator. Where lines repeat, the text of a block is written once and cached.
import { BLOCK_DISKS, TEXT_SIZE } from "../../assembly/layout.js";
import type { MoveRange } from "../plan/move-range.js";
import { formatKernel } from "../wasm/format.js";
import type { Block } from "./blocks.js";
import { type Layout, longestLine } from "./layout.js";
import { kernelTakesPositions } from "./peg-texts.js";
import { type Formatter, plainFormatter } from "./plain-lines.js";
import { tableFormatter } from "./table-lines.js";
import { type Walk, walk } from "./walk.js";

// Up to this many moves, starting the format kernel costs more than it saves.
export const FEW_MOVES = 512;
// At about this size, the texts of three blocks stay in the processor's cache.
const BLOCK_TEXT_SIZE = 1 << 16;
const MAX_CACHED_BYTES = 1 << 23;

/** The lines of a block with this base fill `text` up to `length`. It has room for one line more. */
interface BlockText {
  readonly base: number;
  readonly text: Uint8Array;
  readonly length: number;
}

function formatterFor(range: MoveRange, source: Walk, layout: Layout, longest: number): Formatter {
  const fits = longest <= TEXT_SIZE / 4 && (!layout.positionMarks || kernelTakesPositions(range, layout));
  const kernel = fits && range.count > FEW_MOVES ? formatKernel() : null;
  return kernel
    ? tableFormatter(kernel, range, source, layout, longest)
    : plainFormatter(range, source, layout, longest);
}

export class LineWriter {
  readonly #longest: number;
  /** Whether equal moves have equal lines. */
  readonly #repeats: boolean;
  readonly #source: Walk;
  readonly #formatter: Formatter;
  readonly #cache = new Map<Block, BlockText>();
  #cachedBytes = 0;

  constructor(range: MoveRange, layout: Layout) {
    this.#longest = longestLine(range, layout);
    this.#repeats = layout.template.slots.length === 0;
    const blockDisks = Math.max(2, Math.round(Math.log2((2 * BLOCK_TEXT_SIZE) / this.#longest)));
    this.#source = walk(range, this.#repeats ? Math.min(blockDisks, BLOCK_DISKS) : BLOCK_DISKS);
    this.#formatter = formatterFor(range, this.#source, layout, this.#longest);
  }

  *pieces(): Generator<Uint8Array> {
    while (this.#source.ready())
      yield this.#isAtCacheableBlock() ? this.#writeBlock() : this.#writeShortRuns();
  }

  #runLength(): number {
    return this.#source.end - this.#source.start;
  }

  #isAtCacheableBlock(): boolean {
    const { length } = this.#source.block.bytes;
    return this.#repeats && this.#runLength() === length && length * this.#longest >= BLOCK_TEXT_SIZE / 8;
  }

  /** Writes runs into one piece, up to the next block that can be cached. */
  #writeShortRuns(): Uint8Array {
    const { buffer, write } = this.#formatter;
    let length = 0;
    do length = write(this.#repeats ? this.#runLength() : Infinity, length);
    while (length + this.#longest < buffer.length / 2 && this.#source.ready() && !this.#isAtCacheableBlock());
    return buffer.subarray(0, length);
  }

  /** The larger disk's move between two blocks goes out with the first of them. */
  #writeBlock(): Uint8Array {
    const source = this.#source;
    const cached = this.#cache.get(source.block);
    const { text, length } = cached?.base === source.base ? cached : this.#cacheBlock();
    source.start = source.end;
    const isSingleMoveNext = source.ready() && this.#runLength() === 1;
    return text.subarray(0, isSingleMoveNext ? this.#writeInto(text, length, 1) : length);
  }

  #cacheBlock(): BlockText {
    if (this.#cachedBytes > MAX_CACHED_BYTES) {
      this.#cache.clear();
      this.#cachedBytes = 0;
    }
    const { block, base } = this.#source;
    const text = new Uint8Array((this.#runLength() + 1) * this.#longest);
    let length = 0;
    while (this.#runLength() > 0) length = this.#writeInto(text, length, this.#runLength());
    const blockText = { base, text, length };
    this.#cache.set(block, blockText);
    this.#cachedBytes += text.length;
    return blockText;
  }

  /** Returns where the lines end. */
  #writeInto(text: Uint8Array, at: number, mostLines: number): number {
    const { buffer, write } = this.#formatter;
    const length = write(mostLines, 0);
    text.set(buffer.subarray(0, length), at);
    return at + length;
  }
}
