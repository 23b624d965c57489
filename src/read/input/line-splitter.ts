// Cuts UTF-8 into lines, and long lines into pieces. Where chunks begin and end makes no difference.

import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import { grouped } from "../../text/messages.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import { fromUtf8, utf8 } from "../../text/utf8.js";
import { scanner } from "../../wasm/scanner.js";
import { LineCache } from "../cache/line-cache.js";
import { playPositions } from "../cache/position-bytes.js";
import { Frame } from "../lines/frame.js";
import type { ReadOptions } from "../types.js";

const NEWLINE = 10;
const RETURN = 13;
// A line longer than this is read piece by piece.
export const LONG_LINE = 1 << 14;
const LONGEST_LINE = 1 << 20;
// Text may have colour codes and other control characters, but not thousands that make up a twentieth of it.
const CONTROLS = unicodePattern(String.raw`[^\P{Cc}\s]`, "g");
const MAX_CONTROLS = 4096;
const NO_MOVES = "no moves were found. A move names two pegs, which a drawing or a list of disks does not";

// A terminal's codes for colour, for the cursor and for clearing the screen.
const ESCAPE = new RegExp(`${String.fromCharCode(27)}(?:\\[[\\d;?]{0,20}[A-Za-z]|\\(B|c)`, "g");

/** Each becomes spaces, so that all else keeps its place. */
function withoutEscapes(text: string): string {
  return text.includes("\x1b") ? text.replace(ESCAPE, ({ length }) => " ".repeat(length)) : text;
}

export class Lines {
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #frame: Frame;
  #cache: LineCache | undefined;
  /** Why the text is past reading, once it is. */
  refusal: string | undefined;
  /** The start of a piece that a chunk cut. It holds nothing that ends the piece. */
  #store = new Uint8Array(0);
  #stored = 0;
  #searched = 0;
  #number = 1;
  /** What parts the current line, once it has turned out long. Null if nothing does. */
  #mark: Uint8Array | null | undefined;
  #characters = 0;
  #controls = 0;

  constructor(options: ReadOptions, newListener: () => MoveListener) {
    this.#options = options;
    this.#newListener = newListener;
    this.#frame = new Frame(options, newListener);
  }

  get isDecided(): boolean {
    return this.refusal !== undefined || (this.#options.list === "first" && this.#frame.section.hasFault);
  }

  /** Takes whole lines. A carriage return alone ends one too. */
  addText(text: string): void {
    for (const line of text.replace(/^\ufeff|\r*\n?$/g, "").split(/\r*\n|\r/))
      this.#frame.add(withoutEscapes(line), this.#number++);
  }

  write(bytes: Uint8Array): void {
    // A line that a chunk cut is finished apart, so that the rest is read where it lies.
    const joint = this.#stored > 0 ? bytes.subarray(0, 512).indexOf(this.#delimiter) + 1 : 0;
    if (joint > 0) this.#write(bytes.subarray(0, joint));
    this.#write(bytes.subarray(joint));
  }

  #write(bytes: Uint8Array): void {
    const buffer = this.#stored > 0 ? this.#keep(bytes) : bytes;
    this.#cache?.invalidate();
    const used = this.#consume(buffer);
    if (used === 0 && buffer !== bytes) return;
    this.#stored = 0;
    this.#keep(buffer.subarray(used));
  }

  end(): ReadResult {
    const rest = this.#stored > 0 && !this.refusal ? fromUtf8(this.#store.subarray(0, this.#stored)) : "";
    if (rest) this.addText(rest);
    const result = this.refusal ? undefined : this.#frame.end();
    if (result) return result;
    const listener = this.#newListener();
    if (this.refusal)
      listener.stop({ status: "unreadable", reason: "malformed", line: this.#number, message: this.refusal });
    else
      listener.stop({
        status: "unreadable",
        reason: "no-moves",
        line: null,
        message: NO_MOVES,
        remedy: "pattern",
      });
    return { listener };
  }

  #keep(bytes: Uint8Array): Uint8Array {
    const end = this.#stored + bytes.length;
    if (end > this.#store.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#store.subarray(0, this.#stored));
      this.#store = larger;
    }
    this.#store.set(bytes, this.#stored);
    this.#stored = end;
    return this.#store.subarray(0, end);
  }

  /** The byte that ends each piece for now. */
  get #delimiter(): number {
    return this.#mark?.at(-1) ?? NEWLINE;
  }

