import { BLOCK_DISKS, BLOCK_MOVES, TEXT_SIZE } from "../../assembly/layout.js";
import { core } from "../core/core.js";
import { type MoveRange, narrow } from "../plan/move-range.js";
import { byteChunks } from "./arrays.js";
import type { Block } from "./blocks.js";
import { type Formatter, plainFormatter } from "./plain-lines.js";
import { positionFormatter } from "./position-lines.js";
import { moveAtByte } from "./size.js";
import { type Layout, longestLine } from "./style.js";
import { tableFormatter } from "./table-lines.js";
import { type Walk, walk } from "./walk.js";

// Fewer than are worth starting the core for.
export const FEW_MOVES = 256;
// A block's text is kept for its next turn. About this size, three of them stay in the processor's cache.
const BLOCK_TEXT_SIZE = 1 << 16;
const MAX_KEPT_BYTES = 1 << 23;

function formatterFor(...job: [range: MoveRange, source: Walk, layout: Layout, longest: number]): Formatter {
  const [range, , layout, longest] = job;
  const started = range.count > FEW_MOVES && longest <= TEXT_SIZE / 4 ? core() : null;
  const inCore = layout.slots.includes("position") ? positionFormatter : tableFormatter;
  return (started && inCore(started, ...job)) ?? plainFormatter(...job);
}

/** Each move's line and a separator. Where lines repeat, the text of a block is written once and kept. */
function* lines(range: MoveRange, layout: Layout): Generator<Uint8Array> {
  const longest = longestLine(range, layout);
  const repeats = layout.slots.length === 0;
  const blockDisks = Math.max(2, Math.round(Math.log2((2 * BLOCK_TEXT_SIZE) / longest)));
  const source = walk(range, repeats ? Math.min(blockDisks, BLOCK_DISKS) : BLOCK_DISKS);
  const { buffer, write } = formatterFor(range, source, layout, longest);
  const kept = new Map<Block, { base: number; text: Uint8Array; length: number }>();
  let keptBytes = 0;
  const isWorthKeeping = (): boolean =>
    repeats &&
    source.end - source.start === source.block.bytes.length &&
    source.block.bytes.length * longest >= BLOCK_TEXT_SIZE / 8;
  const copyLines = (most: number, text: Uint8Array, at: number): number => {
    const length = write(most, 0);
    text.set(buffer.subarray(0, length), at);
    return length;
  };
  while (source.ready()) {
    const { block, base, start, end } = source;
    if (!isWorthKeeping()) {
      // Short runs go out together, but stop where a block that may be kept begins.
      let length = 0;
      do length = write(repeats ? source.end - source.start : Infinity, length);
      while (length + longest < buffer.length / 2 && source.ready() && !isWorthKeeping());
      yield buffer.subarray(0, length);
      continue;
    }
    let ready = kept.get(block);
    if (ready?.base !== base) {
      if (keptBytes > MAX_KEPT_BYTES) {
        kept.clear();
        keptBytes = 0;
      }
      ready = { base, text: new Uint8Array((end - start + 1) * longest), length: 0 };
      keptBytes += ready.text.length;
      kept.set(block, ready);
      while (source.start < end) ready.length += copyLines(end - source.start, ready.text, ready.length);
    }
    source.start = end;
    // The larger disk's move between two blocks goes out with the first of them.
    const extra =
      source.ready() && source.end - source.start === 1 ? copyLines(1, ready.text, ready.length) : 0;
    yield ready.text.subarray(0, ready.length + extra);
  }
}

/** The output of a range, in pieces. A piece may be a view of shared memory: use it or copy it before anything else runs. */
export function* output(range: MoveRange, layout: Layout | undefined): Generator<Uint8Array> {
  const { count } = range;
  if (!layout) {
    yield* byteChunks(range, new Uint8Array(Math.max(1, Math.min(Number(count), BLOCK_MOVES))));
    return;
  }
  if (layout.head) yield layout.encode(layout.head);
  if (count === 0n) {
    if (layout.tail) yield layout.encode(layout.tail);
    return;
  }
  yield* lines(narrow(range, 0n, count - 1n), layout);
  yield* lines(narrow(range, count - 1n, count), { ...layout, separator: layout.tail });
}

/** The bytes of the output from `start` up to `end`, both of which are within it. */
export function* outputRange(
  range: MoveRange,
  layout: Layout | undefined,
  start: bigint,
  end: bigint,
): Generator<Uint8Array> {
  if (!layout || start >= end) {
    yield* output(narrow(range, start, end), undefined);
    return;
  }
  const inBody = start - BigInt(layout.sizeOf(layout.head));
  const isInBody = inBody >= 0n && range.count > 0n;
  const [first, place] = isInBody ? moveAtByte(range, layout, inBody) : [0n, start];
  let [skipped, left] = [Number(place), end - start];
  for (const piece of output(
    narrow(range, first, range.count),
    isInBody ? { ...layout, head: "" } : layout,
  )) {
    const wanted = piece.subarray(skipped, skipped + Number(left));
    skipped = Math.max(0, skipped - piece.length);
    left -= BigInt(wanted.length);
    if (wanted.length > 0) yield wanted;
    if (left === 0n) return;
  }
}

/** Part number `shard` out of `shards`, laid out so that the parts in order make the whole. */
export function shardOf(
  range: MoveRange,
  layout: Layout | undefined,
  shard: bigint,
  shards: bigint,
): [MoveRange, Layout | undefined] {
  const part = narrow(range, (range.count * (shard - 1n)) / shards, (range.count * shard) / shards);
  if (!layout) return [part, layout];
  const joint = part.count > 0n ? layout.separator : "";
  return [
    part,
    { ...layout, head: shard === 1n ? layout.head : "", tail: shard === shards ? layout.tail : joint },
  ];
}
