import {
  DISKS,
  LEADING_DIGITS,
  LINE_SLOT_COUNT,
  LINE_SLOT_STRIDE,
  LINE_SLOTS,
  MOVES,
  TEXT_END,
} from "../../assembly/layout.js";
import type { Kernels } from "./kernels.js";

/** The kernels in plain TypeScript: the fallback, and the readable statement of what each one does. */
export function plainKernels(buffer: ArrayBuffer): Kernels {
  const memory = new Uint8Array(buffer);

  const view = new DataView(buffer);
  const word = (at: number): number => view.getUint32(at, true);

  function append(out: number, from: number, length: number): number {
    for (let at = 0; at < length; at += 4) view.setUint32(out + at, word(from + at), true);
    return out + length;
  }

  function format(
    index: number,
    end: number,
    out: number,
    times = 0,
    leading = 0,
    quad = 0,
    width = 0,
  ): number {
    for (; index < end; index++, quad++) {
      const byte = memory[MOVES + index];
      const disk = view.getUint16(DISKS + 2 * index, true);
      const slot = LINE_SLOTS + 16 * ((disk * LINE_SLOT_STRIDE + byte) & (LINE_SLOT_COUNT - 1));
      if (word(slot) !== ((disk << 8) | byte)) break;
      let part = word(slot + 4);
      out = append(out, part, word(part - 4));
      for (let left = times; left > 0; left--) {
        out = append(out, LEADING_DIGITS, leading) + width;
        for (let place = 1, rest = quad; place <= width; place++, rest = (rest / 10) | 0) {
          memory[out - place] = 48 + (rest % 10);
        }
        part += word(part - 4) + 4;
        out = append(out, part, word(part - 4));
      }
    }
    view.setUint32(TEXT_END, out, true);
    return index;
  }

  return { format, formatNumbered: format };
}
