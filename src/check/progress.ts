import { planPuzzle } from "../plan/planner.js";
import { playTo } from "../plan/seek.js";
import { endOf, type Placement, placementOf, readPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import type { Task } from "./task.js";

const WINDOW = 1 << 16;

/** The largest count up to `most` that passes a test which, once failed, stays failed. */
function lastPassing(most: number, passes: (count: number) => boolean): number {
  if (passes(most)) return most;
  let [passed, failed] = [0, most];
  while (failed - passed > 1) {
    const middle = Math.floor((passed + failed) / 2);
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return passed;
}

type Test = (placement: Placement, moves: number) => boolean;

function onShortestPath(setup: Setup): Test {
  const shortest = planPuzzle(setup).count;
  return (placement, moves) =>
    moves <= shortest &&
    planPuzzle({ ...setup, from: endOf(placement.subarray(0, setup.disks)) }).count ===
      shortest - BigInt(moves);
}

/**
 * Finds how many opening moves were perfect, in constant memory. A list that has left the shortest paths never
 * rejoins them on time, so one test a window is enough, and then a binary search within the window.
 */
export interface Progress {
  /** The codes of the legal moves since the last window ended. */
  codes: Uint32Array;
  length: number;
  /** Call when `codes` is full. `position` gives where they led, for the disks known to be in play. */
  makeRoom(position: () => Position): void;
  perfectMoves(setup: Setup): number;
}

export function trackProgress({ setup, infersDisks }: Task): Progress {
  /** Where the windows that passed have led, and their moves. */
  const reached = placementOf(setup.from, setup.disks);
  let passed = 0;
  /** Set once later moves cannot matter. */
  let held: Uint32Array | undefined;

  function passing(codes: Uint32Array, test: Test): number {
    return lastPassing(codes.length, (count) => {
      const placement = reached.slice();
      for (let index = 0; index < count; index++) placement[(codes[index] >> 8) - 1] = codes[index] & 15;
      return test(placement, passed + count);
    });
  }

  return {
    codes: new Uint32Array(16),
    length: 0,
    makeRoom(position) {
      const { codes } = this;
      if (codes.length < WINDOW) {
        this.codes = new Uint32Array(codes.length * 16);
        this.codes.set(codes);
        return;
      }
      this.length = 0;
      // On more pegs, any shortest path that we can measure is far shorter than a window.
      if (setup.pegs > 3) held ??= codes.slice();
      if (held) return;
      const here = readPosition("position", position(), setup.pegs);
      const disks = here.length;
      // Without the disk count there is no goal yet, but a perfect opening is also a shortest way to where it is.
      const direct: Test = (placement, moves) =>
        planPuzzle({ ...setup, disks, to: endOf(placement.subarray(0, disks)) }).count === BigInt(moves);
      const test = infersDisks ? direct : onShortestPath(setup);
      if (test(here, passed + WINDOW)) {
        reached.set(here);
        passed += WINDOW;
      } else held = codes.slice(0, passing(codes, test));
    },
    perfectMoves(settled) {
      const test = onShortestPath(settled);
      if (test(reached, passed)) return passed + passing(held ?? this.codes.subarray(0, this.length), test);
      // The opening was direct but aimed elsewhere. From a tower there is one direct way, so it can be rebuilt.
      const way = planPuzzle({ ...settled, to: endOf(reached.subarray(0, settled.disks)) });
      return lastPassing(passed, (moves) =>
        test(playTo(way, placementOf(settled.from, settled.disks), BigInt(moves)), moves),
      );
    },
  };
}
