// The call stack of the recursive contenders. A test or a counter in their own code would slow them, so it is here.
import type { Prefix } from "./contender.js";

/** The textbook's first call, made again and again, with as many arguments so that its frames are as large. */
function descend(
  disks: number,
  from: number,
  via: number,
  to: number,
  size: number,
  run: () => unknown,
): number {
  if (disks === size) return Number(run());
  // With the addition it is no tail call, which Safari would make without a frame.
  return descend(disks - 1, from, to, via, size, run) + 0;
}

/** Makes `run`, which solves the prefix, wait under the calls that the larger disks keep open. */
export function atFullDepth<Result>({ disks, size }: Prefix, run: () => Result): () => Result | number {
  return size === disks ? run : () => descend(disks, 0, 1, 2, size, run);
}

/** The most calls open at once: one for each disk above the base case, and one for that. */
export function countFrames(disks: number, baseCase = 0): number {
  // Small towers go by the textbook, even in the unrolled recursion.
  return disks - (disks < baseCase ? 0 : baseCase) + 1;
}
