// The call stack of the recursive contenders. A test or a counter in their own code would slow them, so it is here.
import type { Opening } from "./contender.js";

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

/** Makes `run`, which solves the opening, wait under the calls that the larger disks keep open. */
export function atFullDepth<Result>({ disks, size }: Opening, run: () => Result): () => Result | number {
  return size === disks ? run : () => descend(disks, 0, 1, 2, size, run);
}

const COUNTED_CALLS = 1000;

/** The most calls open at once, counted over the recursion's way down and the next thousand calls. */
export function countFrames(disks: number, baseCase = 0): number {
  let [calls, deepest] = [0, 0];
  const call = (left: number, depth: number): void => {
    deepest = Math.max(deepest, depth);
    if (left <= baseCase || ++calls > disks + COUNTED_CALLS) return;
    call(left - 1, depth + 1);
    call(left - 1, depth + 1);
  };
  // Small towers go by the textbook, even in the unrolled recursion.
  if (disks < baseCase) baseCase = 0;
  call(disks, 1);
  return deepest;
}
