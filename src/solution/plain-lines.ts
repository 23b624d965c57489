// Lines put together from strings. This is the plain twin of the kernels in assembly/format.ts, and writes
// whatever they do not take: short texts and giant lines.
import { TEXT_SIZE } from "../../assembly/layout.js";
import { type MoveRange, positionAt } from "../plan/move-range.js";
import { codeAt, diskOf, sourceOf, targetOf } from "../puzzle/move-code.js";
import type { Position } from "../puzzle/types.js";
import type { Layout, PositionMarks } from "./layout.js";
import { type Walk, walk } from "./walk.js";

/** Writes the lines of a walk's next `most` moves, or as many as fit, at `at` in its buffer. Returns their end. */
export interface Formatter {
  readonly buffer: Uint8Array;
  write(most: number, at: number): number;
}

class PositionText {
  readonly #marks: PositionMarks;
  /** For each peg, its text at each height, so that a move changes only the ends of two. */
  readonly #pegs: string[][];

  constructor(position: Position, marks: PositionMarks) {
    this.#marks = marks;
    this.#pegs = position.map(() => ["["]);
    for (const [peg, stack] of position.entries()) for (const disk of stack) this.#put(disk, peg);
  }

  #put(disk: number, peg: number): void {
    const texts = this.#pegs[peg];
    texts.push(`${texts[texts.length - 1]}${texts.length > 1 ? this.#marks.betweenDisks : ""}${disk}`);
  }

  /** Plays a move, and returns the position after it. */
  after(code: number): string {
    this.#pegs[sourceOf(code)].pop();
    this.#put(diskOf(code), targetOf(code));
    let text = "";
    for (const texts of this.#pegs) text += `${text && this.#marks.betweenPegs}${texts[texts.length - 1]}]`;
    return text;
  }
}

class Composer {
  readonly #source: Walk;
  readonly #template: Layout["template"];
  readonly #position: PositionText | undefined;
  /** A number where it can be, since a bigint is slow to print. */
  #number: number | bigint;

  constructor(range: MoveRange, source: Walk, { template, positionMarks }: Layout) {
    const offset = Number(range.offset);
    this.#source = source;
    this.#template = template;
    this.#position = positionMarks && new PositionText(positionAt(range, 0n), positionMarks);
    this.#number = offset < 2 ** 50 ? offset : range.offset;
  }

  /** The line of the next move. The walk must be ready. */
  nextLine(): string {
    const { block, base } = this.#source;
    const index = this.#source.start++;
    const code = codeAt(block, index, base);
    const parts = this.#template.partsOf(code);
    const position = this.#position?.after(code);
    const number = ++this.#number;
    let line = parts[0];
    for (let slot = 1; slot < parts.length; slot++)
      line += `${this.#template.slots[slot - 1] === "move" ? number : position}${parts[slot]}`;
    return line;
  }
}

export function plainFormatter(range: MoveRange, source: Walk, layout: Layout, longest: number): Formatter {
  const composer = new Composer(range, source, layout);
  const buffer = new Uint8Array(Math.min(TEXT_SIZE, longest * Number(range.count)) + longest);
  const write = (most: number, at: number): number => {
    const lines = Math.min(most, Math.floor((buffer.length - at) / longest));
    let text = "";
    for (let line = 0; line < lines && source.ready(); line++) text += composer.nextLine() + layout.separator;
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
