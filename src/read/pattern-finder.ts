// Finds the pattern first. It holds records until it has seen which forms repeat, and only then passes them on:
// whatever has a form is a move, whatever recurs between those moves is chatter, and vocabulary classes the rest.
import { type Form, findForms, findNames } from "./form.js";
import { indexesOf, indexesTouching, lineShapeOf, markChatter, recurringBetween } from "./gaps.js";
import { bestCut, cutOut } from "./leftovers.js";
import { parserFor, type RecordParser } from "./record.js";
import type { ReadOptions, RecordAtLine, TextRecord } from "./types.js";

const WINDOW = 512;
// The end of a full window is kept for the next, since a list may begin there.
const OVERLAP = 64;
const MAX_FORMS = 4;

const isOpen = ({ kind, tokens }: TextRecord): boolean =>
  (kind === "move" || kind === "prose" || kind === "rule") && tokens.length > 0;

export class PatternFinder {
  parser: RecordParser;
  readonly #options: ReadOptions;
  readonly #emit: (record: TextRecord, line: number) => void;
  #held: RecordAtLine[] = [];
  /** The latest move and what has been passed on since, if that is little. */
  #recent: RecordAtLine[] = [];
  /** By skeleton, the likeliest first. */
  #forms = new Map<string, Form>();
  /** The shapes of the program's other print statements. */
  #chatter = new Set<string>();
  #hasPassedMove = false;

