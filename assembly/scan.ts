// A module of its own, so that a bundle that only solves leaves it out.
import {
  CODE_COUNT,
  CODES,
  KNOWN_LINE_COUNT,
  KNOWN_LINES,
  KNOWN_PREFIX,
  KNOWN_SLOT_BITS,
  KNOWN_SLOTS,
  LONGEST_KNOWN_LINE,
  ONES_END,
  SCAN_END,
} from "./scan-layout";

export { replay } from "./replay";

let knownLines: u32 = 0;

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

/** Goes past the prefix, any spaces and the step number. Returns 0 for a line that does not start so. */
function skipNumber(at: usize, prefix: i32): usize {
  if ((inline.always(differences(at, KNOWN_PREFIX)) & ((1 << prefix) - 1)) !== 0) return 0;
  at += prefix;
  while (load<u8>(at) === 32) at++;
  const digits = i8x16.lt_u(i8x16.sub(v128.load(at), i8x16.splat(48)), i8x16.splat(10));
  const count = ctz(~i8x16.bitmask(digits));
  return count === 0 || count === 16 ? 0 : at + count;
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

/**
 * Writes the codes of known lines at CODES, until one is unknown or not whole. Returns how many there are.
 * `prefix` is the length of what stands before each step number, or -1 if the lines have none.
 */
export function scan(at: usize, end: usize, delimiter: u32, prefix: i32): u32 {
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
    const start = prefix < 0 ? at : inline.always(skipNumber(at, prefix));
    if (start === 0 || start >= stop) break;
    const slot = inline.always(findSlot(start, <i32>(stop - start)));
    if (load<u32>(slot) === 0) break;
    store<u32>(count << 2, load<u32>(slot, 8), CODES);
    count++;
    at = stop + 1;
  }
  store<u32>(SCAN_END, at);
  return count;
}

/** Remembers the code of the line from `at` to `stop`, if there is room. */
export function learn(at: usize, stop: usize, prefix: i32, code: u32): void {
  const start = prefix < 0 ? at : skipNumber(at, prefix);
  if (start === 0 || start >= stop || knownLines === <u32>KNOWN_LINE_COUNT) return;
  const length = <i32>(stop - start);
  const slot = findSlot(start, length);
  if (load<u32>(slot) !== 0) return;
  const line = KNOWN_LINES + knownLines++ * LONGEST_KNOWN_LINE;
  memory.fill(line, 0, LONGEST_KNOWN_LINE);
  memory.copy(line, start, length);
  store<u32>(slot, length);
  store<u32>(slot, line, 4);
  store<u32>(slot, code, 8);
}

/** Empties the table. It must be called before the first `learn`. */
export function forget(): void {
  memory.fill(KNOWN_SLOTS, 0, 16 << KNOWN_SLOT_BITS);
  memory.fill(ONES_END - LONGEST_KNOWN_LINE, 0xff, LONGEST_KNOWN_LINE);
  knownLines = 0;
}
