// Ways to write the same bytes, `from << 4 | to`, for a tower that goes from peg 0 to peg 2.
// Those that keep arrays of their own return how many bytes these hold.
import { MID_PAGE } from "../../assembly/pages.js";

export function recurse(
  disks: number,
  from: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks === 0) return at;
  at = recurse(disks - 1, from, to, via, out, at);
  out[at] = (from << 4) | to;
  return recurse(disks - 1, via, from, to, out, at + 1);
}

/** The textbook. It makes two calls for each move. */
export function recursion(disks: number, out: Uint8Array): void {
  recurse(disks, 0, 1, 2, out, 0);
}

function recurseToOne(
  disks: number,
  from: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks === 1) {
    out[at] = (from << 4) | to;
    return at + 1;
  }
  at = recurseToOne(disks - 1, from, to, via, out, at);
  out[at] = (from << 4) | to;
  return recurseToOne(disks - 1, via, from, to, out, at + 1);
}

/** The same, with the base case that most tutorials have: half the calls. */
export function toOneDisk(disks: number, out: Uint8Array): void {
  recurseToOne(disks, 0, 1, 2, out, 0);
}

function recurseToThree(
  disks: number,
  from: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks > 3) {
    at = recurseToThree(disks - 1, from, to, via, out, at);
    out[at] = (from << 4) | to;
    return recurseToThree(disks - 1, via, from, to, out, at + 1);
  }
  out[at] = out[at + 3] = out[at + 6] = (from << 4) | to;
  out[at + 1] = (from << 4) | via;
  out[at + 2] = (to << 4) | via;
  out[at + 4] = (via << 4) | from;
  out[at + 5] = (via << 4) | to;
  return at + 7;
}

/** The same, with the seven moves of three disks written out: an eighth of the calls. */
export function unrolled(disks: number, out: Uint8Array): void {
  if (disks < 3) recursion(disks, out);
  else recurseToThree(disks, 0, 1, 2, out, 0);
}

/** The textbook, which notes where it wrote each smaller tower, and copies from there when it meets that again. */
export function memoised(size: number, out: Uint8Array): void {
  const written = new Int32Array(9 * (size + 1)).fill(-1);
  const solve = (disks: number, from: number, via: number, to: number, at: number): number => {
    const key = 9 * disks + 3 * from + to;
    const length = (1 << disks) - 1;
    if (written[key] >= 0) out.copyWithin(at, written[key], written[key] + length);
    else if (disks > 0) {
      const middle = solve(disks - 1, from, to, via, at);
      out[middle] = (from << 4) | to;
      solve(disks - 1, via, from, to, middle + 1);
    }
    if (written[key] < 0) written[key] = at;
    return at + length;
  };
  solve(size, 0, 1, 2, 0);
}

type Step = (() => Step) | undefined;

/** The recursion without the call stack: what is left to do is a closure, which a loop calls. */
export function trampoline(size: number, out: Uint8Array): number {
  let at = 0;
  const solve = (disks: number, from: number, via: number, to: number, rest: Step): Step =>
    disks === 0
      ? rest
      : () =>
          solve(disks - 1, from, to, via, () => {
            out[at++] = (from << 4) | to;
            return solve(disks - 1, via, from, to, rest);
          });
  for (let step = solve(size, 0, 1, 2, undefined); step; ) step = step();
  // The size of its closures cannot be measured.
  return Number.NaN;
}

/** The recursion with its calls kept in an array, a number for each. It stops once `size` disks have moved. */
export function explicitStack(disks: number, out: Uint8Array, size = disks): number {
  const unfinished = disks - size;
  const stack = new Int32Array(disks);
  let depth = 0;
  let at = 0;
  let from = 0;
  let via = 1;
  let to = 2;
  for (;;) {
    for (; disks > 0; disks--) {
      stack[depth++] = (disks << 8) | (from << 4) | to;
      to = via;
      via = 3 - from - to;
    }
    if (depth === unfinished) return stack.byteLength;
    const call = stack[--depth];
    out[at++] = call;
    disks = (call >> 8) - 1;
    via = (call >> 4) & 15;
    to = call & 15;
    from = 3 - via - to;
  }
}

/** As a person does it: the smallest disk goes round the pegs, and in between only one move is legal. */
export function alternation(disks: number, out: Uint8Array): number {
  const count = (1 << disks) - 1;
  // A bit for each disk on a peg, so the lowest bit is the top disk.
  const pegs = Int32Array.of(count, 0, 0);
  const next = disks % 2 === 0 ? Int32Array.of(1, 2, 0) : Int32Array.of(2, 0, 1);
  for (let at = 0, left = 0; at < count; at += 2) {
    const smallest = next[left];
    out[at] = (left << 4) | smallest;
    if (at + 1 === count) break;
    const other = 3 - left - smallest;
    const both = (pegs[left] | pegs[other]) & ~1;
    const disk = both & -both;
    out[at + 1] = pegs[left] & disk ? (left << 4) | other : (other << 4) | left;
    pegs[left] ^= disk;
    pegs[other] ^= disk;
    left = smallest;
  }
  return pegs.byteLength + next.byteLength;
}

/** The bit trick's tower ends on its third peg if odd and its second if even. A hex digit names each. */
export function pegNames(disks: number): number {
  return disks % 2 === 1 ? 0x210 : 0x120;
}

export function bitTrickMove(move: number, names: number): number {
  const from = (move & (move - 1)) % 3;
  const to = ((move | (move - 1)) + 1) % 3;
  return (((names >> (4 * from)) & 15) << 4) | ((names >> (4 * to)) & 15);
}

/** No stack and no state: each move follows from its number. */
export function bitTrick(disks: number, out: Uint8Array): void {
  const names = pegNames(disks);
  for (let move = 1, end = 1 << disks; move < end; move++) out[move - 1] = bitTrickMove(move, names);
}

const BLOCK = 1 << 16;
const rotations = new Map<number, Uint8Array[]>();

function readyRotations(names: number): Uint8Array[] {
  const all = new Uint8Array(MID_PAGE + 3 * BLOCK).subarray(MID_PAGE);
  for (let move = 1; move < 3 * BLOCK; move++) all[move - 1] = bitTrickMove(move, names);
  const blocks = [0, 1, 2].map((turn) => all.subarray(turn * BLOCK, (turn + 1) * BLOCK - 1));
  rotations.set(names, blocks);
  return blocks;
}

/** Blocks of 2^16 moves repeat in threes, apart from their last move. So copy them. */
export function blockCopy(disks: number, out: Uint8Array): number {
  const names = pegNames(disks);
  const blocks = rotations.get(names) ?? readyRotations(names);
  const count = (1 << disks) - 1;
  if (disks < 16) out.set(blocks[0].subarray(0, count));
  for (let end = BLOCK, turn = 0; end <= count + 1; end += BLOCK, turn = (turn + 1) % 3) {
    out.set(blocks[turn], end - BLOCK);
    if (end <= count) out[end - 1] = bitTrickMove(end, names);
  }
  return blocks[0].buffer.byteLength;
}
