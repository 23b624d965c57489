// Chooses which runs are the answer. It is right if the text ends with a whole solution, and otherwise the last attempt
// is to blame. It only asks how far a reading gets, and changes nothing.
import { isSameMove, type Mention } from "./mention.js";
import { isCalledFinal, type Run } from "./runs.js";

// A first attempt of fewer moves than this may be an example.
const FEW_MOVES = 3;
const MAX_REPEATING_RUNS = 64;
// So that time stays linear. Past it, only the last few breaks are tried.
const REPLAYS_A_MOVE = 64;
const ALWAYS_TRIED = 8;

/** The runs from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Replay {
  readonly legal: number;
  readonly isSolved: boolean;
  /** How many of the span's moves come before the first illegal one, counting those that are said twice. */
  readonly reach: number;
}

export class Chooser {
  readonly #runs: readonly Run[];
  readonly #replay: (span: Span) => Replay;
  /** How many moves come before each run, and last how many there are. */
  readonly #offsets = [0];
  /** No reading goes across a run that opens a labelled list, or follows one. */
  readonly #labelBreaks: readonly number[];
  readonly #replays = new Map<number, Replay>();
  #budget: number;

  constructor(runs: readonly Run[], replay: (span: Span) => Replay) {
    this.#runs = runs;
    this.#replay = replay;
    for (const { length } of runs) this.#offsets.push(this.#offsets[this.#offsets.length - 1] + length);
    this.#labelBreaks = runs.flatMap(({ place }, index) => (place === "elsewhere" ? [] : index));
    this.#budget = REPLAYS_A_MOVE * runs.reduce((sum, { moves }) => sum + moves.length, 0);
  }

