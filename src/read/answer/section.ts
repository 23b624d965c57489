// Reads the text between two tags. Lines wait in a window until their wording is known. Past it they are only matched.
import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import type { Tokenizer } from "../lines/tokens.js";
import { ListChooser } from "../list-chooser.js";
import { Lists, withoutRestatements } from "../lists.js";
import { Matcher } from "../moves/matcher.js";
import { PositionList } from "../positions/as-moves.js";
import type { Line, PlacedLine, ReadOptions } from "../types.js";
import type { MoveList } from "./move-list.js";

const WINDOW = 128;
const WINDOW_CHARACTERS = 1 << 18;
// So many lines stay for the next window, so that a list that starts near the end is not learnt from one move.
const OVERLAP = 32;

export class Section {
  hasText = false;
  readonly #options: ReadOptions;
  readonly #tokenizer: Tokenizer;
  readonly #newListener: () => MoveListener;
  readonly #chooser: ListChooser;
  readonly #lists: Lists;
  readonly #positions: PositionList;
  #matcher: Matcher;
  #window: PlacedLine[] = [];
  #characters = 0;

  constructor(options: ReadOptions, tokenizer: Tokenizer, newListener: () => MoveListener) {
    this.#options = options;
    this.#tokenizer = tokenizer;
    this.#newListener = newListener;
    this.#chooser = new ListChooser(options.list);
    this.#lists = new Lists(options, newListener, (list) => this.#chooser.offer(list));
    this.#positions = new PositionList(options, newListener);
    this.#matcher = new Matcher(options, tokenizer);
  }

  /** The list that the next move would simply be added to. */
  get running(): MoveList | undefined {
    const { current, gap } = this.#lists;
    return this.#window.length + gap.length === 0 && current?.listener ? current : undefined;
  }

  get runningPositions(): PositionList | undefined {
    return this.#window.length === 0 && !this.#hasMoves && this.#positions.listener
      ? this.#positions
      : undefined;
  }

  get #hasMoves(): boolean {
    return (this.#lists.current ?? this.#chooser.best) !== undefined;
  }

  /** Whether its first list has broken a rule. The lines in the window are tried, since no more may ever come. */
  get hasFault(): boolean {
    const { best } = this.#chooser;
    if (best || this.#lists.current?.listener)
      return (best ?? this.#lists.current)?.result().listener.hasFault ?? false;
    const trial = new Section(this.#options, this.#tokenizer, this.#newListener);
    trial.#window = this.#window;
    const listener = trial.end()?.listener;
    return (trial.#chooser.best?.length ?? 0) > 1 && listener?.hasFault === true;
  }

  add(placed: PlacedLine): void {
    const { line } = placed;
    this.hasText ||= line.tokens.length > 0;
    const [known, more] = this.#lists.current?.listener ? this.#matcher.read(line) : [];
    const isUsual = known?.match
      ? !more && known.match.start < 8 && (placed.blanks === 0 || this.#matcher.isSpaced)
      : line.position && !this.#hasMoves && this.#positions.listener;
    if (isUsual && this.#window.length === 0) this.#pass({ ...placed, line: known ?? line });
    else {
      this.#window.push(placed);
      this.#characters += line.text.length;
      if (isUsual) this.#flush(0, this.#window.length > OVERLAP);
      else if (this.#window.length >= WINDOW || this.#characters > WINDOW_CHARACTERS)
        this.#flush(this.#window.length >> 2, true);
    }
  }

  #piecesOf(placed: PlacedLine): PlacedLine[] {
    const pieces = this.#matcher.read(placed.line);
    const { number, blanks, pieces: count = pieces.length } = placed;
    return pieces.map((line: Line, index) =>
      index === 0 ? { line, number, blanks, pieces: count } : { line, number, blanks: 0 },
    );
  }

  #flush(kept: number, learns: boolean): void {
    const window = this.#window;
    if (learns && !this.#lists.current) this.#matcher = new Matcher(this.#options, this.#tokenizer);
    if (learns) this.#matcher.learnLinks(window.map(({ line }) => line));
    const pieces = window.map((placed) => this.#piecesOf(placed));
    const lines = withoutRestatements(([] as PlacedLine[]).concat(...pieces));
    if (learns) this.#matcher.learnHabits(lines);
    const passed = pieces.slice(0, window.length - kept).reduce((sum, { length }) => sum + length, 0);
    const moves = lines.filter(({ line }) => line.match);
    let seen = 0;
    for (const placed of lines.slice(0, passed)) this.#pass(placed, moves[placed.line.match ? ++seen : seen]);
    this.#window = window.slice(window.length - kept);
    this.#characters = 0;
  }

  #pass(placed: PlacedLine, following?: PlacedLine): void {
    this.#lists.add(placed, this.#matcher, following);
    if (!this.#hasMoves) this.#positions.add(placed);
  }

  /** Positions alone are the answer only where no moves are. */
  end(): ReadResult | undefined {
    this.#flush(0, this.#window.length > 0);
    this.#lists.close(this.#matcher);
    return this.#chooser.result() ?? (this.#positions.length > 0 ? this.#positions.result() : undefined);
  }
}
