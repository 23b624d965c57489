// Draws puzzles in turn from each kind that was asked for, with no repeats while others remain.
import type { Setup } from "../puzzle/puzzle.js";
import { TooFarError } from "../random/puzzle.js";
import { counted } from "../text/messages.js";
import { randomPuzzles, towerPuzzles } from "./sources.js";

export interface Request {
  readonly seed: string;
  readonly sizes: readonly Setup[];
  readonly distances: readonly (bigint | undefined)[];
  readonly towers: boolean;
}

/** One size with one distance. */
interface Kind {
  readonly size: Setup;
  readonly distance: bigint | undefined;
}

interface Source extends Kind {
  readonly puzzles: Generator<Setup>;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Every pair. Both lists advance together, so that even a few puzzles cover many sizes and many distances. */
function* kindsOf({ sizes, distances }: Request): Generator<Kind> {
  const count = sizes.length * distances.length;
  // Each time that both lists come back to their starts, the distances shift by one.
  const period = count / greatestDivisor(sizes.length, distances.length);
  for (let index = 0; index < count; index++) {
    const shift = Math.floor(index / period);
    yield { size: sizes[index % sizes.length], distance: distances[(index + shift) % distances.length] };
  }
}

class Sampler {
  readonly #request: Request;
  readonly #warn: (message: string) => void;
  /** For each size, the least distance that it has been found not to have. */
  readonly #tooFar = new Map<Setup, { readonly distance: bigint; readonly error: TooFarError }>();

  constructor(request: Request, warn: (message: string) => void) {
    this.#request = request;
    this.#warn = warn;
  }

  *puzzles(): Generator<Setup> {
    const count = yield* this.#round(0, this.#warn);
    if (count === 0) {
      const [latest] = [...this.#tooFar.values()].reverse();
      throw (
        latest?.error ??
        new RangeError("No tower can be moved under this rule, or within the search's limit.")
      );
    }
    const claim = this.#tooFar.size > 0 ? "The search found" : "There are";
    this.#warn(`${claim} only ${counted(count, "such puzzle")}, so they repeat.`);
    let round = 1;
    while ((yield* this.#round(round, this.#warn)) > 0) round++;
    // The puzzles are so rare that a round found none, so the first round is repeated, without its warnings.
    for (;;) {
      this.#tooFar.clear();
      yield* this.#round(0, () => {});
    }
  }

  /** Takes a puzzle from each kind in turn until all have run out. Returns how many there were. */
  *#round(round: number, warn: (message: string) => void): Generator<Setup, number> {
    let count = 0;
    let sources: Iterable<Source> = this.#sources(round);
    for (;;) {
      const unspent: Source[] = [];
      for (const source of sources) {
        const puzzle = this.#draw(source, warn);
        if (!puzzle) continue;
        unspent.push(source);
        yield puzzle;
      }
      if (unspent.length === 0) return count;
      count += unspent.length;
      sources = unspent;
    }
  }

  *#sources(round: number): Generator<Source> {
    for (const { size, distance } of kindsOf(this.#request)) {
      const seed = `${this.#request.seed} ${round} ${size.disks} ${size.pegs} ${distance}`;
      const puzzles = this.#request.towers ? towerPuzzles(seed, size) : randomPuzzles(seed, size, distance);
      yield { size, distance, puzzles };
    }
  }

  /** Undefined once the source has run out, or its distance is too far for its size. */
  #draw({ size, distance = 1n, puzzles }: Source, warn: (message: string) => void): Setup | undefined {
    const limit = this.#tooFar.get(size);
    if (limit && distance >= limit.distance) return undefined;
    try {
      return puzzles.next().value;
    } catch (error) {
      if (!(error instanceof TooFarError)) throw error;
      const { sizes, distances } = this.#request;
      if (!limit && sizes.length * distances.length > 1)
        warn(`Some distances are left out for ${size.disks} disks on ${size.pegs} pegs. ${error.message}`);
      this.#tooFar.set(size, { distance, error });
      return undefined;
    }
  }
}

/** Endless. `warn` hears of a size that cannot have some distance, and of the first repeat. */
export function sample(request: Request, warn: (message: string) => void): Generator<Setup> {
  return new Sampler(request, warn).puzzles();
}
