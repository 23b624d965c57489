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

/** Checks a position that a caller gave. It must hold `disks` disks, if that is known. */
export function readPosition(
  name: string,
  value: unknown,
  pegs: number,
  disks?: number,
  names?: readonly string[],
): Placement {
  let size = Array.isArray(value) ? 0 : Number.NaN;
  for (const stack of size === 0 ? (value as unknown[]) : [])
    size += Array.isArray(stack) ? stack.length : Number.NaN;
  if (Number.isNaN(size)) {
    throw new TypeError(
      `${name} must be a position, with a list per peg like [[3, 2], [], [1]], not ${describe(value)}.`,
    );
  }
  const stacks = value as unknown[][];
  const refuse = (fault: string): never => {
    throw new RangeError(`${name}: ${fault}.`);
  };
  if (stacks.length !== pegs) refuse(`the position has ${stacks.length} pegs, but the puzzle has ${pegs}`);
  const label = (peg: number): string => `peg ${names?.[peg] ?? peg}`;
  const most = disks ?? MAX_DISKS;
  const placement = new Uint8Array(disks ?? Math.min(size, most)).fill(MAX_PEGS);
  let largest = placement.length;
  for (let peg = 0; peg < pegs; peg++) {
    let under = most;
    for (const disk of stacks[peg]) {
      if (typeof disk !== "number")
        throw new TypeError(`${name}: ${describe(disk)} on ${label(peg)} must be a disk's number.`);
      if (!Number.isInteger(disk) || disk < 1 || disk > most)
        refuse(`there is no disk ${disk} for ${label(peg)}; disks go from 1 to ${grouped(most)}`);
      if (disk <= placement.length && placement[disk - 1] !== MAX_PEGS)
        refuse(`disk ${disk} is on ${label(placement[disk - 1])} and again on ${label(peg)}`);
      if (disk > under)
        refuse(`disk ${disk} is on top of disk ${under} on ${label(peg)}; list the bottom first`);
      if (disk > largest) largest = disk;
      placement[disk - 1] = peg;
      under = disk;
    }
  }
  if (size < largest)
    refuse(
      `disk ${placement.indexOf(MAX_PEGS) + 1} is missing; put each of the disks 1 to ${largest} on a peg`,
    );
  return placement;
}
