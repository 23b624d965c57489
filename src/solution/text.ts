import { BLOCK_MOVES, TEXT_SIZE } from "../../assembly/layout.js";
import type { Move } from "../puzzle/types.js";
import { utf8 } from "../puzzle/utf8.js";
import { composedLines } from "./composer.js";
import { coreLines, lineSizes } from "./lines.js";
import { MoveIterator } from "./moves.js";
import { narrow, type Stretch, walk } from "./stretch.js";
import type { Layout } from "./style.js";

// Fewer than fill a table of lines.
const FEW_MOVES = 256;

export function* byteChunks(stretch: Stretch, reuse?: Uint8Array): Generator<Uint8Array> {
  const source = walk(stretch);
  for (let left = Number(stretch.count); left > 0; ) {
    const chunk = reuse ?? new Uint8Array(Math.min(left, BLOCK_MOVES));
    const room = chunk.length;
    if (room === 0) throw new TypeError("reuse was detached. Keep it until the last chunk.");
    const length = source.copy(room, chunk);
    left -= length;
    yield length === room ? chunk : chunk.subarray(0, length);
  }
}

export function* byteRuns(stretch: Stretch, bytes: Uint8Array, disks: Uint16Array): Generator<number> {
  for (const source = walk(stretch); source.ready(); ) {
    const room = Math.min(bytes.length, disks.length);
    if (room === 0) throw new TypeError("A lent array was detached. Keep both until the last run.");
    yield source.copy(room, bytes, disks);
  }
}

function lines(stretch: Stretch, layout: Layout): Generator<Uint8Array> {
  const [, longest] = lineSizes(stretch, layout);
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

/**
 * The output of a stretch, or of shard number `shard` out of `shards`, in pieces. A piece may be a view of the
 * core's memory: use it or copy it before anything else runs.
 */
export function* output(
  stretch: Stretch,
  layout: Layout | undefined,
  shard = 1n,
  shards = 1n,
): Generator<Uint8Array> {
  const { count } = stretch;
  const part = shardOf(stretch, shard, shards);
  if (!layout) {
    yield* byteChunks(part, new Uint8Array(Math.max(1, Math.min(Number(count), BLOCK_MOVES))));
    return;
  }
  if (shard === 1n && layout.head) yield utf8(layout.head);
  // Only the very last move has no separator after it.
  const closes = shard === shards && count > 0n;
  const body = closes ? narrow(part, 0n, part.count - 1n) : part;
  yield* lines(body, layout);
  if (closes) yield* lines(narrow(stretch, count - 1n, count), { ...layout, separator: layout.tail });
  else if (shard === shards && layout.tail) yield utf8(layout.tail);
}

export function shardOf(stretch: Stretch, shard: bigint, shards: bigint): Stretch {
  return narrow(stretch, (stretch.count * (shard - 1n)) / shards, (stretch.count * shard) / shards);
}

/** A close lower bound on the bytes of a stretch's output. */
export function leastSize(stretch: Stretch, layout: Layout | undefined): bigint {
  const { count } = stretch;
  if (!layout || count === 0n) return count;
  const size = (part: Stretch): bigint => part.count * BigInt(lineSizes(part, layout)[0]);
  // Move numbers grow longer on the way, so the first tenth is measured apart.
  const total = size(narrow(stretch, 0n, count / 10n)) + size(narrow(stretch, count / 10n, count));
  return total - BigInt(utf8(layout.separator).length);
}
