import { scanner } from "../../core/scanner.js";
import { grouped } from "../../puzzle/input.js";
import { LineReader } from "../line/line.js";
import { isWritten } from "../line/types.js";
import { Finder } from "../list/finder.js";
import type { MoveList } from "../list/list.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { Joiner } from "./joiner.js";
import { Shortcut } from "./shortcut.js";

const NEWLINE = 10;
const RETURN = 13;
// A line longer than this is read move by move, if some mark parts its moves.
const LONG_LINE = 1 << 14;
const LONGEST_LINE = 1 << 20;
const SHORT_REST = 64;
// Text may have colour codes and other control characters, but not thousands that make up a twentieth of it.
const CONTROLS = /[^\P{Cc}\s](?!\[)/gu;
const MOST_CONTROLS = 4096;
const DELIMITERS = "\r}]);|,.\t ";

/** Cuts UTF-8 into lines, and long lines into moves. Where chunks begin and end makes no difference. */
export class Splitter {
  /** Why the text is past reading, once it is. */
  refusal: string | undefined;
  readonly #task: Task;
  readonly #reader: LineReader;
  readonly #finder: Finder;
  readonly #joiner: Joiner;
  readonly #decoder = new TextDecoder();
  #shortcut: Shortcut | undefined;
  #buffer = new Uint8Array(0);
  #length = 0;
  /** So many bytes at the start of the buffer hold no delimiter. */
  #searched = 0;
  #line = 1;
  /** What ends a piece of the current line. With `#cutsBefore`, it begins the next piece instead. */
  #delimiter = NEWLINE;
  #cutsBefore = false;
  #isUncuttable = false;
  /** The line on which the input ends with no line break. */
  #openEnd = 0;
  #characters = 0;
  #controls = 0;

  constructor(task: Task) {
    this.#task = task;
    this.#reader = new LineReader(task);
    this.#finder = new Finder(task, this.#reader);
    this.#joiner = new Joiner(this.#reader, (text, number) =>
      this.#finder.add(text, number, number === this.#openEnd),
    );
  }

  write(bytes: Uint8Array): void {
    const end = this.#length + bytes.length;
    if (end > this.#buffer.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#buffer.subarray(0, this.#length));
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.#length);
    this.#shortcut?.invalidate();
    const used = this.#consume(this.#buffer.subarray(0, end));
    if (used > 0) this.#buffer.copyWithin(0, used, end);
    this.#length = end - used;
  }

  /** Reads every whole piece, and returns how many bytes that took. */
  #consume(buffer: Uint8Array): number {
    const end = buffer.length;
    for (let start = 0; this.refusal === undefined; ) {
      if (this.#searched === 0) start = this.#playKnown(buffer, start);
      const delimiter = this.#delimiter;
      const mayCut = delimiter === NEWLINE && !this.#isUncuttable;
      const limit = Math.min(end, start + (mayCut ? LONG_LINE : LONGEST_LINE));
      let stop = start + this.#searched;
      if (this.#cutsBefore && stop === start && buffer[stop] === delimiter) stop++;
      while (stop < limit && buffer[stop] !== NEWLINE && buffer[stop] !== delimiter) stop++;
      this.#searched = stop - start;
      if (stop === end) {
        // A short rest is searched again, so that it can take the short cut once it is whole.
        if (this.#searched < SHORT_REST) this.#searched = 0;
        return start;
      }
      if (stop < limit) start = this.#take(buffer, start, stop);
      else if (mayCut) this.#chooseDelimiter(this.#decoder.decode(buffer.subarray(start, stop)));
      else {
        this.refusal = `a line of over ${grouped(LONGEST_LINE)} bytes has nothing that parts it into moves. Put each move on a line, or for raw moves use the bytes format`;
      }
    }
    return end;
  }

  #playKnown(buffer: Uint8Array, start: number): number {
    const shortcut = this.#shortcut;
    const isRunning = shortcut?.list === this.#finder.running && shortcut?.delimiter === this.#delimiter;
    if (!shortcut || !isRunning || !this.#joiner.isEmpty || shortcut.list.isCut) return start;
    const stride = this.#delimiter === NEWLINE || this.#delimiter === RETURN ? 1 : 0;
    const [at, count] = shortcut.play(buffer, start, this.#line, stride);
    this.#line += count * stride;
    return at;
  }

  /** Reads the piece that ends at `stop`, and returns where the next one starts. */
  #take(buffer: Uint8Array, start: number, stop: number): number {
    const mark = buffer[stop];
    const isBreak = mark === NEWLINE || mark === RETURN;
    const next = this.#cutsBefore && !isBreak ? stop : stop + 1;
    const text = this.#decoder.decode(buffer.subarray(start, isBreak ? stop : next));
    const list = this.#joiner.isEmpty ? this.#finder.running : undefined;
    const length = list?.length;
    this.#refuseIfBinary(text);
    this.#addLines(text);
    const isPlainMove =
      list?.lastCode !== undefined && list === this.#finder.running && list.length - 1 === length;
    const isAlone = mark === this.#delimiter && !this.#cutsBefore && this.#joiner.isEmpty;
    if (isPlainMove && isAlone && !/<|\r./.test(text))
      this.#shortcutFor(list)?.learn(buffer, start, stop, text);
    if (isBreak) this.#line++;
    if (mark === NEWLINE) [this.#delimiter, this.#cutsBefore, this.#isUncuttable] = [NEWLINE, false, false];
    this.#searched = 0;
    return next;
  }

  #refuseIfBinary(text: string): void {
    this.#characters += text.length;
    this.#controls += text.match(CONTROLS)?.length ?? 0;
    if (this.#controls > MOST_CONTROLS && 20 * this.#controls > this.#characters) {
      this.refusal = "this is binary data, not text. For a byte a move, use the bytes format";
    }
  }

  #shortcutFor(list: MoveList): Shortcut | undefined {
    const kernels = scanner();
    if (kernels && (this.#shortcut?.list !== list || this.#shortcut.delimiter !== this.#delimiter)) {
      this.#shortcut = new Shortcut(kernels, list, this.#delimiter);
    }
    return this.#shortcut;
  }

  /** A carriage return alone ends a line too. */
  #addLines(text: string): void {
    if (!text.includes("\r")) {
      this.#joiner.add(text, this.#line);
      return;
    }
    for (const [index, line] of text.replace(/\r$/, "").split("\r").entries()) {
      if (index > 0) this.#line++;
      this.#joiner.add(line, this.#line);
    }
  }

  #chooseDelimiter(head: string): void {
    const middle = head.slice(head.length / 2);
    const isOneMove = (piece: string): boolean => {
      const { entries } = this.#reader.read(piece);
      return entries.length === 1 && isWritten(entries[0]);
    };
    const parts = (mark: string, cutsBefore: boolean): boolean => {
      const pieces = middle.split(mark, 9).slice(1, -1);
      return (
        pieces.length > 2 && pieces.every((piece) => isOneMove(cutsBefore ? mark + piece : piece + mark))
      );
    };
    const after = [...DELIMITERS].find((mark) =>
      mark === "\r" ? middle.includes(mark) : parts(mark, false),
    );
    // With no mark between them, sentences can still be parted at their first letter.
    const before = after ? undefined : /[!-~]/.exec(head)?.[0];
    this.#cutsBefore = before !== undefined && parts(before, true);
    const mark = this.#cutsBefore ? before : after;
    this.#isUncuttable = mark === undefined;
    if (mark !== undefined) [this.#delimiter, this.#searched] = [mark.charCodeAt(0), 0];
  }

  end(): Outcome {
    if (this.refusal !== undefined) {
      const replay = new Replay(this.#task);
      replay.stop("unreadable", "malformed", this.#line, this.refusal);
      return { replay };
    }
    const rest = this.#decoder.decode(this.#buffer.subarray(0, this.#length));
    this.#openEnd = rest ? this.#line : 0;
    if (rest) this.#addLines(rest);
    // A last, empty line tells the joiner that nothing more belongs to what it holds.
    this.#joiner.add("", this.#line);
    this.#joiner.flush();
    return this.#finder.end();
  }
}
