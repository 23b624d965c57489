// Decides whether a line that is no move is a damaged step of a list. Headings and other prose never are.
import { isNamedDisk } from "../moves/link.js";
import { statementOf } from "../moves/matcher.js";
import type { Line, PlacedLine } from "../types.js";
import { DESCRIPTION, NEGATION } from "../words.js";
import { isWord, MoveModel, ownWordsOf } from "./likeness.js";
import { type Mention, PLAIN, type Setting, settingOf } from "./mention.js";

const NOTHING = "null|None|nil|undefined";
const EMPTY_ENTRY = new RegExp(
  String.raw`^[\s,[]*(?:\{\s*\}|\[\s*\]|\(\s*\)|(?:${NOTHING})(?=\s*[,\]])|(?<=[,[]\s*)(?:${NOTHING}))[\s,\]]*$`,
);
/** What a program prints for a function that returns nothing. */
export const PRINTED_NOTHING = new RegExp(String.raw`^\s*(?:${NOTHING})\s*$`);
const LONGEST_EMPTY_ENTRY = 80;
const ASIDE = /^\s\s|^\W*[(_]/;
const FULL_STOP = /[.!。]\W*$/;

/** A line that is no move, beside a move that it may or may not be a step like. */
export class Neighbour {
  /** Whether lines with its words stand between most moves. */
  readonly recurs: boolean;
  readonly #line: Line;
  readonly #move: Mention;
  readonly #statement: string;

  constructor({ line }: PlacedLine, move: Mention) {
    this.#line = line;
    this.#move = move;
    this.#statement = statementOf(line.tokens);
    this.recurs = move.conventions.recurring.has(this.#statement);
  }

  get #setting(): Setting {
    return settingOf(this.#line.text);
  }

  get #model(): MoveModel {
    return new MoveModel(this.#move.line, this.#move.conventions.labels);
  }

  get isSetAlike(): boolean {
    return this.#setting.style === this.#move.setting.style;
  }

  /** Whether it is the start of a move, as where a text was cut off. */
  get isCutShort(): boolean {
    return this.#model.isStartOf(this.#line);
  }

  /** It has the very words of a move, or is an empty entry. That is damage however it is set, and wherever it stands. */
  get isBrokenMove(): boolean {
    const { text } = this.#line;
    if (text.length < LONGEST_EMPTY_ENTRY && EMPTY_ENTRY.test(text)) return true;
    return this.#statement === ownWordsOf(this.#move.line) && this.#model.isDamage(this.#line, this.recurs);
  }

  /** Whether it is damage, given that it touches the move. A plain line that opens a paragraph may be its heading. */
  isDamagedStep(mayBeHeading: boolean): boolean {
    if (this.recurs || this.#setting.isHeading) return false;
    if (!this.isSetAlike && (this.#setting.style !== PLAIN || mayBeHeading)) return false;
    return this.#model.isDamage(this.#line) || (this.isSetAlike && this.#placesDisk);
  }

  /** As in "Put disk 1 back on A", which is no description and ends as the list's lines do. */
  get #placesDisk(): boolean {
    const { text } = this.#line;
    return this.#namesDisk && this.#endsAlike && this.#model.namesPeg(this.#line) && !DESCRIPTION.test(text);
  }

  get #endsAlike(): boolean {
    return FULL_STOP.test(this.#line.text) === FULL_STOP.test(this.#move.line.text);
  }

  /** Whether it is damage, given that it stands right between two moves of one style. */
  get isStrayStep(): boolean {
    const { text, tokens } = this.#line;
    if (this.recurs || !this.isSetAlike || this.#setting.isHeading || PRINTED_NOTHING.test(text))
      return false;
    if (this.#setting.style !== PLAIN) return !DESCRIPTION.test(text);
    const isWordedAlike = this.#endsAlike && this.#model.opensAlike(this.#line) && !text.endsWith(":");
    if (isWordedAlike && !DESCRIPTION.test(text)) return true;
    return (
      !ASIDE.test(text) &&
      (tokens.filter(isWord).length < 2 || (NEGATION.test(text) && !FULL_STOP.test(text)))
    );
  }

  /** Whether it has the step number that is `offset` from the move's, and is set as the move is. */
  hasStep(offset: number): boolean {
    const { step } = this.#move;
    return this.isSetAlike && step !== undefined && this.#setting.number === step + offset;
  }

  /** Whether it names a disk, or a peg that something goes from or to, or takes a move back. */
  get speaksOfMoving(): boolean {
    const { text, tokens } = this.#line;
    const hasCue = tokens.some(({ cue }) => cue !== undefined);
    return this.#namesDisk || (hasCue && this.#model.namesPeg(this.#line)) || NEGATION.test(text);
  }

  get #namesDisk(): boolean {
    return this.#line.tokens.some((_, at, tokens) => isNamedDisk(tokens, at));
  }
}
