// A list of positions alone. Each move is the difference between two of them.
import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import { letterNames } from "../../puzzle/names.js";
import { MAX_DISKS, positionOf, showPosition } from "../../puzzle/position.js";
import { describe } from "../../text/messages.js";
import type { PlacedLine, ReadOptions } from "../types.js";
import { OMITS } from "../words.js";

// Most texts with positions also have moves, so reading waits until there are many or the list is chosen.
const SAMPLE = 64;
const BROKEN = /^\W*\[.*\d/;

export class PositionList {
  length = 0;
  /** The latest position, bottom first, with disks from 1. */
  here: number[][] | undefined;
  listener: MoveListener | undefined;
  readonly lines: [first: number, last: number] = [0, 0];
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #waiting: PlacedLine[] = [];
  #firstDisk = 1;
  #isTopFirst: boolean | undefined;

  constructor(options: ReadOptions, newListener: () => MoveListener) {
    this.#options = options;
    this.#newListener = newListener;
  }

  /** Whether the list writes a position as `here` has it. */
  get isPlain(): boolean {
    return this.#firstDisk === 1 && this.#isTopFirst === false && !this.listener?.hasFault;
  }

  add(placed: PlacedLine): void {
    const { line, number } = placed;
    if (!line.position && (this.length === 0 || !(OMITS().test(line.text) || BROKEN.test(line.text)))) return;
    if (this.length++ === 0) this.lines[0] = number;
    this.lines[1] = number;
    this.#waiting.push(placed);
    if (this.length >= SAMPLE) this.#catchUp();
  }

  #catchUp(): MoveListener {
    this.listener ??= this.#newListener();
    for (const {
      line: { text, position },
      number: line,
    } of this.#waiting.splice(0)) {
      const damage = `${describe(text.trim())} is neither a move nor a position. Mend it, or take it out`;
      if (position) this.#play(this.listener, position, line);
      else if (!OMITS().test(text))
        this.listener.stop({ status: "unreadable", reason: "malformed", line, message: damage });
      else
        this.listener.stop({
          status: "unfinished",
          reason: "malformed",
          line,
          message: "the list is cut off here",
        });
    }
    return this.listener;
  }

  #play(listener: MoveListener, written: number[][], line: number): void {
    const { from: start, disks, pegs } = this.#options;
    if (!this.here) {
      this.#firstDisk = written.flat().includes(0) ? 0 : 1;
      this.here = positionOf(start, disks ?? Math.min(written.flat().length, MAX_DISKS), pegs);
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
      const message = `no one move leads from ${showPosition(here).slice(0, 200)} to this position. Give every position, the start too`;
      listener.stop({ status: "unreadable", reason: "malformed", line, message });
    } else if (disk) {
      listener.move(disk, from, to, line);
      this.here = next;
    }
  }

  result(): ReadResult {
    const listener = this.#catchUp();
    const { pegs, to, names = letterNames(pegs) } = this.#options;
    const here = this.here ?? [];
    const isAtGoal = to !== "any" && positionOf(to, here.flat().length, pegs).join("|") === here.join("|");
    const message = "no moves were found, only one position";
    if (this.length === 1 && !isAtGoal)
      listener.stop({ status: "unreadable", reason: "no-moves", line: null, message });
    return { listener, lines: this.lines, names, firstDisk: this.#firstDisk, pattern: "{position}" };
  }
}
