// The line cache: lines that repeat earlier ones, step numbers aside, are matched in WebAssembly and not read again.
import {
  AFFIX,
  EXPECTED,
  INPUT,
  INPUT_SIZE,
  LONGEST_AFFIX,
  LONGEST_KNOWN_LINE,
  SCAN_END,
} from "../../../assembly/scan-layout.js";
import type { MoveListener } from "../../puzzle/listener.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import { fromUtf8, utf8 } from "../../text/utf8.js";
import type { Scanner } from "../../wasm/scanner.js";
import { type MoveList, matchOf } from "../answer/move-list.js";
import { zeroOf } from "../lines/tokens.js";
import { BlockTextCache } from "./block-text-cache.js";

const DIGITS = unicodePattern(String.raw`^\p{Nd}+$`);

// The scanner knows the lines of one list at a time. Another list empties its table, and lines come back on demand.
let owner: object | undefined;

/** Where a line has its step number: after the affix, or with `isAtEnd` before it. */
interface StepPlace {
  readonly affix: string;
  readonly isAtEnd: boolean;
  readonly zero: string;
}

export class LineCache {
  readonly list: MoveList;
  readonly delimiter: number;
  readonly #scanner: Scanner;
  readonly #blockTexts = new BlockTextCache();
  #place: StepPlace | undefined;
  /** Which part of the caller's buffer the scanner has a copy of. */
  #copied: { start: number; end: number } | undefined;

  constructor(scanner: Scanner, list: MoveList, delimiter: number) {
    this.#scanner = scanner;
    this.list = list;
    this.delimiter = delimiter;
  }

  /** Call whenever the buffer's contents change. */
  invalidate(): void {
    this.#copied = undefined;
  }

  /** The address in the scanner of `buffer[start]`, with at least a line after it if the buffer has one. */
  #load(buffer: Uint8Array, start: number): number {
    const copied = this.#copied;
    const end = buffer.length;
    if (!copied || (copied.end < end && copied.end - start <= 2 * LONGEST_KNOWN_LINE)) {
      this.#copied = { start, end: Math.min(end, start + INPUT_SIZE) };
      this.#scanner.bytes.set(buffer.subarray(start, this.#copied.end), INPUT);
      return INPUT;
    }
    return INPUT + start - copied.start;
  }

  /** Remembers that `text`, which stands from `start` to the delimiter at `stop`, is the list's latest move. */
  learn(buffer: Uint8Array, start: number, stop: number, text: string): void {
    const { functions, bytes } = this.#scanner;
    const { lastCode, last } = this.list;
    if (lastCode === undefined || stop - start >= LONGEST_KNOWN_LINE || !text.startsWith(last.line.text))
      return;
    const { step, from, to, disk } = matchOf(last);
    let place: StepPlace | undefined;
    if (step) {
      const after = [from, to, disk].map((field) => field && field.start > step.start);
      const isAtEnd = !after.includes(true);
      const isGlued = /\d/.test(`${text[step.start - 1]}${text[step.end]}`);
      if (isGlued || (!isAtEnd && after.includes(false))) return;
      const affix = isAtEnd
        ? fromUtf8(buffer.subarray(start, stop)).slice(step.end)
        : text.slice(0, step.start).replace(/ +$/, "");
      place = { affix, isAtEnd, zero: String.fromCodePoint(zeroOf(text.codePointAt(step.start) as number)) };
      if (utf8(affix).length > LONGEST_AFFIX || !DIGITS().test(text.slice(step.start, step.end))) return;
    }
    if (owner !== this) {
      const affix = utf8(place?.affix ?? "");
      const zero = utf8(place?.zero ?? "");
      bytes.set(affix, AFFIX);
      functions.forget(
        affix.length,
        place?.isAtEnd ? 1 : 0,
        zero.reduce((word, byte) => (word << 8) | byte, 0),
        zero.length,
      );
      owner = this;
      this.#place = place;
      this.#copied = undefined;
    }
    if (JSON.stringify(place) !== JSON.stringify(this.#place)) return;
    const at = this.#load(buffer, start);
    functions.learn(at, at + stop - start, lastCode);
    if (!place) this.#blockTexts.learn(lastCode, buffer.subarray(start, stop + 1));
  }

  /** Compares the text from `at` with the moves that the listener expects. Returns the bytes and lines that agree. */
  #confirm(listener: MoveListener, at: number, limit: number): [size: number, count: number] {
    const { functions, bytes } = this.#scanner;
    const expected = this.#place ? undefined : listener.expected?.();
    const spelt = expected && this.#blockTexts.of(expected.run);
    if (!expected || !spelt) return [0, 0];
    const { text, starts } = spelt;
    const length = Math.min(limit - at, starts[starts.length - 1] - starts[0]);
    bytes.set(text.subarray(starts[0], starts[0] + length), EXPECTED);
    const reached = starts[0] + functions.agreeing(at, EXPECTED, length);
    let count = 0;
    for (let step = 1 << 12; step > 0; step >>= 1) if (starts[count + step] <= reached) count += step;
    expected.confirm(count);
    return [starts[count] - starts[0], count];
  }

  /** Hands on the known lines from `start` on. Returns where it stopped, and how many there were. */
  play(buffer: Uint8Array, start: number, line: number, stride: number): [at: number, count: number] {
    const { functions, view, codes } = this.#scanner;
    const { list } = this;
    const { listener } = list;
    if (owner !== this || !listener) return [start, 0];
    for (let total = 0; ; ) {
      const at = this.#load(buffer, start);
      const limit = at + (this.#copied as { end: number }).end - start;
      let [size, count] = this.#confirm(listener, at, limit);
      if (count === 0) {
        count = functions.scan(at, limit, this.delimiter);
        if (count === 0) return [start, total];
        size = view.getUint32(SCAN_END, true) - at;
        listener.moves(codes, count, line + total * stride, stride);
      }
      start += size;
      total += count;
      list.length += count;
      list.lines[1] = line + (total - 1) * stride;
    }
  }
}
