// The format `states`, through the core.
import {
  DISK_TEXTS,
  DISKS,
  LONGEST_SEPARATOR,
  MOST_DISK_TEXTS,
  MOVES,
  PEG_LENGTHS,
  PEG_TEXTS,
  SEPARATOR,
  SLACK,
  TEXT,
  TEXT_SIZE,
} from "../../assembly/layout.js";
import type { Core } from "../core/core.js";
import { type MoveRange, positionAt } from "../plan/move-range.js";
import { utf8 } from "../puzzle/utf8.js";
import type { Formatter } from "./plain-lines.js";
import type { Layout } from "./style.js";
import type { Walk } from "./walk.js";

/** Undefined for a layout or a puzzle that the kernel does not take. */
export function positionFormatter(
  { kernels, bytes, shorts, view }: Core,
  range: MoveRange,
  source: Walk,
  layout: Layout,
  longest: number,
): Formatter | undefined {
  const { disks, pegs } = range.setup;
  const separator = utf8(layout.separator);
  if (layout.isJson || disks >= MOST_DISK_TEXTS || separator.length > LONGEST_SEPARATOR) return undefined;
  const room = 5 * disks + SLACK;
  bytes.set(separator, SEPARATOR);
  for (let disk = 1; disk <= disks; disk++)
    bytes.set(utf8(`${disk}, `.padEnd(7) + String.fromCharCode(`${disk}, `.length)), DISK_TEXTS + 8 * disk);
  for (const [peg, stack] of positionAt(range, 0n).entries()) {
    const text = utf8(`[${stack.map((disk) => `${disk}, `).join("")}`);
    bytes.set(text, PEG_TEXTS + peg * room);
    view.setUint32(PEG_LENGTHS + 4 * peg, text.length, true);
  }
  // Another stream may use the core between two calls.
  const shared = bytes.subarray(PEG_LENGTHS, PEG_TEXTS + pegs * room);
  const own = shared.slice();
  const columns = { bytes: bytes.subarray(MOVES), disks: shorts.subarray(DISKS / 2) };
  const write = (most: number, at: number): number => {
    const count = source.copy(Math.min(most, Math.floor((TEXT_SIZE - at) / longest)), columns);
    shared.set(own);
    const end = kernels.formatPositions(count, TEXT + at, pegs, room, separator.length);
    own.set(shared);
    return end - TEXT;
  };
  return { buffer: bytes.subarray(TEXT, TEXT + TEXT_SIZE), write };
}
