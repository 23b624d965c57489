import { isProven } from "../plan/planner.js";
import { costOf, movesUntil } from "../plan/seek.js";
import { readCosts } from "../puzzle/costs.js";
import { counted, describe, grouped } from "../puzzle/messages.js";
import { copyPosition, placementOf, readPosition, shiftDisk } from "../puzzle/position.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import type { Move, Position, Puzzle } from "../puzzle/types.js";
import { clamp, isTyped, readIndex, readMade, readOptions } from "../puzzle/validate.js";
import { MoveIterator } from "./moves.js";
import { streamOf } from "./stream.js";
import { moveAt, narrow, positionAt, type Stretch, walk, wholeStretch } from "./stretch.js";
import { readStyle } from "./style.js";
import { byteChunks, byteRuns, leastSize, output, shortText } from "./text.js";
import type { Bytes, Solution, SolveOptions, Style } from "./types.js";

// V8's limits in Node 20, held everywhere so that a program that works in one place works in all.
const LONGEST_ARRAY = 2 ** 32;
const LONGEST_STRING = 2 ** 29 - 24;

function readBuffer<Moves>(name: string, value: Moves, type: "Uint8Array" | "Uint16Array"): Moves {
  if (isTyped(value, type)) return value;
  throw new TypeError(`${name} must be a ${type}, not ${describe(value)}.`);
}

class PlannedSolution implements Solution {
  readonly count: bigint;
  readonly offset: bigint;
  readonly proven: boolean;
  readonly #stretch: Stretch;

  constructor(stretch: Stretch) {
    this.count = stretch.count;
    this.offset = stretch.offset;
    this.proven = isProven(stretch.setup);
    this.#stretch = stretch;
    Object.freeze(this);
  }

  get cost(): bigint {
    const { plan, offset, count } = this.#stretch;
    return costOf(plan, offset + count) - costOf(plan, offset);
  }

  [Symbol.iterator](): Iterator<Move> {
    return new MoveIterator(walk(this.#stretch));
  }

  #fromEitherEnd(name: string, value: number | bigint): bigint {
    const index = readIndex(name, value);
    return index < 0n ? index + this.count : index;
  }

  at(index: number | bigint): Move | undefined {
    const place = this.#fromEitherEnd("index", index);
    return place >= 0n && place < this.count ? moveAt(this.#stretch, place) : undefined;
  }

  slice(start: number | bigint = 0n, end: number | bigint = this.count): Solution {
    const within = (name: string, value: number | bigint): bigint =>
      clamp(this.#fromEitherEnd(name, value), this.count);
    return new PlannedSolution(narrow(this.#stretch, within("start", start), within("end", end)));
  }

  positionAfter(moves: number | bigint): Position {
    return positionAt(this.#stretch, readMade("moves", readIndex("moves", moves), this.count));
  }

  movesTo(position: Position): bigint | undefined {
    const { plan, setup } = this.#stretch;
    const target = readPosition("position", position, setup.pegs, setup.disks);
    const moves = (movesUntil(plan, placementOf(setup.from, setup.disks), target) ?? -1n) - this.offset;
    return moves >= 0n && moves <= this.count ? moves : undefined;
  }

  *positions(): IterableIterator<Position> {
    const position = positionAt(this.#stretch, 0n);
    yield copyPosition(position);
    for (const { from, to } of this) {
      shiftDisk(position, from, to);
      yield copyPosition(position);
    }
  }

  /** The count, once it is known to fit in `room` places or in a new array. */
  #lengthWithin(room: number | undefined): number {
    if (this.count <= (room ?? LONGEST_ARRAY)) return Number(this.count);
    const moves = counted(this.count, "move");
    throw new RangeError(
      room === undefined
        ? `${moves} are too many for one array. Use chunks() or slice().`
        : `into has room for ${grouped(room)} of ${moves}. Give a longer buffer, or use chunks() or slice().`,
    );
  }

  bytes(into?: Uint8Array): Bytes {
    const length = this.#lengthWithin(
      into === undefined ? into : readBuffer("into", into, "Uint8Array").length,
    );
    const bytes = into?.subarray(0, length) ?? new Uint8Array(length);
    walk(this.#stretch).copy(length, bytes);
    return bytes as Bytes;
  }

  disks(into?: Uint16Array): Uint16Array {
    const length = this.#lengthWithin(
      into === undefined ? into : readBuffer("into", into, "Uint16Array").length,
    );
    const disks = into?.subarray(0, length) ?? new Uint16Array(length);
    walk(this.#stretch).copy(length, undefined, disks);
    return disks;
  }

  chunks(reuse?: Uint8Array): IterableIterator<Bytes> {
    if (reuse !== undefined && readBuffer("reuse", reuse, "Uint8Array").length === 0) {
      throw new RangeError("reuse must have room for at least one move.");
    }
    return byteChunks(this.#stretch, reuse) as IterableIterator<Bytes>;
  }

  runs(lent: { bytes: Uint8Array; disks: Uint16Array }): IterableIterator<number> {
    const { bytes, disks } = readOptions("the arrays", lent, ["bytes", "disks"]);
    if (
      readBuffer("bytes", bytes, "Uint8Array").length === 0 ||
      readBuffer("disks", disks, "Uint16Array").length === 0
    )
      throw new RangeError("bytes and disks must each have room for at least one move.");
    return byteRuns(this.#stretch, bytes, disks);
  }

  text(style?: Style): string {
    const layout = readStyle(this.#stretch, style);
    if (!layout) throw new RangeError("The bytes format is not text. Use bytes() or stream().");
    const short = shortText(this.#stretch, layout);
    if (short !== undefined) return short;
    const refuseOver = (size: number | bigint): void => {
      if (size <= LONGEST_STRING) return;
      throw new RangeError(
        `The text of ${counted(this.count, "move")} takes at least ${grouped(size)} bytes, too many for one string. Use stream() or slice().`,
      );
    };
    refuseOver(leastSize(this.#stretch, layout));
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    let [text, size] = ["", 0];
    for (const piece of output(this.#stretch, layout)) {
      size += piece.length;
      refuseOver(size);
      text += decoder.decode(piece);
    }
    return text;
  }

  stream(style?: Style): ReadableStream<Bytes> {
    return streamOf(output(this.#stretch, readStyle(this.#stretch, style)));
  }
}

/**
 * The shortest solution of a puzzle, or on five or more pegs the best known. Moves are computed on demand,
 * so `solve(64)` returns at once.
 *
 * @param puzzle A number of disks, to go from the first of three pegs to the last, or a whole puzzle.
 * @throws TypeError for a wrong type or an unknown option, RangeError for a value out of range or a goal that
 * cannot be reached.
 * @example
 * for (const { disk, from, to } of solve(3)) console.log(disk, from, to);
 * solve({ disks: 20, pegs: 4 }).count; // 289n
 */
export function solve(puzzle: number | Puzzle, options?: SolveOptions): Solution;
/** So that `puzzles.map(solve)` still works, though it passes an index. */
export function solve(puzzle: number | Puzzle): Solution;
export function solve(puzzle: number | Puzzle, options?: SolveOptions): Solution {
  const setup = readPuzzle(puzzle);
  const costs =
    options === undefined || typeof options === "number"
      ? undefined
      : readOptions("the options", options, ["costs"]).costs;
  return new PlannedSolution(
    wholeStretch(setup, costs === undefined ? undefined : readCosts(costs, setup.pegs)),
  );
}
