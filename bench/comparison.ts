// Whether one row is faster than another, and whether the machine let us tell.
import { speedRange } from "./figures.js";
import type { Row } from "./types.js";

// Two copies of one function can differ by this much for a whole run, by where the compiler happened to put them.
const LEAST_DIFFERENCE = 1.1;
// Rows that differ by this much are not close, so only a disturbance can keep us from telling them apart.
const CLEAR_DIFFERENCE = 1.5;
// One of two equal solvers too often wins all of fewer rounds.
const DECIDING_ROUNDS = 7;

export function hasFewRounds({ samples }: Row, least = DECIDING_ROUNDS): boolean {
  return samples.length > 0 && samples.length < least;
}

function differenceOf(a: Row, b: Row): number {
  return Math.max(a.movesPerSecond / b.movesPerSecond, b.movesPerSecond / a.movesPerSecond);
}

/** The lowest and highest that a's speed over b's was in any round, as far as the rows show it. */
function ratioRangeOf(a: Row, b: Row): readonly number[] {
  if (b.name === "recursion" && a.ratio) return a.ratioRange;
  if (a.samples.length > 0 && a.samples.length === b.samples.length) {
    const ratios = a.samples.map((speed, round) => speed / b.samples[round]);
    return [Math.min(...ratios), Math.max(...ratios)];
  }
  const [aLow, aHigh] = speedRange(a);
  const [bLow, bHigh] = speedRange(b);
  return [aLow / bHigh, aHigh / bLow];
}

/** How many times as fast `a` is as `b`. Undefined where that cannot be told. */
export function advantage(a: Row, b: Row, leastRounds?: number): number | undefined {
  const [low, high] = ratioRangeOf(a, b);
  const eachWonSome = low <= 1 && high >= 1;
  if (eachWonSome || differenceOf(a, b) < LEAST_DIFFERENCE || hasFewRounds(a, leastRounds)) return undefined;
  return a.movesPerSecond / b.movesPerSecond;
}

export function beats(a: Row | undefined, b: Row | undefined): boolean {
  return a !== undefined && b !== undefined && (advantage(a, b) ?? 0) > 1;
}

/** Whether two rows are far apart, and yet their rounds were too uneven or too few to say so. */
export function isObscured(a: Row, b: Row): boolean {
  const bothRan = a.movesPerSecond > 0 && b.movesPerSecond > 0;
  return bothRan && differenceOf(a, b) >= CLEAR_DIFFERENCE && advantage(a, b) === undefined;
}

/** What to say before anything else, if the race could not tell. `rows` are of one size, with recursion first. */
export function disturbanceOf(rows: readonly Row[]): string | undefined {
  const [recursion] = rows;
  if (!rows.some((row) => isObscured(row, recursion))) return undefined;
  return rows.some((row) => hasFewRounds(row))
    ? "The machine was too busy to tell, or the budget too small: there was time for too few rounds."
    : "The machine was too busy to tell some contenders apart. Run it again when the machine is idle.";
}
