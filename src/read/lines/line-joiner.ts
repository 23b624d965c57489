// Puts a move or a position that is spread over several lines, as in indented JSON or YAML, back on one.
import { SpreadPositions } from "../positions/over-lines.js";
import type { Pattern, ReadOptions } from "../types.js";
import { fieldOf } from "../words.js";

const FIELD = /^[\s-]{0,40}["']?(\w{2,20})["']? ?[:=] ?["']?\w{1,20}(?: \w)?["']?,?\s*$/;
const OPEN_BRACKET = /[[(][\w\s,"']{0,80}$/;
const REST_OF_BRACKET = /^[\w\s,"']{0,200}(?:[\])]|$)/;

export class LineJoiner {
  readonly #options: ReadOptions;
  readonly #emit: (text: string, number: number) => void;
  readonly #positions: SpreadPositions;
  /** The start of a move, the line that it is on, and the keys that it has if it is made of fields. */
  #held = "";
  #number = 0;
  #keys: string[] = [];
  #skipsPositions = false;

  constructor(options: ReadOptions, emit: (text: string, number: number) => void) {
    this.#options = options;
    this.#positions = new SpreadPositions(options.pegs, emit);
    this.#emit = (text, number) =>
      options.template || this.#skipsPositions ? emit(text, number) : this.#positions.add(text, number);
  }

  get isEmpty(): boolean {
    return this.#held === "" && this.#positions.isEmpty;
  }

  /** Once a list is running with no positions, its lines are not held back to look for them. */
  add(text: string, number: number, isRunning: boolean): void {
    const { template } = this.#options;
    this.#skipsPositions = isRunning && !this.#positions.hasFound;
    if (this.#skipsPositions) this.#positions.flush();
    if (template) this.#addToTemplate(text, number, template);
    else this.#addToStructure(text, number);
  }

  #addToTemplate(text: string, number: number, template: Pattern): void {
    const whole = this.#held ? `${this.#held}\n${text}` : text;
    this.#holdFrom(template.unfinishedFrom(whole), whole, number);
  }

  /** A move goes on over lines as the fields of one object, or inside an open bracket. */
  #addToStructure(text: string, number: number): void {
    const key = FIELD.exec(text)?.[1];
    const isField = key !== undefined && fieldOf(key) !== undefined;
    const goesOn = this.#keys.length > 0 ? isField && !this.#keys.includes(key) : REST_OF_BRACKET.test(text);
    if (!goesOn) this.#release();
    const whole = this.#held ? `${this.#held} ${text.trim()}` : text;
    if (isField) this.#keys.push(key);
    this.#holdFrom(isField ? 0 : whole.search(OPEN_BRACKET), whole, number);
  }

  /** Passes on the text before `open`, and holds the rest. With `open` at -1, nothing is unfinished. */
  #holdFrom(open: number, whole: string, number: number): void {
    if (!this.#held) this.#number = number;
    const finished = open < 0 ? whole : whole.slice(0, open);
    if (open < 0 || finished.trim()) {
      this.#emit(finished, this.#number);
      this.#number = number;
    }
    this.#held = whole.slice(finished.length);
  }

  #release(): void {
    if (this.#held) this.#emit(this.#held, this.#number);
    this.#held = "";
    this.#keys = [];
  }

  flush(): void {
    this.#release();
    this.#positions.flush();
  }
}
