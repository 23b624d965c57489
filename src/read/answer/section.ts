// Reads the text between two tags. Lines wait in a window until their wording is known. Past it they are only matched.
import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import type { Tokenizer } from "../lines/tokens.js";
import { Matcher } from "../moves/matcher.js";
import { PositionList } from "../positions/as-moves.js";
import type { Line, PlacedLine, ReadOptions } from "../types.js";
import { AnswerFinder } from "./answer.js";
import type { MoveList } from "./move-list.js";

const WINDOW = 128;
const WINDOW_CHARACTERS = 1 << 18;
// A window of up to this many lines is matched with the wording that is known, and not learnt from.
const FEW_LINES = 32;
// A move that starts further into its line may stand behind another.
const LONGEST_LEAD = 8;

export class Section {
  readonly #options: ReadOptions;
  readonly #tokenizer: Tokenizer;
  readonly #newListener: () => MoveListener;
  readonly #isInTag: boolean;
  readonly #answer: AnswerFinder;
  readonly #positions: PositionList;
  #matcher: Matcher;
  #window: PlacedLine[] = [];
  #characters = 0;
  #linesSinceMove = 0;

  constructor(options: ReadOptions, tokenizer: Tokenizer, newListener: () => MoveListener, isInTag: boolean) {
    this.#options = options;
    this.#tokenizer = tokenizer;
    this.#newListener = newListener;
    this.#isInTag = isInTag;
    this.#answer = new AnswerFinder(options, newListener, isInTag);
    this.#positions = new PositionList(options, newListener);
    this.#matcher = new Matcher(options, tokenizer);
  }

  /** Whether its moves are so many and so alike that the next line is likely one more. */
  get isInLongRun(): boolean {
    return this.#window.length === 0 && this.#linesSinceMove === 0 && this.#answer.hasLongRun;
  }

  /** The list that the next move would simply be added to. */
  get running(): MoveList | undefined {
    return this.#window.length === 0 ? this.#answer.running : undefined;
  }

  get runningPositions(): PositionList | undefined {
    return this.#window.length === 0 && this.#readsPositions ? this.#positions : undefined;
  }

  get #readsPositions(): boolean {
    return !this.#answer.hasMoves && this.#positions.listener !== undefined;
  }

  /** Whether its first list has broken a rule. The lines in the window are tried, since no more may ever come. */
  get hasFault(): boolean {
    if (this.#answer.hasMoves) return this.#answer.hasFault;
    const trial = new Section(this.#options, this.#tokenizer, this.#newListener, this.#isInTag);
    trial.#window = this.#window;
    trial.#flush(0, true);
    return trial.#answer.hasFault;
  }

  /** The line as one move, if it is worded and spaced as the run before it is. */
  #asUsualMove({ line, blanks }: PlacedLine): Line | undefined {
    if (!this.#answer.hasLongRun || blanks > this.#matcher.spacing) return undefined;
    const pieces = this.#matcher.read(line);
    return pieces.length === 1 && (pieces[0].match?.start ?? Infinity) < LONGEST_LEAD ? pieces[0] : undefined;
  }

  add(placed: PlacedLine): void {
    const move = this.#asUsualMove(placed);
    const isUsual = move !== undefined || (placed.line.position !== undefined && this.#readsPositions);
    if (isUsual && this.#window.length === 0) {
      const { line, number, blanks, pieces } = placed;
      this.#pass({ line: move ?? line, number, blanks, pieces });
      return;
    }
    this.#window.push(placed);
    this.#characters += placed.line.text.length;
    if (isUsual) this.#flush(0, this.#window.length > FEW_LINES);
    // Some lines stay for the next window, so that a list that starts near the end is not learnt from one move.
    else if (this.#window.length >= WINDOW || this.#characters > WINDOW_CHARACTERS)
      this.#flush(this.#window.length >> 2, true);
  }

  #addPieces({ line, number, blanks, pieces }: PlacedLine, all: PlacedLine[]): void {
    const lines = this.#matcher.read(line);
    all.push({ line: lines[0], number, blanks, pieces: pieces ?? lines.length });
    for (let index = 1; index < lines.length; index++)
      all.push({ line: lines[index], number, blanks: 0, pieces: undefined });
  }

  #flush(kept: number, learns: boolean): void {
    const window = this.#window;
    const isFarFromMoves = !this.#answer.hasMoves || this.#linesSinceMove > WINDOW;
    if (learns && isFarFromMoves) this.#matcher = new Matcher(this.#options, this.#tokenizer);
    if (learns) this.#matcher.learnLinks(window.map(({ line }) => line));
    const pieces: PlacedLine[] = [];
    let passed = 0;
    for (const [index, placed] of window.entries()) {
      this.#addPieces(placed, pieces);
      if (index < window.length - kept) passed = pieces.length;
    }
    if (learns) this.#matcher.learnConventions(pieces);
    for (let index = 0; index < passed; index++) this.#pass(pieces[index]);
    this.#window = window.slice(window.length - kept);
    this.#characters = 0;
  }

  #pass(placed: PlacedLine): void {
    this.#linesSinceMove = placed.line.match ? 0 : this.#linesSinceMove + 1;
    this.#answer.add(placed, this.#matcher);
    if (!this.#answer.hasMoves) this.#positions.add(placed);
  }

  /** Positions alone are the answer only where no moves are. */
  end(): ReadResult | undefined {
    this.#flush(0, this.#window.length > 0);
    return this.#answer.end() ?? (this.#positions.length > 0 ? this.#positions.result() : undefined);
  }
}
