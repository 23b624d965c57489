// Four pegs between random positions, beside a plain breadth-first search.
import { type Position, randomPuzzle, solve } from "../../src/index.js";
import { medianOf } from "../measure.js";
import { WrongOutputError } from "../verify.js";
import type { Job } from "./job.js";

const PAIRS = 11;
// Its table and queue for 14 disks would take over a GB.
const MAX_PLAIN_DISKS = 12;

const codeOf = (position: Position): number =>
  position.reduce((code, stack, peg) => stack.reduce((sum, disk) => sum + peg * 4 ** (disk - 1), code), 0);

function plainDistance(disks: number, start: number, goal: number): number {
  const [depths, queue] = [new Uint8Array(4 ** disks), new Int32Array(4 ** disks)];
  depths[start] = 1;
  queue[0] = start;
  for (let head = 0, tail = 1; !depths[goal]; head++) {
    const here = queue[head];
    for (let shift = 0, open = 15; shift < 2 * disks && open & (open - 1); shift += 2) {
      const from = (here >> shift) & 3;
      if (!((open >> from) & 1)) continue;
      open ^= 1 << from;
      for (let to = 0; to < 4; to++) {
        const next = here ^ ((from ^ to) << shift);
        if (!((open >> to) & 1) || depths[next]) continue;
        depths[next] = depths[here] + 1;
        queue[tail++] = next;
      }
    }
  }
  return depths[goal] - 1;
}

/** Each pair is timed once, since its route is kept. */
export const SEARCH_JOBS: readonly Job[] = [12, 16].map((disks) => ({
  name: `search, 4 pegs, ${disks} disks, median of ${PAIRS} pairs`,
  async run() {
    const [ours, theirs]: number[][] = [[], []];
    for (let seed = 0; seed < PAIRS; seed++) {
      const puzzle = randomPuzzle({ seed, disks, pegs: 4 });
      const started = performance.now();
      const { count } = solve(puzzle);
      const solved = performance.now();
      ours.push(solved - started);
      if (disks > MAX_PLAIN_DISKS) continue;
      if (plainDistance(disks, codeOf(puzzle.from), codeOf(puzzle.to)) !== Number(count))
        throw new WrongOutputError("The two searches differ.");
      theirs.push(performance.now() - solved);
    }
    const seconds = medianOf(ours) / 1000;
    return [
      theirs.length > 0
        ? { peer: "breadth-first search", ratio: medianOf(theirs) / medianOf(ours), seconds }
        : { peer: "", seconds },
    ];
  },
}));
