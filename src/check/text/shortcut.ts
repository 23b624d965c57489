import {
  INPUT,
  INPUT_SIZE,
  KNOWN_PREFIX,
  LONGEST_KNOWN_LINE,
  SCAN_END,
} from "../../../assembly/scan-layout.js";
import { type Scanner, scanner } from "../../core/scanner.js";
import type { MoveList } from "../list/list.js";

// The scanner knows the lines of one list at a time. Another list empties its table, and lines come back on demand.
let owner: Shortcut | undefined;

/** Plays lines that repeat earlier ones, step numbers aside, without reading them again. */
export class Shortcut {
  readonly list: MoveList;
  readonly delimiter: number;
  readonly #scanner: Scanner;
  /** What stands before the step number, if the lines have one. */
  #prefix: Uint8Array | undefined;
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
    const [copied, end] = [this.#copied, buffer.length];
    if (!copied || (copied.end < end && copied.end - start <= 2 * LONGEST_KNOWN_LINE)) {
      this.#copied = { start, end: Math.min(end, start + INPUT_SIZE) };
      this.#scanner.bytes.set(buffer.subarray(start, this.#copied.end), INPUT);
      return INPUT;
    }
    return INPUT + start - copied.start;
  }

  /** Remembers that the line from `start` to the delimiter at `stop` is the list's latest move. */
  learn(buffer: Uint8Array, start: number, stop: number, text: string): void {
    const { kernels, bytes } = this.#scanner;
    const { lastCode, lastStep } = this.list;
    if (lastCode === undefined || stop - start >= LONGEST_KNOWN_LINE) return;
    let prefix: Uint8Array | undefined;
    if (lastStep !== undefined) {
      const [, before, digits, after] = /^([ -/:-~]{0,16}?) *(\d+)(.*)$/s.exec(text) ?? [];
      // Only a number that can be nothing but the step may be set aside.
      if (Number(digits) !== lastStep || after.includes(digits)) return;
      prefix = buffer.slice(start, start + before.length);
    }
    if (owner !== this) {
      kernels.forget();
      [owner, this.#prefix, this.#copied] = [this, prefix, undefined];
      if (prefix) bytes.set(prefix, KNOWN_PREFIX);
    }
    if (prefix?.length !== this.#prefix?.length) return;
    const at = this.#load(buffer, start);
    kernels.learn(at, at + stop - start, prefix?.length ?? -1, lastCode);
  }

  #playScanned(count: number, line: number, stride: number): void {
    const { list } = this;
    list.replay?.playAll(this.#scanner.codes, count, line, stride, this.#scanner);
    list.length += count;
    list.lastLine = line + (count - 1) * stride;
    if (list.lastStep !== undefined) list.lastStep += count;
  }

  /** Plays the known lines from `start` on. Returns where it stopped, and how many there were. */
  play(buffer: Uint8Array, start: number, line: number, stride: number): [at: number, count: number] {
    const { kernels, view } = this.#scanner;
    if (owner !== this) return [start, 0];
    for (let total = 0; ; ) {
      const at = this.#load(buffer, start);
      const limit = at + (this.#copied as { end: number }).end - start;
      const count = kernels.scan(at, limit, this.delimiter, this.#prefix?.length ?? -1);
      if (count === 0) return [start, total];
      this.#playScanned(count, line + total * stride, stride);
      start += view.getUint32(SCAN_END, true) - at;
      total += count;
    }
  }
}

/** Undefined where the scanner cannot start. */
export function shortcutFor(list: MoveList, delimiter: number): Shortcut | undefined {
  const started = scanner();
  return started ? new Shortcut(started, list, delimiter) : undefined;
}
