import type { MoveRange } from "../plan/move-range.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { LineTemplate } from "./line-template.js";

/** What stands between two disks of a position, and the one character between two pegs. */
export interface PositionMarks {
  readonly betweenDisks: string;
  readonly betweenPegs: string;
}

/** A style, checked and made concrete for one range. */
export interface Layout {
  /** Everything before the first move, and everything after the last. */
  readonly head: string;
  readonly tail: string;
  readonly separator: string;
  readonly template: LineTemplate;
  /** Undefined unless it prints positions. */
  readonly positionMarks: PositionMarks | undefined;
  /** Each character of a binary layout stands for one byte. */
  readonly isBinary: boolean;
  encode(text: string): Uint8Array;
  sizeOf(text: string): number;
}

export function countSlots({ template }: Layout, kind: "move" | "position"): number {
  let count = 0;
  for (const slot of template.slots) if (slot === kind) count++;
  return count;
}

/** The size of the positions in one line, when so many pegs hold a disk. A peg's first disk has no mark before it. */
function positionsSize({ disks, pegs }: Setup, layout: Layout, usedPegs: number): number {
  if (!layout.positionMarks) return 0;
  let digits = 0;
  for (let least = 1; least <= disks; least *= 10) digits += disks - least + 1;
  const marks = (disks - Math.min(disks, usedPegs)) * layout.positionMarks.betweenDisks.length;
  const brackets = 2 * pegs;
  return countSlots(layout, "position") * (digits + marks + brackets + pegs - 1);
}

export function leastPositionsSize(setup: Setup, layout: Layout): number {
  return positionsSize(setup, layout, setup.pegs);
}

/** The most bytes that a line and its separator can take. */
export function longestLine({ setup, offset, count }: MoveRange, layout: Layout): number {
  const numbers = countSlots(layout, "move");
  const numbersSize = numbers > 0 ? numbers * `${offset + count}`.length : 0;
  const partsSize = layout.template.longest(setup.disks) + layout.sizeOf(layout.separator);
  return partsSize + numbersSize + positionsSize(setup, layout, 1);
}
