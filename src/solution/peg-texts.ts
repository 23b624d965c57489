// The text of each peg, which the format kernel keeps up to date while it writes positions.
import {
  DISK_TEXTS,
  MOST_DISK_TEXTS,
  PEG_LENGTHS,
  PEG_TEXTS,
  POSITION_SETTINGS,
  SLACK,
} from "../../assembly/layout.js";
import { type MoveRange, positionAt } from "../plan/move-range.js";
import { utf8 } from "../text/utf8.js";
import type { FormatKernel } from "../wasm/format.js";
import type { Layout, PositionMarks } from "./layout.js";

const LONGEST_DISK_TEXT = "255, ".length;
// A bit of one u32 says which slots hold a position.
const MOST_SLOTS = 32;

export function kernelTakesPositions({ setup }: MoveRange, { template }: Layout): boolean {
  return setup.disks < MOST_DISK_TEXTS && template.slots.length <= MOST_SLOTS;
}

/** Another stream may use the kernel between two calls, so each keeps its own copy of that memory. */
export class PegTexts {
  readonly #shared: Uint8Array;
  readonly #own: Uint8Array;

  constructor({ bytes, view }: FormatKernel, range: MoveRange, { template }: Layout, marks: PositionMarks) {
    const { disks, pegs } = range.setup;
    const textOf = (disk: number): string => `${disk}${marks.betweenDisks}`;
    const room = LONGEST_DISK_TEXT * disks + SLACK;
    const positionSlots = template.slots.reduce(
      (bits, slot, index) => (slot === "position" ? bits | (1 << index) : bits),
      0,
    );
    const settings = [positionSlots, pegs, room, marks.betweenDisks.length, marks.betweenPegs.charCodeAt(0)];
    for (const [index, value] of settings.entries())
      view.setUint32(POSITION_SETTINGS + 4 * index, value, true);
    for (let disk = 1; disk <= disks; disk++)
      bytes.set(
        utf8(textOf(disk).padEnd(7) + String.fromCharCode(textOf(disk).length)),
        DISK_TEXTS + 8 * disk,
      );
    for (const [peg, stack] of positionAt(range, 0n).entries()) {
      const text = utf8(`[${stack.map(textOf).join("")}`);
      bytes.set(text, PEG_TEXTS + peg * room);
      view.setUint32(PEG_LENGTHS + 4 * peg, text.length, true);
    }
    this.#shared = bytes.subarray(POSITION_SETTINGS, PEG_TEXTS + pegs * room);
    this.#own = this.#shared.slice();
  }

  load(): void {
    this.#shared.set(this.#own);
  }

  save(): void {
    this.#own.set(this.#shared);
  }
}
