import {
  BLOCK_DISKS,
  DISKS,
  LEADING_DIGITS,
  LINE_SLOT_COUNT,
  LINE_SLOT_STRIDE,
  LINE_SLOTS,
  LINES,
  LINES_SIZE,
  MOVES,
  QUAD_COUNT,
  TEXT,
  TEXT_END,
  TEXT_SIZE,
} from "../../assembly/layout.js";
import { core } from "../core/core.js";
import type { MoveRange } from "../plan/move-range.js";
import { utf8, utf8Size } from "../puzzle/utf8.js";
import type { Block } from "./blocks.js";
import { leastPositionSize } from "./composed-lines.js";
import type { Layout } from "./style.js";
import type { Walk } from "./walk.js";
import { walk } from "./walk.js";

// A block's text is kept for its next turn. About this size, three of them stay in the processor's cache.
const BLOCK_TEXT_SIZE = 1 << 16;
const MAX_KEPT_BYTES = 1 << 23;

// The core's table holds one layout's lines at a time. Another layout empties it, and lines come back on demand.
let owner: Layout | undefined;
let nextLine = LINES;
const usedSlots = new Set<number>();

function forgetLines(layout: Layout): void {
  for (const slot of usedSlots) core().bytes.fill(0, slot, slot + 16);
  usedSlots.clear();
  nextLine = LINES;
  owner = layout;
}

function addLine(layout: Layout, disk: number, byte: number): void {
  const { bytes, view } = core();
  const texts = layout.line({ disk, from: byte >> 4, to: byte & 15 });
  texts[texts.length - 1] += layout.separator;
  const parts = texts.map(utf8);
  if (parts.reduce((end, part) => end + 4 + part.length, nextLine) > LINES + LINES_SIZE) forgetLines(layout);
  const slot = LINE_SLOTS + 16 * ((disk * LINE_SLOT_STRIDE + byte) & (LINE_SLOT_COUNT - 1));
  usedSlots.add(slot);
  view.setUint32(slot, (disk << 8) | byte, true);
  view.setUint32(slot + 4, nextLine + 4, true);
  view.setUint32(slot + 8, parts[0].length, true);
  view.setUint32(slot + 12, parts[0].length === 0 && parts[1]?.length <= 16 ? (disk << 8) | byte : 0, true);
  for (const part of parts) {
    view.setUint32(nextLine, part.length, true);
    bytes.set(part, nextLine + 4);
    nextLine += 4 + part.length;
  }
}

/** The most bytes that a line and its separator can take, but for a position's commas. */
export function longestLine({ setup, offset, count }: MoveRange, layout: Layout): number {
  const numbers = layout.slots.filter((slot) => slot === "move").length;
  const byPeg = Array.from({ length: setup.pegs }, (_, peg) =>
    utf8Size(layout.line({ disk: setup.disks, from: peg, to: peg }).join("") + layout.separator),
  );
  return (
    Math.max(...byPeg) + leastPositionSize(setup, layout) + (numbers && numbers * `${offset + count}`.length)
  );
}

/** Returns a function that writes the lines of a walk's next `most` moves, or as many as fit, at `out`, and returns their end. */
function formatter(
  source: Walk,
  first: bigint,
  layout: Layout,
  longest: number,
): (most: number, out: number) => number {
  const { kernels, bytes, shorts, view } = core();
  const moves = bytes.subarray(MOVES);
  const disks = shorts.subarray(DISKS / 2);
  const times = layout.slots.length;
  // The move number is its leading digits, then a counter of up to four.
  let leading = first / BigInt(QUAD_COUNT);
  let quad = Number(first % BigInt(QUAD_COUNT));
  let digits = utf8(leading > 0n ? `${leading}` : "");
  return (most, out) => {
    if (owner !== layout) forgetLines(layout);
    const length = source.copy(
      Math.min(most, Math.floor((TEXT + TEXT_SIZE - out) / longest), TEXT_SIZE / 4),
      { bytes: moves, disks },
    );
    for (let index = 0; index < length; ) {
      let end = length;
      let reached: number;
      if (times === 0) reached = kernels.format(index, end, out);
      else {
        const width = digits.length > 0 ? 4 : `${quad}`.length;
        end = Math.min(end, index + 10 ** width - quad);
        bytes.set(digits, LEADING_DIGITS);
        reached = kernels.formatNumbered(index, end, out, times, digits.length, quad, width);
        quad += reached - index;
        if (quad === QUAD_COUNT) [quad, digits] = [0, utf8(`${++leading}`)];
      }
      if (reached < end) addLine(layout, disks[reached], moves[reached]);
      out = view.getUint32(TEXT_END, true);
      index = reached;
    }
    return out;
  };
}

/**
 * Writes each move's line and a separator, through the core. A piece is a view of the core's memory:
 * use it or copy it before anything else runs.
 */
export function* tableLines(range: MoveRange, layout: Layout, longest: number): Generator<Uint8Array> {
  const isNumbered = layout.slots.length > 0;
  const blockDisks = Math.max(2, Math.round(Math.log2((2 * BLOCK_TEXT_SIZE) / longest)));
  const source = walk(range, isNumbered ? BLOCK_DISKS : Math.min(blockDisks, BLOCK_DISKS));
  const format = formatter(source, range.offset + 1n, layout, longest);
  const kept = new Map<Block, { base: number; text: Uint8Array; length: number }>();
  let keptBytes = 0;
  const written = (out: number): Uint8Array => core().bytes.subarray(TEXT, out);
  const isWorthKeeping = (): boolean =>
    !isNumbered &&
    source.end - source.start === source.block.bytes.length &&
    source.block.bytes.length * longest >= BLOCK_TEXT_SIZE / 8;
  while (source.ready()) {
    const { block, base, start, end } = source;
    if (!isWorthKeeping()) {
      // Short runs go out together, but stop where a block that may be kept begins.
      let out = TEXT;
      do out = format(isNumbered ? Infinity : source.end - source.start, out);
      while (out < TEXT + TEXT_SIZE / 2 && source.ready() && !isWorthKeeping());
      yield written(out);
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
      while (source.start < end)
        ready.length += put(written(format(end - source.start, TEXT)), ready.text, ready.length);
    }
    source.start = end;
    // The larger disk's move between two blocks goes out with the first of them.
    const extra =
      source.ready() && source.end - source.start === 1
        ? put(written(format(1, TEXT)), ready.text, ready.length)
        : 0;
    yield ready.text.subarray(0, ready.length + extra);
  }
}

function put(piece: Uint8Array, text: Uint8Array, at: number): number {
  text.set(piece, at);
  return piece.length;
}
