// A list of positions alone. Each move is the difference between two of them.

import type { MoveListener, ReadResult, Stop } from "../puzzle/listener.js";
import { describe } from "../puzzle/messages.js";
import { letterNames } from "../puzzle/names.js";
import { MAX_DISKS, positionOf, showPosition } from "../puzzle/position.js";
import type { ReadOptions, RecordAtLine } from "./types.js";
import { omitsMoves } from "./wording.js";

// Most texts with positions also have moves, so reading waits until there are many or the list is chosen.
const SAMPLE = 64;

export class PositionList<Receiver extends MoveListener> {
  length = 0;
  /** Whether nothing but positions stands among them. */
  standsAlone = true;
  /** The latest position, bottom first, with disks from 1. */
  here: number[][] | undefined;
  lastLine = 0;
  readonly #options: ReadOptions;
  readonly #newListener: () => Receiver;
  #listener: Receiver | undefined;
  readonly #waiting: RecordAtLine[] = [];
  #firstLine = 0;
  #firstDisk = 1;
  /** No disk has been put on a smaller one. */
  #isOrderly = true;
  #isTopFirst: boolean | undefined;

  constructor(options: ReadOptions, newListener: () => Receiver) {
    this.#options = options;
    this.#newListener = newListener;
  }

  /** Its listener, if `here` is up to date and written as the list writes it. */
  get plainListener(): Receiver | undefined {
    return this.#isOrderly &&
      this.#firstDisk === 1 &&
      this.#isTopFirst === false &&
      this.#waiting.length === 0
      ? this.#listener
      : undefined;
  }

  /** `gap` is what has come since the last move, positions included. */
  add(placed: RecordAtLine, gap: readonly RecordAtLine[]): void {
    const last = gap.findLastIndex(({ record }) => record.kind === "position");
    if (last < 0 && (this.length > 0 || (gap.length === 0 && placed.line > 1))) this.standsAlone = false;
    if (last >= 0) this.#waiting.push(...gap.slice(last + 1));
    if (this.length++ === 0) this.#firstLine = placed.line;
    this.lastLine = placed.line;
    this.#waiting.push(placed);
    if (this.length >= SAMPLE) this.#catchUp();
  }

  /** So many more lines were read without their records, and led to `here`. */
  skip(lines: number, here: number[][]): void {
    this.length += lines;
    this.lastLine += lines;
    this.here = here;
  }

  close(gap: readonly RecordAtLine[]): void {
    const after = gap.slice(gap.findLastIndex(({ record }) => record.kind === "position") + 1);
    const end = after.findIndex(({ record }) => record.kind === "blank");
    this.#waiting.push(...(end < 0 ? after : after.slice(0, end)).filter(({ record }) => !record.isRemark));
  }

  #catchUp(): Receiver {
    this.#listener ??= this.#newListener();
    for (const { record, line } of this.#waiting.splice(0)) {
      const stop = (status: Stop["status"], message: string): void =>
        this.#listener?.stop({ status, reason: "malformed", line, message });
      if (record.kind === "position") this.#play(this.#listener, record.position as number[][], line);
      else if (omitsMoves(record)) stop("unfinished", "the list is cut off here");
      else if (
        record.kind === "prose" &&
        !record.isHeading &&
        (record.isDirected || /\[.*\d/.test(record.text))
      )
        stop(
          "unreadable",
          `${describe(record.text.trim())} is neither a move nor a position. Mend it, or take it out`,
        );
    }
    return this.#listener;
  }

  #play(listener: Receiver, written: number[][], line: number): void {
    const { from: start, disks, pegs } = this.#options;
    if (!this.here) {
      const all = written.flat();
      this.#firstDisk = all.includes(0) ? 0 : 1;
      this.here = positionOf(start, disks ?? Math.min(all.length, MAX_DISKS), pegs);
      listener.claim({ line, position: this.here, isBesideMove: false });
    }
    const tall = written.find((stack) => stack.length > 1);
    if (tall) this.#isTopFirst ??= tall[0] < tall[1];
    const next = written.map((stack) =>
      (this.#isTopFirst ? [...stack].reverse() : stack).map((disk) => disk + 1 - this.#firstDisk),
    );
    const { here } = this;
    const from = here.findIndex((stack, peg) => next[peg]?.length === stack.length - 1);
    const to = here.findIndex((stack, peg) => next[peg]?.length === stack.length + 1);
    const disk = here[from]?.find((size, level) => next[from][level] !== size);
    const expected = here.map((stack, peg) =>
      peg === to ? [...stack, disk] : stack.filter((size) => size !== disk),
    );
    if (expected.join("|") !== next.join("|") || from < 0 !== to < 0) {
      const message = `no one move leads from ${showPosition(here).slice(0, 200)} to this position. Give every position, and the start with --from`;
      listener.stop({ status: "unreadable", reason: "malformed", line, message });
    } else if (disk) {
      listener.move(disk, from, to, line);
      this.here = next;
      this.#isOrderly &&= next[to].length < 2 || disk < next[to][next[to].length - 2];
    }
  }

  answer(): ReadResult<Receiver> {
    const listener = this.#catchUp();
    const { names = letterNames(this.#options.pegs) } = this.#options;
    if (this.length === 1 && (this.#options.disks ?? 1) > 0 && !this.#isAtGoal())
      listener.stop({
        status: "unreadable",
        reason: "no-moves",
        line: null,
        message: "no moves were found, only one position",
      });
    return {
      listener,
      lines: [this.#firstLine, this.lastLine],
      names,
      firstDisk: this.#firstDisk,
      pattern: "{position}",
    };
  }

  /** Whether the one position is all that the puzzle asks for. */
  #isAtGoal(): boolean {
    const { to, pegs } = this.#options;
    const here = this.here ?? [];
    return to !== "any" && positionOf(to, here.flat().length, pegs).join("|") === here.join("|");
  }
}
