// The race's result in sentences, each worked out from the rows.
import { counted } from "../src/puzzle/messages.js";
import { FILL } from "./catalogue.js";
import { PROJECTED_MARK, rounded, secondsInWords, speedRange, timeInWords } from "./figures.js";
import type { Row } from "./types.js";

// Two copies of one function can differ by this much for a whole run, by where the compiler happened to put them.
const LEAST_DIFFERENCE = 1.1;
// A row whose best round is this much faster than its worst was disturbed.
const WIDE_RANGE = 1.5;
// One of two equal solvers too often wins all of fewer rounds.
const DECIDING_ROUNDS = 7;

const hasFewRounds = ({ samples }: Row, least = DECIDING_ROUNDS): boolean =>
  samples.length > 0 && samples.length < least;

/** How many times as fast `a` is as `b`. Undefined where that is too close to call. */
export function advantage(a: Row, b: Row, leastRounds?: number): number | undefined {
  const [[aLow, aHigh], [bLow, bHigh]] = [a, b].map((row) => (row.ratio ? row.ratioRange : speedRange(row)));
  const factor = a.movesPerSecond / b.movesPerSecond;
  const isClose = (aLow <= bHigh && bLow <= aHigh) || Math.max(factor, 1 / factor) < LEAST_DIFFERENCE;
  return isClose || hasFewRounds(a, leastRounds) ? undefined : factor;
}

const beats = (a: Row | undefined, b: Row | undefined): boolean =>
  a !== undefined && b !== undefined && (advantage(a, b) ?? 0) > 1;

function versus(subject: string, a: Row, object: string, b: Row): string {
  if (a.overflowed)
    return `${subject} overflows the stack${b.overflowed ? "" : `, while ${object} does not`}`;
  if (b.overflowed) return `${subject} keeps going, while ${object} overflows the stack`;
  if (a.beatsFill)
    return `${subject} is faster than filling the buffer, so it cannot be writing its moves each time`;
  const factor = advantage(a, b);
  const times = `(${timeInWords(a)} against ${timeInWords(b)}${a.projected || b.projected ? ", projected" : ""})`;
  if (factor === undefined) return `${subject} is too close to call against ${object} ${times}`;
  return factor > 1
    ? `${subject} is ${rounded(factor, 2)} times as fast as ${object} ${times}`
    : `${subject} takes ${rounded(1 / factor, 2)} times as long as ${object} ${times}`;
}

/** The rows that a sweep is summed up by: the largest size that recursion solved whole, or else the last. */
export function rowsToAnswer(rows: readonly Row[]): Row[] {
  const whole = rows.filter(
    ({ name, projected, overflowed }) => name === "recursion" && !projected && !overflowed,
  );
  const { disks } = whole.sort((a, b) => a.disks - b.disks).at(-1) ?? rows[rows.length - 1];
  return rows.filter((row) => row.disks === disks);
}

/** `rows` are of one size, with recursion first. A sentence is left out if its contender did not run. */
export function answer(rows: readonly Row[]): string[] {
  const [recursion] = rows;
  const named = (name: string): Row | undefined => rows.find((row) => row.name === name && !row.unavailable);
  const [trick, unrolled, simd] = ["bit trick", "unrolled recursion", "bit trick in SIMD"].map(named);
  const [memoised, library, fill] = ["memoised recursion", "hanoi-wasm bytes", FILL].map(named);
  const beside = (subject: string, row: Row | undefined): string | undefined =>
    row && versus(subject, row, "textbook recursion", recursion);
  const callsCost = !recursion.overflowed && beats(trick, recursion);
  const reusers = [memoised, library].filter((row) => row !== undefined);
  const reuseWins =
    reusers.length > 0 && reusers.every((row) => beats(row, recursion) && beats(row, simd ?? trick));
  const yours = rows.filter(({ kind }) => kind === "yours");
  const [best, next] = yours
    .filter(({ beatsFill }) => !beatsFill)
    .sort((a, b) => b.movesPerSecond - a.movesPerSecond);
  const [cold, coldRecursion, coldLimit] = [library, recursion, fill].map((row) => row?.firstCallSeconds);
  const gap = trick && rounded(1e9 / recursion.movesPerSecond - 1e9 / trick.movesPerSecond, 2);
  const sentences = [
    beside("the iterative bit trick", trick),
    callsCost &&
      "it wins because calls cost time: the recursion makes two for each move, and the loop makes none",
    callsCost &&
      `that saves ${gap} ns a move, which is soon lost once a program does real work with each move`,
    beside("unrolled recursion, with an eighth of the calls,", unrolled),
    beside("the bit trick in SIMD", simd),
    beats(simd, trick) &&
      "no move of the formula depends on another, so the processor can work out sixteen at once",
    beside("memoised recursion", memoised),
    beside("this library, once warm,", library),
    reuseWins &&
      "reusing work wins, as a recursion or as a loop: the moves repeat, and copying them beats working them out",
    cold &&
      coldRecursion &&
      `as a first call, the library takes ${secondsInWords(cold)} against ${secondsInWords(coldRecursion)} for recursion`,
    cold && coldLimit && `just allocating and filling the buffer takes ${secondsInWords(coldLimit)}`,
    ...yours.map((row) => beside(`your ${row.name}`, row)),
    next && versus(`your ${best.name}`, best, `your ${next.name}`, next),
  ].filter((sentence) => typeof sentence === "string");
  const alone = recursion.overflowed ? "overflows the stack" : `takes ${timeInWords(recursion)}`;
  const [first = `textbook recursion ${alone}`, ...rest] = sentences;
  return [
    `For ${counted(recursion.disks, "disk")}, ${first}.`,
    ...rest.map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`),
  ];
}

/** What a reader of these rows should be warned of. */
export function cautions(rows: readonly Row[]): string[] {
  const isWide = (row: Row): boolean => speedRange(row)[1] > WIDE_RANGE * speedRange(row)[0];
  return [
    rowsToAnswer(rows).some((row) => hasFewRounds(row)) &&
      "There was time for too few rounds to name a winner. Give a larger budget.",
    rowsToAnswer(rows).some(isWide) &&
      "The machine was busy: some ranges are wide. Run it again when the machine is idle.",
    rows.some(({ beatsFill }) => beatsFill) &&
      "! marks a result that beats filling the buffer, as a cached one does.",
    rows.some(({ projected }) => projected) &&
      `${PROJECTED_MARK} marks a time that is projected from the tower's opening moves, at its full depth.`,
  ].filter((caution) => caution !== false);
}

export const METHOD =
  "A time is the median of warm rounds, and a ratio is to recursion. A first call starts cold, and allocates its buffer.";
