// Lines put together from strings. This is the plain twin of the kernels in assembly/format.ts, and writes
// whatever they do not take: short texts, giant lines, and templates with positions.
import { TEXT_SIZE } from "../../assembly/layout.js";
import { type MoveRange, positionAt } from "../plan/move-range.js";
import type { Layout } from "./style.js";
import { type Walk, walk } from "./walk.js";

/** Writes the lines of a walk's next `most` moves, or as many as fit, at `at` in its buffer. Returns their end. */
export interface Formatter {
  readonly buffer: Uint8Array;
  write(most: number, at: number): number;
}

const MAX_KEPT_CHARACTERS = 1 << 22;

class Composer {
  readonly #source: Walk;
  readonly #layout: Layout;
  /** For each peg, its text at each height, so that a move changes only the ends of two. */
  readonly #pegs: string[][] = [];
  readonly #parts = new Map<number, string[]>();
  #kept = 0;
  /** A number where it can be, since a bigint is slow to print. */
  #number: number | bigint;

  constructor(range: MoveRange, source: Walk, layout: Layout) {
    this.#source = source;
    this.#layout = layout;
    this.#number = range.offset < 2 ** 50 ? Number(range.offset) : range.offset;
    for (const stack of layout.slots.includes("position") ? positionAt(range, 0n) : []) {
      const peg = this.#pegs.push([""]) - 1;
      for (const disk of stack) this.#put(disk, peg);
    }
  }

  #put(disk: number, peg: number): void {
    const texts = this.#pegs[peg];
    const under = texts[texts.length - 1];
    texts.push(under ? `${under}${this.#layout.isJson ? "," : ", "}${disk}` : `${disk}`);
  }

  #position(): string {
    const { isJson } = this.#layout;
    let text = "";
    for (const texts of this.#pegs) text += `${text && (isJson ? "," : " ")}[${texts[texts.length - 1]}]`;
    return isJson ? `[${text}]` : text;
  }

  /** The line of the next move. The walk must be ready. */
  nextLine(): string {
    const { block, base } = this.#source;
    const index = this.#source.start++;
    const [disk, byte] = [block.disks[index] + base, block.bytes[index]];
    let parts = this.#parts.get((disk << 8) | byte);
    if (!parts) {
      parts = this.#layout.line({ disk, from: byte >> 4, to: byte & 15 });
      this.#kept += parts.join().length + 64;
      if (this.#kept < MAX_KEPT_CHARACTERS) this.#parts.set((disk << 8) | byte, parts);
    }
    if (parts.length === 1) return parts[0];
    if (this.#pegs[byte >> 4]?.pop()) this.#put(disk, byte & 15);
    const number = ++this.#number;
    let line = parts[0];
    for (let slot = 1; slot < parts.length; slot++)
      line += `${this.#layout.slots[slot - 1] === "move" ? number : this.#position()}${parts[slot]}`;
    return line;
  }
}

export function plainFormatter(range: MoveRange, source: Walk, layout: Layout, longest: number): Formatter {
  const composer = new Composer(range, source, layout);
  const buffer = new Uint8Array(Math.min(TEXT_SIZE, longest * Number(range.count)) + longest);
  const write = (most: number, at: number): number => {
    let text = "";
    for (
      let left = Math.min(most, Math.floor((buffer.length - at) / longest));
      left > 0 && source.ready();
      left--
    )
      text += composer.nextLine() + layout.separator;
    const bytes = layout.encode(text);
    buffer.set(bytes, at);
    return at + bytes.length;
  };
  return { buffer, write };
}

export function plainText(range: MoveRange, layout: Layout): string {
  const source = walk(range);
  const composer = new Composer(range, source, layout);
  let text = layout.head;
  for (let separator = ""; source.ready(); separator = layout.separator)
    text += separator + composer.nextLine();
  return text + layout.tail;
}
