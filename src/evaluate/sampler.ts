// Draws puzzles in turn from each kind that was asked for, with no repeats while others remain.
import { puzzleOf } from "../board/saved.js";
import { nearest } from "../plan/distance.js";
import { placementOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import { layersRound, placementAt } from "../random/any-rule.js";
import { randomPuzzle, TooFarError } from "../random/puzzle.js";
import { SeededRandom } from "../random/seeded-random.js";
import { counted } from "../text/messages.js";

// After this many repeats in a row, a small kind is listed whole. A large one is tried for longer.
const REPEATS = 30;
const MAX_LISTED_POSITIONS = 3 ** 8;

/** Tells a puzzle from all others of its size. A rare clash of long keys costs one more draw. */
function keyOf({ disks, from, to }: Setup): string {
  return [from, to]
    .map((end) => Buffer.from(placementOf(end, disks).subarray(0, 200)).toString("latin1"))
    .join("|");
}

/** Every puzzle of one size and distance, until none is left. */
function* allOf(random: SeededRandom, size: Setup, distance: bigint | undefined): Generator<Setup> {
  const { disks, pegs } = size;
  for (const goal of random.shuffled(Array(pegs ** disks).keys())) {
    const to = placementAt(goal, disks, pegs);
    let depth = 0n;
    if (distance === 0n) yield { ...size, from: to, to };
    for (const layer of distance === 0n ? [] : layersRound(size, to)) {
      if (++depth !== distance && distance !== undefined) continue;
      for (const start of layer) yield { ...size, from: placementAt(start, disks, pegs), to };
      if (distance !== undefined) break;
    }
  }
}

function* randomOnes(seed: string, size: Setup, distance: bigint | undefined): Generator<Setup> {
  const { disks, pegs, rule } = puzzleOf(size);
  const isSmall = pegs ** disks <= MAX_LISTED_POSITIONS;
  const seen = new Set<string>();
  for (let draw = 0, repeats = 0; repeats < (isSmall ? REPEATS : 20 * REPEATS); draw++) {
    const setup = readPuzzle(randomPuzzle({ seed: `${seed} ${draw}`, disks, pegs, rule, distance }));
    const key = keyOf(setup);
    repeats = seen.has(key) ? repeats + 1 : 0;
    seen.add(key);
    if (repeats === 0) yield setup;
  }
  if (!isSmall) return;
  for (const setup of allOf(new SeededRandom(seed), size, distance))
    if (!seen.has(keyOf(setup))) yield readPuzzle(puzzleOf(setup));
}

function* towers(seed: string, size: Setup): Generator<Setup> {
  const { pegs } = size;
  for (const pair of new SeededRandom(seed).shuffled(Array(pegs * pegs).keys())) {
    const setup = { ...size, from: Math.floor(pair / pegs), to: pair % pegs };
    if (setup.from !== setup.to && nearest([setup])) yield setup;
  }
}

export interface Request {
  readonly seed: string;
  readonly sizes: readonly Setup[];
  readonly distances: readonly (bigint | undefined)[];
  readonly towers: boolean;
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

/** Endless. `tell` hears of a size that cannot have some distance, and of the first repeat. */
export function* sample(request: Request, tell: (message: string) => void): Generator<Setup> {
  const { sizes, distances } = request;
  const kinds = sizes.length * distances.length;
  // Both lists go round together, and shift by one each time that they come back to their starts.
  const period = kinds / divisorOf(sizes.length, distances.length);
  const tooFar = new Map<Setup, TooFarError & { distance: bigint }>();
  // Where puzzles are so rare that a later round finds none, the first round comes again.
  let isRare = false;
  for (let round = 0; ; round++) {
    if (isRare) tooFar.clear();
    const sources = new Map<number, Generator<Setup>>();
    let count = 0;
    for (let before = -1; count > before; ) {
      before = count;
      for (let kind = 0; kind < kinds; kind++) {
        const [size, distance] = [
          sizes[kind % sizes.length],
          distances[(kind + Math.floor(kind / period)) % distances.length],
        ];
        if ((distance ?? 1n) >= (tooFar.get(size)?.distance ?? Infinity)) continue;
        const seed = `${request.seed} ${isRare ? 0 : round} ${size.disks} ${size.pegs} ${distance}`;
        const source =
          sources.get(kind) ?? (request.towers ? towers(seed, size) : randomOnes(seed, size, distance));
        sources.set(kind, source);
        try {
          const { value } = source.next();
          if (value) count++;
          if (value) yield value;
        } catch (error) {
          if (!(error instanceof TooFarError)) throw error;
          if (!tooFar.has(size) && kinds > 1 && !isRare)
            tell(
              `Some distances are left out for ${size.disks} disks on ${size.pegs} pegs. ${error.message}`,
            );
          tooFar.set(size, Object.assign(error, { distance: distance ?? 1n }));
        }
      }
    }
    isRare ||= count === 0;
    if (count === 0 && round === 0)
      throw (
        [...tooFar.values()].at(-1) ??
        new RangeError("No tower can be moved under this rule, or within the search's limit.")
      );
    if (round === 0)
      tell(
        `${tooFar.size > 0 ? "The search found" : "There are"} only ${counted(count, "such puzzle")}, so they repeat.`,
      );
  }
}
