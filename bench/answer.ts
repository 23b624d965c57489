// The race's result in sentences, each worked out from the rows.
import { counted } from "../src/puzzle/messages.js";
import { PROJECTED_MARK, rounded, speedRange, timeInWords } from "./figures.js";
import type { Row } from "./types.js";

// Two copies of one function can differ by this much for a whole run, by where the compiler happened to put them.
const LEAST_DIFFERENCE = 1.1;
// A row whose best round is this much faster than its worst was disturbed.
const WIDE_RANGE = 1.5;

/** How many times as fast `a` is as `b`. Undefined where that is too close to call. */
export function advantage(a: Row, b: Row): number | undefined {
  const [[aLow, aHigh], [bLow, bHigh]] = [a, b].map((row) => (row.ratio ? row.ratioRange : speedRange(row)));
  const factor = a.ratio ? a.ratio / b.ratio : a.movesPerSecond / b.movesPerSecond;
  const isClose = (aLow <= bHigh && bLow <= aHigh) || Math.max(factor, 1 / factor) < LEAST_DIFFERENCE;
  return isClose ? undefined : factor;
}

function versus(subject: string, a: Row, object: string, b: Row): string {
  if (a.overflowed)
    return `${subject} overflows the stack${b.overflowed ? "" : `, while ${object} does not`}`;
  if (b.overflowed) return `${subject} keeps going, while ${object} overflows the stack`;
  const factor = advantage(a, b);
  if (factor === undefined) return `${subject} is too close to call against ${object}`;
  return factor > 1
    ? `${subject} is ${rounded(factor, 2)} times as fast as ${object}`
    : `${subject} takes ${rounded(1 / factor, 2)} times as long as ${object}`;
}

function times(...rows: Row[]): string {
  if (rows.some(({ overflowed }) => overflowed)) return "";
  return ` (${rows.map(timeInWords).join(" against ")}${rows.some((row) => row.projected) ? ", projected" : ""})`;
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
  const [trick, unrolled, blocks] = ["bit trick", "unrolled recursion", "hanoi-wasm bytes"].map((name) =>
    rows.find((row) => row.name === name),
  );
  const beside = (subject: string, row: Row): string =>
    versus(subject, row, "textbook recursion", recursion) + times(row, recursion);
  const besideBoth = (subject: string, row: Row, again: string): string =>
    beside(subject, row) +
    (trick && !row.overflowed ? `, and ${versus(again, row, "the bit trick", trick)}` : "");
  const alone = recursion.overflowed ? "overflows the stack" : `was timed alone${times(recursion)}`;
  const yours = rows.filter(({ kind }) => kind === "yours");
  const [best, next] = [...yours].sort((a, b) => b.movesPerSecond - a.movesPerSecond);
  const sentences = [
    trick && beside("the iterative bit trick", trick),
    unrolled && besideBoth("unrolled recursion", unrolled, "it"),
    blocks && besideBoth("this library, which copies ready blocks,", blocks, "it"),
    ...yours.map((row) => beside(`your ${row.name}`, row)),
    next && versus(`your ${best.name}`, best, `your ${next.name}`, next),
  ].filter((sentence) => typeof sentence === "string");
  const [
    first = `textbook recursion ${rows.length > 1 ? `is the baseline${times(recursion)}` : alone}`,
    ...rest
  ] = sentences;
  return [
    `For ${counted(recursion.disks, "disk")}, ${first}.`,
    ...rest.map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`),
  ];
}

/** What a reader of these rows should be warned of. */
export function cautions(rows: readonly Row[]): string[] {
  const isWide = (row: Row): boolean => speedRange(row)[1] > WIDE_RANGE * speedRange(row)[0];
  return [
    ...(rowsToAnswer(rows).some(isWide)
      ? ["The machine was busy: some ranges are wide. Run it again when the machine is idle."]
      : []),
    ...(rows.some(({ projected }) => projected)
      ? [
          `${PROJECTED_MARK} marks a time that is projected from the tower's opening moves, at its full depth.`,
        ]
      : []),
  ];
}
