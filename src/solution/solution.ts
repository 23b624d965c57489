// `solve`, and all the ways that a plan is delivered: as bytes, objects, text and streams.
// Each of them is built on `walk.ts`, which goes through a plan as runs of ready moves.
import { type MoveRange, narrow, positionAt, wholeRange } from "../plan/move-range.js";
import { isProven } from "../plan/planner.js";
import { costOf, movesUntil } from "../plan/seek.js";
import { readCosts } from "../puzzle/costs.js";
import { placementOf, readPosition } from "../puzzle/position.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import type { Bytes, Move, Position, Puzzle, StandardIterator } from "../puzzle/types.js";
import {
  clamp,
  finite,
  readIndex,
  readMade,
  readOptions,
  readOutput,
  readPlace,
  readReuse,
} from "../puzzle/validate.js";
import { counted, describe, grouped } from "../text/messages.js";
import { newDecoder } from "../text/utf8.js";
import { byteChunks, columnRuns, diskArrayType, readColumns } from "./arrays.js";
import { longestLine } from "./layout.js";
import { FEW_MOVES } from "./line-writer.js";
import { moveAt, movesOf } from "./moves.js";
import { plainText } from "./plain-lines.js";
import { positionsOf } from "./positions.js";
import { outputSize, refuseIfUnsized } from "./size.js";
import { streamOf } from "./stream.js";
import { readStyle } from "./style.js";
import { tallyOf } from "./tally.js";
import { output, outputRange } from "./text.js";
import type { ByteRange, Columns, MoveCount, Solution, SolveOptions, Style } from "./types.js";
import { walk } from "./walk.js";

// V8's limit in Node 20, held everywhere so that a program that works in one place works in all.
const LONGEST_STRING = 2 ** 29 - 24;

/** Two ends, as `Array.slice` takes them. */
function readSlice(start: unknown, end: unknown, count: bigint): [start: bigint, end: bigint] {
  const within = (name: string, place: unknown): bigint =>
    clamp(readPlace(name, finite(place, count), count), count);
  return [within("start", start), within("end", end)];
}

class PlannedSolution implements Solution {
  readonly count: bigint;
  readonly offset: bigint;
  readonly proven: boolean;
  readonly #range: MoveRange;

  constructor(range: MoveRange) {
    this.count = range.count;
    this.offset = range.offset;
    this.proven = isProven(range.setup);
    this.#range = range;
    Object.freeze(this);
  }

  get cost(): bigint {
    const { plan, offset, count } = this.#range;
    return costOf(plan, offset + count) - costOf(plan, offset);
  }

