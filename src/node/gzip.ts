// One gzip member. Where a text repeats, each ready block is compressed only once.

import { pipeline } from "node:stream";
import { constants, createGzip, deflateRawSync, gzipSync } from "node:zlib";
import { BLOCK_MOVES } from "../../assembly/layout.js";
import { type MoveRange, narrow } from "../plan/move-range.js";
import { codeAt } from "../puzzle/move-code.js";
import type { Block } from "../solution/blocks.js";
import { type Layout, longestLine } from "../solution/layout.js";
import { output } from "../solution/text.js";
import { walk } from "../solution/walk.js";
import { copied, type Pieces } from "./files.js";

// A block's text is held whole while it is compressed.
const LONGEST_LINE = 512;
const HEADER_SIZE = 10;
const TRAILER_SIZE = 8;
// CRC-32 writes a polynomial with its lowest power in the highest bit.
const POLYNOMIAL = 0xedb88320;
const ONE = 1 << 31;

/** Compressed text that refers to nothing before it, so it may stand anywhere in the member. */
interface Part {
  readonly deflated: Uint8Array;
  readonly size: number;
  readonly crc: number;
  /** What the CRC of the text before it is multiplied by. */
  readonly shift: number;
}

function multiply(a: number, b: number): number {
  let product = 0;
  for (; a !== 0; a <<= 1, b = (b >>> 1) ^ (b & 1 ? POLYNOMIAL : 0)) if (a & ONE) product ^= b;
  return product;
}

/** x to the power of the number of bits in so many bytes. */
function shiftFor(size: number): number {
  let power = ONE;
  for (let square = ONE >>> 8; size > 0; size >>>= 1, square = multiply(square, square))
    if (size & 1) power = multiply(power, square);
  return power;
}

function partOf(range: MoveRange, layout: Layout | undefined): Part {
  const text = Buffer.concat([...copied(output(range, layout))]);
  // `zlib.crc32` needs Node 20.15, and a trailer holds the same number.
  const stored = gzipSync(text, { level: 0 });
  return {
    deflated: deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH }),
    size: text.length,
    crc: stored.readInt32LE(stored.length - TRAILER_SIZE),
    shift: shiftFor(text.length),
  };
}

function* parts(range: MoveRange, layout: Layout | undefined): Generator<Part> {
  const last = range.count - 1n;
  const inner = layout && { ...layout, head: "", tail: layout.separator };
  // By the base of a block's disks, or by the code of a single move.
  const ofBlocks = new WeakMap<Block, Map<number, Part>>();
  const ofMoves = new Map<number, Part>();
  yield partOf(narrow(range, 0n, 0n), layout && { ...layout, tail: "" });
  let done = 0n;
  for (const source = walk(narrow(range, 0n, last)); source.ready(); source.start = source.end) {
    const { block, base, start, end } = source;
    const isWholeBlock = end - start === block.bytes.length;
    if (isWholeBlock && !ofBlocks.has(block)) ofBlocks.set(block, new Map());
    const [kept, key] =
      end - start === 1
        ? [ofMoves, codeAt(block, start, base)]
        : [isWholeBlock ? ofBlocks.get(block) : undefined, base];
    const next = done + BigInt(end - start);
    const part = kept?.get(key) ?? partOf(narrow(range, done, next), inner);
    kept?.set(key, part);
    done = next;
    yield part;
  }
  yield partOf(narrow(range, last, range.count), layout && { ...layout, head: "" });
}

function* member(parts: Iterable<Part>): Generator<Uint8Array> {
  // An empty member has our header, then an empty final block and room for the trailer.
  const empty = gzipSync("");
  let crc = 0;
  let size = 0;
  yield empty.subarray(0, HEADER_SIZE);
  for (const part of parts) {
    crc = multiply(crc, part.shift) ^ part.crc;
    size = (size + part.size) | 0;
    yield part.deflated;
  }
  empty.writeInt32LE(size, empty.writeInt32LE(crc, empty.length - TRAILER_SIZE));
  yield empty.subarray(HEADER_SIZE);
}

export function gzipped(range: MoveRange, layout: Layout | undefined): Pieces {
  const repeats =
    !layout || (layout.template.slots.length === 0 && longestLine(range, layout) <= LONGEST_LINE);
  if (repeats && range.count > 4 * BLOCK_MOVES) return member(parts(range, layout));
  // A failure reaches whoever reads the stream.
  return pipeline(copied(output(range, layout)), createGzip({ chunkSize: 1 << 16 }), () => {});
}
