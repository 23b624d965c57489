// One contender in the race at one size: how long a prefix it solves, what its runs showed, and its row.
import {
  type Contender,
  type Entry,
  type Findings,
  isStackOverflow,
  type Prefix,
  UnavailableError,
} from "./contender.js";
import { now, type Task } from "./measure.js";
import { statisticsOf } from "./statistics.js";
import type { Row } from "./types.js";
import { WrongOutputError } from "./verify.js";

// Up to this size the whole tower is solved at once. A larger one starts from a short prefix.
const ALWAYS_WHOLE = 12;
const SHORTEST_PREFIX = 8;

/** What all contenders work with. */
export type Shared = Pick<Prefix, "out" | "memory" | "solve">;

function summaryOf(speeds: readonly number[]): { p50: number; rme: number } {
  return speeds.some(Number.isNaN) ? { p50: Number.NaN, rme: 0 } : statisticsOf(speeds);
}

export class Entrant {
  /** The time of its latest run, and of that with its verification. */
  seconds = 0;
  cost = 0;
  readonly #contender: Contender;
  readonly #disks: number;
  readonly #shared: Shared;
  #size: number;
  #entry: Entry | undefined;
  #findings: Findings = {};
  #fault: WrongOutputError | undefined;
  /** Why it has no speed: it overflowed the stack, or cannot run here. */
  #failure: unknown;

  constructor(contender: Contender, disks: number, shared: Shared) {
    this.#contender = contender;
    this.#disks = disks;
    this.#shared = shared;
    const startsWhole = disks <= ALWAYS_WHOLE || contender.leastWholeDisks !== undefined;
    this.#size = (startsWhole ? disks : SHORTEST_PREFIX + (disks % 2)) - 2;
  }

  get canGrow(): boolean {
    return !this.#failure && this.#size < this.#disks && 2 ** (this.#size + 2) <= this.#shared.out.length;
  }

  /** A program's start-up must never be projected, so whatever the budget it grows until its moves outweigh that. */
  async start(): Promise<void> {
    const wouldProjectStartUp = (): boolean =>
      this.#size < this.#disks && this.#findings.startUp?.isLeftOut === false;
    do await this.grow();
    while (wouldProjectStartUp() && this.canGrow && !this.#fault);
    if (wouldProjectStartUp()) this.#failure ??= new UnavailableError("hidden by start-up");
  }

  /** Takes on two more disks, and is verified and tried on them. */
  async grow(): Promise<void> {
    this.#size += 2;
    const out = this.#shared.out.subarray(0, 2 ** this.#size - 1);
    let started = now();
    // Only the size that is timed must be right: a program may have that size written into it.
    this.#fault = undefined;
    try {
      this.#entry = this.#contender.enter(
        { ...this.#shared, disks: this.#disks, size: this.#size, out },
        this.#contender.name,
      );
      // Entering may compile a program, which no later step does again.
      started = now();
      this.#findings = await this.#entry.verify();
      const verified = now();
      await this.#entry.run();
      this.seconds = now() - verified;
    } catch (error) {
      if (error instanceof WrongOutputError) this.#fault = error;
      else this.#noteFailure(error);
    }
    this.cost = now() - started;
  }

  #noteFailure(error: unknown): void {
    if (!isStackOverflow(error) && !(error instanceof UnavailableError)) throw error;
    this.#failure = error;
    this.seconds = 0;
  }

  /** Throws if its output was wrong. */
  task(): Task {
    if (this.#fault && this.#size < this.#disks)
      throw new WrongOutputError(`${this.#fault.message} It was tried on ${this.#size} disks.`);
    if (this.#fault) throw this.#fault;
    const entry = this.#entry as Entry;
    const run = (): unknown => {
      try {
        return this.#failure ? 0 : entry.run();
      } catch (error) {
        return this.#noteFailure(error);
      }
    };
    return this.#failure ? { run: () => now() } : { ...entry, run };
  }

  /** Moves a second in each round. */
  speedsOf(times: readonly number[]): number[] {
    return times.map((seconds) => (this.#failure ? Number.NaN : (2 ** this.#size - 1) / seconds));
  }

  row(speeds: readonly number[], recursionSpeeds: readonly number[]): Row {
    const { name, language, delivery, kind } = this.#contender;
    const ratios = speeds.map((speed, round) => speed / recursionSpeeds[round]);
    const { p50: speed, rme: marginOfError } = summaryOf(speeds);
    return {
      name,
      language,
      delivery,
      kind,
      disks: this.#disks,
      moves: this.#failure ? 0 : 2 ** this.#size - 1,
      movesPerSecond: speed || 0,
      marginOfError,
      ratio: speed / summaryOf(recursionSpeeds).p50,
      ratioRange: [Math.min(...ratios), Math.max(...ratios)],
      // In two steps, since 2^disks is too large for a number before the time is.
      seconds:
        ((2 ** this.#size - 2 ** (this.#size - this.#disks)) / speed) * 2 ** (this.#disks - this.#size),
      projected: this.#size < this.#disks && !this.#failure,
      overflowed: isStackOverflow(this.#failure),
      ...(this.#failure instanceof UnavailableError && { unavailable: this.#failure.message }),
      firstCallSeconds: null,
      samples: speeds.filter((speed) => speed > 0),
      stackDepth: null,
      extraBytes: null,
      ...this.#findings,
    };
  }
}
