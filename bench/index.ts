// The race of recursion against iteration, as the entry `hanoi-wasm/bench`. `catalogue.ts` lists the contenders,
// `race.ts` verifies and times them in turns, and `node/` has what needs Node: programs, C and the library's jobs.
import { race } from "./race.js";
import type { CompareOptions, Row } from "./types.js";

export type { CompareOptions, Row, Solver } from "./types.js";

/**
 * Races recursion against iteration, on this machine. The contenders are verified, and then take turns over nine
 * rounds. The thread is busy meanwhile, so in a page, call this from a Worker.
 *
 * @throws TypeError or RangeError for bad options, and Error with the first wrong move of a wrong contender.
 * @example
 * console.table(await compare({ disks: 20 }));
 */
export function compare(options: CompareOptions): Promise<Row[]> {
  return race(options, { resolve: (entry) => import.meta.resolve(entry) });
}
