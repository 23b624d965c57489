// Reads lines such as `[3, 2] [] [1]` straight from their bytes, while each is one move on from the last.

import { positionOf, readPosition } from "../../puzzle/position.js";
import type { PositionList } from "../positions/as-moves.js";

const [OPEN, CLOSE, COMMA, SPACE, ZERO, NEWLINE, RETURN] = [91, 93, 44, 32, 48, 10, 13];
const codes = new Uint32Array(4096);

/** The move from `placement` to the line that runs up to `stop`, as a code; 0 unless it is plainly one move. */
function moveIn(buffer: Uint8Array, at: number, stop: number, placement: Uint8Array, pegs: number): number {
  if (buffer[stop - 1] === RETURN) stop--;
  if (buffer[at + 1] === OPEN && (buffer[at++] !== OPEN || buffer[--stop] !== CLOSE)) return 0;
  let [code, count] = [0, 0];
  for (let peg = 0; peg < pegs; peg++) {
    if (peg > 0 && buffer[at] === COMMA) at++;
    if (peg > 0 && buffer[at] === SPACE) at++;
    if (buffer[at++] !== OPEN) return 0;
    for (let under = placement.length + 1; buffer[at] !== CLOSE; count++) {
      let disk = 0;
      for (
        let digit = buffer[at] - ZERO;
        digit >= 0 && digit < 10 && disk < under;
        digit = buffer[++at] - ZERO
      )
        disk = 10 * disk + digit;
      if (disk === 0 || disk >= under) return 0;
      under = disk;
      if (placement[disk - 1] !== peg) {
        if (code !== 0) return 0;
        code = (disk << 8) | (placement[disk - 1] << 4) | peg;
      }
      if (buffer[at] === COMMA) at++;
      if (buffer[at] === SPACE) at++;
    }
    at++;
  }
  return at === stop && count === placement.length ? code : 0;
}

/** Whether the line still has the disk on the peg that it left, and so lacks another. */
function isCopied(buffer: Uint8Array, at: number, stop: number, code: number): boolean {
  let times = 0;
  for (let disk = 0; at < stop; at++) {
    const digit = buffer[at] - ZERO;
    if (digit >= 0 && digit < 10) disk = 10 * disk + digit;
    else {
      if (disk === code >> 8) times++;
      disk = 0;
    }
  }
  return times > 1;
}

/** Hands on the moves of the lines from `start` on. Returns where it stopped, and how many there were. */
export function playPositions(
  list: PositionList,
  buffer: Uint8Array,
  start: number,
  line: number,
): [at: number, count: number] {
  const { listener, here } = list;
  if (!list.isPlain || !listener || !here || buffer[start] !== OPEN) return [start, 0];
  const placement = readPosition("position", here, here.length);
  let total = 0;
  for (let count = codes.length; count === codes.length; total += count) {
    for (count = 0; count < codes.length; count++) {
      const stop = buffer.indexOf(NEWLINE, start);
      const code = stop < 0 ? 0 : moveIn(buffer, start, stop, placement, here.length);
      if (code === 0 || isCopied(buffer, start, stop, code)) break;
      placement[(code >> 8) - 1] = code & 15;
      codes[count] = code;
      start = stop + 1;
    }
    listener.moves(codes, count, line + total, 1);
  }
  list.length += total;
  if (total > 0) list.lines[1] = line + total - 1;
  list.here = positionOf(placement, placement.length, here.length);
  return [start, total];
}
