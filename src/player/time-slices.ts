// A search runs a little at a time, so that the page stays alive.
import { isFrameStewart, search } from "../plan/planner.js";
import type { Setup } from "../puzzle/puzzle.js";

const SLICE_MILLISECONDS = 10;

export interface SlicedWork {
  /** Called after each slice but the last. */
  onPause(): void;
  /** Asked before each slice but the first. */
  isWanted(): boolean;
  onDone(): void;
}

/** The first slice runs at once. Steps that throw are done: whoever then asks for their result gets the error. */
export function runInSlices(steps: Iterator<unknown>, work: SlicedWork): void {
  const until = performance.now() + SLICE_MILLISECONDS;
  const isDone = (): boolean => {
    try {
      return steps.next().done === true;
    } catch {
      return true;
    }
  };
  while (!isDone()) {
    if (performance.now() < until) continue;
    work.onPause();
    setTimeout(() => work.isWanted() && runInSlices(steps, work));
    return;
  }
  work.onDone();
}

/** Whatever search these puzzles need. What it finds is kept, so planning them is quick afterwards. */
export function* searchSteps(setups: readonly Setup[]): Generator<void> {
  for (const setup of setups) if (setup.pegs > 3 && !isFrameStewart(setup)) yield* search(setup);
}
