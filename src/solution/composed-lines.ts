// Lines that no table can hold, put together from bytes: those with positions, and giants.

import { type MoveRange, positionAt } from "../plan/move-range.js";
import { positionOf, showPosition } from "../puzzle/position.js";
import type { Position } from "../puzzle/types.js";
import { utf8 } from "../puzzle/utf8.js";
import type { Layout } from "./style.js";
import type { Walk } from "./walk.js";
import { walk } from "./walk.js";

const PIECE_SIZE = 1 << 17;
const MAX_KEPT_BYTES = 1 << 22;
// Copies go eight bytes at a time, and may run this far over.
const SLACK = 8;

const wordOf = (text: string): number =>
  [...text].reduceRight((word, letter) => (word << 8) | letter.charCodeAt(0), 0);
const [OPENING, BETWEEN, JSON_BETWEEN, CLOSING] = ["[[", "] [", "],[", "]]"].map(wordOf);

/** Bytes that grow and shrink at their end. */
class Text {
  length = 0;
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(room: number, text?: Uint8Array) {
    this.bytes = new Uint8Array(room + SLACK);
    this.view = new DataView(this.bytes.buffer);
    if (text) this.bytes.set(text);
    this.length = text?.length ?? 0;
  }

  append({ bytes, view: source, length: size }: Text): void {
    const { view, length } = this;
    if (size > 256) this.bytes.set(bytes.subarray(0, size), length);
    else for (let at = 0; at < size; at += 4) view.setInt32(length + at, source.getInt32(at, true), true);
    this.length = length + size;
  }
}

function textOf(text: string, extra = 0): Text {
  const bytes = utf8(text);
  return new Text(bytes.length + extra, bytes);
}

/** Adds one to a number in ASCII digits. */
function increment(number: Text): void {
  const { bytes } = number;
  let at = number.length - 1;
  while (at >= 0 && bytes[at] === 57) bytes[at--] = 48;
  if (at >= 0) bytes[at]++;
  else {
    bytes[number.length++] = 48;
    bytes[0] = 49;
  }
}

/** Of the positions in one line. They are shortest with no peg empty, since each peg's first disk needs no comma. */
export function leastPositionSize({ disks, pegs }: MoveRange["setup"], { slots, isJson }: Layout): number {
  const times = slots.filter((slot) => slot === "position").length;
  if (times === 0) return 0;
  const position = positionOf(
    Uint8Array.from({ length: disks }, (_, disk) => disk % pegs),
    disks,
    pegs,
  );
  return times * (isJson ? JSON.stringify(position) : showPosition(position)).length;
}

/** A position's text, kept peg by peg, so that a move changes only the ends of two. */
class Pegs {
  /** A range of `#room` bytes a peg. Each disk has a comma after it, which the top one drops when it is written. */
  readonly #view: DataView;
  readonly #room: number;
  readonly #ends: Int32Array;
  /** Each disk's text as one eight-byte word, and its length. */
  readonly #words: DataView;
  readonly #sizes: Uint8Array;
  readonly #isJson: boolean;

  constructor(position: Position, disks: number, isJson: boolean) {
    this.#isJson = isJson;
    this.#room = 7 * disks + SLACK;
    this.#view = new DataView(new ArrayBuffer(position.length * this.#room));
    this.#ends = Int32Array.from(position, (_, peg) => peg * this.#room);
    const texts = Array.from({ length: disks + 1 }, (_, disk) => `${disk}${isJson ? "," : ", "}`);
    this.#words = new DataView(utf8(texts.map((text) => text.padEnd(8)).join("")).buffer);
    this.#sizes = Uint8Array.from(texts, ({ length }) => length);
    for (const [peg, stack] of position.entries()) for (const disk of stack) this.#put(disk, peg);
  }

