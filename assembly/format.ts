import {
  DISK_TEXTS,
  DISKS,
  LEADING_DIGITS,
  LINE_SLOT_COUNT,
  LINE_SLOT_STRIDE,
  LINE_SLOTS,
  MEMORY_SIZE,
  MOVES,
  PEG_LENGTHS,
  PEG_TEXTS,
  POSITION_SETTINGS,
  QUAD_COUNT,
  QUADS,
  TEXT_END,
} from "./layout";
import { PAGE } from "./pages";

memory.grow((MEMORY_SIZE + PAGE - 1) / PAGE - memory.size());

/** Copies in whole vectors; the next store covers what runs over. */
function append(out: usize, from: usize, length: u32): usize {
  v128.store(out, v128.load(from));
  v128.store(out, v128.load(from, 16), 16);
  for (let at: u32 = 32; at < length; at += 16) v128.store(out + at, v128.load(from + at));
  return out + length;
}

function codeOf(index: u32): u32 {
  return ((<u32>load<u16>(index << 1, DISKS)) << 8) | load<u8>(index, MOVES);
}

/** Where a move's slot is, from LINE_SLOTS. */
function slotOf(index: u32): usize {
  const spread = <u32>load<u16>(index << 1, DISKS) * LINE_SLOT_STRIDE + load<u8>(index, MOVES);
  return (spread & (LINE_SLOT_COUNT - 1)) << 4;
}

/** The slot that holds the line for a move, or 0. */
function findLine(index: u32): usize {
  const slot: usize = inline.always(slotOf(index)) + LINE_SLOTS;
  return load<u32>(slot) === inline.always(codeOf(index)) ? slot : 0;
}

/** Writes the lines of the moves `index` to `end`. Returns the first move whose line is not ready, or `end`. */
export function format(index: u32, end: u32, out: usize): u32 {
  for (; index < end; index++) {
    const slot = inline.always(findLine(index));
    if (slot === 0) break;
    out = inline.always(append(out, load<u32>(slot, 4), load<u32>(slot, 8)));
  }
  store<u32>(TEXT_END, out);
  return index;
}

function writeQuads(): void {
  for (let n: u32 = 0; n < <u32>QUAD_COUNT; n++) {
    const digits = (n / 1000) | (((n / 100) % 10) << 8) | (((n / 10) % 10) << 16) | ((n % 10) << 24);
    store<u32>(n << 2, digits + 0x30303030, QUADS);
  }
}

/**
 * As `format`, for lines that show their move number `times` times. A number is the `leading` digits at
 * LEADING_DIGITS, then the last `width` digits of a counter that starts at `quad` and stays under 10,000.
 */
export function formatNumbered(
  index: u32,
  end: u32,
  out: usize,
  times: u32,
  leading: u32,
  quad: u32,
  width: u32,
): u32 {
  if (load<u32>(QUADS) === 0) writeQuads();
  let digits: usize = QUADS + (quad << 2) + 4 - width;
  // The usual case, as in CSV, needs no inner loop: the number comes first, and the rest fits in a vector.
  if (times === 1 && leading <= 16 && width === 4) {
    const leadingDigits = v128.load(LEADING_DIGITS);
    for (; index < end; index++) {
      const slot = inline.always(slotOf(index));
      if (load<u32>(slot, LINE_SLOTS + 12) !== inline.always(codeOf(index))) break;
      const part = load<u32>(slot, LINE_SLOTS + 4);
      v128.store(out, leadingDigits);
      out += leading;
      store<u32>(out, load<u32>(digits));
      v128.store(out, v128.load(part, 4), 4);
      out += 4 + load<u32>(part);
      digits += 4;
    }
  }
  for (; index < end; index++) {
    const slot = inline.always(findLine(index));
    if (slot === 0) break;
    let part = load<u32>(slot, 4);
    let length = load<u32>(slot, 8);
    out = inline.always(append(out, part, length));
    let left = times;
    do {
      out = inline.always(append(out, LEADING_DIGITS, leading));
      store<u32>(out, load<u32>(digits));
      part += length + 4;
      length = load<u32>(part - 4);
      out = inline.always(append(out + width, part, length));
    } while (--left !== 0);
    digits += 4;
  }
  store<u32>(TEXT_END, out);
  return index;
}

/** Each peg's text is a stack of bytes, so a move only shortens one and lengthens another. */
function moveText(index: u32, room: u32): void {
  const move = <u32>load<u8>(index, MOVES);
  const from = move >> 4;
  const to = move & 15;
  const text = load<u64>((<u32>load<u16>(index << 1, DISKS)) << 3, DISK_TEXTS);
  const size = <u32>(text >> 56);
  const top = load<u32>(to << 2, PEG_LENGTHS);
  store<u32>(from << 2, load<u32>(from << 2, PEG_LENGTHS) - size, PEG_LENGTHS);
  store<u32>(to << 2, top + size, PEG_LENGTHS);
  store<u64>(to * room + top, text, PEG_TEXTS);
}

function appendPosition(out: usize, pegs: u32, room: u32, markSize: u32, closing: u32): usize {
  for (let peg: u32 = 0; peg < pegs; peg++) {
    const length = load<u32>(peg << 2, PEG_LENGTHS);
    // The top disk drops the mark after it, and an empty peg keeps its "[".
    out = inline.always(append(out, PEG_TEXTS + peg * room, length)) - select<u32>(markSize, 0, length > 1);
    store<u16>(out, closing);
    out += 2;
  }
  return out - 1;
}

/** As `formatNumbered`, for lines in which some of the `slots` hold the position after the move. */
export function formatPositions(
  index: u32,
  end: u32,
  out: usize,
  slots: u32,
  leading: u32,
  quad: u32,
  width: u32,
): u32 {
  if (load<u32>(QUADS) === 0) writeQuads();
  const positionSlots = load<u32>(POSITION_SETTINGS);
  const pegs = load<u32>(POSITION_SETTINGS, 4);
  const room = load<u32>(POSITION_SETTINGS, 8);
  const markSize = load<u32>(POSITION_SETTINGS, 12);
  // A "]", and then the mark between pegs.
  const closing = 0x5d | (load<u32>(POSITION_SETTINGS, 16) << 8);
  let digits: usize = QUADS + (quad << 2) + 4 - width;
  for (; index < end; index++) {
    const line = inline.always(findLine(index));
    if (line === 0) break;
    inline.always(moveText(index, room));
    let part = load<u32>(line, 4);
    let length = load<u32>(line, 8);
    if (length > 0) out = inline.always(append(out, part, length));
    for (let slot: u32 = 0; slot < slots; slot++) {
      if ((positionSlots >> slot) & 1)
        out = inline.always(appendPosition(out, pegs, room, markSize, closing));
      else {
        out = inline.always(append(out, LEADING_DIGITS, leading));
        store<u32>(out, load<u32>(digits));
        out += width;
      }
      part += length + 4;
      length = load<u32>(part - 4);
      out = inline.always(append(out, part, length));
    }
    digits += 4;
  }
  store<u32>(TEXT_END, out);
  return index;
}
