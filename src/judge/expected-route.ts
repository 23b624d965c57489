// A long list is nearly always on a shortest route. While it is, its moves are compared with the plan's ready blocks.

import { EXPECTED, INPUT } from "../../assembly/scan-layout.js";
import { nearest } from "../plan/distance.js";
import { type MoveRange, narrow, wholeRange } from "../plan/move-range.js";
import { isFrameStewart } from "../plan/planner.js";
import { movesUntil, playTo } from "../plan/seek.js";
import { codeAt, packPegs } from "../puzzle/move-code.js";
import { type Placement, placementOf } from "../puzzle/position.js";
import { isTextbook } from "../puzzle/puzzle.js";
import type { Move } from "../puzzle/types.js";
import { moveAt } from "../solution/moves.js";
import type { Walk } from "../solution/walk.js";
import { walk } from "../solution/walk.js";
import { scanner } from "../wasm/scanner.js";
import { setupsOf, type Task } from "./task.js";

// Both sides of a comparison fit in the fastest cache.
const PIECE = 1 << 14;
const TEXT_BLOCK_DISKS = 12;

export class ExpectedRoute {
  /** The moves that have agreed. */
  followed: number;
  readonly #way: MoveRange;
  readonly walk: Walk;

  constructor(way: MoveRange, followed: number, blockDisks?: number) {
    this.#way = way;
    this.followed = followed;
    this.walk = walk(narrow(way, BigInt(followed), way.count), blockDisks);
  }

  /** Where the moves that agreed have led. */
  get placement(): Placement {
    const { plan, setup } = this.#way;
    return playTo(plan, placementOf(setup.from, setup.disks), BigInt(this.followed));
  }

  /** Takes so many moves of the walk's current run as made. */
  pass(count: number): void {
    this.walk.start += count;
    this.followed += count;
  }

  /** How many of these moves follow the route. Once one does not, the route must not be used again. */
  follow(codes: Uint8Array | Uint32Array, count: number): number {
    if (codes.BYTES_PER_ELEMENT === 1) return this.#followBytes(codes as Uint8Array);
    const { walk } = this;
    let done = 0;
    for (; done < count && walk.ready(); done++) {
      const code = codes[done];
      const byte = walk.block.bytes[walk.start];
      if (code !== byte && code !== codeAt(walk.block, walk.start, walk.base)) break;
      this.pass(1);
    }
    return done;
  }

  #followBytes(bytes: Uint8Array): number {
    const started = scanner();
    const expected = started?.bytes.subarray(EXPECTED, EXPECTED + PIECE) ?? new Uint8Array(PIECE);
    let done = 0;
    for (let isWhole = true; isWhole && done < bytes.length; ) {
      const length = this.walk.copy(Math.min(PIECE, bytes.length - done), { bytes: expected });
      let same = 0;
      if (started) {
        started.bytes.set(bytes.subarray(done, done + length), INPUT);
        same = started.functions.agreeing(INPUT, EXPECTED, length);
      } else while (same < length && bytes[done + same] === expected[same]) same++;
      done += same;
      isWhole = same === length && length > 0;
    }
    this.followed += done;
    return done;
  }
}

/** The shortest routes that a list may be on, as far as they are known without a search. */
function waysFor(task: Task): MoveRange[] {
  const { setup, infersDisks } = task;
  // A tower can go two ways, however high it is and whatever the goal.
  if (isTextbook(setup)) return [1, 2].map((turn) => wholeRange({ ...setup, to: (setup.from + turn) % 3 }));
  const way =
    !infersDisks && (setup.pegs === 3 || isFrameStewart(setup))
      ? nearest(setupsOf(task, setup.disks))
      : undefined;
  return way ? [way] : [];
}

export function routeStartingWith(task: Task, byte: number): ExpectedRoute | undefined {
  const hasByte = ({ from, to }: Move): boolean => packPegs(from, to) === byte;
  const way = waysFor(task).find((way) => way.count > 0n && hasByte(moveAt(way, 0n)));
  return way && new ExpectedRoute(way, 0);
}

/** The route that reaches a position after so many moves. Its blocks are small, to be spelt out as text. */
export function routeThrough(task: Task, here: Placement, made: number): ExpectedRoute | undefined {
  const start = (): Placement => placementOf(task.setup.from, task.setup.disks);
  const way = waysFor(task).find(({ plan }) => movesUntil(plan, start(), here) === BigInt(made));
  return way && new ExpectedRoute(way, made, TEXT_BLOCK_DISKS);
}
