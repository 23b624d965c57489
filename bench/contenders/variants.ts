// Plain recursions for the other puzzles and for a reused buffer. Each returns where the next move goes.
import type { Move } from "../../src/index.js";
import { recurse } from "./algorithms.js";

export function wrapping(
  disks: number,
  from: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks === 0) return at;
  at = wrapping(disks - 1, from, to, via, out, at);
  out[at] = (from << 4) | to;
  return wrapping(disks - 1, via, from, to, out, (at + 1) & 0xffff);
}

export function intoArray(disk: number, from: number, via: number, to: number, moves: Move[]): Move[] {
  if (disk === 0) return moves;
  intoArray(disk - 1, from, to, via, moves);
  moves.push({ disk, from, to });
  return intoArray(disk - 1, via, from, to, moves);
}

export function cyclic(
  disks: number,
  from: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks === 0) return at;
  if (to === (from === 2 ? 0 : from + 1)) {
    at = cyclic(disks - 1, from, to, via, out, at);
    out[at] = (from << 4) | to;
    return cyclic(disks - 1, via, from, to, out, at + 1);
  }
  at = cyclic(disks - 1, from, via, to, out, at);
  out[at] = (from << 4) | via;
  at = cyclic(disks - 1, to, via, from, out, at + 1);
  out[at] = (via << 4) | to;
  return cyclic(disks - 1, from, via, to, out, at + 1);
}

export function fourPegs(
  disks: number,
  from: number,
  park: number,
  via: number,
  to: number,
  out: Uint8Array,
  at: number,
): number {
  if (disks === 0) return at;
  // Frame and Stewart's best number of disks to move on three pegs.
  const large = Math.round(Math.sqrt(2 * disks + 1)) - 1;
  at = fourPegs(disks - large, from, via, to, park, out, at);
  at = recurse(large, from, via, to, out, at);
  return fourPegs(disks - large, park, from, via, to, out, at);
}
