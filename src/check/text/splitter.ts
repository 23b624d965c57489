import { IS_SCRIPT } from "../../core/edition.js";
import { grouped } from "../../puzzle/input.js";
import { lineReader } from "../line/line.js";
import { isWritten } from "../line/types.js";
import { findList } from "../list/finder.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { joinLines } from "./joiner.js";
import { type Shortcut, shortcutFor } from "./shortcut.js";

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

/** Takes a list in chunks. */
export interface Sink<Chunk> {
  write(chunk: Chunk): void;
  /** Whether more input cannot change the verdict. */
  isDecided(): boolean;
  end(): Outcome;
}

/** Cuts UTF-8 into lines, and long lines into moves. Where chunks begin and end makes no difference. */
export function splitText(task: Task): Sink<Uint8Array> {
  const reader = lineReader(task);
  const finder = findList(task, reader);
  const joiner = joinLines(reader, (text, number) => finder.add(text, number, number === openEnd));
  const decoder = new TextDecoder();
  let shortcut: Shortcut | undefined;
  /** Why the text is past reading, once it is. */
  let refusal = "";
  let store = new Uint8Array(0);
  let stored = 0;
  /** So many bytes at the start of the store hold no delimiter. */
  let searched = 0;
  let line = 1;
  /** What ends a piece of the current line. With `cutsBefore`, it begins the next piece instead. */
  let delimiter = NEWLINE;
  let cutsBefore = false;
  /** The current line may still turn out long, and be given a delimiter. */
  let mayCut = true;
  /** The line on which the input ends with no line break. */
  let openEnd = 0;
  let characters = 0;
  let controls = 0;

  /** A carriage return alone ends a line too. */
  function addLines(text: string): void {
    const lines = text.includes("\r") ? text.replace(/\r$/, "").split("\r") : [text];
    for (const [index, part] of lines.entries()) joiner.add(part, index > 0 ? ++line : line);
  }

  /** Reads the piece that ends at `stop`, and returns where the next one starts. */
  function take(buffer: Uint8Array, start: number, stop: number): number {
    const mark = buffer[stop];
    const isBreak = mark === NEWLINE || mark === RETURN;
    const next = cutsBefore && !isBreak ? stop : stop + 1;
    const text = decoder.decode(buffer.subarray(start, isBreak ? stop : next));
    characters += text.length;
    controls += text.match(CONTROLS)?.length ?? 0;
    if (controls > MOST_CONTROLS && 20 * controls > characters)
      refusal = "this is binary data, not text. For a byte a move, use the bytes format";
    if (IS_SCRIPT) addLines(text);
    else addAndLearn(buffer, start, stop, text);
    if (isBreak) line++;
    if (mark === NEWLINE) [delimiter, cutsBefore, mayCut] = [NEWLINE, false, true];
    searched = 0;
    return next;
  }

  /** A piece that turns out to be one more plain move of the running list need not be read again. */
  function addAndLearn(buffer: Uint8Array, start: number, stop: number, text: string): void {
    const list = joiner.isEmpty() ? finder.running() : undefined;
    const length = list?.length;
    addLines(text);
    const isPlainMove =
      list?.lastCode !== undefined && list === finder.running() && list.length - 1 === length;
    const isAlone = buffer[stop] === delimiter && !cutsBefore && joiner.isEmpty();
    if (!isPlainMove || !isAlone || /<|\r./.test(text)) return;
    if (shortcut?.list !== list || shortcut.delimiter !== delimiter) shortcut = shortcutFor(list, delimiter);
    shortcut?.learn(buffer, start, stop, text);
  }

  function playKnown(buffer: Uint8Array, start: number): number {
    const isRunning = shortcut?.list === finder.running() && shortcut?.delimiter === delimiter;
    if (!shortcut || !isRunning || !joiner.isEmpty() || shortcut.list.isCut) return start;
    const stride = delimiter === NEWLINE || delimiter === RETURN ? 1 : 0;
    const [at, count] = shortcut.play(buffer, start, line, stride);
    line += count * stride;
    return at;
  }

  function chooseDelimiter(head: string): void {
    const middle = head.slice(head.length / 2);
    const parts = (mark: string, isBefore?: boolean): boolean => {
      const pieces = middle.split(mark, 9).slice(1, -1);
      return (
        pieces.length > 2 &&
        pieces.every((piece) => {
          const { entries } = reader.read(isBefore ? mark + piece : piece + mark);
          return entries.length === 1 && isWritten(entries[0]);
        })
      );
    };
    const after = [...DELIMITERS].find((mark) => (mark === "\r" ? middle.includes(mark) : parts(mark)));
    // With no mark between them, sentences can still be parted at their first letter.
    const mark = after ?? /[!-~]/.exec(head)?.find((first) => parts(first, true));
    mayCut = false;
    if (mark) [delimiter, cutsBefore, searched] = [mark.charCodeAt(0), !after, 0];
  }

  /** Reads every whole piece, and returns how many bytes that took. */
  function consume(buffer: Uint8Array): number {
    const end = buffer.length;
    for (let start = 0; !refusal; ) {
      if (!IS_SCRIPT && searched === 0) start = playKnown(buffer, start);
      const limit = Math.min(end, start + (mayCut ? LONG_LINE : LONGEST_LINE));
      let stop = start + searched;
      if (cutsBefore && stop === start && buffer[stop] === delimiter) stop++;
      while (stop < limit && buffer[stop] !== NEWLINE && buffer[stop] !== delimiter) stop++;
      searched = stop - start;
      if (stop === end) {
        // A short rest is searched again, so that it can take the short cut once it is whole.
        if (!IS_SCRIPT && searched < SHORT_REST) searched = 0;
        return start;
      }
      if (stop < limit) start = take(buffer, start, stop);
      else if (mayCut) chooseDelimiter(decoder.decode(buffer.subarray(start, stop)));
      else {
        refusal = `a line of over ${grouped(LONGEST_LINE)} bytes has nothing that parts it into moves. Put each move on a line, or for raw moves use the bytes format`;
      }
    }
    return end;
  }

  return {
    write(bytes) {
      const end = stored + bytes.length;
      if (end > store.length) {
        const larger = new Uint8Array(2 * end);
        larger.set(store);
        store = larger;
      }
      store.set(bytes, stored);
      if (!IS_SCRIPT) shortcut?.invalidate();
      const used = consume(store.subarray(0, end));
      if (used > 0) store.copyWithin(0, used, end);
      stored = end - used;
    },
    isDecided: () => refusal !== "",
    end() {
      if (refusal) {
        const replay = new Replay(task);
        replay.stop("malformed", line, refusal);
        return { replay };
      }
      const rest = decoder.decode(store.subarray(0, stored));
      if (rest) {
        openEnd = line;
        addLines(rest);
      }
      // A last, empty line tells the joiner that nothing more belongs to what it holds.
      joiner.add("", line, true);
      return finder.end();
    },
  };
}
