import { errorAt } from "../judge/advice.js";
import { Referee } from "../judge/referee.js";
import type { Verdict } from "../judge/types.js";
import type { Claim, MoveListener, Stop } from "../puzzle/listener.js";
import { assumedIn, judge, readAll } from "./check.js";
import { readCheckOptions } from "./options.js";
import type { CheckOptions, MoveLike, Reading } from "./types.js";

/** Keeps the moves, and passes everything on to a referee. */
class Collector implements MoveListener {
  readonly kept: Reading["moves"][number][] = [];
  readonly referee: Referee;
  stopped: Stop | undefined;
  /** Reading goes on past an illegal move. */
  readonly hasFault = false;
  /** Equal moves share one frozen object. */
  readonly #shared = new Map<number, Reading["moves"][number]>();

  constructor(referee: Referee) {
    this.referee = referee;
  }

  get isStopped(): boolean {
    return this.referee.isStopped;
  }

  get legal(): number {
    return this.referee.legal;
  }

  isSolved(): boolean {
    return this.referee.isSolved();
  }

  fork(): MoveListener {
    return this.referee.fork();
  }

  #keep(disk: number | undefined, from: number, to: number): void {
    const key =
      (from | to) >>> 4 === 0
        ? (disk ?? 0.5) * 256 + from * 16 + to + (disk === undefined ? 0.5 : 0)
        : undefined;
    const move =
      (key !== undefined && this.#shared.get(key)) ||
      Object.freeze(disk === undefined ? { from, to } : { disk, from, to });
    if (key !== undefined) this.#shared.set(key, move);
    if (!this.stopped) this.kept.push(move);
  }

  moves(codes: Uint8Array | Uint32Array, count: number, line: number | null, stride: number): void {
    for (const code of codes.subarray(0, count))
      this.#keep(code >> 8 || undefined, (code >> 4) & 15, code & 15);
    this.referee.moves(codes, count, line, stride);
  }

  move(disk: number | undefined, from: number, to: number, line: number | null): void {
    this.#keep(disk, from, to);
    this.referee.move(disk, from, to, line);
  }

  claim(claim: Claim): void {
    this.referee.claim(claim);
  }

  stop(stop: Stop): void {
    this.stopped ??= stop;
    this.referee.stop(stop);
  }
}

/**
 * The moves in a text, legal or not, as `check` reads them with the same options.
 *
 * @throws TypeError or RangeError for bad options.
 * @example
 * readMoves("C->A, C->B").moves; // [{ from: 2, to: 0 }, { from: 2, to: 1 }]
 */
export function readMoves(
  text: string | Uint8Array | Iterable<MoveLike>,
  options?: number | CheckOptions,
): Reading {
  const checked = readCheckOptions(options);
  const answer = readAll(text, checked.reading, () => new Collector(new Referee(checked.task)));
  const { kept, stopped, referee } = answer.listener as Collector;
  const reading: Omit<Reading, "verdict"> = {
    moves: kept,
    lines: answer.lines ?? null,
    assumed: assumedIn(answer, checked.reading),
    error: stopped ? errorAt(kept.length + 1, stopped) : null,
  };
  let verdict: Verdict | undefined;
  const get = (): Verdict => {
    verdict ??= judge({ ...answer, listener: referee }, checked);
    return verdict;
  };
  return Object.defineProperty(reading, "verdict", { get }) as Reading;
}
