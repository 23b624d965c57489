// A gzip file may be a row of whole members. So where a text repeats, each ready block is compressed only once.
import { pipeline } from "node:stream";
import { createGzip, gzipSync } from "node:zlib";
import { BLOCK_MOVES } from "../../assembly/layout.js";
import { type MoveRange, narrow } from "../plan/move-range.js";
import type { Block } from "../solution/blocks.js";
import type { Layout } from "../solution/style.js";
import { longestLine } from "../solution/table-lines.js";
import { output } from "../solution/text.js";
import { walk } from "../solution/walk.js";
import { copied, type Pieces } from "./files.js";

// A block's text is held whole while it is compressed.
const LONGEST_LINE = 512;

function memberOf(range: MoveRange, layout: Layout | undefined): Uint8Array {
  return gzipSync(Buffer.concat([...copied(output(range, layout))]));
}

function* members(range: MoveRange, layout: Layout | undefined): Generator<Uint8Array> {
  const last = range.count - 1n;
  const inner = layout && { ...layout, head: "", tail: layout.separator };
  // By the base of a block's disks, or by the code of a single move.
  const ofBlocks = new WeakMap<Block, Map<number, Uint8Array>>();
  const ofMoves = new Map<number, Uint8Array>();
  if (layout?.head) yield gzipSync(layout.head);
  let done = 0n;
  for (const source = walk(narrow(range, 0n, last)); source.ready(); source.start = source.end) {
    const { block, base, start, end } = source;
    const isWholeBlock = end - start === block.bytes.length;
    if (isWholeBlock && !ofBlocks.has(block)) ofBlocks.set(block, new Map());
    const [kept, key] =
      end - start === 1
        ? [ofMoves, ((block.disks[start] + base) << 8) | block.bytes[start]]
        : [isWholeBlock ? ofBlocks.get(block) : undefined, base];
    const next = done + BigInt(end - start);
    const member = kept?.get(key) ?? memberOf(narrow(range, done, next), inner);
    kept?.set(key, member);
    done = next;
    yield member;
  }
  yield memberOf(narrow(range, last, range.count), layout && { ...layout, head: "" });
}

export function gzipped(range: MoveRange, layout: Layout | undefined): Pieces {
  const repeats = !layout || (layout.slots.length === 0 && longestLine(range, layout) <= LONGEST_LINE);
  if (repeats && range.count > 4 * BLOCK_MOVES) return members(range, layout);
  // A failure reaches whoever reads the stream.
  return pipeline(copied(output(range, layout)), createGzip({ chunkSize: 1 << 16 }), () => {});
}