  [Symbol.iterator](): StandardIterator<Move> {
    return movesOf(this.#range);
  }

  values(): StandardIterator<Move> {
    return movesOf(this.#range);
  }

  tally(): MoveCount[] {
    return tallyOf(this.#range);
  }

  at(index: number | bigint): Move | undefined {
    const place = readPlace("index", index, this.count);
    return place >= 0n && place < this.count ? moveAt(this.#range, place) : undefined;
  }

  slice(start: number | bigint = 0n, end: number | bigint = this.count): Solution {
    return new PlannedSolution(narrow(this.#range, ...readSlice(start, end, this.count)));
  }

  positionAfter(moves: number | bigint): Position {
    return positionAt(this.#range, readMade("moves", readIndex("moves", moves), this.count));
  }

  movesTo(position: Position): bigint | undefined {
    const { plan, setup } = this.#range;
    const target = readPosition("position", position, setup.pegs, setup.disks);
    const moves = (movesUntil(plan, placementOf(setup.from, setup.disks), target) ?? -1n) - this.offset;
    return moves >= 0n && moves <= this.count ? moves : undefined;
  }

  positions(): StandardIterator<Position> {
    return positionsOf(this.#range);
  }

  bytes(into?: Uint8Array): Bytes {
    const bytes = readOutput(into, Uint8Array, this.count);
    walk(this.#range).copy(bytes.length, { bytes });
    return bytes as Bytes;
  }

  disks<Disks extends Uint8Array | Uint16Array>(into?: Disks): Disks {
    const Type = diskArrayType(into, "into", this.#range);
    const disks = readOutput<Uint8Array | Uint16Array>(into, Type, this.count);
    walk(this.#range).copy(disks.length, { disks });
    return disks as Disks;
  }

  chunks(reuse?: Uint8Array): StandardIterator<Bytes> {
    return byteChunks(this.#range, reuse === undefined ? reuse : readReuse(reuse)) as StandardIterator<Bytes>;
  }

  runs(lent: Columns): StandardIterator<number> {
    return columnRuns(this.#range, readColumns(lent, this.#range));
  }

  text(style?: Style): string {
    const layout = readStyle(this.#range, style);
    if (!layout || layout.isBinary)
      throw new RangeError(`The ${style?.format} format is not text. Use bytes() or stream().`);
    const refuseOver = (size: number | bigint): void => {
      if (size <= LONGEST_STRING) return;
      throw new RangeError(
        `The text of ${counted(this.count, "move")} takes at least ${grouped(size)} bytes, too many for one string. Use stream() or slice().`,
      );
    };
    const mayBeTooLong = 2 * Number(this.count) * longestLine(this.#range, layout) > LONGEST_STRING;
    if (mayBeTooLong) refuseOver(outputSize(this.#range, layout));
    // For a few moves, going by way of UTF-8 would be most of the work.
    if (this.count <= FEW_MOVES && !mayBeTooLong) return plainText(this.#range, layout);
    const decoder = newDecoder();
    let text = "";
    let size = 0;
    for (const piece of output(this.#range, layout)) {
      size += piece.length;
      refuseOver(size);
      text += decoder.decode(piece);
    }
    return text;
  }

  byteLength(style?: Style): bigint {
    const layout = readStyle(this.#range, style);
    refuseIfUnsized(layout);
    return outputSize(this.#range, layout);
  }

  stream(style?: Style, range: ByteRange = {}): ReadableStream<Bytes> {
    const layout = readStyle(this.#range, style);
    const { start, end } = readOptions("the range", range, ["start", "end"]);
    if (start === undefined && end === undefined) return streamOf(output(this.#range, layout));
    const size = this.byteLength(style);
    return streamOf(outputRange(this.#range, layout, ...readSlice(start ?? 0n, end ?? size, size)));
  }
}

/** A slip such as `solve(3, { pegs: 4 })` is shown the form that works. */
function refusePuzzleFields(puzzle: number | Puzzle, options: object | undefined): void {
  if (options === undefined) return;
  const isNumber = typeof puzzle === "number";
  const fields = isNumber ? ["pegs", "rule"] : ["disks", "pegs", "rule", "from", "to"];
  const field = fields.find((name) => name in Object(options));
  if (!field) return;
  const value = (options as Record<string, unknown>)[field];
  const shown = typeof value === "object" ? "…" : describe(value);
  throw new TypeError(
    `${field} is part of the puzzle, not an option. Write solve({ ${isNumber ? `disks: ${puzzle}` : "…"}, ${field}: ${shown} }).`,
  );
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
export function solve(puzzle: number | Puzzle, options?: SolveOptions): Solution {
  refusePuzzleFields(puzzle, options);
  const known = typeof puzzle === "number" ? ["costs", "from", "to"] : ["costs"];
  const { costs, from, to }: SolveOptions =
    options === undefined ? {} : readOptions("the options", options, known);
  const hasEnds = from !== undefined || to !== undefined;
  const setup = readPuzzle(hasEnds ? { disks: puzzle as number, from, to } : puzzle);
  return new PlannedSolution(
    wholeRange(setup, costs === undefined ? undefined : readCosts(costs, setup.pegs)),
  );
}
