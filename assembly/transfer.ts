import { BLOCK } from "./layout";
import { stepwise } from "./stepwise";

// One vector of moves.
const SEED_DISKS: u32 = 4;

/** A swizzle table that sends three pegs to three others. */
function relabelling(a: u32, b: u32, c: u32, newA: u32, newB: u32, newC: u32): v128 {
  const pegs = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let table = v128.bitselect(i8x16.splat(<i8>newA), pegs, i8x16.eq(pegs, i8x16.splat(<i8>a)));
  table = v128.bitselect(i8x16.splat(<i8>newB), table, i8x16.eq(pegs, i8x16.splat(<i8>b)));
  return v128.bitselect(i8x16.splat(<i8>newC), table, i8x16.eq(pegs, i8x16.splat(<i8>c)));
}

/** Writes the bit trick's 2^disks - 1 moves at BLOCK, calling its pegs 0, 1 and 2 by the given names. */
export function transfer(disks: u32, first: u32, second: u32, third: u32): void {
  stepwise(BLOCK, (1 << min(disks, SEED_DISKS)) - 1, first, second, third);
  for (let done = SEED_DISKS; done < disks; done++) {
    // The next 2^done moves are those so far, rotated by 2^done modulo 3 pegs.
    const half: u32 = 1 << done;
    const even = (done & 1) === 0;
    const table = even
      ? relabelling(first, second, third, second, third, first)
      : relabelling(first, second, third, third, first, second);
    for (let at: u32 = 0; at < half; at += 16) {
      const moves = v128.load(at, BLOCK);
      const from = i8x16.swizzle(table, i8x16.shr_u(moves, 4));
      const to = i8x16.swizzle(table, v128.and(moves, i8x16.splat(15)));
      v128.store(half + at, v128.or(i8x16.shl(from, 4), to), BLOCK);
    }
    store<u8>(half - 1, (first << 4) | (even ? third : second), BLOCK);
  }
}