  constructor(options: ReadOptions, emit: (record: TextRecord, line: number) => void) {
    this.parser = parserFor(options.pegs, options.names);
    this.#options = options;
    this.#emit = emit;
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  add(placed: RecordAtLine): void {
    const { record } = placed;
    const held = this.#held;
    if (held.length === 0 && (!isOpen(record) || this.#formOf(record))) this.#pass(placed);
    else if (held.push(placed) === WINDOW) this.#release(WINDOW - OVERLAP);
    // Where the first list is wanted, the input may never end, so two like moves in a row are enough.
    else if (this.#options.list === "first" && record.kind === "move" && this.#repeatsLast(placed))
      this.flush();
  }

  flush(): void {
    this.#release(this.#held.length);
  }

  /** What follows is a text of its own. */
  restart(): void {
    [this.#held, this.#recent, this.#hasPassedMove] = [[], [], false];
  }

  #repeatsLast(placed: RecordAtLine): boolean {
    const last = [...this.#recent, ...this.#held].findLast(
      (other) => other !== placed && other.record.kind !== "blank",
    );
    return last?.record.skeleton === placed.record.skeleton;
  }

  #formOf({ skeleton }: TextRecord): Form | undefined {
    const form = this.#forms.get(skeleton);
    return form && form.count > 2 ? form : undefined;
  }

  #pass(placed: RecordAtLine): void {
    const record = this.#formOf(placed.record)?.read(placed.record) ?? placed.record;
    this.#hasPassedMove ||= record.kind === "move";
    if (record.kind === "move") this.#recent = [placed];
    else if (this.#recent.length > 0 && this.#recent.push(placed) > OVERLAP) this.#recent = [];
    this.#emit(record, placed.line);
  }

  #release(count: number): void {
    if (count === 0) return;
    this.#learnNames();
    const passed = this.#recent.length;
    let window = [...this.#recent, ...this.#held];
    const later = this.#held.slice(count);
    this.#held = [];
    this.#learnForms(window);
    const hasMoves =
      this.#hasPassedMove || window.some(({ record }) => record.kind === "move" && !isOpen(record));
    if (!hasMoves && ![...this.#forms.values()].some((form) => form.count > 1)) {
      window = this.#cutClearest(window, passed);
      this.#learnForms(window);
    }
    const cuts = this.#cutMoves(window, passed);
    const marked = this.#markChatter(([] as RecordAtLine[]).concat(...cuts));
    const end = cuts.slice(0, window.length - later.length).reduce((sum, { length }) => sum + length, 0);
    for (const placed of marked.slice(passed, end)) this.#pass(placed);
    for (const placed of later) this.add(placed);
  }

  #learnNames(): void {
    const { pegs, names: given } = this.#options;
    const names = given
      ? undefined
      : findNames(this.#held.map(({ record }) => record).filter(isOpen), this.parser);
    if (!names) return;
    this.parser = parserFor(pegs, names);
    this.#held = this.#held.map(({ record, line }) => ({
      record: isOpen(record) ? this.parser.parse(record.text) : record,
      line,
    }));
  }

  #learnForms(window: readonly RecordAtLine[]): void {
    const found = findForms(window.map(({ record }) => record).filter(isOpen), this.parser);
    // The last few moves of a long list keep the form that the rest had.
    const kept = [...this.#forms.values()].filter(
      ({ count, model }) => count > 2 && window.some(({ record }) => record.skeleton === model.skeleton),
    );
    const hasKept = (form: Form): boolean => kept.some(({ model }) => model.skeleton === form.model.skeleton);
    this.#forms = new Map(
      [...kept, ...found.filter((form) => !hasKept(form))].map((form) => [form.model.skeleton, form]),
    );
  }

  /** Cuts out the clearest move, which then shows the form of any others. A whole line beats a part of one. */
  #cutClearest(window: readonly RecordAtLine[], passed: number): RecordAtLine[] {
    let [best, least] = [[...window], Infinity];
    for (const [index, { record, line }] of window.entries()) {
      const cut = isOpen(record) && record.values.length > 1 ? bestCut(record, this.parser) : undefined;
      const cost = cut ? cut.spare + (cut.parts[0] !== record ? 0.5 : 0) : Infinity;
      if (!cut || cost > least) continue;
      least = cost;
      best =
        index < passed
          ? [...window]
          : window.toSpliced(index, 1, ...cut.parts.map((part) => ({ record: part, line })));
    }
    return best;
  }

  /** For each record, itself or the parts that it falls into, if it touches the moves of a form and holds that form. */
  #cutMoves(window: readonly RecordAtLine[], passed: number): RecordAtLine[][] {
    const cuts = window.map((placed) => [placed]);
    // The places of what is printed along with some likelier form's moves.
    const chatter = new Set<number>();
    const [main] = this.#forms.values();
    for (const form of [...this.#forms.values()].slice(0, MAX_FORMS)) {
      // Two wordings that take turns are both moves.
      const isWording = form.model.isDirected === main.model.isDirected;
      const members = indexesOf(form, window).filter(
        (index) => cuts[index].length === 1 && (isWording || !chatter.has(index)),
      );
      if (members.length === 0) continue;
      const recurring = recurringBetween(members, window);
      const touching = indexesTouching(members, window, recurring);
      for (const index of touching.keys())
        if (recurring.has(lineShapeOf(window[index].record))) chatter.add(index);
      for (const [index, { record, line }] of window.entries()) {
        const isRead = this.#formOf(record) || (record.kind === "move" && record.shape === form.model.shape);
        if (
          index < passed ||
          !isOpen(record) ||
          isRead ||
          (!isWording && chatter.has(index)) ||
          cuts[index][0].record !== record
        )
          continue;
        const spans =
          recurring.has(lineShapeOf(record)) || !(touching.has(index) || form.count > 2)
            ? []
            : form.find(record);
        if (spans.length === 0) continue;
        const parts =
          touching.has(index) && cutOut(record, spans, touching.get(index) === "above", this.parser);
        cuts[index] = (parts || [{ ...record, holdsMove: true }]).map((part) => ({ record: part, line }));
      }
    }
    return cuts;
  }

  #markChatter(window: readonly RecordAtLine[]): readonly RecordAtLine[] {
    const [main] = this.#forms.values();
    const members = main ? indexesOf(main, window) : [];
    // The last few moves of a long list keep the chatter that the rest had.
    if (members.length > 2 || !main || main.count < 3) this.#chatter = recurringBetween(members, window);
    if (this.#chatter.size === 0) return window;
    const { model, isComplete } = main;
    const isChatter = (record: TextRecord): boolean => {
      const { kind, words, isDirected } = this.#formOf(record)?.read(record) ?? record;
      if (
        record.skeleton === model.skeleton ||
        record.holdsMove ||
        (record.isNegated && record.values.length > 0)
      )
        return false;
      const mayBeBaseCase =
        kind === "move" && (isDirected || words.length > 0) && isDirected === model.isDirected && !isComplete;
      const isDrawing = words.length === 0 && !isDirected && !record.dots && model.isDirected;
      return !mayBeBaseCase && (isDrawing || this.#chatter.has(lineShapeOf(record)));
    };
    return markChatter(members, window, isChatter);
  }
}
