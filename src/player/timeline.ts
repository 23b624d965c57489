import { playList } from "../check/check.js";
import { report } from "../check/report.js";
import { readTask } from "../check/task.js";
import { verdictOf } from "../check/verdict.js";
import {
  Board,
  type Move,
  type MoveLike,
  type Position,
  type Puzzle,
  solve,
  type Verdict,
} from "../index.js";
import { counted, grouped } from "../puzzle/input.js";
import { copyPosition } from "../puzzle/position.js";

export type MoveSource = string | Uint8Array | Iterable<MoveLike>;

/** A place on the scrubber that deserves a look. */
export interface Mark {
  readonly at: bigint;
  readonly kind: "mistake" | "detour";
  readonly label: string;
}

/** What the player shows: a row of moves, and how many of them have been made. */
export interface Timeline {
  readonly names: readonly string[];
  /** The moves there are; in a game, the fewest possible. */
  readonly count: bigint;
  readonly made: bigint;
  readonly position: Position;
  readonly isAtEnd: boolean;
  readonly isSolved: boolean;
  readonly marks: readonly Mark[];
  /** The latest move made. */
  readonly last: Move | undefined;
  /** What there is to say at this place, beyond the move. */
  readonly remark: string;
  /** Goes as near to this many moves as it can. */
  seek(made: bigint): void;
}

function clamp(value: bigint, most: bigint): bigint {
  return value < 0n ? 0n : value > most ? most : value;
}

export function watch(puzzle: Puzzle, names: readonly string[]): Timeline {
  const solution = solve(puzzle);
  const { count, proven } = solution;
  const timeline = { names, count, marks: [], seek, ...stateAt(0n) };

  function stateAt(made: bigint): Omit<Timeline, "names" | "count" | "marks" | "seek"> {
    const isAtEnd = made === count;
    const claim = `${counted(count, "move")}, ${proven ? "the fewest possible" : "the fewest known"}.`;
    return {
      made,
      isAtEnd,
      isSolved: isAtEnd,
      position: solution.positionAfter(made),
      last: made > 0n ? solution.at(made - 1n) : undefined,
      remark: isAtEnd ? `Solved in ${claim}` : made === 0n ? `It takes ${claim}` : "",
    };
  }

  function seek(made: bigint): void {
    Object.assign(timeline, stateAt(clamp(made, count)));
  }
  return timeline;
}

// A game keeps every move for undo, so finishing by itself has a top speed.
const MOST_HINTS_AT_ONCE = 256;

/** The visitor makes the moves. Going forward follows the hints, and going back undoes. */
export class Game implements Timeline {
  readonly names: readonly string[];
  readonly count: bigint;
  readonly marks = [];
  readonly board: Board;
  readonly proven: boolean;
  readonly #moves: Move[] = [];

  constructor(puzzle: Puzzle, names: readonly string[]) {
    ({ count: this.count, proven: this.proven } = solve(puzzle));
    this.names = names;
    this.board = new Board(puzzle);
  }

  get made(): bigint {
    return BigInt(this.#moves.length);
  }

  get position(): Position {
    return this.board.position;
  }

  get last(): Move | undefined {
    return this.#moves.at(-1);
  }

  get isSolved(): boolean {
    return this.board.solved;
  }

  get isAtEnd(): boolean {
    return this.board.solved;
  }

  get remark(): string {
    const { made, count } = this;
    if (!this.isSolved)
      return made === 0n ? "Drag a disk, or choose two pegs with a tap or the keyboard." : "";
    const fewest = this.proven ? "the fewest possible" : "the fewest known";
    return `Solved in ${counted(made, "move")}${made === count ? `, ${fewest}!` : `; ${fewest} is ${grouped(count)}.`}`;
  }

  move(from: number, to: number): void {
    this.#moves.push({ disk: this.board.move(from, to), from, to });
  }

  seek(made: bigint): void {
    while (this.made > made && this.#moves.pop()) this.board.undo();
    for (let left = MOST_HINTS_AT_ONCE; left > 0 && this.made < made; left--) {
      const hint = this.board.hint();
      if (hint) this.move(hint.from, hint.to);
    }
  }
}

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

  constructor(moves: MoveSource, puzzle: Puzzle, names: readonly string[] | undefined) {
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
