// Finds the moves in lines: by the caller's template, or else by the links that it has learnt from a window of them.

import { unicodePattern } from "../../text/unicode-pattern.js";
import type { Tokenizer } from "../lines/tokens.js";
import type { Line, PlacedLine, ReadOptions, Span } from "../types.js";
import { findLinks } from "./find-links.js";
import { matchDiskAndTarget } from "./implied-pegs.js";
import { type Link, ranked, usesIn } from "./link.js";
import { type Sample, Wording } from "./wording.js";

const MAX_CACHED = 2048;
// What may part two moves on a line. A full stop does so only right after the first.
const SEPARATOR = /^\s*\.|[\])},;|。、，]/g;
const COMMENT = /^\s*(?:#|\/\/) /;
const CLOSING = unicodePattern(String.raw`^[^\s\p{L}\d([{]*`);

/** The mark that stands once from one move's end to the next one's, if a mark does. */
export function markBetween(text: string, first: Span, second: Span): string | undefined {
  const period = text.slice(first.end, second.end);
  const marks = text
    .slice(first.end, second.start)
    .match(SEPARATOR)
    ?.map((mark) => mark.trim());
  return marks?.find((mark) => period.indexOf(mark) === period.lastIndexOf(mark));
}

export function splitAfter(text: string, mark: string): string[] {
  const pieces = text.split(mark).map((piece, index, all) => (index < all.length - 1 ? piece + mark : piece));
  return pieces.filter((piece) => piece.trim());
}

/** The words of a line, which stay the same each time that one print statement writes it. */
export function statementOf(tokens: Line["tokens"]): string {
  const words = tokens.filter(({ kind, isPeg }) => kind === "word" && !isPeg).map(({ shape }) => shape);
  return words.join(" ");
}

/** What is usual among a text's moves. */
export interface Conventions {
  /** What the moves call the pegs. */
  readonly labels: ReadonlySet<string>;
  /** The statements of the lines that stand between most moves. */
  readonly recurring: ReadonlySet<string>;
  /** How many blank lines in a row part most moves. */
  readonly spacing: number;
}

function usualSpacing(lines: readonly PlacedLine[]): number {
  const spacings: number[] = [];
  let widest = 0;
  for (const { line, blanks } of lines) {
    widest = Math.max(widest, blanks);
    if (!line.match) continue;
    spacings.push(widest);
    widest = 0;
  }
  const between = spacings.slice(1).sort((a, b) => a - b);
  return between[(between.length - 1) >> 1];
}

export class Matcher implements Conventions {
  readonly labels = new Set<string>();
  readonly recurring = new Set<string>();
  spacing = 0;
  readonly #options: ReadOptions;
  readonly #tokenizer: Tokenizer;
  readonly #links: Link[] = [];
  /** One for each link. */
  readonly #wordings: Wording[] = [];
  readonly #cache = new Map<string, readonly Line[]>();

  constructor(options: ReadOptions, tokenizer: Tokenizer) {
    this.#options = options;
    this.#tokenizer = tokenizer;
  }

  /** Which link a line has, and where its uses begin. */
  #usesIn({ tokens }: Line): { index: number; lefts: number[] } | undefined {
    for (let index = 0; index < this.#links.length; index++) {
      const lefts = usesIn(tokens, this.#links[index]);
      if (lefts.length > 0) return { index, lefts };
    }
    return undefined;
  }

  /** Where the moves of a line stand, from one peg to the other. */
  spansIn(line: Line): Span[] {
    const { template } = this.#options;
    if (template) return template.spansIn(line.text);
    const use = this.#usesIn(line);
    if (!use) return [];
    const width = this.#links[use.index].between.length + 1;
    return use.lefts.map((left) => ({ start: line.tokens[left].start, end: line.tokens[left + width].end }));
  }

  /** A piece for each move of a line, and for whatever stands between two of them. */
  #split(line: Line): Line[] {
    const spans = line.match ? [] : this.spansIn(line);
    if (spans.length < 2) return [line];
    const { text } = line;
    const mark = markBetween(text, spans[0], spans[1]);
    const cuts = spans.slice(0, -1).map(({ end }, index) => {
      return end + (CLOSING().exec(text.slice(end, spans[index + 1].start))?.[0].length ?? 0);
    });
    const pieces = mark
      ? splitAfter(text, mark)
      : [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
    return ([] as Line[]).concat(...pieces.map((piece) => this.#split(this.#tokenizer.parse(piece))));
  }

  #matched(line: Line): Line {
    if (line.match) return line;
    if (this.#options.template) return this.#options.template.read(line);
    const use = this.#usesIn(line);
    const match =
      this.#links.length === 0
        ? matchDiskAndTarget(line.text)
        : use && this.#wordings[use.index].matchOf({ line, left: use.lefts[0] });
    return match ? { text: line.text, tokens: line.tokens, position: line.position, match } : line;
  }

  /** The pieces of a line, each with its move if it has one. */
  read(line: Line): readonly Line[] {
    let pieces = line.match ? [line] : this.#cache.get(line.text);
    if (!pieces) {
      pieces = this.#split(line).map((piece) => this.#matched(piece));
      if (this.#cache.size < MAX_CACHED && line.text.length < 256) this.#cache.set(line.text, pieces);
    }
    return pieces;
  }

  #findNewLinks(lines: readonly Line[]): Link[] {
    const known = this.#links;
    const linksOf = (tokens: Line["tokens"][]): Link[] =>
      findLinks(tokens, known, this.#options.pegs, this.#tokenizer.names);
    // Comments hold the list only where nothing else does.
    const links = linksOf(lines.map(({ text, tokens }) => (COMMENT.test(text) ? [] : tokens)));
    const needsComments = links.length === 0 && lines.some(({ text }) => COMMENT.test(text));
    return (needsComments ? linksOf(lines.map(({ tokens }) => tokens)) : links).slice(known.length);
  }

  /** Adds the links of these lines to those that it knows. With forms, it also learns what stands round them. */
  learnLinks(lines: readonly Line[], withForms = true): void {
    if (this.#options.template) return;
    const free = lines.filter(({ match }) => !match);
    const links = this.#findNewLinks(free);
    if (links.length === 0) return;
    this.#links.push(...links);
    this.#cache.clear();
    const samples = new Map(links.map((link): [Link, Sample[]] => [link, []]));
    for (const line of withForms ? free : []) {
      for (const piece of this.#split(line)) {
        const use = this.#usesIn(piece);
        if (use) samples.get(this.#links[use.index])?.push({ line: piece, left: use.lefts[0] });
      }
    }
    for (const [link, own] of samples) this.#wordings.push(new Wording(link, own, this.#options.disks));
  }

  /** Learns what is usual among these lines, which have been matched. */
  learnConventions(lines: readonly PlacedLine[]): void {
    const moves = lines.filter(({ line }) => line.match);
    for (const { line } of moves)
      for (const peg of [line.match?.from, line.match?.to])
        if (peg && this.labels.size < 64) this.labels.add(peg.text);
    const others = lines.filter(({ line }) => !line.match && !line.position);
    for (const [statement, count] of ranked(others.map(({ line }) => statementOf(line.tokens)))) {
      const recurs = count >= Math.max(3, 0.4 * moves.length) || (count > 1 && count >= moves.length - 1);
      if (recurs && moves.length > 1 && this.recurring.size < 64) this.recurring.add(statement);
    }
    if (moves.length > 1) this.spacing = usualSpacing(lines);
  }
}
