// Groups moves into runs, by how their lines are set. It decides nothing about the answer.
import type { Conventions } from "../moves/matcher.js";
import type { Match, PlacedLine } from "../types.js";
import { NEGATION, OMITS } from "../words.js";
import { Labels, type Place } from "./labels.js";
import {
  type Mention,
  mentionOf,
  PLAIN,
  pegsStart,
  type Setting,
  settingOf,
  speaks,
  wordsOf,
} from "./mention.js";

// Only the lines near a move bear on it, so of a longer gap the middle is dropped.
const LONGEST_GAP = 128;
const MAX_WORDINGS = 64;
const FINAL = /\bfinal (?:answer|solution|list|moves|sequence)\b/i;
/** A fence, or a bracket that opens or closes a list in code. */
const BOUNDARY = /^\s*(?:```|~~~|\][^,]*$|\[\s*$)|\w{2} ?=\s*\[?\s*$/;

/** Moves that are set alike with nothing between them, or that are numbered in sequence. */
export interface Run {
  readonly moves: Mention[];
  /** How many moves it has, which for a list that has been played is more than are kept. */
  length: number;
  /** Whether the text ends in the middle of its next move. */
  isCutOff?: boolean;
  readonly place: Place;
  /** Whether the break above it is one that an answer may begin at. */
  readonly mayBeginAnswer: boolean;
}

/** What a move is to the runs so far. */
export interface Arrival {
  readonly mention: Mention;
  /** Undefined if it carries on the latest run. */
  readonly newRun: Run | undefined;
}

export const isBoundary = ({ line }: PlacedLine): boolean => !line.position && BOUNDARY.test(line.text);

/** A move in words of its own, with no disk's number and no step number, may only be speaking of one. */
export function mayBeRemark(mention: Mention): boolean {
  const { match, step, line } = mention;
  return !match.disk && step === undefined && wordsOf(mention) !== "" && !NEGATION.test(line.text);
}

/** Moves that the text hands in as its answer are no mere repeat, even if an earlier list has them too. */
export function isCalledFinal({ moves, length }: Run): boolean {
  return length > 1 && (moves[0]?.above ?? []).slice(-2).some(({ line }) => FINAL.test(line.text));
}

function isApart({ above, blanks, conventions }: Mention): boolean {
  return blanks > conventions.spacing || above.some((placed) => placed.blanks > conventions.spacing);
}

function isInterrupted({ above, conventions }: Mention): boolean {
  return above.some((placed) => speaks(placed.line, conventions) || isBoundary(placed));
}

function isSetAlike(previous: Mention, next: Mention): boolean {
  const { style, isHeading } = previous.setting;
  if (style === next.setting.style) return true;
  if (previous.number === next.number) return !isHeading;
  // A prompt may stand before the first move.
  return (
    style === PLAIN && settingOf(previous.line.text.slice(previous.match.start)).style === next.setting.style
  );
}

/** The number in the nearest numbered line above a move, with that line's style. */
function sectionOf({ above }: Mention): Setting | undefined {
  return above.map(({ line }) => settingOf(line.text)).findLast(({ number }) => number !== undefined);
}

/** Joins lone moves under headings that are numbered in sequence, such as "Step 1" and "Step 2". */
export function withNumberedSections(runs: readonly Run[]): Run[] {
  const sections = runs.map(({ length, moves, place }) =>
    length === 1 && place === "elsewhere" ? sectionOf(moves[0]) : undefined,
  );
  const joined: Run[] = [];
  for (const [index, run] of runs.entries()) {
    const before = sections[index - 1];
    const own = sections[index];
    const latest = joined[joined.length - 1];
    const isNext = before && own?.style === before.style && own.number === (before.number as number) + 1;
    if (isNext && isSetAlike(runs[index - 1].moves[0], run.moves[0]))
      latest.length = latest.moves.push(run.moves[0]);
    else joined.push(run.length === 1 ? { ...run, moves: [...run.moves] } : run);
  }
  return joined;
}

export class RunFinder {
  /** The lines since the latest move. */
  gap: PlacedLine[] = [];
  latest: Mention | undefined;
  /** How many moves the latest run has. */
  runLength = 0;
  readonly labels = new Labels();
  #runStart: Mention | undefined;
  readonly #isInTag: boolean;
  readonly #wordings = new Set<string>();

  constructor(isInTag: boolean) {
    this.#isInTag = isInTag;
  }

  addLine(placed: PlacedLine): void {
    if (!placed.line.position) this.labels.readLine(placed.line.text, placed.number);
    if (this.gap.push(placed) > LONGEST_GAP) this.gap.splice(LONGEST_GAP / 4, LONGEST_GAP / 2);
  }

  addMove(placed: PlacedLine, conventions: Conventions): Arrival {
    const place = this.#placeOf(placed);
    const mention = mentionOf(placed, this.gap, conventions, place === "opens a labelled list");
    const previous = this.latest;
    const isJoined = previous !== undefined && place === "elsewhere" && this.#isJoined(previous, mention);
    if (this.#wordings.size < MAX_WORDINGS && mayBeRemark(mention)) this.#wordings.add(wordsOf(mention));
    const mayBeginAnswer =
      !isJoined && (!previous || place !== "elsewhere" || this.#mayBeginAnswer(previous, mention));
    this.gap = [];
    this.latest = mention;
    this.runLength = isJoined ? this.runLength + 1 : 1;
    if (!isJoined) this.#runStart = mention;
    return { mention, newRun: isJoined ? undefined : { moves: [], length: 0, place, mayBeginAnswer } };
  }

  #placeOf({ line, number }: PlacedLine): Place {
    const text = line.position ? "" : line.text;
    const start = pegsStart(line.match as Match);
    return this.labels.readMove(text.slice(0, start), text.slice(start), number);
  }

  #isJoined(previous: Mention, next: Mention): boolean {
    // A move that takes back the one right above it must not pass for its summary.
    const touches = next.above.length === 0 && !isApart(next);
    if (!isSetAlike(previous, next)) return touches && NEGATION.test(next.line.text.slice(0, next.match.end));
    if (previous.step !== undefined && next.step === previous.step + 1) return true;
    if (isApart(next) || isInterrupted(next)) return false;
    return !this.#isNextTower(next) && !this.#isNewlyWorded(previous, next);
  }

  /** A program may print each size on one line, and a tower takes twice the moves of the one before, and one more. */
  #isNextTower(next: Mention): boolean {
    return (
      next.pieces === 2 * this.runLength + 1 && next.match.from?.text === this.#runStart?.match.from?.text
    );
  }

  #isNewlyWorded(previous: Mention, next: Mention): boolean {
    if (previous.number === next.number || !mayBeRemark(next) || this.#wordings.has(wordsOf(next)))
      return false;
    // The first move's words may be those of a prompt.
    return this.runLength > 1 || wordsOf(previous) === "";
  }

  /** A change of style alone must not hide a wrong first move. Within a tag or a list's brackets it takes a paragraph. */
  #mayBeginAnswer(previous: Mention, next: Mention): boolean {
    if (isApart(next) || next.above.some(isBoundary)) return true;
    if (this.#isInTag || this.labels.isInList || next.above.some(({ line }) => OMITS().test(line.text)))
      return false;
    return isInterrupted(next) || previous.setting.isHeading || this.#isNextTower(next) || this.runLength > 1;
  }
}
