// Deals with a model's thinking and its answer tags, and gives each line to the adapter that knows its form.
import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import { Section } from "../answer/section.js";
import { matchPlanner } from "../moves/implied-pegs.js";
import { Matcher, markBetween, splitAfter } from "../moves/matcher.js";
import { type Table, tableUnder } from "../moves/table.js";
import type { Line, ReadOptions, Span } from "../types.js";
import { withoutFieldsBesideList } from "./fields.js";
import { LineJoiner } from "./line-joiner.js";
import { type Tokenizer, tokenizerFor } from "./tokens.js";

const TAG = /<(\/?(?:answer|think|thinking|reasoning|thought))(?: [^<>]{0,100})?>/i;
// A longer line is split by what its head shows, so that its pieces, which repeat, are each read once.
const HEAD = 160;
const POSITIONS = /\]\s*\]\s*,?\s*\[\s*\[/;
// The brackets of JSON show where its moves end, with nothing to learn first.
const ROWS_OF_NUMBERS = /^[^[]{0,40}\[(?:\[\d+, ?\d+(?:, ?\d+)?\], ?){4}/;
const WORDS_FOLLOW = /^\W*[a-z]/i;
const SENTENCE_GOES_ON = /^ [a-z]/;

/** Whether the tag at an index of a line's parts stands in a sentence about it, as in "use <answer></answer> tags". */
function isInSentence(parts: readonly string[], index: number): boolean {
  const isClosing = parts[index].startsWith("/");
  const isEmpty = index > 1 && parts[index - 1].trim() === "";
  const hasWordsAround = parts[index - 1].trim() !== "" || SENTENCE_GOES_ON.test(parts[index + 1]);
  return WORDS_FOLLOW.test(parts[index + 1]) && (isClosing ? isEmpty : hasWordsAround);
}

export class Frame {
  /** The text outside any tag, or that of the open answer tag. */
  section: Section;
  #outside: Section;
  #answer: { readonly result: ReadResult | undefined } | undefined;
  #isThinking = false;
  /** Whether the open answer tag stands inside a sentence, and so may only be named there. */
  #mayBeNamed = false;
  #blanks = 0;
  #table: Table | undefined;
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #tokenizer: Tokenizer;
  readonly #joiner: LineJoiner;

  constructor(options: ReadOptions, newListener: () => MoveListener) {
    this.#options = options;
    this.#newListener = newListener;
    this.#tokenizer = tokenizerFor(options);
    this.#outside = this.#newSection(false);
    this.section = this.#outside;
    this.#joiner = new LineJoiner(options, (text, number) => this.#addWhole(text, number));
  }

  /** Whether it holds nothing back, so that the next line may skip it. */
  get isIdle(): boolean {
    return !this.#isThinking && this.#blanks === 0 && this.#joiner.isEmpty;
  }

  #newSection(isInTag: boolean): Section {
    return new Section(this.#options, this.#tokenizer, this.#newListener, isInTag);
  }

  /** `isPiece` says that the text is part of a long line. */
  add(text: string, number: number, isPiece = false): void {
    const parts = text.includes("<") ? text.split(TAG) : [text];
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) this.#passTag(part.toLowerCase(), isInSentence(parts, index));
      else if (this.#isThinking) continue;
      else if (isPiece) this.#addWhole(part, number);
      else
        this.#joiner.add(
          this.#options.template ? part : withoutFieldsBesideList(part),
          number,
          this.section.isInLongRun,
        );
    }
  }

  #passTag(tag: string, isInSentence: boolean): void {
    this.#joiner.flush();
    const isOpening = !tag.startsWith("/");
    if (!tag.endsWith("answer")) this.#passThinking(isOpening);
    else if (!this.#isThinking) {
      this.#closeAnswer(isOpening ? this.#mayBeNamed : isInSentence);
      this.#mayBeNamed = isInSentence;
      if (isOpening) this.section = this.#newSection(true);
    }
  }

  #passThinking(isOpening: boolean): void {
    // Some models leave out the tag that opens their thinking.
    if (!isOpening && !this.#isThinking) {
      this.#outside = this.#newSection(false);
      this.section = this.#outside;
      this.#answer = undefined;
    }
    this.#isThinking = isOpening;
  }

  /** A tag is the answer even if it has no list, unless a sentence only named it. */
  #closeAnswer(mayBeNamed: boolean): void {
    if (this.section === this.#outside) return;
    const result = this.section.end();
    const hasFirst = this.#options.list === "first" && this.#answer?.result;
    if (!hasFirst && (result || !mayBeNamed)) this.#answer = { result };
    this.section = this.#outside;
  }

  /** Where the moves stand in the head of a line, going by that head alone. */
  spansIn(head: string): Span[] {
    const line = this.#tokenizer.parse(head);
    const matcher = new Matcher(this.#options, this.#tokenizer);
    matcher.learnLinks([line], false);
    return matcher.spansIn(line);
  }

  /** The mark that parts the moves or positions of a long line. */
  markIn(text: string): string | undefined {
    const head = text.slice(0, 2 * HEAD);
    if (POSITIONS.test(head) && this.#tokenizer.parse(head).position) return "]]";
    // On more pegs, so many rows may be a position.
    if (ROWS_OF_NUMBERS.test(head) && !this.#options.template && this.#options.pegs < 5) return "]";
    const [, second, third, fourth] = this.spansIn(head);
    return fourth && markBetween(head, second, third);
  }

  #addWhole(text: string, number: number): void {
    if (!text.trim()) {
      this.#blanks++;
      return;
    }
    const mark =
      text.length > HEAD || POSITIONS.test(text) || ROWS_OF_NUMBERS.test(text)
        ? this.markIn(text)
        : undefined;
    const pieces = mark ? splitAfter(text, mark) : [text];
    for (const [index, piece] of pieces.entries()) {
      const count = mark && index === 0 ? pieces.length : undefined;
      this.section.add({ line: this.#lineOf(piece), number, blanks: this.#blanks, pieces: count });
      this.#blanks = 0;
    }
  }

  #lineOf(text: string): Line {
    const line = this.#tokenizer.parse(text);
    if (this.#options.template) return line;
    const table = tableUnder(line, this.#tokenizer.names);
    const match = table ? undefined : (this.#table?.matchOf(line) ?? matchPlanner(text));
    if (match) return { ...line, match };
    if (table || !this.#table?.holds(line)) this.#table = table;
    // Later stages take a table's header for a heading.
    return table ? { ...line, text: "# ", tokens: [] } : line;
  }

  end(): ReadResult | undefined {
    this.#joiner.flush();
    this.#closeAnswer(this.#mayBeNamed);
    return this.#answer ? this.#answer.result : this.#outside.end();
  }
}
