// A module of its own, so that a bundle that only solves leaves it out.

import { PAGE } from "./pages";
import {
  AFFIX,
  CODE_COUNT,
  CODES,
  KNOWN_LINE_COUNT,
  KNOWN_LINES,
  KNOWN_SLOT_BITS,
  KNOWN_SLOTS,
  LONGEST_KNOWN_LINE,
  MEMORY_SIZE,
  ONES_END,
  SCAN_END,
} from "./scan-layout";

export { agreeing, replay } from "./replay";

memory.grow((MEMORY_SIZE + PAGE - 1) / PAGE - memory.size());

let knownLines: u32 = 0;
// Where the known lines have their step number, and the UTF-8 of its zero. A digit of size 0 means that they have none.
let affixSize: i32 = 0;
let isStepAtEnd = false;
let zero: u32 = 0;
let digitSize: u32 = 0;

/** A bit for each byte in which two vectors differ. */
function differences(a: usize, b: usize): u32 {
  return i8x16.bitmask(i8x16.ne(v128.load(a), v128.load(b)));
}

/** A bit for each of 64 bytes that is a delimiter. */
function matches(at: usize, delimiters: v128): u64 {
  const a = <u64>i8x16.bitmask(i8x16.eq(v128.load(at), delimiters));
  const b = <u64>i8x16.bitmask(i8x16.eq(v128.load(at, 16), delimiters));
  const c = <u64>i8x16.bitmask(i8x16.eq(v128.load(at, 32), delimiters));
  const d = <u64>i8x16.bitmask(i8x16.eq(v128.load(at, 48), delimiters));
  return a | (b << 16) | (c << 32) | (d << 48);
}

function isAffix(at: usize): bool {
  let done = 0;
  for (; affixSize - done > 16; done += 16)
    if (inline.always(differences(at + done, AFFIX + done)) !== 0) return false;
  return (inline.always(differences(at + done, AFFIX + done)) & ((1 << (affixSize - done)) - 1)) === 0;
}

function isDigit(at: usize): bool {
  return (bswap(load<u32>(at)) >> (32 - (digitSize << 3))) - zero < 10;
}

/** Goes past the affix, any spaces and the step number. Returns 0 for a line that does not start so. */
function afterStep(at: usize): usize {
  if (!inline.always(isAffix(at))) return 0;
  at += affixSize;
  while (load<u8>(at) === 32) at++;
  let end = at;
  if (digitSize === 1)
    end += ctz(~i8x16.bitmask(i8x16.lt_u(i8x16.sub(v128.load(at), i8x16.splat(48)), i8x16.splat(10))));
  else while (inline.always(isDigit(end))) end += digitSize;
  return end === at || (digitSize === 1 && end - at === 16) ? 0 : end;
}

/** The same from the other end. */
function beforeStep(start: usize, stop: usize): usize {
  stop -= affixSize;
  if (stop <= start || !inline.always(isAffix(stop))) return 0;
  let at = stop;
  while (at > start && inline.always(isDigit(at - digitSize))) at -= digitSize;
  return at === stop ? 0 : at;
}

/** Sixteen bytes of a line that has `left` to go, with zeros past its end. */
function part(at: usize, left: i32): v128 {
  return v128.and(v128.load(at), v128.load(ONES_END - left));
}

/** The slot that holds a line, or the free one where it would go. Most lines fit in two vectors. */
function findSlot(at: usize, length: i32): usize {
  const first = inline.always(part(at, length));
  const second = inline.always(part(at + 16, length - 16));
  let mixed = i64x2.add(first, i64x2.shl(second, 3));
  for (let done = 32; done < length; done += 16) {
    mixed = i64x2.add(v128.xor(i64x2.shr_u(mixed, 5), mixed), inline.always(part(at + done, length - done)));
  }
  const mixer: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const hash = (rotl(<u64>i64x2.extract_lane(mixed, 0) * mixer, 29) ^ i64x2.extract_lane(mixed, 1)) * mixer;
  let index = <u32>(hash >> (64 - KNOWN_SLOT_BITS));
  while (true) {
    const slot: usize = KNOWN_SLOTS + ((index++ & ((1 << KNOWN_SLOT_BITS) - 1)) << 4);
    const line = load<u32>(slot, 4);
    let differing = v128.or(v128.xor(first, v128.load(line)), v128.xor(second, v128.load(line, 16)));
    for (let done = 32; done < length; done += 16) {
      const own = inline.always(part(at + done, length - done));
      differing = v128.or(differing, v128.xor(own, v128.load(line + done)));
    }
    const known = load<i32>(slot);
    if ((known === length && !v128.any_true(differing)) || known === 0) return slot;
  }
}

/** Writes the codes of known lines at CODES, until one is unknown or not whole. Returns how many there are. */
export function scan(at: usize, end: usize, delimiter: u32): u32 {
  const delimiters = i8x16.splat(<i8>delimiter);
  let count: u32 = 0;
  // Delimiters are found a block at a time, so that a line need not wait for the end of the one before.
  let block = at;
  let found = inline.always(matches(block, delimiters));
  while (count < <u32>CODE_COUNT) {
    if (found === 0) {
      block += 64;
      if (block >= end) break;
      found = inline.always(matches(block, delimiters));
      if (block - at < <usize>LONGEST_KNOWN_LINE) continue;
      break;
    }
    const stop = block + <usize>ctz(found);
    found &= found - 1;
    if (stop >= end || stop - at >= <usize>LONGEST_KNOWN_LINE) break;
    const start = digitSize === 0 || isStepAtEnd ? at : inline.always(afterStep(at));
    const last = isStepAtEnd ? inline.always(beforeStep(at, stop)) : stop;
    if (start === 0 || start >= last) break;
    const slot = inline.always(findSlot(start, <i32>(last - start)));
    if (load<u32>(slot) === 0) break;
    store<u32>(count << 2, load<u32>(slot, 8), CODES);
    count++;
    at = stop + 1;
  }
  store<u32>(SCAN_END, at);
  return count;
}

/** Remembers the code of the line from `at` to `stop`, if there is room. */
export function learn(at: usize, stop: usize, code: u32): void {
  const start = digitSize === 0 || isStepAtEnd ? at : afterStep(at);
  const last = isStepAtEnd ? beforeStep(at, stop) : stop;
  if (start === 0 || start >= last || knownLines === <u32>KNOWN_LINE_COUNT) return;
  const length = <i32>(last - start);
  const slot = findSlot(start, length);
  if (load<u32>(slot) !== 0) return;
  const line = KNOWN_LINES + knownLines++ * LONGEST_KNOWN_LINE;
  memory.fill(line, 0, LONGEST_KNOWN_LINE);
  memory.copy(line, start, length);
  store<u32>(slot, length);
  store<u32>(slot, line, 4);
  store<u32>(slot, code, 8);
}

/** Empties the table, and says where the next lines have their step number. It must be called before the first `learn`. */
export function forget(affix: i32, isAtEnd: bool, zeroDigit: u32, size: u32): void {
  affixSize = affix;
  isStepAtEnd = isAtEnd;
  zero = zeroDigit;
  digitSize = size;
  memory.fill(KNOWN_SLOTS, 0, 16 << KNOWN_SLOT_BITS);
  memory.fill(ONES_END - LONGEST_KNOWN_LINE, 0xff, LONGEST_KNOWN_LINE);
  knownLines = 0;
}