  #put(disk: number, peg: number): void {
    this.#view.setFloat64(this.#ends[peg], this.#words.getFloat64(8 * disk, true), true);
    this.#ends[peg] += this.#sizes[disk];
  }

  move(disk: number, from: number, to: number): void {
    this.#ends[from] -= this.#sizes[disk];
    this.#put(disk, to);
  }

  /** ASCII never spells a NaN, so a float carries eight bytes of it unchanged. */
  writeTo(out: Text): void {
    const { view } = out;
    const source = this.#view;
    const ends = this.#ends;
    const isJson = this.#isJson;
    let at = out.length;
    view.setInt32(at, OPENING, true);
    at += isJson ? 2 : 1;
    for (let peg = 0, start = 0; peg < ends.length; peg++, start += this.#room) {
      const size = ends[peg] - start;
      for (let done = 0; done < size; done += 8)
        view.setFloat64(at + done, source.getFloat64(start + done, true), true);
      if (size > 0) at += size - (isJson ? 1 : 2);
      view.setInt32(at, peg === ends.length - 1 ? CLOSING : isJson ? JSON_BETWEEN : BETWEEN, true);
      at += 3;
    }
    out.length = at - (isJson ? 1 : 2);
  }
}

class Composer {
  readonly out: Text;
  readonly #layout: Layout;
  readonly #pegs: Pegs | undefined;
  readonly #number: Text | undefined;
  /** For each slot, whether it takes the move number and not the position. */
  readonly #isNumber: readonly boolean[];
  /** By disk, and then by the move's byte. */
  #known: Text[][][] = [];
  #kept = 0;
  readonly #mostKept: number;

  constructor(range: MoveRange, layout: Layout, longest: number) {
    const { slots, isJson } = layout;
    // A position has more commas when pegs are empty.
    const room = longest + 64 * slots.length;
    this.out = new Text(Math.min(PIECE_SIZE, room * Number(range.count)) + room);
    this.#layout = layout;
    this.#isNumber = slots.map((slot) => slot === "move");
    this.#mostKept = Math.min(4096, MAX_KEPT_BYTES / longest);
    if (slots.includes("position")) this.#pegs = new Pegs(positionAt(range, 0n), range.setup.disks, isJson);
    if (slots.includes("move")) this.#number = textOf(`${range.offset}`, 64);
  }

  #partsOf(disk: number, byte: number): Text[] {
    const texts = this.#layout.line({ disk, from: byte >> 4, to: byte & 15 });
    texts[texts.length - 1] += this.#layout.separator;
    const parts = texts.map((text) => textOf(text));
    if (this.#kept++ > this.#mostKept) [this.#known, this.#kept] = [[], 0];
    this.#known[disk] ??= Array(256);
    this.#known[disk][byte] = parts;
    return parts;
  }

  /** Writes the lines of the walk's current run, until the piece is full. */
  writeRun(source: Walk): void {
    const { out } = this;
    const { block, base, end } = source;
    const { bytes, disks } = block;
    const [pegs, number, isNumber] = [this.#pegs, this.#number, this.#isNumber];
    let index = source.start;
    for (; index < end && out.length < PIECE_SIZE; index++) {
      const disk = disks[index] + base;
      const byte = bytes[index];
      const parts = this.#known[disk]?.[byte] ?? this.#partsOf(disk, byte);
      pegs?.move(disk, byte >> 4, byte & 15);
      if (number) increment(number);
      out.append(parts[0]);
      for (let slot = 0; slot < isNumber.length; slot++) {
        if (isNumber[slot]) out.append(number as Text);
        else pegs?.writeTo(out);
        out.append(parts[slot + 1]);
      }
    }
    source.start = index;
  }
}

/** Each piece overwrites the one before. `longest` is about the most bytes that a line takes. */
export function* composedLines(range: MoveRange, layout: Layout, longest: number): Generator<Uint8Array> {
  const composer = new Composer(range, layout, longest);
  const { out } = composer;
  for (const source = walk(range); source.ready(); ) {
    composer.writeRun(source);
    if (out.length < PIECE_SIZE) continue;
    yield out.bytes.subarray(0, out.length);
    out.length = 0;
  }
  if (out.length > 0) yield out.bytes.subarray(0, out.length);
}
