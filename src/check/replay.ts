import { TARGETS, TOPS, UNDER } from "../../assembly/scan-layout.js";
import { IS_SCRIPT } from "../core/edition.js";
import type { Scanner } from "../core/scanner.js";
import { numberNames } from "../puzzle/names.js";
import { MOST_DISKS, placementOf } from "../puzzle/position.js";
import { allows, type Breach, explainBreach, findBreach } from "../puzzle/rules.js";
import { type Progress, trackProgress } from "./progress.js";
import type { Task } from "./task.js";
import type { Verdict } from "./types.js";

type Reason = NonNullable<Verdict["error"]>["reason"];

export interface Fault {
  readonly status: "illegal" | "unreadable";
  readonly line: number | null;
  readonly reason: Reason;
  /** Either the words, or the move to find words for once the disk count is known. */
  readonly cause: string | { readonly disk?: number; readonly from: number; readonly to: number };
}

// Under the lowest disk of every peg, and larger than any.
const FLOOR = 0xffff;

/** A move as one number. Disk 0 means that the move names none. */
function codeOf(disk: number, from: number, to: number): number {
  return (disk << 8) | (from << 4) | to;
}

const single = new Uint32Array(1);

/** Plays moves until the first fault. */
export class Replay {
  readonly task: Task;
  readonly progress: Progress;
  moves = 0;
  /** The largest disk that has been moved or named. */
  largest = 0;
  fault: Fault | undefined;
  /** The list was cut off, so whatever follows is not judged. */
  cut = false;
  /** What the list calls the pegs and the smallest disk. */
  names: readonly string[];
  firstDisk = 1;
  /** The codes of the legal moves, if the task asks for them. */
  readonly kept: number[] = [];
  /** Each peg is a linked list: its top disk, and the disk under each. */
  readonly tops = new Uint16Array(16).fill(FLOOR);
  readonly under: Uint16Array;
  /** For each peg, a bit for each peg that it may send a disk to. */
  readonly #targets = new Uint16Array(16);

  constructor(task: Task) {
    const { disks, pegs, rule, from } = task.setup;
    this.task = task;
    this.progress = trackProgress(task);
    this.names = task.names ?? numberNames(pegs, 0);
    this.under = new Uint16Array(disks + 1);
    const start = placementOf(from, disks);
    for (let disk = disks; disk > 0; disk--) {
      this.under[disk] = this.tops[start[disk - 1]];
      this.tops[start[disk - 1]] = disk;
    }
    for (let source = 0; source < pegs; source++) {
      for (let to = 0; to < pegs; to++) {
        if (to !== source && allows(rule, source, to)) this.#targets[source] |= 1 << to;
      }
    }
  }

  get stopped(): boolean {
    return this.cut || this.fault !== undefined;
  }

  get disks(): number {
    return this.task.infersDisks ? this.largest : this.task.setup.disks;
  }

  position(disks = this.disks): number[][] {
    return Array.from({ length: this.task.setup.pegs }, (_, peg) => {
      const stack: number[] = [];
      for (let disk = this.tops[peg]; disk <= disks; disk = this.under[disk]) stack.push(disk);
      return stack.reverse();
    });
  }

  /** -1 if there is no such disk. */
  pegUnder(disk: number): number {
    return this.tops.findIndex((top) => {
      while (top < disk) top = this.under[top];
      return top === disk && top !== FLOOR;
    });
  }

  /** The first fault stands. A fault of the text is unreadable, and a breach of the rules illegal. */
  stop(
    reason: Reason,
    line: number | null,
    cause: Fault["cause"],
    status: Fault["status"] = /no-moves|malformed|ambiguous/.test(reason) ? "unreadable" : "illegal",
  ): void {
    if (!this.stopped) this.fault = { status, reason, line, cause };
  }

