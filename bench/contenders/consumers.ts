// Four ways to feed every move to the same small piece of work. Each has a loop of its own, since one loop that has
// seen several kinds of source gets slower.
import type { Solution } from "../../src/index.js";
import { bitTrickMove, pegNames } from "./algorithms.js";

const RUN_MOVES = 1 << 12;

/** The work: it adds up a robot arm's effort, which goes empty to the source and then carries the disk. */
export class Arm {
  peg = 0;
  effort = 0;

  carry(disk: number, from: number, to: number): void {
    this.effort = (this.effort + Math.abs(this.peg - from) + disk * Math.abs(from - to)) | 0;
    this.peg = to;
  }
}

function recurse(disk: number, from: number, via: number, to: number, arm: Arm): void {
  if (disk === 0) return;
  recurse(disk - 1, from, to, via, arm);
  arm.carry(disk, from, to);
  recurse(disk - 1, via, from, to, arm);
}

export function byRecursion(disks: number): number {
  const arm = new Arm();
  recurse(disks, 0, 1, 2, arm);
  return arm.effort;
}

export function byBitTrick(disks: number): number {
  const arm = new Arm();
  const names = pegNames(disks);
  for (let move = 1, end = 1 << disks; move < end; move++) {
    const byte = bitTrickMove(move, names);
    arm.carry(32 - Math.clz32(move & -move), byte >> 4, byte & 15);
  }
  return arm.effort;
}

export function byIterator(solution: Solution): number {
  const arm = new Arm();
  for (const { disk, from, to } of solution) arm.carry(disk, from, to);
  return arm.effort;
}

function carryAll(arm: Arm, length: number, disks: Uint16Array, bytes: Uint8Array): void {
  for (let at = 0; at < length; at++) arm.carry(disks[at], bytes[at] >> 4, bytes[at] & 15);
}

const lent = { disks: new Uint16Array(RUN_MOVES), bytes: new Uint8Array(RUN_MOVES) };

export function byRuns(solution: Solution): number {
  const arm = new Arm();
  for (const length of solution.runs(lent)) carryAll(arm, length, lent.disks, lent.bytes);
  return arm.effort;
}
