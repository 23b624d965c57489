// The classic rule on four pegs: a search from both ends, whose marks are enough to recover the route.
import {
  BATCH,
  FREE,
  HAVE_MET,
  NEW_CELLS,
  OLD_CELLS,
  PAGE_SIZE,
  PAGE_TABLE,
} from "../../assembly/search-layout.js";
import { searchKernel } from "../wasm/search.js";
import type { Positions, Steps } from "./neighbours.js";

const ANY_PEG = [15, 15, 15, 15];
const markAt = (depth: number): number => (depth % 3) + 1;

/** Side 0 spreads from the start, and side 1 from the goal. */
class Search {
  readonly depths = [0, 0];
  /** The cells that each side has just reached. */
  readonly frontiers: number[][] = [];
  readonly #kernel = searchKernel();
  readonly #largeDisks: number;
  /** As much as every page of both sides would take. */
  readonly #maxBytes: number;

  constructor(disks: number, ends: readonly number[]) {
    const pages = 2 * 4 ** (disks - 6);
    let free = PAGE_TABLE + 4 * pages;
    this.#largeDisks = (4 ** (disks - 3) - 1) / 3;
    this.#maxBytes = free + pages * PAGE_SIZE;
    this.#kernel.reserve(free + 2 * PAGE_SIZE);
    const { words } = this.#kernel;
    for (const [side, position] of ends.entries()) {
      const cell = position >>> 6;
      words[PAGE_TABLE / 4 + 2 * (cell >> 6) + side] = free;
      words[free / 4 + 4 * (cell & 63) + ((position >> 5) & 1)] = 1 << (position & 31);
      free += PAGE_SIZE;
      this.frontiers.push([cell]);
    }
    words[FREE / 4] = free;
  }

  get haveMet(): boolean {
    return this.#kernel.words[HAVE_MET / 4] === 1;
  }

  *advance(side: number): Steps<void> {
    const kernel = this.#kernel;
    const cells = this.frontiers[side];
    const next: number[] = [];
    this.depths[side]++;
    for (let done = 0; done < cells.length; done += BATCH) {
      const count = Math.min(BATCH, cells.length - done);
      kernel.reserve(Math.min(this.#maxBytes, kernel.words[FREE / 4] + 6 * count * PAGE_SIZE));
      const { words } = kernel;
      for (let index = 0; index < count; index++) words[OLD_CELLS / 4 + index] = cells[done + index];
      const listed = kernel.advance(count, side, this.depths[side], this.#largeDisks);
      for (let index = 0; index < listed; index++) next.push(words[NEW_CELLS / 4 + index]);
      yield;
    }
    this.frontiers[side] = next;
  }

  hasPage(side: number, cell: number): boolean {
    return this.#kernel.words[PAGE_TABLE / 4 + 2 * (cell >> 6) + side] !== 0;
  }

  /** 0 where the side has not been. */
  mark(side: number, position: number): number {
    const { words } = this.#kernel;
    const page = words[PAGE_TABLE / 4 + 2 * (position >>> 12) + side];
    const at = page / 4 + 4 * ((position >> 6) & 63) + ((position >> 5) & 1);
    return page === 0 ? 0 : ((words[at] >> position) & 1) | (((words[at + 2] >> position) & 1) << 1);
  }
}

/** The positions of a shortest way. It needs six disks or more. */
export function* routeOnFourPegs(positions: Positions, start: number, goal: number): Steps<number[]> {
  const search = new Search(positions.disks, [start, goal]);
  let side = 0;
  while (!search.haveMet) {
    side = search.frontiers[0].length <= search.frontiers[1].length ? 0 : 1;
    yield* search.advance(side);
  }
  const [ahead, behind] = search.depths;
  // For each depth up to the meeting, the positions that lie on some shortest way.
  const onWay = Array.from({ length: ahead + 1 }, () => new Set<number>());
  for (const cell of search.frontiers[side].filter((cell) => search.hasPage(1 - side, cell))) {
    for (let position = 64 * cell; position < 64 * cell + 64; position++)
      if (search.mark(1 - side, position) && search.mark(side, position)) onWay[ahead].add(position);
  }
  for (let depth = ahead; depth > 1; depth--) {
    for (const position of onWay[depth]) {
      for (let left = positions.expand(position, ANY_PEG); left-- > 0; )
        if (search.mark(0, positions.found[left]) === markAt(depth - 1))
          onWay[depth - 1].add(positions.found[left]);
    }
  }
  const route = [start];
  for (let made = 1; made <= ahead + behind; made++) {
    const isNearer = (next: number): boolean =>
      made <= ahead ? onWay[made].has(next) : search.mark(1, next) === markAt(ahead + behind - made);
    route.push(positions.first(route[made - 1], ANY_PEG, isNearer));
  }
  return route;
}
