// How much other text looks like a move: whether it holds half of one, or is nearly one.

import { unicodePattern } from "../../text/unicode-pattern.js";
import { isNamedDisk, labelOf } from "../moves/link.js";
import { statementOf } from "../moves/matcher.js";
import type { Line, Match, Token } from "../types.js";
import { ADDITION, MOVES_AGAIN, NEGATION, NO_TOTAL, ORDER, SUMMARY, TOTAL } from "../words.js";

const WORD_OR_ARROW = unicodePattern(String.raw`\p{L}|->|<-`);
const LETTER = unicodePattern(String.raw`\p{L}`);

type Tokens = readonly Token[];
type Labels = ReadonlySet<string>;

export const isWord = ({ kind }: Token): boolean => kind === "word";
export const promptOf = ({ tokens, match }: Line): Tokens =>
  tokens.filter(({ end }) => end <= (match?.start ?? 0));
export const remarkOf = ({ tokens, match }: Line): Tokens =>
  tokens.filter(({ start }) => match && start >= match.end);

/** The words of a move, without its prompt and its remark. */
export function ownWordsOf({ tokens, match }: Line): string {
  const { start, end } = match as Match;
  return statementOf(tokens.filter((token) => token.start >= start && token.end <= end));
}

export function totalIn(text: string): number | undefined {
  const found = text.length > 200 || NO_TOTAL.test(text) ? null : TOTAL.exec(text);
  return found ? Number((found[1] ?? found[2]).replaceAll(",", "")) : undefined;
}

/** Compares other text with a line that is a move. */
export class MoveModel {
  readonly #line: Line;
  readonly #labels: Labels;
  readonly #tokens: Tokens;
  readonly #link: readonly string[];
  readonly #isNumbered: boolean;

  constructor(line: Line, labels: Labels) {
    const { start, end, to, from = to } = line.match as Match;
    const within = (first: number, last: number): Tokens =>
      line.tokens.filter((token) => token.start >= first && token.end <= last);
    this.#line = line;
    this.#labels = labels;
    this.#tokens = within(start, end);
    this.#link = within(Math.min(from.end, to.end), Math.max(from.start, to.start)).map(({ shape }) => shape);
    this.#isNumbered = /^\d/.test(to.text);
  }

