import { positionOf } from "../puzzle/position.js";
import { isTextbook, readPuzzle } from "../puzzle/puzzle.js";
import type { Position, Puzzle } from "../puzzle/types.js";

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

type Step = Omit<TraceEvent, "position">;

function* events(first: Step): Generator<TraceEvent> {
  const freeze = (stacks: Position): Position => Object.freeze(stacks.map((stack) => Object.freeze(stack)));
  let position = freeze(positionOf(first.from, first.disks, 3));
  const pending = first.disks > 0 && first.from !== first.to ? [first] : [];
  for (let step = pending.pop(); step; step = pending.pop()) {
    const { kind, depth, disks, from, via, to } = step;
    if (kind === "call") {
      const inner = { kind, depth: depth + 1, disks: disks - 1 };
      pending.push({ ...step, kind: "return" });
      if (disks > 1) pending.push({ ...inner, from: via, via: from, to });
      pending.push({ ...step, kind: "move" });
      if (disks > 1) pending.push({ ...inner, from, via: to, to: via });
    } else if (kind === "move") {
      position = freeze(
        position.map((stack, peg) =>
          peg === from ? stack.slice(0, -1) : peg === to ? [...stack, disks] : stack,
        ),
      );
    }
    yield { ...step, position };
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
export function trace(puzzle: number | Puzzle): IterableIterator<TraceEvent> {
  const setup = readPuzzle(puzzle);
  if (!isTextbook(setup)) {
    throw new RangeError(
      "A trace needs a whole tower, 3 pegs and the classic rule. Use solve for other puzzles.",
    );
  }
  const { disks, from, to } = setup;
  return events({ kind: "call", depth: 0, disks, from, via: 3 - from - to, to });
}
