import { TARGETS, TOPS, UNDER } from "../../assembly/scan-layout.js";
import type { End } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Scanner } from "../wasm/scanner.js";

// Stands under the lowest disk of every peg, and is larger than any disk.
const FLOOR = 0xffff;

/** The pegs as linked lists: the top disk of each, and the disk under each disk. */
export class Stacks {
  /** The largest disk that has moved. */
  largest = 0;
  readonly #setup: Setup;
  readonly #tops: Uint16Array;
  /** For each peg, a bit for each peg that it may send a disk to. */
  readonly #targets = new Uint16Array(16);
  readonly #under: Uint16Array;

  /** It starts as the puzzle does, or as a copy of other stacks. */
  constructor(setup: Setup, original?: Stacks) {
    this.#setup = setup;
    this.#targets.set(setup.rule.targets);
    this.#tops = original ? original.#tops.slice() : new Uint16Array(16);
    this.#under = original ? original.#under.slice() : new Uint16Array(setup.disks + 1);
    if (original) this.largest = original.largest;
    else this.place(setup.from);
  }

  place(end: End): void {
    const tops = this.#tops.fill(FLOOR);
    const under = this.#under;
    for (let disk = under.length - 1; disk > 0; disk--) {
      const peg = typeof end === "number" ? end : end[disk - 1];
      under[disk] = tops[peg];
      tops[peg] = disk;
    }
  }

  /** Where the smallest `disks` disks are. */
  position(disks: number): number[][] {
    const position: number[][] = [];
    for (let peg = 0; peg < this.#setup.pegs; peg++) {
      const stack: number[] = [];
      for (let disk = this.#tops[peg]; disk <= disks; disk = this.#under[disk]) stack.push(disk);
      position.push(stack.reverse());
    }
    return position;
  }

  /** The hot loop. Writes each legal move with its disk into `played`, and returns the index of the first other. */
  play(codes: Uint8Array | Uint32Array, start: number, end: number, played: Uint32Array, at: number): number {
    const tops = this.#tops;
    const under = this.#under;
    const targets = this.#targets;
    let { largest } = this;
    let index = start;
    for (; index < end; index++) {
      const code = codes[index];
      // As in move-code.ts. Calling its functions here costs a tenth of the speed.
      const from = (code >> 4) & 15;
      const to = code & 15;
      const disk = tops[from];
      const below = tops[to];
      if (disk >= below || ((targets[from] >> to) & 1) === 0 || (code > 255 && code >> 8 !== disk)) break;
      tops[from] = under[disk];
      under[disk] = below;
      tops[to] = disk;
      played[at++] = code | (disk << 8);
      if (disk > largest) largest = disk;
    }
    this.largest = largest;
    return index;
  }

  /** The same loop in WebAssembly, for codes that are already in its memory. */
  playScanned(
    { functions, shorts, codes }: Scanner,
    start: number,
    end: number,
    played: Uint32Array,
    at: number,
  ): number {
    const under = this.#under;
    under[0] = this.largest;
    shorts.set(this.#tops, TOPS / 2);
    shorts.set(this.#targets, TARGETS / 2);
    shorts.set(under, UNDER / 2);
    const index = functions.replay(start, end);
    this.#tops.set(shorts.subarray(TOPS / 2, TARGETS / 2));
    under.set(shorts.subarray(UNDER / 2, UNDER / 2 + under.length));
    this.largest = under[0];
    played.set(codes.subarray(start, index), at);
    return index;
  }
}
