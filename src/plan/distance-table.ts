import type { Rule } from "../puzzle/rules.js";
import type { Positions, Steps } from "./neighbours.js";

const BATCH = 4096;

/** Distances to one goal, by a breadth-first search backwards that goes only as far as it has been asked to. */
export class DistanceTable {
  /** The distance plus one; 0 where the search has not been. */
  readonly table: Uint8Array | Uint32Array;
  readonly #positions: Positions;
  readonly #rule: Rule;
  #frontier: number[];
  /** How much of the frontier has been expanded, and what that found. */
  #done = 0;
  #next: number[] = [];

  constructor(positions: Positions, rule: Rule, goal: number) {
    // No classic distance at these sizes is near 255.
    this.table = new (rule.isClassic ? Uint8Array : Uint32Array)(positions.pegs ** positions.disks);
    this.#positions = positions;
    this.#rule = rule;
    this.#frontier = [goal];
    this.table[goal] = 1;
  }

  /** Goes on for a short while. Returns the positions one move further than the last, once it has them all. */
  advance(): readonly number[] | undefined {
    const { table } = this;
    const positions = this.#positions;
    const frontier = this.#frontier;
    const next = this.#next;
    const { found } = positions;
    const end = Math.min(frontier.length, this.#done + BATCH);
    for (let index = this.#done; index < end; index++) {
      const position = frontier[index];
      for (let left = positions.expand(position, this.#rule.sources); left-- > 0; ) {
        if (table[found[left]]) continue;
        table[found[left]] = table[position] + 1;
        next.push(found[left]);
      }
    }
    this.#done = end;
    if (end < frontier.length) return undefined;
    this.#frontier = next;
    this.#next = [];
    this.#done = 0;
    return next;
  }

  /** The positions of a shortest way, or undefined if there is none. */
  *routeFrom(start: number): Steps<number[] | undefined> {
    const { table } = this;
    while (!table[start]) {
      if (this.advance()?.length === 0) return undefined;
      yield;
    }
    const route = [start];
    for (let left = table[start] - 1; left > 0; left--)
      route.push(
        this.#positions.first(route.at(-1) as number, this.#rule.targets, (next) => table[next] === left),
      );
    return route;
  }
}
