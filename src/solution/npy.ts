// NumPy's format, version 1.0: one structured array.
import type { MoveRange } from "../plan/move-range.js";
import { unpackMove } from "../puzzle/move-code.js";
import type { Layout } from "./layout.js";

const MAGIC = "\x93NUMPY\x01\x00";
const ALIGNMENT = 64;

const twoBytes = (value: number): string => String.fromCharCode(value % 256, Math.floor(value / 256));

function headerOf(diskType: string, count: bigint): string {
  const fields = `[('disk', '${diskType}'), ('from', '|u1'), ('to', '|u1')]`;
  const header = `{'descr': ${fields}, 'fortran_order': False, 'shape': (${count},), }`;
  // The header follows the magic and its own length. It is padded so that the data is aligned, and ends in a newline.
  const start = MAGIC.length + 2;
  const length = ALIGNMENT * Math.ceil((start + header.length + 1) / ALIGNMENT) - start;
  return `${MAGIC}${twoBytes(length)}${header.padEnd(length - 1)}\n`;
}

export function npyLayout({ setup, count }: MoveRange): Layout {
  const isWide = setup.disks > 255;
  const partsOf = (code: number): string[] => {
    const { disk, from, to } = unpackMove(code);
    return [(isWide ? twoBytes(disk) : String.fromCharCode(disk)) + String.fromCharCode(from, to)];
  };
  return {
    head: headerOf(isWide ? "<u2" : "|u1", count),
    tail: "",
    separator: "",
    template: { slots: [], partsOf, longest: () => (isWide ? 4 : 3) },
    positionMarks: undefined,
    isBinary: true,
    encode: (text) => new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)),
    sizeOf: ({ length }) => length,
  };
}
