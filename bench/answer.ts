// The race's result in sentences, each worked out from the rows.
import { counted } from "../src/text/messages.js";
import { FILL, THREADS } from "./catalogue.js";
import { advantage, beats, disturbanceOf, hasFewRounds, isObscured } from "./comparison.js";
import { PROJECTED_MARK, rounded, secondsInWords, speedRange, timeInWords } from "./figures.js";
import type { Row } from "./types.js";

// A row whose best round is this much faster than its worst was disturbed.
const WIDE_RANGE = 1.5;
const TEXTBOOK = "textbook recursion";

/** The rows of one size. A contender that did not run is not found, and gets no sentence. */
interface Results {
  readonly recursion: Row;
  readonly yours: readonly Row[];
  named(name: string): Row | undefined;
}

type Sentences = (string | false | undefined)[];

function versus(subject: string, a: Row | undefined, object: string, b: Row | undefined): string | undefined {
  if (!a || !b) return undefined;
  if (a.overflowed)
    return `${subject} overflows the stack${b.overflowed ? "" : `, while ${object} does not`}`;
  if (b.overflowed) return `${subject} keeps going, while ${object} overflows the stack`;
  if (a.beatsFill)
    return `${subject} is faster than filling the buffer, so it cannot be writing its moves each time`;
  const factor = advantage(a, b);
  const times = `(${timeInWords(a)} against ${timeInWords(b)}${a.projected || b.projected ? ", projected" : ""})`;
  if (isObscured(a, b)) return `${subject} was not timed steadily enough to compare with ${object} ${times}`;
  if (factor === undefined) return `${subject} is too close to call against ${object} ${times}`;
  return factor > 1
    ? `${subject} is ${rounded(factor, 2)} times as fast as ${object} ${times}`
    : `${subject} takes ${rounded(1 / factor, 2)} times as long as ${object} ${times}`;
}

/** Beating the textbook is not beating recursion, so the first sentence says if another recursion does as well. */
function unrolledCaveat({ named, recursion }: Results): string {
  const trick = named("bit trick");
  const unrolled = named("unrolled recursion");
  if (!unrolled?.movesPerSecond || !trick || !beats(trick, recursion) || beats(trick, unrolled)) return "";
  const verb = beats(unrolled, trick) ? "beats it" : "keeps up with it";
  return `, but unrolled recursion ${verb} (${timeInWords(unrolled)})`;
}

function aboutCalls(results: Results): Sentences {
  const { named, recursion } = results;
  const trick = named("bit trick");
  const comparison = versus("the iterative bit trick", trick, TEXTBOOK, recursion);
  const callsCost = !recursion.overflowed && beats(trick, recursion);
  const caveat = unrolledCaveat(results);
  return [
    comparison && comparison + caveat,
    callsCost && "calls cost time: the textbook makes two for each move, and the loop makes none",
    versus(
      "recursion to one disk, with half the calls,",
      named("recursion to one disk"),
      TEXTBOOK,
      recursion,
    ),
    !caveat &&
      versus(
        "unrolled recursion, with an eighth of the calls,",
        named("unrolled recursion"),
        TEXTBOOK,
        recursion,
      ),
  ];
}

function aboutDoingLess({ named, recursion }: Results): Sentences {
  const simd = named("bit trick in SIMD");
  const memoised = named("memoised recursion");
  const library = named("hanoi-wasm bytes");
  const reusers = [memoised, library].filter((row) => row !== undefined);
  const reuseWins =
    reusers.length > 0 &&
    reusers.every((row) => beats(row, recursion) && beats(row, simd ?? named("bit trick")));
  return [
    versus("the bit trick in SIMD, on sixteen moves at once,", simd, TEXTBOOK, recursion),
    versus("memoised recursion", memoised, TEXTBOOK, recursion),
    versus("this library, once warm,", library, TEXTBOOK, recursion),
    reuseWins &&
      "reusing work wins, as a recursion or as a loop: the moves repeat, and copying them beats working them out",
  ];
}

