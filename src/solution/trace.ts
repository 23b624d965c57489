import { positionOf } from "../puzzle/position.js";
import { isTextbook, readPuzzle } from "../puzzle/puzzle.js";
import type { Position, Puzzle, StandardIterator } from "../puzzle/types.js";

/**
 * One step of the textbook recursion. The pegs, `depth` and `disks` are those of the call that it belongs to.
 *
 * @example
 * const [first]: Iterable<TraceEvent> = trace(3); // kind "call", depth 0, disks 3, from 0, via 1, to 2
 */
export interface TraceEvent {
  kind: "call" | "move" | "return";
  /** 0 for the outermost call. */
  depth: number;
  disks: number;
  from: number;
  via: number;
  to: number;
  /** The position after the event. It is frozen, because events share it. */
  position: Position;
}

const STEPS = ["call", "first half", "move", "second half", "return"] as const;

/** An open call, and how many of its steps are done. */
interface Call {
  readonly disks: number;
  readonly from: number;
  readonly via: number;
  readonly to: number;
  done: number;
}

function afterMove(position: Position, { disks, from, via, to }: Call): Position {
  const next = [position[via], position[via], position[via]];
  // Spreading is the one quick way to copy a frozen array.
  const source = [...position[from]];
  const target = [...position[to], disks];
  source.pop();
  next[from] = Object.freeze(source);
  next[to] = Object.freeze(target);
  return Object.freeze(next);
}

function* events(first: Call): Generator<TraceEvent> {
  let position: Position = Object.freeze(
    positionOf(first.from, first.disks, 3).map((stack) => Object.freeze(stack)),
  );
  const open = first.disks > 0 && first.from !== first.to ? [first] : [];
  while (open.length > 0) {
    const depth = open.length - 1;
    const call = open[depth];
    const { disks, from, via, to } = call;
    const step = STEPS[call.done++];
    if (step === "first half") {
      if (disks > 1) open.push({ disks: disks - 1, from, via: to, to: via, done: 0 });
    } else if (step === "second half") {
      if (disks > 1) open.push({ disks: disks - 1, from: via, via: from, to, done: 0 });
    } else {
      if (step === "move") position = afterMove(position, call);
      if (step === "return") open.pop();
      yield { kind: step, depth, disks, from, via, to, position };
    }
  }
}

/**
 * The textbook recursion, call by call. It is lazy and uses no real recursion, so any size works.
 * A call for one disk makes no further call.
 *
 * @throws RangeError unless the puzzle is a classic tower on three pegs.
 * @example
 * for (const { kind, depth, disks } of trace(3)) console.log("  ".repeat(depth), kind, disks);
 */
export function trace(puzzle: number | Puzzle): StandardIterator<TraceEvent> {
  const setup = readPuzzle(puzzle);
  if (!isTextbook(setup)) {
    throw new RangeError(
      "A trace needs a whole tower, 3 pegs and the classic rule. Use solve for other puzzles.",
    );
  }
  const { disks, from, to } = setup;
  return events({ disks, from, via: 3 - from - to, to, done: 0 });
}
