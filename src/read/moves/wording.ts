// What stands round a link in most of its lines, and which of the numbers there are the disk and the step.

import { unicodePattern } from "../../text/unicode-pattern.js";
import type { Line, Match, Token } from "../types.js";
import { SUMMARY } from "../words.js";
import { isNamedDisk, type Link, labelOf, ranked } from "./link.js";

const WORD = unicodePattern(String.raw`^\p{L}`);

/** A line with one use of the link, whose first label is at `left`. */
export interface Sample {
  readonly line: Line;
  readonly left: number;
}

/** The shapes of the tokens before and after the link, and where the numbers stand, counted from its first label. */
interface Form {
  readonly head: readonly string[];
  readonly tail: readonly string[];
  readonly disk?: number;
  readonly step?: number;
}

// A separator between two moves belongs to neither.
const LEADING = /^(?:[,;.|。、](?: |$))+/;
const TRAILING = /(?:(?:^| )[,;.|。、])+$/;
// The shapes of "3.", "### Step 3:" and "Phase 2b -" at the start of a line.
const NUMBERING = /^(?:# )*(?:[a-z]+ )?# (?:[a-z] )?[:.)–—-] /;
const USUAL_MOST_DISKS = 64;
const LONGEST_PART = 40;
// More words than this after a move that stands alone make it a sentence about a move.
const LONGEST_TAIL = 4;

const keyOf = (tokens: readonly Token[]): string => tokens.map(({ shape }) => shape).join(" ");
const shapesOf = (key: string): string[] => (key ? key.split(" ") : []);
const headOf = ({ line, left }: Sample): string =>
  keyOf(line.tokens.slice(Math.max(0, left - LONGEST_PART), left)).replace(LEADING, "");
const numbersIn = (shapes: readonly string[]): number => shapes.filter((shape) => shape === "#").length;

export class Wording {
  readonly link: Link;
  readonly #width: number;
  readonly #disks: number | undefined;
  readonly #mostDisks: number;
  /** The most frequent first. With none, each move is worded in its own way. */
  readonly #forms: Form[];
  /** Every line says "1 disks", so that is how a move is worded. */
  readonly #mayBePlural: boolean;
  readonly #summaries: ReadonlySet<string>;

  constructor(link: Link, samples: readonly Sample[], disks: number | undefined) {
    this.link = link;
    this.#width = link.between.length + 2;
    this.#disks = disks;
    this.#mostDisks = disks === undefined ? USUAL_MOST_DISKS : 2 * disks + 2;
    this.#mayBePlural = samples.every(({ line }) => /\b1 \w+s\b/.test(line.text));
    const heads = samples.map(headOf);
    // A trace's call names the spare peg as well, as in "1 disk from A to C via B".
    const isCall = ({ line: { tokens }, left }: Sample): boolean =>
      tokens[left + this.#width]?.kind === "word" && tokens[left + this.#width + 1]?.kind === "upper";
    const hasCalls = !samples.every(isCall);
    this.#summaries = new Set(
      heads.filter((_, at) => this.#isSummary(samples[at]) || (hasCalls && isCall(samples[at]))),
    );
    const counts = ranked(heads.filter((head) => !this.#summaries.has(head)));
    // A prompt makes the first of two or three moves look unlike the rest.
    const fits = (head: string): number => heads.filter((other) => other.endsWith(head)).length;
    const usual = counts.filter(([head, count]) => count > 1 || (counts[0][1] < 2 && fits(head) > 1));
    const covered = heads.filter((other) => usual.some(([head]) => other.endsWith(head))).length;
    this.#forms = (covered * 2 > counts.length ? usual : []).map(([head]) =>
      this.#formOf(
        shapesOf(head),
        samples.filter((_, index) => heads[index].endsWith(head)),
      ),
    );
  }

  #isSummary({ line: { text, tokens }, left }: Sample): boolean {
    return (
      !this.#mayBePlural &&
      SUMMARY.test(text.slice(Math.max(0, tokens[left].start - 200), tokens[left].start))
    );
  }

  /** The tail that most of the samples share, if they share one. */
  #usualTail(samples: readonly Sample[]): string[] {
    const tails = samples.map(({ line, left }) =>
      keyOf(line.tokens.slice(left + this.#width, left + this.#width + LONGEST_PART)).replace(TRAILING, ""),
    );
    const [[key, count]] = ranked(tails);
    return count > 1 && count * 2 >= samples.length ? shapesOf(key) : [];
  }

  /** Where the numbers stand: those before the second peg, the nearest to the first peg first, and then the others. */
  #numberColumns(head: readonly string[], tail: readonly string[]): number[] {
    const distance = (at: number): number => (at < this.#width ? Math.abs(at) : at + LONGEST_PART);
    const shapes = [...head, "", ...this.link.between, "", ...tail];
    return shapes
      .map((_, index) => index - head.length)
      .filter((at) => shapes[at + head.length] === "#")
      .sort((a, b) => distance(a) - distance(b));
  }

  #formOf(head: readonly string[], samples: readonly Sample[]): Form {
    const tail = this.#usualTail(samples);
    const columns = this.#numberColumns(head, tail);
    const [{ line, left }] = samples;
    const values = (at: number): number[] =>
      samples.map((sample) => +sample.line.tokens[sample.left + at]?.text);
    const countsUp = (at: number): boolean =>
      values(at).filter((value, index, all) => value === all[index - 1] + 1).length >
      0.6 * (samples.length - 1);
    const varies = (at: number): boolean =>
      new Set(values(at)).size > 1 &&
      values(at).filter((value) => value <= this.#mostDisks).length > samples.length / 2;
    const others = columns.filter((at) => !countsUp(at));
    const disk =
      columns.find((at) => line.tokens[left + at] && isNamedDisk(line.tokens, left + at)) ??
      this.#diskInBrackets(samples[0]) ??
      others.find(varies) ??
      others.find((at) => at < 0 && this.#standsAsDisk(line.tokens, left + at, left));
    return { head, tail, disk, step: columns.findLast((at) => at !== disk && countsUp(at)) };
  }

  /**
   * Whether a number that never changes is a disk all the same, as where a program prints N for n. It is if it
   * stands where a disk does: before "from", or at the start of the move, or as the tower's size just before the pegs.
   */
  #standsAsDisk(tokens: readonly Token[], at: number, left: number): boolean {
    if (!(+tokens[at].text <= this.#mostDisks) || /^(?:[/=]|of)$/.test(tokens[at - 1]?.shape ?? ""))
      return false;
    const isBeforePeg = tokens.slice(at + 1, left).every(({ kind }) => kind === "mark");
    const opensLine = tokens.slice(0, at).every(({ kind, shape }) => kind === "mark" || shape === "move");
    const isSize =
      +tokens[at].text === this.#disks &&
      this.#disks > 1 &&
      left - at <= 3 &&
      !/s$/.test(tokens[at + 1].shape);
    return isSize || tokens[at + 1].cue === "from" || (isBeforePeg && opensLine);
  }

  /** In "[1, 0, 2]" the first number is the disk, whatever the others are. */
  #diskInBrackets({ line: { tokens }, left }: Sample): number | undefined {
    const at = 1 - this.#width;
    return this.link.place?.index === 1 &&
      this.link.place.length === 3 &&
      /[[(]/.test(tokens[left + at - 1]?.shape ?? "")
      ? at
      : undefined;
  }

  /** Whether a line with this head is so unlike the usual moves that it only speaks of one, or is a damaged one. */
  #isUnlike(usual: Form, { line, left }: Sample, head: readonly string[]): boolean {
    const next = line.tokens[left + this.#width];
    const words = usual.head.filter((shape) => WORD().test(shape));
    const isBareTriple =
      !head.some((shape) => WORD().test(shape)) && this.#diskInBrackets({ line, left }) !== undefined;
    const isForeign =
      2 * words.filter((word) => head.includes(word)).length <= words.length &&
      !(isBareTriple && words.length > 0);
    const runsOn = next?.kind === "word" && next.shape !== usual.tail[0];
    const lacksNumber =
      head.length === usual.head.length &&
      usual.head.every((shape, at) => shape === "#" || shape === head[at]);
    const ownNumbers = numbersIn(shapesOf(head.join(" ").replace(NUMBERING, "")));
    return isForeign || runsOn || lacksNumber || ownNumbers > Math.max(1, numbersIn(usual.head));
  }

  /** A form for a line that fits none. Undefined where the line is no move. */
  #ownForm(sample: Sample): Form | undefined {
    const { line, left } = sample;
    const { tokens } = line;
    const right = left + this.#width - 1;
    const head = shapesOf(headOf(sample));
    const after = tokens.slice(right + 1);
    const [usual] = this.#forms;
    const hasKnownPegs = [tokens[left], tokens[right]].every((token) => this.link.labels.has(labelOf(token)));
    if (!hasKnownPegs || this.#isSummary(sample) || this.#summaries.has(head.join(" "))) return undefined;
    const isSentence =
      after.filter(({ kind }) => kind !== "mark").length > (after[0]?.shape === "," ? 2 : LONGEST_TAIL);
    if (usual ? this.#isUnlike(usual, sample, head) : isSentence) return undefined;
    const named = tokens.findLastIndex((_, at) => at < right && at !== left && isNamedDisk(tokens, at));
    const end = after.findIndex(({ kind }) => kind === "mark");
    const tail = after.slice(0, end < 0 ? undefined : end).map(({ shape }) => shape);
    return { head, tail, disk: named < 0 ? this.#diskInBrackets(sample) : named - left };
  }

  matchOf(sample: Sample): Match | undefined {
    const {
      line: { tokens },
      left,
    } = sample;
    const fitting = this.#forms.filter(({ head }) =>
      head.every((shape, at) => tokens[left - head.length + at]?.shape.endsWith(shape)),
    );
    const form = fitting.sort((a, b) => b.head.length - a.head.length)[0] ?? this.#ownForm(sample);
    if (!form || (left > form.head.length && this.#isSummary(sample))) return undefined;
    const right = left + this.#width - 1;
    let last = right;
    while (last - right < form.tail.length && tokens[last + 1]?.shape === form.tail[last - right]) last++;
    const field = (at: number | undefined): Token | undefined =>
      at === undefined || left + at > last ? undefined : tokens[left + at];
    const [from, to] = this.link.isReversed ? [tokens[right], tokens[left]] : [tokens[left], tokens[right]];
    const { start } = tokens[Math.max(0, left - form.head.length)];
    return { start, end: tokens[last].end, from, to, disk: field(form.disk), step: field(form.step) };
  }
}
