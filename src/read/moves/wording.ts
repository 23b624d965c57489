// What stands round a link in most of its lines, and which of the numbers there are the disk and the step.

import { unicodePattern } from "../../text/unicode-pattern.js";
import type { Line, Match, Token } from "../types.js";
import { SUMMARY } from "../words.js";
import { isNamedDisk, type Link, labelOf, ranked } from "./links.js";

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

// What parts one move from the next is no part of either.
const LEADING = /^(?:[,;.|。、](?: |$))+/;
const TRAILING = /(?:(?:^| )[,;.|。、])+$/;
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
  readonly #mostDisks: number;
  /** The most frequent first. With none, each move is worded in its own way. */
  readonly #forms: Form[];
  /** Every line says "1 disks", so that is how a move is worded. */
  readonly #mayBePlural: boolean;
  readonly #summaries: ReadonlySet<string>;

  constructor(link: Link, samples: readonly Sample[], mostDisks: number) {
    this.link = link;
    this.#width = link.between.length + 2;
    this.#mostDisks = mostDisks;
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

  #formOf(head: readonly string[], samples: readonly Sample[]): Form {
    const width = this.#width;
    const tails = samples.map(({ line, left }) =>
      keyOf(line.tokens.slice(left + width, left + width + LONGEST_PART)).replace(TRAILING, ""),
    );
    const [[key, count]] = ranked(tails);
    const tail = count > 1 && count * 2 >= samples.length ? shapesOf(key) : [];
    const columns = [...head, "", ...this.link.between, "", ...tail]
      .flatMap((shape, index) => (shape === "#" ? [index - head.length] : []))
      .sort(
        (a, b) => (a < width ? Math.abs(a) : a + LONGEST_PART) - (b < width ? Math.abs(b) : b + LONGEST_PART),
      );
    const [{ line, left }] = samples;
    const values = (at: number): number[] =>
      samples.map((sample) => +sample.line.tokens[sample.left + at]?.text);
    const countsUp = (at: number): boolean =>
      values(at).filter((value, index, all) => value === all[index - 1] + 1).length >
      0.6 * (samples.length - 1);
    const varies = (at: number): boolean =>
      new Set(values(at)).size > 1 &&
      values(at).filter((value) => value <= this.#mostDisks).length > samples.length / 2;
    const disk =
      columns.find((at) => line.tokens[left + at] && isNamedDisk(line.tokens, left + at)) ??
      this.#diskInBrackets(samples[0]) ??
      columns.find((at) => !countsUp(at) && varies(at));
    return { head, tail, disk, step: columns.findLast((at) => at !== disk && countsUp(at)) };
  }

  /** In "[1, 0, 2]" the first number is the disk, whatever the others are. */
  #diskInBrackets({ line: { tokens }, left }: Sample): number | undefined {
    const at = 1 - this.#width;
    return this.link.place === "1/3" && /[[(]/.test(tokens[left + at - 1]?.shape ?? "") ? at : undefined;
  }

  /** A form for a line that fits none. Undefined where the line only speaks of a move, or is a damaged one. */
  #ownForm(sample: Sample): Form | undefined {
    const {
      line: { tokens },
      left,
    } = sample;
    const head = shapesOf(headOf(sample));
    const after = tokens.slice(left + this.#width);
    const usual = this.#forms[0]?.head;
    const isKnown = [tokens[left], tokens[left + this.#width - 1]].every((token) =>
      this.link.labels.has(labelOf(token)),
    );
    if (!isKnown || this.#isSummary(sample) || this.#summaries.has(head.join(" "))) return undefined;
    if (
      after.filter(({ kind }) => kind !== "mark").length > (after[0]?.shape === "," ? 2 : LONGEST_TAIL) &&
      !usual
    )
      return undefined;
    if (usual) {
      const words = usual.filter((shape) => WORD().test(shape));
      const isForeign = 2 * words.filter((word) => head.includes(word)).length <= words.length;
      const runsOn = after[0]?.kind === "word" && after[0].shape !== this.#forms[0].tail[0];
      const lacksNumber =
        head.length === usual.length && usual.every((shape, at) => shape === "#" || shape === head[at]);
      if (isForeign || runsOn || lacksNumber || numbersIn(head) > Math.max(1, numbersIn(usual)))
        return undefined;
    }
    const named = tokens.findLastIndex(
      (_, at) => at < left + this.#width - 1 && at !== left && isNamedDisk(tokens, at),
    );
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