  /** The hot loop. Returns the index of the first move that is not legal, or `end`. */
  #playLegal(codes: Uint8Array | Uint32Array, start: number, end: number): number {
    const tops = this.tops;
    const under = this.under;
    const targets = this.#targets;
    const played = this.progress.codes;
    let { length } = this.progress;
    let { largest } = this;
    let index = start;
    for (; index < end; index++) {
      const code = codes[index];
      const from = (code >> 4) & 15;
      const to = code & 15;
      const disk = tops[from];
      const below = tops[to];
      if (disk >= below || ((targets[from] >> to) & 1) === 0 || (code > 255 && code >> 8 !== disk)) break;
      tops[from] = under[disk];
      under[disk] = below;
      tops[to] = disk;
      played[length++] = code | (disk << 8);
      if (disk > largest) largest = disk;
    }
    this.largest = largest;
    return index;
  }

  /** The same loop in WebAssembly, for codes that are already in its memory. */
  #playScanned({ kernels, shorts, codes }: Scanner, start: number, end: number): number {
    this.under[0] = this.largest;
    shorts.set(this.tops, TOPS / 2);
    shorts.set(this.#targets, TARGETS / 2);
    shorts.set(this.under, UNDER / 2);
    const index = kernels.replay(start, end);
    this.tops.set(shorts.subarray(TOPS / 2, TARGETS / 2));
    this.under.set(shorts.subarray(UNDER / 2, UNDER / 2 + this.under.length));
    this.largest = this.under[0];
    this.progress.codes.set(codes.subarray(start, index), this.progress.length);
    return index;
  }

  /** Plays `count` codes, the first of them on line `line` and each later one `stride` lines on. */
  playAll(
    codes: Uint8Array | Uint32Array,
    count: number,
    line: number | null,
    stride = 0,
    scanner?: Scanner,
  ): void {
    const { progress } = this;
    let index = 0;
    while (index < count && !this.stopped) {
      if (progress.length === progress.codes.length) progress.makeRoom(() => this.position());
      const end = Math.min(count, index + progress.codes.length - progress.length);
      const legal =
        (!IS_SCRIPT && scanner
          ? this.#playScanned(scanner, index, end)
          : this.#playLegal(codes, index, end)) - index;
      for (let at = 0; this.task.keepsMoves && at < legal; at++)
        this.kept.push(progress.codes[progress.length + at]);
      progress.length += legal;
      this.moves += legal;
      index += legal;
      if (index === end) continue;
      const code = codes[index];
      this.#refuse(code >> 8 || undefined, (code >> 4) & 15, code & 15, line && line + index * stride);
    }
    // Even a move that is not played tells how many disks its writer had in mind.
    if (this.task.infersDisks)
      for (; index < count; index++) this.largest = Math.max(this.largest, codes[index] >> 8);
  }

  /** Plays a move of any numbers. Returns its code, if it has one. */
  play(disk: number | undefined, from: number, to: number, line: number | null): number | undefined {
    const isDisk = disk === undefined || (Number.isInteger(disk) && disk >= 1 && disk <= MOST_DISKS);
    if (!isDisk || (from & 15) !== from || (to & 15) !== to) {
      if (!this.stopped) this.#refuse(disk, from, to, line);
      return undefined;
    }
    const code = codeOf(disk ?? 0, from, to);
    single[0] = code;
    this.playAll(single, 1, line);
    return code;
  }

  #refuse(disk: number | undefined, from: number, to: number, line: number | null): void {
    const { rule, disks } = this.task.setup;
    const breach = findBreach(this.position(disks), rule, from, to, disk) as Breach;
    this.stop(breach, line, { disk, from, to });
    // A move that names no disk still shows that there is one to lift.
    if (disk === undefined && this.tops[from] < FLOOR) this.largest = Math.max(this.largest, this.tops[from]);
  }

  error(): Verdict["error"] {
    if (!this.fault) return null;
    const { line, cause } = this.fault;
    let { reason } = this.fault;
    const move = reason === "no-moves" || reason === "ambiguous" ? null : this.moves + 1;
    if (typeof cause === "string") return { move, line, reason, message: cause };
    const [position, { rule }] = [this.position(), this.task.setup];
    // With the disk count settled, a peg that seemed to hold more disks may turn out empty.
    reason = findBreach(position, rule, cause.from, cause.to, cause.disk) as Breach;
    return {
      move,
      line,
      reason,
      message: explainBreach(reason, position, rule, cause, this.names, this.firstDisk),
    };
  }
}
