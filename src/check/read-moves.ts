import { errorAt } from "../judge/advice.js";
import { Referee } from "../judge/referee.js";
import type { Verdict } from "../judge/types.js";
import type { Claim, MoveListener, Stop } from "../puzzle/listener.js";
import { diskOf, hasCode, packMove, sourceOf, targetOf } from "../puzzle/move-code.js";
import { assumedIn, judge, readAll } from "./check.js";
import { readCheckOptions } from "./options.js";
import type { CheckOptions, MoveLike, Reading } from "./types.js";

type ReadMove = Reading["moves"][number];

function frozenMove(disk: number | undefined, from: number, to: number): ReadMove {
  return Object.freeze(disk === undefined ? { from, to } : { disk, from, to });
}

/** Keeps the moves, and passes everything on to a referee. */
class Collector implements MoveListener {
  readonly kept: ReadMove[] = [];
  readonly referee: Referee;
  stopped: Stop | undefined;
  /** Reading goes on past an illegal move. */
  readonly hasFault = false;
  /** Equal moves share one frozen object. */
  readonly #shared = new Map<number, ReadMove>();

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

  #shareMove(code: number): ReadMove {
    let move = this.#shared.get(code);
    if (!move) {
      move = frozenMove(diskOf(code) || undefined, sourceOf(code), targetOf(code));
      this.#shared.set(code, move);
    }
    return move;
  }

  moves(codes: Uint8Array | Uint32Array, count: number, line: number | null, stride: number): void {
    if (!this.stopped) for (const code of codes.subarray(0, count)) this.kept.push(this.#shareMove(code));
    this.referee.moves(codes, count, line, stride);
  }

  move(disk: number | undefined, from: number, to: number, line: number | null): void {
    if (!this.stopped)
      this.kept.push(
        hasCode(disk, from, to) ? this.#shareMove(packMove(disk ?? 0, from, to)) : frozenMove(disk, from, to),
      );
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
