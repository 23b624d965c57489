// Cuts UTF-8 into lines, and long lines into pieces. Where chunks begin and end makes no difference.
import { scanner } from "../core/scanner.js";
import type { MoveListener, ReadResult, Stop } from "../puzzle/listener.js";
import { grouped } from "../puzzle/messages.js";
import { fromUtf8, utf8 } from "../puzzle/utf8.js";
import { LineCache } from "./cache/line-cache.js";
import { playPositions } from "./cache/position-lines.js";
import { findSeparator } from "./line-splitter.js";
import { Lists } from "./lists.js";
import { Records } from "./records.js";
import type { ReadOptions } from "./types.js";

const NEWLINE = 10;
const RETURN = 13;
// A line longer than this is read piece by piece, if some mark parts its moves.
const LONG_LINE = 1 << 14;
const LONGEST_LINE = 1 << 20;
// Text may have colour codes and other control characters, but not thousands that make up a twentieth of it.
const CONTROLS = /[^\P{Cc}\s](?!\[)/gu;
const MAX_CONTROLS = 4096;

export class Lines<Receiver extends MoveListener> {
  readonly #options: ReadOptions;
  readonly #newListener: () => Receiver;
  readonly #lists: Lists<Receiver>;
  readonly #records: Records<Receiver>;
  #cache: LineCache<Receiver> | undefined;
  /** Why the text is past reading, once it is. */
  #refusal: string | undefined;
  #store = new Uint8Array(0);
  #stored = 0;
  /** So many bytes of the next piece hold nothing that ends it. */
  #searched = 0;
  #line = 1;
  /** What ends a line: a carriage return only in a text that uses no other. */
  #lineEnd = NEWLINE;
  /** How the current line is parted, once it has turned out long. Null if nothing parts it. */
  #separator:
    | { readonly mark: Uint8Array; readonly isBefore?: boolean; readonly every?: number }
    | null
    | undefined;
  #characters = 0;
  #controls = 0;

  constructor(options: ReadOptions, newListener: () => Receiver) {
    this.#options = options;
    this.#newListener = newListener;
    this.#lists = new Lists(options, newListener);
    this.#records = new Records(options, this.#lists);
  }

  get isDecided(): boolean {
    return this.#refusal !== undefined || this.#lists.isDecided;
  }

  /** A whole text that is too short for the line cache to pay needs no bytes at all. */
  writeWhole(text: string): boolean {
    const lines = text.length < 4 * LONG_LINE ? text.split("\n") : undefined;
    if (
      !lines ||
      lines.some(({ length }) => length >= LONG_LINE / 3) ||
      text.search(CONTROLS) >= 0 ||
      /\p{Cs}/u.test(text)
    )
      return false;
    if (lines.at(-1) === "") lines.pop();
    for (const line of lines) {
      this.#addLines(line.charCodeAt(0) === 0xfeff ? line.slice(1) : line);
      this.#line++;
    }
    return true;
  }

  write(bytes: Uint8Array): void {
    if (this.#refusal) return;
    // A line that a chunk cut is finished apart, so that the rest is read where it lies.
    const joint = this.#stored > 0 ? bytes.subarray(0, 512).indexOf(this.#delimiter() ?? NEWLINE) + 1 : 0;
    if (joint > 0) this.#write(bytes.subarray(0, joint));
    this.#write(bytes.subarray(joint));
  }

  #write(bytes: Uint8Array): void {
    let buffer = bytes;
    if (this.#stored > 0) {
      this.#keep(bytes);
      buffer = this.#store.subarray(0, this.#stored);
    }
    this.#cache?.invalidate();
    const used = this.#consume(buffer);
    if (used === 0 && buffer !== bytes) return;
    this.#stored = 0;
    this.#keep(buffer.subarray(used));
  }

  end(): ReadResult<Receiver> {
    const rest = this.#stored > 0 ? fromUtf8(this.#store.subarray(0, this.#stored)) : "";
    if (rest && !this.#refusal) {
      if (this.#separator) this.#records.add(rest, this.#line, true);
      else this.#addLines(rest);
    }
    this.#records.flush(this.#line);
    const answer = this.#refusal ? undefined : this.#lists.end();
    if (answer) return answer;
    const [listener, cause] = [this.#newListener(), this.#lists.causeOfNoMoves];
    const stop: Stop = this.#refusal
      ? { status: "unreadable", reason: "malformed", line: this.#line, message: this.#refusal }
      : {
          status: "unreadable",
          reason: "no-moves",
          line: null,
          message: `no moves were found${cause ? `: ${cause}` : ". If they are there, give their form with --pattern"}`,
        };
    listener.stop(stop);
    return { listener };
  }

  #keep(bytes: Uint8Array): void {
    const end = this.#stored + bytes.length;
    if (end > this.#store.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#store.subarray(0, this.#stored));
      this.#store = larger;
    }
    this.#store.set(bytes, this.#stored);
    this.#stored = end;
  }

  /** A carriage return alone ends a line too. */
  #addLines(text: string): void {
    if (!text.includes("\r")) {
      this.#records.add(text, this.#line);
      return;
    }
    for (const [index, part] of text.replace(/\r+$/, "").split("\r").entries())
      this.#records.add(part, index > 0 ? ++this.#line : this.#line);
  }

  /** The byte that ends each piece for now, if one byte does. */
  #delimiter(): number | undefined {
    const separator = this.#separator;
    if (!separator) return separator === undefined ? this.#lineEnd : undefined;
    return separator.isBefore || separator.every ? undefined : separator.mark.at(-1);
  }

  /** Reads every whole piece, and returns how many bytes that took. */
  #consume(buffer: Uint8Array): number {
    let start = 0;
    while (!this.#refusal) {
      if (this.#searched < 256) start = this.#playKnown(buffer, start);
      const limit = start + (this.#separator === undefined ? LONG_LINE : LONGEST_LINE);
      const stop = this.#findEnd(buffer, start, Math.min(limit, buffer.length));
      if (stop >= 0) start = this.#take(buffer, start, stop);
      else if (limit >= buffer.length) return start;
      else if (this.#separator === undefined) start = this.#partLongLine(buffer, start, limit);
      else
        this.#refusal = `a line of over ${grouped(LONGEST_LINE)} bytes has nothing that parts it into moves. Put each move on a line, or for raw moves use the bytes format`;
    }
    return buffer.length;
  }

  /** The last byte of the piece that begins at `start`, or -1. */
  #findEnd(buffer: Uint8Array, start: number, limit: number): number {
    const [lineEnd, separator] = [this.#lineEnd, this.#separator];
    const last = separator?.mark.at(-1);
    let left = separator?.every ?? 1;
    for (let at = start + (left > 1 ? 0 : this.#searched); at < limit; at++) {
      if (buffer[at] === NEWLINE || buffer[at] === lineEnd) return at;
      if (buffer[at] !== last || !separator) continue;
      const first = at + 1 - separator.mark.length;
      const isMark =
        first >= start + (separator.isBefore ? 1 : 0) &&
        separator.mark.every((byte, index) => buffer[first + index] === byte);
      if (isMark && --left === 0) return separator.isBefore ? first - 1 : at;
    }
    this.#searched = limit - start;
    return -1;
  }

  /** Decides how a long line is parted. Returns where reading goes on. */
  #partLongLine(buffer: Uint8Array, start: number, limit: number): number {
    this.#searched = 0;
    let end = limit;
    while ((buffer[end] & 0xc0) === 0x80 && end > limit - 4) end--;
    const head = fromUtf8(buffer.subarray(start, end));
    if (this.#lineEnd === NEWLINE && /\r./s.test(head)) this.#lineEnd = RETURN;
    else if (this.#options.template) {
      this.#records.add(head, this.#line, true);
      if (this.#records.unmatchedLength > LONGEST_LINE) this.#separator = null;
      return end;
    } else {
      const separator = findSeparator(head, this.#records.parser);
      this.#separator = separator ? { ...separator, mark: utf8(separator.mark) } : null;
    }
    return start;
  }

  /** Reads the piece whose last byte is at `stop`, and returns where the next one starts. */
  #take(buffer: Uint8Array, start: number, stop: number): number {
    const isBreak = buffer[stop] === NEWLINE || buffer[stop] === this.#lineEnd;
    const text = fromUtf8(buffer.subarray(start, isBreak ? stop : stop + 1));
    this.#searched = 0;
    this.#characters += text.length;
    this.#controls += text.match(CONTROLS)?.length ?? 0;
    if (this.#controls > MAX_CONTROLS && 20 * this.#controls > this.#characters)
      this.#refusal = "this is binary data, not text. For a byte a move, use the bytes format";
    const list = this.#records.isIdle ? this.#lists.running : undefined;
    const [length, line, delimiter] = [list?.length ?? 0, this.#line, this.#delimiter()];
    if (!this.#separator) this.#addLines(text);
    else if (text.trim()) this.#records.add(text, line, true);
    // A piece that turns out to be one more plain move of the running list need not be read again.
    const isPlain =
      list?.match && list === this.#lists.running && list.length === length + 1 && this.#records.isIdle;
    if (isPlain && buffer[stop] === delimiter && line === this.#line)
      this.#learn(list, delimiter)?.learn(buffer, start, stop, text);
    if (isBreak) [this.#line, this.#separator] = [this.#line + 1, undefined];
    return stop + 1;
  }

  #learn(list: LineCache<Receiver>["list"], delimiter: number): LineCache<Receiver> | undefined {
    const started = scanner();
    if (started && (this.#cache?.list !== list || this.#cache.delimiter !== delimiter))
      this.#cache = new LineCache(started, list, delimiter);
    return this.#cache;
  }

  #playKnown(buffer: Uint8Array, start: number): number {
    if (!this.#records.isIdle) return start;
    const known = this.#cache;
    const positions = this.#delimiter() === NEWLINE ? this.#lists.runningPositions : undefined;
    const stride = this.#separator ? 0 : 1;
    let [at, count] = [start, 0];
    if (positions && !this.#options.template)
      [at, count] = playPositions(positions, buffer, start, this.#line);
    else if (known && known.list === this.#lists.running && known.delimiter === this.#delimiter())
      [at, count] = known.play(buffer, start, this.#line, stride);
    this.#line += count * stride;
    if (count > 0) this.#searched = 0;
    return at;
  }
}
