// One step of the four-peg search, for 64 positions at a time. src/wasm/plain-search.ts has its plain twin.
import { FREE, HAVE_MET, NEW_CELLS, OLD_CELLS, PAGE_SIZE, PAGE_TABLE, STAMPS } from "./search-layout";

let listed: u32 = 0;

function both(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low;
}

/** Marks those of a cell's `positions` that this side has not seen. `mark` is all ones in the planes to set. */
function visit(cell: u32, positions: u64, side: u32, depth: u32, mark: v128): void {
  const entry = (cell >> 6) << 3;
  let page = load<u32>(entry + (side << 2), PAGE_TABLE);
  if (page === 0) {
    page = load<u32>(FREE);
    store<u32>(FREE, page + PAGE_SIZE);
    store<u32>(entry + (side << 2), page, PAGE_TABLE);
  }
  const at = (cell & 63) << 4;
  const marks = v128.load(page + at);
  const fresh = positions & ~(i64x2.extract_lane(marks, 0) | i64x2.extract_lane(marks, 1));
  if (fresh === 0) return;
  v128.store(page + at, v128.or(marks, v128.and(i64x2.splat(fresh), mark)));
  const other = load<u32>(entry + ((side ^ 1) << 2), PAGE_TABLE);
  if (other !== 0 && v128.any_true(v128.and(v128.load(other + at), i64x2.splat(fresh))))
    store<u32>(HAVE_MET, 1);
  if (load<u8>(page + (cell & 63), STAMPS) === <u8>depth) return;
  store<u8>(page + (cell & 63), depth, STAMPS);
  store<u32>(listed++ << 2, cell, NEW_CELLS);
}

/** Where the three smallest disks can go. A position's bit is disk 1's peg, plus 4 times disk 2's, plus 16 times disk 3's. */
function smallMoves(positions: u64): u64 {
  const ones = both(0x11111111, 0x11111111);
  const rows = both(0x000f000f, 0x000f000f);
  const secondIsFree = both(0x7bde7bde, 0x7bde7bde);
  const thirdIsFree = both(0x0777b0bb, 0xdd0deee0);
  let first = positions | (positions >> 2);
  first = ((first | (first >> 1)) & ones) * 15;
  let second = positions & secondIsFree;
  second |= second >> 8;
  second = (((second | (second >> 4)) & rows) * 0x1111) & secondIsFree;
  let third = positions & thirdIsFree;
  third |= rotl(third, 32);
  return first | second | ((third | rotl(third, 16)) & thirdIsFree);
}

/** A bit for each large disk that is on a peg. */
function disksOn(cell: u32, peg: u32, disks: u32): u32 {
  const same = ~(cell ^ (peg * 0x55555555));
  return same & (same >> 1) & disks;
}

/** Between two pegs, the smallest large disk on either can move wherever the small ones are on neither. */
function cross(cell: u32, on: u32, flip: u32, positions: u64, side: u32, depth: u32, mark: v128): void {
  if (on !== 0 && positions !== 0)
    inline.always(visit(cell ^ ((on & (0 - on)) * flip), positions, side, depth, mark));
}

/** Takes `count` cells to `depth`, and returns how many cells gained positions. `disks` has a bit for each large disk. */
export function advance(count: u32, side: u32, depth: u32, disks: u32): u32 {
  const old = ((depth - 1) % 3) + 1;
  const now = (depth % 3) + 1;
  const mark = i64x2(-(<i64>(now & 1)), -(<i64>(now >> 1)));
  listed = 0;
  for (let index: u32 = 0; index < count; index++) {
    const cell = load<u32>(index << 2, OLD_CELLS);
    const at = load<u32>(((cell >> 6) << 3) + (side << 2), PAGE_TABLE) + ((cell & 63) << 4);
    const here = (load<u64>(at) ^ (<u64>(old & 1) - 1)) & (load<u64>(at, 8) ^ (<u64>(old >> 1) - 1));
    const a = disksOn(cell, 0, disks);
    const b = disksOn(cell, 1, disks);
    const c = disksOn(cell, 2, disks);
    const d = disksOn(cell, 3, disks);
    visit(cell, smallMoves(here), side, depth, mark);
    cross(cell, a | b, 1, here & both(0xcc00cc00, 0), side, depth, mark);
    cross(cell, a | c, 2, here & both(0xa0a00000, 0xa0a00000), side, depth, mark);
    cross(cell, a | d, 3, here & both(0x00000660, 0x06600000), side, depth, mark);
    cross(cell, b | c, 3, here & both(0x90090000, 0x00009009), side, depth, mark);
    cross(cell, b | d, 2, here & both(0x00000505, 0x00000505), side, depth, mark);
    cross(cell, c | d, 1, here & both(0, 0x00330033), side, depth, mark);
  }
  return listed;
}
