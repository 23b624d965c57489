import { nearest } from "../plan/distance.js";
import { planPuzzle } from "../plan/planner.js";
import { playTo } from "../plan/seek.js";
import { diskOf, targetOf } from "../puzzle/move-code.js";
import { endOf, type Placement, placementOf, readPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import { setupsOf, type Task } from "./task.js";

const WINDOW = 1 << 16;

/** The largest count up to `most` that passes a test which, once failed, stays failed. */
function lastPassing(most: number, passes: (count: number) => boolean): number {
  if (passes(most)) return most;
  // Most lists go wrong early, and near the start a test is cheap.
  let passed = 0;
  let failed = most;
  while (failed - passed > 1) {
    const middle = Math.min(2 * passed + 1, Math.floor((passed + failed) / 2));
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return passed;
}

type Test = (placement: Placement, moves: number) => boolean;

function onShortestPath(setups: readonly Setup[]): Test {
  const shortest = nearest(setups)?.count ?? -1n;
  return (placement, moves) => {
    if (moves > shortest) return false;
    const from = endOf(placement.subarray(0, setups[0].disks));
    return nearest(setups.map((setup) => ({ ...setup, from })))?.count === shortest - BigInt(moves);
  };
}

/**
 * Finds the longest prefix of a list whose moves were perfect, in constant memory. A list that has left the shortest paths never
 * rejoins them on time, so one test a window is enough, and then a search within the window.
 */
export class PerfectPrefix {
  /** The codes of the legal moves since the last window ended. */
  codes = new Uint32Array(16);
  length = 0;
  readonly #task: Task;
  /** Where the windows that passed have led, and their moves. */
  #reached: Placement | undefined;
  #passed = 0;
  /** The window in which the list left the shortest ways. Once it is set, later moves cannot matter. */
  #held: Uint32Array | undefined;

  constructor(task: Task) {
    this.#task = task;
  }

  get #start(): Placement {
    this.#reached ??= placementOf(this.#task.setup.from, this.#task.setup.disks);
    return this.#reached;
  }

  /** Takes the prefix as made: so many moves of a shortest way to `placement`. */
  skip(placement: Placement, moves: number): void {
    this.#start.set(placement);
    this.#passed = moves;
    this.length = 0;
  }

  /** Call when `codes` is full. `position` gives where they led, for the disks known to be in play. */
  makeRoom(position: () => Position): void {
    const { codes } = this;
    const { setup, infersDisks } = this.#task;
    if (codes.length < WINDOW) {
      this.codes = new Uint32Array(codes.length * 16);
      this.codes.set(codes);
      return;
    }
    this.length = 0;
    // On more pegs, a classic shortest path that we can measure is far shorter than a window.
    if (setup.pegs > 3 && setup.rule.isClassic) this.#held ??= codes.slice();
    if (this.#held) return;
    const here = readPosition("position", position(), setup.pegs);
    const disks = here.length;
    // Without the disk count there is no goal yet, but a perfect prefix is also a shortest way to where it is.
    const direct: Test = (placement, moves) =>
      nearest([{ ...setup, disks, to: endOf(placement.subarray(0, disks)) }])?.count === BigInt(moves);
    const test = infersDisks ? direct : onShortestPath(setupsOf(this.#task, disks));
    if (test(here, this.#passed + WINDOW)) this.skip(here, this.#passed + WINDOW);
    else this.#held = codes.slice(0, this.#passing(codes, test));
  }

  #passing(codes: Uint32Array, test: Test): number {
    return lastPassing(codes.length, (count) => {
      const placement = this.#start.slice();
      for (let index = 0; index < count; index++)
        placement[diskOf(codes[index]) - 1] = targetOf(codes[index]);
      return test(placement, this.#passed + count);
    });
  }

  perfectMoves(setups: readonly Setup[]): number {
    const test = onShortestPath(setups);
    const passed = this.#passed;
    if (passed === 0 || test(this.#start, passed))
      return passed + this.#passing(this.#held ?? this.codes.subarray(0, this.length), test);
    // The prefix was direct but aimed elsewhere. From a tower there is one direct way, so it can be rebuilt.
    const [setup] = setups;
    const way = planPuzzle({ ...setup, to: endOf(this.#start.subarray(0, setup.disks)) });
    return lastPassing(passed, (moves) =>
      test(playTo(way, placementOf(setup.from, setup.disks), BigInt(moves)), moves),
    );
  }
}
