// Reads lines such as `[3, 2] [] [1]` straight from their bytes, while each is one move on from the last.

import { diskOf, packMove, targetOf } from "../../puzzle/move-code.js";
import { positionOf, readPosition } from "../../puzzle/position.js";
import type { PositionList } from "../positions/as-moves.js";

const OPEN = "[".charCodeAt(0);
const CLOSE = "]".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
const SPACE = " ".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const NEWLINE = "\n".charCodeAt(0);
const RETURN = "\r".charCodeAt(0);
const NO_MOVE = 0;
const codes = new Uint32Array(4096);

/** Compares each line with the position before it. */
class PositionParser {
  readonly #buffer: Uint8Array;
  readonly #placement: Uint8Array;
  readonly #pegs: number;
  #at = 0;
  /** What the current line has shown so far. */
  #disksRead = 0;
  #move = NO_MOVE;
  /** For each disk, the start of the last line that had it. A line that has one disk twice lacks another. */
  readonly #readAt: Int32Array;

  constructor(buffer: Uint8Array, placement: Uint8Array, pegs: number) {
    this.#buffer = buffer;
    this.#placement = placement;
    this.#pegs = pegs;
    this.#readAt = new Int32Array(placement.length + 1).fill(-1);
  }

  /** The code of the move that leads to the line from `start` to `end`, or NO_MOVE unless it is plainly one move. */
  moveIn(start: number, end: number): number {
    this.#at = start;
    this.#disksRead = 0;
    this.#move = NO_MOVE;
    const isWrapped = this.#buffer[start + 1] === OPEN;
    if (isWrapped && !this.#skip(OPEN)) return NO_MOVE;
    for (let peg = 0; peg < this.#pegs; peg++) {
      if (peg > 0) this.#skipSeparator();
      if (!this.#readPeg(peg, start)) return NO_MOVE;
    }
    if (isWrapped && !this.#skip(CLOSE)) return NO_MOVE;
    this.#skip(RETURN);
    return this.#at === end && this.#disksRead === this.#placement.length ? this.#move : NO_MOVE;
  }

  /** False if the peg is malformed, has a disk out of order or repeated, or shows a second move. */
  #readPeg(peg: number, lineStart: number): boolean {
    if (!this.#skip(OPEN)) return false;
    let below = this.#placement.length + 1;
    while (!this.#skip(CLOSE)) {
      const disk = this.#readNumber();
      if (disk === 0 || disk >= below || this.#readAt[disk] >= lineStart) return false;
      const from = this.#placement[disk - 1];
      if (from !== peg) {
        if (this.#move !== NO_MOVE) return false;
        this.#move = packMove(disk, from, peg);
      }
      this.#readAt[disk] = lineStart;
      this.#disksRead++;
      below = disk;
      this.#skipSeparator();
    }
    return true;
  }

  /** 0 if there is none. */
  #readNumber(): number {
    let number = 0;
    let digit = this.#buffer[this.#at] - ZERO;
    while (digit >= 0 && digit < 10) {
      number = 10 * number + digit;
      digit = this.#buffer[++this.#at] - ZERO;
    }
    return number;
  }

  #skip(byte: number): boolean {
    if (this.#buffer[this.#at] !== byte) return false;
    this.#at++;
    return true;
  }

  #skipSeparator(): void {
    this.#skip(COMMA);
    this.#skip(SPACE);
  }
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
  const parser = new PositionParser(buffer, placement, here.length);
  let total = 0;
  for (let count = codes.length; count === codes.length; total += count) {
    for (count = 0; count < codes.length; count++) {
      const stop = buffer.indexOf(NEWLINE, start);
      const code = stop < 0 ? NO_MOVE : parser.moveIn(start, stop);
      if (code === NO_MOVE) break;
      placement[diskOf(code) - 1] = targetOf(code);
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