function aboutFirstCalls({ named }: Results): Sentences {
  const firstCall = (name: string, label: string): string | [] => {
    const seconds = named(name)?.firstCallSeconds;
    return seconds ? `${label} ${secondsInWords(seconds)}` : [];
  };
  const ours = [
    firstCall("hanoi-wasm bytes", "this library takes"),
    firstCall(THREADS, "this library in threads takes"),
  ].flat();
  const peers = [
    firstCall("recursion", `${TEXTBOOK} takes`),
    firstCall("memoised recursion", "memoised recursion takes"),
    firstCall(FILL, "only filling a new buffer takes"),
  ].flat();
  const times = new Intl.ListFormat("en").format([...ours, ...peers]);
  return [ours.length > 0 && `as a first call, with loading and a new buffer, ${times}`];
}

function aboutConsumers({ named }: Results): Sentences {
  const feeding = (subject: string, name: string): string | undefined =>
    versus(
      `with a consumer for each move, ${subject}`,
      named(`${name} + consumer`),
      "recursion",
      named("recursion + consumer"),
    );
  return [
    feeding("the bit trick", "bit trick"),
    feeding("for…of over this library", "for…of"),
    feeding("this library's runs()", "runs()"),
  ];
}

function aboutYours({ yours, recursion }: Results): Sentences {
  const [best, next] = yours
    .filter(({ beatsFill }) => !beatsFill)
    .sort((a, b) => b.movesPerSecond - a.movesPerSecond);
  return [
    ...yours.map((row) => versus(`your ${row.name}`, row, TEXTBOOK, recursion)),
    next && versus(`your ${best.name}`, best, `your ${next.name}`, next),
  ];
}

/** The rows that a sweep is summed up by: the largest size that recursion solved whole, or else the last. */
export function rowsToAnswer(rows: readonly Row[]): Row[] {
  const whole = rows.filter(
    ({ name, projected, overflowed }) => name === "recursion" && !projected && !overflowed,
  );
  const { disks } = whole.sort((a, b) => a.disks - b.disks).at(-1) ?? rows[rows.length - 1];
  return rows.filter((row) => row.disks === disks);
}

export interface Answer {
  /** Says so if the machine was too busy to tell. */
  readonly warning: string | undefined;
  /** Recursion against iteration. */
  readonly headline: string;
  readonly details: readonly string[];
}

/** `rows` are of one size, with recursion first. */
export function answer(rows: readonly Row[]): Answer {
  const [recursion] = rows;
  const ran = rows.filter(({ unavailable }) => !unavailable);
  const results: Results = {
    recursion,
    yours: ran.filter(({ kind }) => kind === "yours"),
    named: (name) => ran.find((row) => row.name === name),
  };
  const sentences = [aboutCalls, aboutDoingLess, aboutFirstCalls, aboutConsumers, aboutYours]
    .flatMap((topic) => topic(results))
    .filter((sentence) => typeof sentence === "string");
  const alone = recursion.overflowed ? "overflows the stack" : `takes ${timeInWords(recursion)}`;
  const [first = `${TEXTBOOK} ${alone}`, ...rest] = sentences;
  return {
    warning: disturbanceOf(rows),
    headline: `For ${counted(recursion.disks, "disk")}, ${first}.`,
    details: rest.map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`),
  };
}

export function sentencesOf({ warning, headline, details }: Answer): string[] {
  return [warning ?? [], headline, details].flat();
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
      `${PROJECTED_MARK} marks a time that is projected from the tower's first moves, at its full depth.`,
    rows.some(({ name }) => name === THREADS) &&
      "Threads always fill a new buffer, so their time and their ratio are those of a first call.",
  ].filter((caution) => caution !== false);
}

export const METHOD =
  "A time is the median of warm rounds, and a ratio is to recursion. A first call starts cold, loads what it needs, and allocates its buffer.";
