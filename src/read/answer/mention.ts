// A move where it stands in the text, and how its line is set.
import { unicodePattern } from "../../text/unicode-pattern.js";
import { type Conventions, statementOf } from "../moves/matcher.js";
import type { Line, Match, PlacedLine } from "../types.js";
import { PEG, PILE, SEVERAL_DISKS, SUMMARY } from "../words.js";

const HEADING = /^\s*(?:#+ |\/\/|\*\*.*\*\*\W*$)|[:：][\s*]*$/u;
const LONGEST_HEADING = 400;
const PEG_WORD = new RegExp(`^${PEG}$`);
// As in "Move the disk", not counting the words for a disk, a peg, "from" and "to".
const WORDS_OF_A_MOVE = 2;
const ENDS_IN_COLON = /[:：][\s*]*$/;
const IN_STRING = /\w\(f?["'`][^"'`]*$/;
const PEG_CONTENTS = new RegExp(`${PEG} ?\\w\\W*:\\W*\\[\\d+, ?$`, "i");
const BULLET = /^\s*[-*•+] /;
// As in "3.", "Step 3:" and "**Phase 2b** -".
const NUMBERING = unicodePattern(
  String.raw`^[\s#*]*(?:(\d+)[.)][ *]|\p{L}+ (\d+)[a-z]?[\s*]*(?:[:.)–—]|- |$))`,
);

export interface Setting {
  /** Equal for lines that are set alike: as a heading, with a bullet at one depth, with a number, or plain. */
  readonly style: string;
  readonly isHeading: boolean;
  /** The number that the line opens with. */
  readonly number: number | undefined;
}

export interface Mention extends PlacedLine {
  readonly match: Match;
  readonly setting: Setting;
  /** Its number in the list. */
  readonly step: number | undefined;
  /** The other lines since the move before. */
  readonly above: readonly PlacedLine[];
  /** What is usual in that part of the text. */
  readonly conventions: Conventions;
  readonly opensLabelledList: boolean;
  /** It has the place of a move that the line cache played, and the wording of an earlier one. */
  readonly isStandIn?: boolean;
}

export const PLAIN = "";

export function settingOf(text: string): Setting {
  const isHeading = text.length < LONGEST_HEADING && HEADING.test(text);
  const numbering = NUMBERING().exec(text);
  const lead = numbering ? numbering[0].trim().replace(/\d+[a-z]?/, "#") : (BULLET.exec(text)?.[0] ?? PLAIN);
  const number = numbering ? Number(numbering[1] ?? numbering[2]) : undefined;
  return { style: isHeading ? `heading ${lead}` : lead, isHeading, number };
}

export function mentionOf(
  placed: PlacedLine,
  above: readonly PlacedLine[],
  conventions: Conventions,
  opensLabelledList: boolean,
): Mention {
  const { line, number, blanks, pieces } = placed;
  const match = line.match as Match;
  const setting = settingOf(line.text);
  // In "Disk 1: A -> C" the opening number is no step.
  const firstNumber =
    setting.number === undefined ? undefined : line.tokens.find(({ kind }) => kind === "number");
  const isPartOfMove = [match.disk, match.from, match.to].some(
    (field) => field?.start === firstNumber?.start,
  );
  const step = match.step ? Number(match.step.text) : isPartOfMove ? undefined : setting.number;
  return { line, number, blanks, pieces, match, setting, step, above, conventions, opensLabelledList };
}

/** Where the first of its pegs stands. */
export function pegsStart({ from, to }: Match): number {
  return Math.min(to.start, from?.start ?? Infinity);
}

/** A move that names no disk may be of any. */
export function isSameMove({ match: a }: Mention, { match: b }: Mention): boolean {
  const isSameDisk = !a.disk || !b.disk || a.disk.text === b.disk.text;
  return isSameDisk && a.from?.text === b.from?.text && a.to.text === b.to.text;
}

/** The words that a move is put in, without those of a remark after it. */
export function wordsOf({ line, match }: Mention): string {
  return statementOf(line.tokens.filter(({ start }) => start < match.end));
}

/** Whether a move stands inside a sentence, which has more words than it takes to give a move. */
export function isSentenceAbout({ line }: PlacedLine): boolean {
  const words = line.tokens.filter(({ kind, cue, isPeg }) => kind === "word" && !cue && !isPeg);
  const prompt = line.tokens.findLast(
    ({ shape, start }) => /[:?]/.test(shape) && start < pegsStart(line.match as Match),
  );
  const ownWords = words.filter(({ start, shape }) => start > (prompt?.start ?? -1) && !PEG_WORD.test(shape));
  return ownWords.length > (/\.\s*$/.test(line.text) ? WORDS_OF_A_MOVE : 2 * WORDS_OF_A_MOVE);
}

export function isAboutSeveralDisks({ text }: Line): boolean {
  const head = text.slice(0, 200);
  return SUMMARY.test(head) || SEVERAL_DISKS.test(head);
}

/** Whether a move that stands alone is none after all: it is code, or a peg's disks, or of a whole pile, or a heading. */
export function isOnlyMentioned({ line, match }: Mention): boolean {
  const before = line.text.slice(0, pegsStart(match));
  const isOfPile = isAboutSeveralDisks({ ...line, text: before }) || PILE.test(before);
  return (
    IN_STRING.test(before) ||
    PEG_CONTENTS.test(before) ||
    (!match.disk && (isOfPile || ENDS_IN_COLON.test(line.text)))
  );
}

/** Whether a reader would stop at a line. Positions, rules and what a program prints after every move say nothing. */
export function speaks({ position, tokens }: Line, conventions: Conventions): boolean {
  return (
    !position && tokens.some(({ kind }) => kind !== "mark") && !conventions.recurring.has(statementOf(tokens))
  );
}
