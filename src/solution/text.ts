import { BLOCK_MOVES, TEXT_SIZE } from "../../assembly/layout.js";
import type { Move } from "../puzzle/types.js";
import { utf8, utf8Size } from "../puzzle/utf8.js";
import { byteChunks } from "./arrays.js";
import { composedLines } from "./composer.js";
import { coreLines, longestLine } from "./lines.js";
import { MoveIterator } from "./moves.js";
import { moveAtByte } from "./size.js";
import { narrow, type Stretch, walk } from "./stretch.js";
import type { Layout } from "./style.js";

// Fewer than fill a table of lines.
const FEW_MOVES = 256;

function lines(stretch: Stretch, layout: Layout): Generator<Uint8Array> {
  const longest = longestLine(stretch, layout);
  const fitsTable =
    !layout.slots.includes("position") && longest <= TEXT_SIZE / 4 && stretch.count > FEW_MOVES;
  return (fitsTable ? coreLines : composedLines)(stretch, layout, longest);
}

/** A text so short that going by way of UTF-8 would be most of the work. Undefined for any other. */
export function shortText(stretch: Stretch, layout: Layout): string | undefined {
  if (stretch.count > FEW_MOVES || layout.slots.includes("position")) return undefined;
  const known = new Map<Move, string[]>();
  let [text, separator, number] = [layout.head, "", stretch.offset];
  for (const move of new MoveIterator(walk(stretch))) {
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

/** The output of a stretch, in pieces. A piece may be a view of shared memory: use it or copy it before anything else runs. */
export function* output(stretch: Stretch, layout: Layout | undefined): Generator<Uint8Array> {
  const { count } = stretch;
  if (!layout) {
    yield* byteChunks(stretch, new Uint8Array(Math.max(1, Math.min(Number(count), BLOCK_MOVES))));
    return;
  }
  if (layout.head) yield utf8(layout.head);
  if (count === 0n) {
    if (layout.tail) yield utf8(layout.tail);
    return;
  }
  yield* lines(narrow(stretch, 0n, count - 1n), layout);
  yield* lines(narrow(stretch, count - 1n, count), { ...layout, separator: layout.tail });
}

/** The bytes of the output from `start` up to `end`, both of which are within it. */
export function* outputRange(
  stretch: Stretch,
  layout: Layout | undefined,
  start: bigint,
  end: bigint,
): Generator<Uint8Array> {
  if (!layout || start >= end) {
    yield* output(narrow(stretch, start, end), undefined);
    return;
  }
  const inBody = start - BigInt(utf8Size(layout.head));
  const isInBody = inBody >= 0n && stretch.count > 0n;
  const [first, place] = isInBody ? moveAtByte(stretch, layout, inBody) : [0n, start];
  let [skipped, left] = [Number(place), end - start];
  for (const piece of output(
    narrow(stretch, first, stretch.count),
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
  stretch: Stretch,
  layout: Layout | undefined,
  shard: bigint,
  shards: bigint,
): [Stretch, Layout | undefined] {
  const part = narrow(stretch, (stretch.count * (shard - 1n)) / shards, (stretch.count * shard) / shards);
  if (!layout) return [part, layout];
  const joint = part.count > 0n ? layout.separator : "";
  return [
    part,
    { ...layout, head: shard === 1n ? layout.head : "", tail: shard === shards ? layout.tail : joint },
  ];
}