  #lengthOf(start: number, end: number): number {
    return this.#offsets[end] - this.#offsets[start];
  }

  #play(start: number, end: number): Replay {
    const key = start * (this.#runs.length + 1) + end;
    let replay = this.#replays.get(key);
    if (!replay) {
      const isAffordable = this.#budget > 0 || start === 0 || start >= end - ALWAYS_TRIED;
      replay = isAffordable ? this.#replay({ start, end }) : { legal: 0, isSolved: false, reach: 0 };
      this.#budget -=
        1 + Math.min(replay.reach, this.#runs[start].moves.length + this.#lengthOf(start + 1, end));
      this.#replays.set(key, replay);
    }
    return replay;
  }

  /** The runs between two labels' breaks, as spans. A short text after a labelled list only remarks on it. */
  #passages(): Span[] {
    const edges = [...new Set([0, ...this.#labelBreaks, this.#runs.length])];
    const passages = edges.slice(1).map((end, index) => ({ start: edges[index], end }));
    return passages.filter(({ start, end }, index) => {
      if (index === 0 || this.#runs[start].place !== "follows a labelled list") return true;
      const list = passages[index - 1];
      const longest = this.#runs.slice(start, end).reduce((most, { length }) => Math.max(most, length), 0);
      const isAfterList = this.#runs[list.start].place === "opens a labelled list";
      return !isAfterList || (longest > 1 && 2 * longest > this.#lengthOf(list.start, list.end));
    });
  }

  /** Whether a run only says again a short part of what the span before it says. */
  #repeatsPart(run: Run, { start, end }: Span): boolean {
    if (run.isCutOff || isCalledFinal(run) || 2 * run.length > this.#lengthOf(start, end)) return false;
    const earlier: Mention[] = this.#runs.slice(start, end).flatMap(({ moves }) => moves);
    const standsAt = (at: number): boolean =>
      at + run.length <= earlier.length &&
      run.moves.every((move, index) => isSameMove(move, earlier[at + index]));
    return earlier.some((_, at) => standsAt(at));
  }

  /** Where a passage may end: at its own end, or before each of the repeats that close it. */
  #endsOf({ start, end }: Span): number[] {
    const ends = [end];
    for (let last = end - 1; last > start && ends.length <= MAX_REPEATING_RUNS; last--) {
      if (!this.#repeatsPart(this.#runs[last], { start, end: last })) break;
      ends.push(last);
    }
    return ends;
  }

  #startsOf({ start, end }: Span): number[] {
    const starts = [start];
    for (let run = start + 1; run < end; run++) if (this.#runs[run].mayBeginAnswer) starts.push(run);
    return starts;
  }

  /** Whether the runs after `end` may be left out of a solution. Moves that can be played after it are not. */
  #isClosedByRepeats(start: number, end: number, passageEnd: number): boolean {
    const isShort = ({ length }: Run): boolean => 2 * length <= this.#lengthOf(start, end);
    const goesNoFurther = this.#play(start, passageEnd).legal <= this.#play(start, end).legal;
    return goesNoFurther && this.#runs.slice(end, passageEnd).every(isShort);
  }

  /** Without a number of disks, the end of any long list would pass for a small tower's solution. */
  #solutionIn(passage: Span, knowsDisks: boolean): Span | undefined {
    const starts = this.#startsOf(passage);
    for (const end of this.#endsOf(passage)) {
      const solves = (start: number): boolean =>
        start < end &&
        (knowsDisks || 3 * this.#lengthOf(start, end) > this.#lengthOf(passage.start, start)) &&
        this.#play(start, passage.end).legal > 0 &&
        this.#play(start, end).isSolved &&
        this.#isClosedByRepeats(start, end, passage.end);
      const start = starts.find(solves);
      if (start !== undefined) return { start, end };
    }
    return undefined;
  }

  /** Whether a run plays further from the start than it does as the sequel of the attempt that began at `attempt`. */
  #beginsAttempt(run: number, attempt: number, end: number): boolean {
    const fresh = this.#play(run, end).legal;
    const before = this.#lengthOf(attempt, run);
    const { reach, legal } = this.#play(attempt, end);
    if (reach >= before) return fresh > reach - before;
    // That attempt has already failed. Its later parts may happen to be legal from the start, but not for long.
    return fresh > 0 && fresh >= Math.min(legal, FEW_MOVES) && 2 * this.#lengthOf(run, end) > before;
  }

  #attemptsIn(passage: Span): Span[] {
    const repeatsFrom = Math.min(...this.#endsOf(passage));
    const starts = [passage.start];
    let { end } = passage;
    for (const run of this.#startsOf(passage).slice(1)) {
      if (!this.#beginsAttempt(run, starts[starts.length - 1], passage.end)) continue;
      if (
        run >= repeatsFrom &&
        2 * this.#lengthOf(run, end) <= this.#lengthOf(starts[starts.length - 1], run)
      ) {
        end = run;
        break;
      }
      starts.push(run);
    }
    return starts.map((start, index) => ({ start, end: starts[index + 1] ?? end }));
  }

  last(knowsDisks: boolean): Span {
    const passage = this.#passages().at(-1) as Span;
    if (passage.end - passage.start === 1) return passage;
    return this.#solutionIn(passage, knowsDisks) ?? (this.#attemptsIn(passage).at(-1) as Span);
  }

  /** The attempt that the latest run belongs to, while that run is still growing. */
  current(): Span {
    const passage = { start: this.#labelBreaks.at(-1) ?? 0, end: this.#runs.length };
    if (passage.end - passage.start === 1) return passage;
    const isLegal = (start: number): boolean =>
      this.#play(start, passage.end).reach === this.#lengthOf(start, passage.end);
    const start = this.#startsOf(passage).find(isLegal) ?? (this.#attemptsIn(passage).at(-1) as Span).start;
    return { start, end: passage.end };
  }

  first(knowsDisks: boolean): Span {
    const attempts = this.#passages().flatMap((passage) =>
      passage.end - passage.start === 1 ? passage : this.#attemptsIn(passage),
    );
    const lengths = attempts.map(({ start, end }) => this.#lengthOf(start, end));
    const longest = lengths.reduce((most, length) => Math.max(most, length));
    const attempt = attempts[lengths.findIndex((length) => length >= FEW_MOVES || 2 * length > longest)];
    if (attempt.end - attempt.start === 1) return attempt;
    return this.#solutionIn(attempt, knowsDisks) ?? this.#solutionAtStartOf(attempt) ?? attempt;
  }

  /** A solution that another list follows, which fails at once and so begins no attempt. */
  #solutionAtStartOf({ start, end }: Span): Span | undefined {
    const { reach } = this.#play(start, end);
    const next = this.#offsets.indexOf(this.#offsets[start] + reach);
    const isList =
      next > start && next < end && this.#runs[next].mayBeginAnswer && this.#runs[next].length > 1;
    return isList && this.#play(start, next).isSolved ? { start, end: next } : undefined;
  }
}
