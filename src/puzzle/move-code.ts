// A move as one number. Its byte, `from << 4 | to`, is the public format. Its code adds the disk above that,
// as `disk << 8 | byte`, with disk 0 for a move that names none. A code without its disk is its byte.
import { MAX_DISKS } from "./position.js";

export function packPegs(from: number, to: number): number {
  return (from << 4) | to;
}

export function withDisk(disk: number, byte: number): number {
  return (disk << 8) | byte;
}

export function packMove(disk: number, from: number, to: number): number {
  return (disk << 8) | (from << 4) | to;
}

/** The code of a move in a block, whose disks count from `base`. */
export function codeAt(
  block: { readonly bytes: Uint8Array; readonly disks: Uint16Array },
  index: number,
  base: number,
): number {
  return withDisk(block.disks[index] + base, block.bytes[index]);
}

export function diskOf(code: number): number {
  return code >> 8;
}

export function sourceOf(code: number): number {
  return (code >> 4) & 15;
}

export function targetOf(code: number): number {
  return code & 15;
}

export function unpackMove(code: number): { disk: number; from: number; to: number } {
  return { disk: diskOf(code), from: sourceOf(code), to: targetOf(code) };
}

/** Whether a byte has room for both numbers. */
function fitsInByte(from: number, to: number): boolean {
  return (from & 15) === from && (to & 15) === to;
}

/** Whether a move's numbers are small enough for a code. */
export function hasCode(disk: number | undefined, from: number, to: number): boolean {
  return fitsInByte(from, to) && (disk === undefined || (disk >= 1 && disk <= MAX_DISKS));
}