  #isLabel(token: Token | undefined): boolean {
    return (
      token !== undefined && this.#labels.has(token.text) && (token.kind === "number") === this.#isNumbered
    );
  }

  #shapes(tokens: Tokens): string[] {
    return tokens.map((token) => (this.#isLabel(token) && !this.#isNumbered ? "@" : token.shape));
  }

  /** A label with the link on one side. Where the link is only a mark or a space, a label without words. */
  #holdsHalf(tokens: Tokens): boolean {
    const link = this.#link;
    const hasLink = (at: number): boolean =>
      link.every((shape, index) => tokens[at + index]?.shape === shape);
    if (!link.some((shape) => WORD_OR_ARROW().test(shape))) return false;
    return tokens.some((token, at) => this.#isLabel(token) && (hasLink(at + 1) || hasLink(at - link.length)));
  }

  /** A move in the plainest wording, such as "A to C" or "peg 0 -> peg 2", that is not this line's own. */
  #holdsOtherMove(tokens: Tokens): boolean {
    const order = (label: string): number =>
      /^\d/.test(label) ? +label : label.toLowerCase().charCodeAt(0) - 97;
    const { to, from = to } = this.#line.match as Match;
    return tokens.some((source, at) => {
      const target = tokens
        .slice(at + 2, tokens[at + 2]?.kind === "word" ? at + 4 : at + 3)
        .find((token) => token.isPeg && token.kind === source.kind);
      if (!source.isPeg || source.kind === "word" || !target || tokens[at + 1].cue !== "to") return false;
      const shift = order(from.text) - order(labelOf(source));
      const isSame = order(to.text) - order(labelOf(target)) === shift;
      return !isSame || (shift !== 0 && (shift !== 1 || source.kind === "number" || !this.#isNumbered));
    });
  }

  /** Whether most of the line's tokens are the move's, and the other way round. */
  #isNearly(tokens: Tokens): boolean {
    const rest = this.#shapes(this.#tokens);
    const { length } = rest;
    const shared = this.#shapes(tokens).filter(
      (shape) => rest.includes(shape) && rest.splice(rest.indexOf(shape), 1),
    );
    if (
      tokens.length > length + 2 ||
      shared.length < Math.max(Math.min(length - 2, tokens.length), length / 2)
    )
      return false;
    if (!tokens.some((token) => this.#isLabel(token)))
      return shared.length > 2 && shared.some((shape) => LETTER().test(shape));
    // Small numbers are in every title and total.
    return (
      !this.#isNumbered ||
      this.#tokens.some(isWord) ||
      (tokens.length > 1 && /number|mark/.test(tokens[0].kind))
    );
  }

  /** A label with no word beside it, or in a few words that say where something goes. */
  #isFragment(tokens: Tokens): boolean {
    const labels = tokens.filter((token) => this.#isLabel(token));
    const isWorded = tokens.some(
      (token) => isWord(token) || (this.#isNumbered && /upper|lower/.test(token.kind)),
    );
    if (labels.length === 0 || !isWorded)
      return labels.length > 0 && (tokens.length > 1 || !this.#isNumbered);
    const isCued = tokens.some(
      (token, at) =>
        this.#isLabel(token) && (tokens[at - 1]?.cue || /^(?:on|peg)$/.test(tokens[at - 1]?.shape)),
    );
    return !this.#isNumbered && tokens.length < 5 && (isCued || labels.length > 1);
  }

  /** Whether a line that is no move looks like a damaged one. One that `recurs` must be very like a move. */
  isDamage({ text, tokens }: Pick<Line, "text" | "tokens">, recurs = false): boolean {
    const named = new Set(tokens.filter((token) => this.#isLabel(token)).map(labelOf));
    // A legend, a drawing or a call names every peg.
    if (!this.#isNumbered && named.size > 2 && !this.#holdsHalf(tokens)) return false;
    if (totalIn(text) !== undefined) return false;
    const afterPrompt = tokens.slice(tokens.findLastIndex(({ shape }) => shape === ":" || shape === "=") + 1);
    const lastEntry = tokens.slice(tokens.findLastIndex(({ shape }) => shape === "["));
    if (
      this.#isNearly(tokens) ||
      [afterPrompt, lastEntry].some((end) => end.length > 1 && this.#isNearly(end))
    )
      return true;
    const head = text.slice(0, 200);
    const hasHalf = !SUMMARY.test(head) && (this.#holdsHalf(tokens) || this.#holdsOtherMove(tokens));
    return hasHalf || ORDER.test(head) || (!recurs && this.#isFragment(tokens));
  }

  /** A number after the word for a disk, or at the start of a line, is no peg. */
  namesPeg({ tokens }: Line): boolean {
    return tokens.some(
      (token, at) =>
        this.#isLabel(token) && (token.kind !== "number" || (at > 1 && !isNamedDisk(tokens, at))),
    );
  }

  /** Whether a line has the first two words of the move's, such as "Move disk". */
  opensAlike({ tokens }: Line): boolean {
    const own = this.#line.tokens;
    return [0, 1].every((at) => own[at]?.kind === "word" && own[at].shape === tokens[at]?.shape);
  }

  /** Whether a line is the start of a move, as where a text was cut off. Its last word may be cut too. */
  isStartOf({ tokens }: Line): boolean {
    const own = this.#shapes(this.#tokens);
    const shapes = this.#shapes(tokens);
    while (shapes[0] === "," && own[0] !== ",") shapes.shift();
    const last = shapes.length - 1;
    return shapes.every((shape, at) => shape === own[at] || (at === last && own[at]?.startsWith(shape)));
  }

  /** Whether the move's own prompt or remark takes it back, or hides another. */
  get isInDoubt(): boolean {
    return this.#promptHidesMove() || this.#remarkTakesBack() || this.#remarkHidesMove();
  }

  #promptHidesMove(): boolean {
    const prompt = promptOf(this.#line);
    const lastMark = prompt.at(-1)?.shape ?? "";
    // "4 1 3", where a move has two numbers.
    const isBare = ![...prompt, ...this.#tokens].some(isWord) && prompt.some((token) => this.#isLabel(token));
    if (isBare && !/^[.):]$/.test(lastMark)) return true;
    // "[1, 0], [1, 0, 2]", where an entry before it is broken.
    const followsEntry = prompt.length > 1 && /^[,;]$/.test(lastMark) && prompt.at(-2)?.shape !== "...";
    const before = { text: this.#line.text.slice(0, this.#line.match?.start), tokens: prompt };
    if (followsEntry && (/[[({]/.test(this.#tokens[0]?.shape) || this.isDamage(before))) return true;
    // "A -> ? A -> C".
    return this.#holdsHalf(prompt.slice(prompt.findLastIndex(({ shape }) => shape === ":") + 1));
  }

  #remarkText(): string {
    const last = remarkOf(this.#line).at(-1);
    return last ? this.#line.text.slice(this.#line.match?.end, last.end) : "";
  }

  /** "A -> C (not allowed)". */
  #remarkTakesBack(): boolean {
    return NEGATION.test(this.#remarkText());
  }

  #remarkHidesMove(): boolean {
    const remark = remarkOf(this.#line);
    const text = this.#remarkText();
    // "A -> C, and then back".
    if (ADDITION.test(text) && (remark.some(({ isPeg }) => isPeg) || MOVES_AGAIN.test(text))) return true;
    // "A -> C -> B".
    const isWordedAsMove = !remark.some(isWord) || statementOf(remark) === ownWordsOf(this.#line);
    return (isWordedAsMove && this.#holdsHalf(remark)) || this.#holdsOtherMove(remark);
  }
}
