import { headline } from "../check/report.js";
import { type CheckOptions, type Move, type MoveLike, readMoves, type Verdict } from "../index.js";
import { type Advice, withAdvice } from "../judge/advice.js";
import { nearest } from "../plan/distance.js";
import type { MoveRange } from "../plan/move-range.js";
import { packMove, sourceOf, targetOf } from "../puzzle/move-code.js";
import { numberNames } from "../puzzle/names.js";
import { copyPosition, shiftDisk } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { clamp } from "../puzzle/validate.js";
import { moveOf } from "../solution/moves.js";
import { grouped } from "../text/messages.js";
import { setupsFor } from "./attributes.js";
import { type Mark, refuseLongHistory, type Snapshot, type Timeline } from "./timeline.js";

export type List = string | Uint8Array | Iterable<MoveLike>;

const FOR_VISITORS: Advice = {
  pattern: "Write each move on a line, such as A -> C",
  names: "Give the names of the pegs in order",
  "names or any peg": "Give the names of the pegs in order, or let the tower end on any peg",
};

/** A list that has been read, in a form that a worker can send. */
export interface Judged {
  readonly options: CheckOptions;
  readonly verdict: Verdict;
  /** The verdict, with advice that a visitor can follow. */
  readonly shown: Verdict;
  /** The legal moves, as codes. */
  readonly codes: Uint32Array;
}

/** A list that is a key here was read elsewhere, and is not read again. */
export const judgedAlready = new WeakMap<object, Judged>();

export function judgeList(list: List, options: CheckOptions): Judged {
  const { moves, verdict } = readMoves(list, options);
  const position = copyPosition(verdict.position);
  const codes = new Uint32Array(verdict.moves);
  // Backwards from the end, which also gives each move its disk.
  for (let index = codes.length - 1; index >= 0; index--) {
    const { from, to } = moves[index];
    codes[index] = packMove(shiftDisk(position, to, from), from, to);
  }
  return { options, verdict, shown: withAdvice(verdict, FOR_VISITORS), codes };
}

/** Somebody's list, as far as it is legal. */
export class Playback implements Timeline {
  readonly setups: readonly Setup[];
  readonly shortest: MoveRange | undefined;
  readonly count: bigint;
  readonly taken: Uint32Array;
  readonly names: readonly string[];
  readonly marks: Mark[] = [];
  now: Snapshot;
  readonly #verdict: Verdict;
  readonly #summary: string;
  readonly #position: number[][];
  #index: number;

  constructor({ options, verdict, shown, codes }: Judged) {
    const { perfectMoves, status, position } = verdict;
    const words = headline(shown);
    this.setups = setupsFor({ ...options, disks: position.flat().length });
    // Only the map needs it, and on more pegs it would take a search.
    this.shortest = position.length === 3 ? nearest(this.setups) : undefined;
    this.count = BigInt(codes.length);
    this.taken = codes;
    this.names = verdict.assumed.names ?? options.names ?? numberNames(position.length, 0);
    this.#verdict = verdict;
    this.#summary = `${words[0].toUpperCase()}${words.slice(1)}.`;
    this.#position = copyPosition(position);
    this.#index = codes.length;
    if (perfectMoves !== null && perfectMoves < codes.length)
      this.marks.push({
        at: BigInt(perfectMoves),
        kind: "detour",
        label: `Move ${grouped(perfectMoves + 1)} leaves the shortest way.`,
      });
    if (status !== "solved") this.marks.push({ at: this.count, kind: "mistake", label: this.#summary });
    this.now = this.#goTo(verdict.error ? this.count : (this.marks[0]?.at ?? 0n));
  }

  #goTo(made: bigint): Snapshot {
    const codes = this.taken;
    const position = this.#position;
    const end = Number(made);
    for (; this.#index < end; this.#index++)
      shiftDisk(position, sourceOf(codes[this.#index]), targetOf(codes[this.#index]));
    for (; this.#index > end; this.#index--)
      shiftDisk(position, targetOf(codes[this.#index - 1]), sourceOf(codes[this.#index - 1]));
    const isAtEnd = made === this.count;
    return {
      made,
      position: copyPosition(position),
      last: made ? moveOf(codes[end - 1]) : undefined,
      isAtEnd,
      isSolved: isAtEnd && this.#verdict.status === "solved",
      remark: this.marks.find(({ at }) => at === made)?.label ?? (isAtEnd ? this.#summary : ""),
    };
  }

  seek(made: bigint): void {
    this.now = this.#goTo(clamp(made, this.count));
  }

  history(): readonly Move[] {
    refuseLongHistory(this.now.made);
    return Array.from(this.taken.subarray(0, this.#index), moveOf);
  }

  verdict(): Verdict {
    return this.#verdict;
  }
}
