import { playList } from "../check/check.js";
import { report } from "../check/report.js";
import { readTask } from "../check/task.js";
import { verdictOf } from "../check/verdict.js";
import type { Move, MoveLike, Position, Puzzle, Verdict } from "../index.js";
import { grouped } from "../puzzle/input.js";
import { copyPosition } from "../puzzle/position.js";
import { clamp, type Mark, type Timeline } from "./timeline.js";

/** Somebody's list, as far as it is legal. */
export class Playback implements Timeline {
  readonly names: readonly string[];
  readonly count: bigint;
  readonly marks: Mark[] = [];
  readonly verdict: Verdict;
  /** The verdict in words. */
  readonly report: readonly string[];
  readonly #codes: readonly number[];
  readonly #position: number[][];
  #made: number;

  constructor(
    moves: string | Uint8Array | Iterable<MoveLike>,
    puzzle: Puzzle,
    names: readonly string[] | undefined,
  ) {
    const outcome = playList(moves, { ...readTask({ ...puzzle, names }), keepsMoves: true });
    const { replay } = outcome;
    this.verdict = verdictOf(outcome);
    this.report = report(this.verdict, replay, () => "make that peg the goal");
    this.names = replay.names;
    this.#codes = replay.kept ?? [];
    this.#position = copyPosition(this.verdict.position);
    this.#made = this.verdict.moves;
    this.count = BigInt(this.#made);
    const { error, perfectMoves, moves: legal, status } = this.verdict;
    if (perfectMoves !== null && perfectMoves < legal) {
      const label = `Move ${grouped(perfectMoves + 1)} leaves the shortest way.`;
      this.marks.push({ at: BigInt(perfectMoves), kind: "detour", label });
    }
    const [headline] = this.report;
    const label = `${headline[0].toUpperCase()}${headline.slice(1)}.`;
    if (status !== "solved") this.marks.push({ at: this.count, kind: "mistake", label });
    this.seek(error ? this.count : (this.marks[0]?.at ?? 0n));
  }

  get made(): bigint {
    return BigInt(this.#made);
  }

  get position(): Position {
    return copyPosition(this.#position);
  }

  get last(): Move | undefined {
    const code = this.#codes[this.#made - 1];
    return code === undefined ? code : { disk: code >> 8, from: (code >> 4) & 15, to: code & 15 };
  }

  get isAtEnd(): boolean {
    return this.#made === this.#codes.length;
  }

  get isSolved(): boolean {
    return this.isAtEnd && this.verdict.status === "solved";
  }

  get remark(): string {
    const mark = this.marks.find(({ at }) => at === this.made);
    return mark?.label ?? (this.isSolved ? `S${this.report[0].slice(1)}.` : "");
  }

  seek(made: bigint): void {
    const target = Number(clamp(made, this.count));
    const shift = (from: number, to: number): number =>
      this.#position[to & 15].push(this.#position[from & 15].pop() as number);
    for (; this.#made < target; this.#made++) shift(this.#codes[this.#made] >> 4, this.#codes[this.#made]);
    while (this.#made > target) shift(this.#codes[--this.#made], this.#codes[this.#made] >> 4);
  }
}
