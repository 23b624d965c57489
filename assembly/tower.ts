// The tower kernel: any range of the moves of up to 64 disks, a byte a move. It is built alone as tower.wasm.
import { MID_PAGE, PAGE } from "./pages";

/** The bit trick. Move number `move`, counted from 1, as `from << 4 | to`. `pegs` has a hex digit for each peg's name. */
function bitTrick(move: u64, pegs: u32): u32 {
  const from = <u32>((move & (move - 1)) % 3);
  // This is ((move | move - 1) + 1) % 3, with the remainder taken first so that 64 disks do not overflow.
  const to = (<u32>((move | (move - 1)) % 3) + 1) % 3;
  return (((pegs >> (4 * from)) & 15) << 4) | ((pegs >> (4 * to)) & 15);
}

// 4,096 is 1 modulo 3, so the moves repeat after three blocks of that length, except for the last of each block.
const BLOCK: u32 = 4096;
const PERIOD: u32 = 3 * BLOCK;
// Fewer moves than this are worked out sooner than a period is written.
const SHORT_RANGE: u32 = 256;
// The first page of memory is the kernel's own. It holds one period, which is kept from one call to the next.
const PERIOD_START: usize = MID_PAGE;
let periodPegs: u32 = 0;

/** The address of the second page, which the host may use. */
export const buffer: usize = PAGE;

function writeEach(first: u64, count: u32, pegs: u32, out: usize): void {
  for (let done: u32 = 0; done < count; done++) store<u8>(out + done, bitTrick(first + done, pegs));
}

function copyBlocks(skip: u64, count: u32, pegs: u32, out: usize): void {
  if (periodPegs !== pegs) writeEach(1, PERIOD, pegs, PERIOD_START);
  periodPegs = pegs;
  for (let done: u32 = 0; done < count; ) {
    const place = <u32>((skip + done) % PERIOD);
    const length = min(BLOCK - (place % BLOCK), count - done);
    memory.copy(out + done, PERIOD_START + place, length);
    done += length;
    store<u8>(out + done - 1, bitTrick(skip + done, pegs));
  }
}

/**
 * Writes up to `count` moves at `out`, leaving out the first `skip`, and returns how many there were.
 * For a bad argument it writes nothing and returns -1.
 */
export function moves(disks: u32, from: u32, via: u32, to: u32, skip: u64, count: i32, out: usize): i32 {
  if (disks > 64 || (from | via | to) > 15 || from === via || via === to || to === from) return -1;
  if (count < 0 || out < buffer || <u64>out + count > <u64>memory.size() * PAGE) return -1;
  const total: u64 = disks === 0 ? 0 : u64.MAX_VALUE >> (64 - disks);
  const length = <u32>min(<u64>count, total - min(skip, total));
  // The formula takes an odd tower to its third peg, and an even one to its second.
  const pegs = disks % 2 === 1 ? from | (via << 4) | (to << 8) : from | (to << 4) | (via << 8);
  if (length < SHORT_RANGE) writeEach(skip + 1, length, pegs, out);
  else copyBlocks(skip, length, pegs, out);
  return length;
}
