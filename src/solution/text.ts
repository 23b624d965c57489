import { BLOCK_MOVES } from "../../assembly/layout.js";
import { type MoveRange, narrow } from "../plan/move-range.js";
import { byteChunks } from "./arrays.js";
import type { Layout } from "./layout.js";
import { LineWriter } from "./line-writer.js";
import { moveAtByte } from "./size.js";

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
  yield* new LineWriter(narrow(range, 0n, count - 1n), layout).pieces();
  yield* new LineWriter(narrow(range, count - 1n, count), { ...layout, separator: layout.tail }).pieces();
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
  let skipped = Number(place);
  let left = end - start;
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
