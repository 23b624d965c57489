import { describe, grouped } from "../text/messages.js";
import type { Position } from "./types.js";

export const MAX_DISKS = 10000;
export const MAX_PEGS = 16;

/** A position as the peg of each disk, smallest first. */
export type Placement = Uint8Array;
/** One end of a puzzle. A whole tower is always just its peg. */
export type End = number | Placement;

export function placementOf(end: End, disks: number): Placement {
  return typeof end === "number" ? new Uint8Array(disks).fill(end) : end.slice();
}

export function endOf(placement: Placement): End {
  for (let index = 1; index < placement.length; index++)
    if (placement[index] !== placement[0]) return placement;
  return placement[0] ?? 0;
}

export function positionOf(end: End, disks: number, pegs: number): number[][] {
  const position = Array.from({ length: pegs }, (): number[] => []);
  for (let disk = disks; disk > 0; disk--) position[typeof end === "number" ? end : end[disk - 1]].push(disk);
  return position;
}

export function isAt(goal: End, position: Position): boolean {
  return position.every((stack, peg) =>
    stack.every((disk) => peg === (typeof goal === "number" ? goal : goal[disk - 1])),
  );
}

export function copyPosition(position: Position): number[][] {
  return position.map((stack) => stack.slice());
}

/** Moves a peg's top disk, whatever the rules say, and returns it. */
export function shiftDisk(position: number[][], from: number, to: number): number {
  const disk = position[from].pop() as number;
  position[to].push(disk);
  return disk;
}

/** `[3, 2] [] [1]` */
export function showPosition(position: Position): string {
  return position.map((stack) => `[${stack.join(", ")}]`).join(" ");
}

/** Stands in a placement for a disk that is on no peg yet. */
const UNPLACED = MAX_PEGS;

/** Undefined unless the value is a list of lists. */
function countDisks(value: unknown): number | undefined {
  if (!Array.isArray(value)) return undefined;
  let count = 0;
  for (const stack of value) {
    if (!Array.isArray(stack)) return undefined;
    count += stack.length;
  }
  return count;
}

/** Puts one peg's disks, which go up to `most`, into the placement. Returns what is wrong with them, if anything is. */
function placeStack(
  placement: Placement,
  stack: readonly number[],
  peg: number,
  most: number,
  label: (peg: number) => string,
): string | undefined {
  let below = most;
  for (const disk of stack) {
    if (!Number.isInteger(disk) || disk < 1 || disk > most)
      return `there is no disk ${disk} for ${label(peg)}; disks go from 1 to ${grouped(most)}`;
    if (disk <= placement.length && placement[disk - 1] !== UNPLACED)
      return `disk ${disk} is on ${label(placement[disk - 1])} and again on ${label(peg)}`;
    if (disk > below)
      return `disk ${disk} is on top of disk ${below} on ${label(peg)}; list the bottom first`;
    placement[disk - 1] = peg;
    below = disk;
  }
  return undefined;
}

/** Checks a position that a caller gave. It must hold `disks` disks, if that is known. */
export function readPosition(
  name: string,
  value: unknown,
  pegs: number,
  disks?: number,
  names?: readonly string[],
): Placement {
  const count = countDisks(value);
  if (count === undefined) {
    throw new TypeError(
      `${name} must be a position, with a list per peg like [[3, 2], [], [1]], not ${describe(value)}.`,
    );
  }
  const stacks = value as Position;
  if (stacks.length !== pegs)
    throw new RangeError(`${name}: the position has ${stacks.length} pegs, but the puzzle has ${pegs}.`);
  const label = (peg: number): string => `peg ${names?.[peg] ?? peg}`;
  const placement = new Uint8Array(disks ?? Math.min(count, MAX_DISKS)).fill(UNPLACED);
  let largest = placement.length;
  for (let peg = 0; peg < pegs; peg++) {
    const stack = stacks[peg];
    for (const disk of stack)
      if (typeof disk !== "number")
        throw new TypeError(`${name}: ${describe(disk)} on ${label(peg)} must be a disk's number.`);
    const fault = placeStack(placement, stack, peg, disks ?? MAX_DISKS, label);
    if (fault) throw new RangeError(`${name}: ${fault}.`);
    largest = Math.max(largest, stack[0] ?? 0);
  }
  if (count < largest) {
    const missing = placement.indexOf(UNPLACED) + 1;
    throw new RangeError(
      `${name}: disk ${missing} is missing; put each of the disks 1 to ${largest} on a peg.`,
    );
  }
  return placement;
}