  /** Reads every whole piece, and returns how many bytes that took. */
  #consume(buffer: Uint8Array): number {
    let start = 0;
    while (!this.refusal) {
      if (this.#searched < 256) start = this.#playKnown(buffer, start);
      const limit = start + (this.#mark === undefined ? LONG_LINE : LONGEST_LINE);
      const stop = this.#findEnd(buffer, start, Math.min(limit, buffer.length));
      if (stop >= 0) start = this.#take(buffer, start, stop);
      else if (limit >= buffer.length) return start;
      else if (this.#mark === undefined) start = this.#partLongLine(buffer, start, limit);
      else
        this.refusal = `a line of over ${grouped(LONGEST_LINE)} bytes has nothing that parts it into moves. Put each move on a line`;
    }
    return buffer.length;
  }

  /** The last byte of the piece that begins at `start`, or -1. */
  #findEnd(buffer: Uint8Array, start: number, limit: number): number {
    const mark = this.#mark;
    const last = this.#delimiter;
    for (let at = start + this.#searched; at < limit; at++) {
      if (buffer[at] === NEWLINE) return at;
      if (buffer[at] === last && mark?.every((byte, index) => buffer[at + 1 - mark.length + index] === byte))
        return at;
    }
    this.#searched = limit - start;
    return -1;
  }

  /** Finds the mark that parts a long line, or else takes its head up to a move's end. Returns where reading goes on. */
  #partLongLine(buffer: Uint8Array, start: number, limit: number): number {
    const head = withoutEscapes(fromUtf8(buffer.subarray(start, limit)));
    const mark = /\r./s.test(head) ? "\r" : this.#frame.markIn(head);
    const end = mark ? 0 : (this.#frame.spansIn(head).at(-2)?.end ?? 0);
    this.#searched = 0;
    if (end === 0 || head.slice(0, end).includes("\ufffd")) {
      this.#mark = mark ? utf8(mark) : null;
      return start;
    }
    this.#frame.add(head.slice(0, end), this.#number);
    return start + utf8(head.slice(0, end)).length;
  }

  /** Reads the piece whose last byte is at `stop`, and returns where the next one starts. */
  #take(buffer: Uint8Array, start: number, stop: number): number {
    const isBreak = buffer[stop] === NEWLINE || buffer[stop] === RETURN;
    const end = isBreak ? stop : stop + 1;
    const text = end === start ? "" : withoutEscapes(fromUtf8(buffer.subarray(start, end)));
    this.#searched = 0;
    this.#refuseIfBinary(text);
    const frame = this.#frame;
    const list = frame.isIdle ? frame.section.running : undefined;
    const length = list?.length ?? 0;
    const number = this.#number;
    const delimiter = this.#delimiter;
    if (isBreak && text.includes("\r")) this.addText(text);
    else frame.add(text, isBreak ? this.#number++ : number, !isBreak);
    // A piece that turns out to be one more plain move of the running list need not be read again.
    const isPlain = list?.length === length + 1 && list === frame.section.running && frame.isIdle;
    if (isPlain && buffer[stop] === delimiter && this.#number <= number + 1)
      this.#cacheFor(list, delimiter)?.learn(buffer, start, stop, text);
    if (buffer[stop] === NEWLINE) this.#mark = undefined;
    return stop + 1;
  }

  #refuseIfBinary(text: string): void {
    this.#characters += text.length;
    this.#controls += text.match(CONTROLS())?.length ?? 0;
    if (this.#controls > MAX_CONTROLS && 20 * this.#controls > this.#characters)
      this.refusal = "this is binary data, not text";
  }

  /** Undefined where the scanner cannot start. */
  #cacheFor(list: LineCache["list"], delimiter: number): LineCache | undefined {
    const started = scanner();
    if (started && (this.#cache?.list !== list || this.#cache.delimiter !== delimiter))
      this.#cache = new LineCache(started, list, delimiter);
    return this.#cache;
  }

  #playKnown(buffer: Uint8Array, start: number): number {
    const { isIdle, section } = this.#frame;
    if (!isIdle) return start;
    const cache = this.#cache;
    const delimiter = this.#delimiter;
    const positions = delimiter === NEWLINE && !this.#options.template ? section.runningPositions : undefined;
    const stride = delimiter === NEWLINE || delimiter === RETURN ? 1 : 0;
    let at = start;
    let count = 0;
    if (positions) [at, count] = playPositions(positions, buffer, start, this.#number);
    else if (cache && cache.list === section.running && cache.delimiter === delimiter)
      [at, count] = cache.play(buffer, start, this.#number, stride);
    this.#number += count * stride;
    if (count > 0) this.#searched = 0;
    return at;
  }
}
