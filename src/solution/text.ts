import { BLOCK_MOVES, TEXT_SIZE } from "../../assembly/layout.js";
import { type MoveRange, narrow } from "../plan/move-range.js";
import type { Move } from "../puzzle/types.js";
import { utf8, utf8Size } from "../puzzle/utf8.js";
import { byteChunks } from "./arrays.js";
import { composedLines } from "./composed-lines.js";
import { MoveIterator } from "./moves.js";
import { moveAtByte } from "./size.js";
import type { Layout } from "./style.js";
import { longestLine, tableLines } from "./table-lines.js";
import { walk } from "./walk.js";

// Fewer than fill a table of lines.
const FEW_MOVES = 256;

function lines(range: MoveRange, layout: Layout): Generator<Uint8Array> {
  const longest = longestLine(range, layout);
  const fitsTable = !layout.slots.includes("position") && longest <= TEXT_SIZE / 4 && range.count > FEW_MOVES;
  return (fitsTable ? tableLines : composedLines)(range, layout, longest);
}

/** A text so short that going by way of UTF-8 would be most of the work. Undefined for any other. */
export function shortText(range: MoveRange, layout: Layout): string | undefined {
  if (range.count > FEW_MOVES || layout.slots.includes("position")) return undefined;
  const known = new Map<Move, string[]>();
  let [text, separator, number] = [layout.head, "", range.offset];
  for (const move of new MoveIterator(walk(range))) {
    let parts = known.get(move);
    if (!parts) {
      parts = layout.line(move);
      known.set(move, parts);
    }
    const line = parts.length === 1 ? parts[0] : parts.join(`${++number}`);
    if (line.length + separator.length > TEXT_SIZE) return undefined;
    text += separator + line;
    separator = layout.separator;
  }
  return text + layout.tail;
}

/** The output of a range, in pieces. A piece may be a view of shared memory: use it or copy it before anything else runs. */
export function* output(range: MoveRange, layout: Layout | undefined): Generator<Uint8Array> {
  const { count } = range;
  if (!layout) {
    yield* byteChunks(range, new Uint8Array(Math.max(1, Math.min(Number(count), BLOCK_MOVES))));
    return;
  }
  if (layout.head) yield utf8(layout.head);
  if (count === 0n) {
    if (layout.tail) yield utf8(layout.tail);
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
  const inBody = start - BigInt(utf8Size(layout.head));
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
