// Lines through the kernel, which copies each from a table of the lines that it has seen.
import {
  DISKS,
  LEADING_DIGITS,
  LINE_SLOT_COUNT,
  LINE_SLOT_STRIDE,
  LINE_SLOTS,
  LINES,
  LINES_SIZE,
  MOVES,
  QUAD_COUNT,
  TEXT,
  TEXT_END,
  TEXT_SIZE,
} from "../../assembly/layout.js";
import type { MoveRange } from "../plan/move-range.js";
import { withDisk } from "../puzzle/move-code.js";
import { utf8 } from "../text/utf8.js";
import type { FormatKernel } from "../wasm/format.js";
import type { Layout } from "./layout.js";
import { PegTexts } from "./peg-texts.js";
import type { Formatter } from "./plain-lines.js";
import type { Walk } from "./walk.js";

// The kernel's table holds one layout's lines at a time. Another layout empties it, and lines come back on demand.
let owner: Layout | undefined;
let nextLine = LINES;
const usedSlots = new Set<number>();

function forgetLines({ bytes }: FormatKernel, layout: Layout): void {
  for (const slot of usedSlots) bytes.fill(0, slot, slot + 16);
  usedSlots.clear();
  nextLine = LINES;
  owner = layout;
}

function addLine(kernel: FormatKernel, layout: Layout, disk: number, byte: number): void {
  const { bytes, view } = kernel;
  const code = withDisk(disk, byte);
  const texts = [...layout.template.partsOf(code)];
  texts[texts.length - 1] += layout.separator;
  const parts = texts.map(layout.encode);
  if (parts.reduce((end, part) => end + 4 + part.length, nextLine) > LINES + LINES_SIZE)
    forgetLines(kernel, layout);
  const slot = LINE_SLOTS + 16 * ((disk * LINE_SLOT_STRIDE + byte) & (LINE_SLOT_COUNT - 1));
  usedSlots.add(slot);
  view.setUint32(slot, code, true);
  view.setUint32(slot + 4, nextLine + 4, true);
  view.setUint32(slot + 8, parts[0].length, true);
  view.setUint32(slot + 12, parts[0].length === 0 && parts[1]?.length <= 16 ? code : 0, true);
  for (const part of parts) {
    view.setUint32(nextLine, part.length, true);
    bytes.set(part, nextLine + 4);
    nextLine += 4 + part.length;
  }
}

export function tableFormatter(
  kernel: FormatKernel,
  range: MoveRange,
  source: Walk,
  layout: Layout,
  longest: number,
): Formatter {
  const { functions, bytes, shorts, view } = kernel;
  const first = range.offset + 1n;
  const moves = bytes.subarray(MOVES);
  const disks = shorts.subarray(DISKS / 2);
  const slots = layout.template.slots.length;
  const pegTexts = layout.positionMarks && new PegTexts(kernel, range, layout, layout.positionMarks);
  const formatWithSlots = pegTexts ? functions.formatPositions : functions.formatNumbered;
  // The move number is its leading digits, then a counter of up to four.
  let leading = first / BigInt(QUAD_COUNT);
  let quad = Number(first % BigInt(QUAD_COUNT));
  let digits = utf8(leading > 0n ? `${leading}` : "");
  const write = (most: number, at: number): number => {
    let out = TEXT + at;
    if (owner !== layout) forgetLines(kernel, layout);
    const length = source.copy(
      Math.min(most, Math.floor((TEXT + TEXT_SIZE - out) / longest), TEXT_SIZE / 4),
      { bytes: moves, disks },
    );
    pegTexts?.load();
    for (let index = 0; index < length; ) {
      let end = length;
      let reached: number;
      if (slots === 0) reached = functions.format(index, end, out);
      else {
        const width = digits.length > 0 ? 4 : `${quad}`.length;
        end = Math.min(end, index + 10 ** width - quad);
        bytes.set(digits, LEADING_DIGITS);
        reached = formatWithSlots(index, end, out, slots, digits.length, quad, width);
        quad += reached - index;
        if (quad === QUAD_COUNT) {
          quad = 0;
          digits = utf8(`${++leading}`);
        }
      }
      if (reached < end) addLine(kernel, layout, disks[reached], moves[reached]);
      out = view.getUint32(TEXT_END, true);
      index = reached;
    }
    pegTexts?.save();
    return out - TEXT;
  };
  return { buffer: bytes.subarray(TEXT, TEXT + TEXT_SIZE), write };
}
