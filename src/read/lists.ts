// Groups records into lists. What stands between two moves decides whether they belong together.

import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { causeIn } from "./doubts.js";
import { ListChooser } from "./list-chooser.js";
import { MoveList } from "./move-list.js";
import { PositionList } from "./position-list.js";
import { hasDisk } from "./record.js";
import type { ReadOptions, RecordAtLine, Span, TextRecord } from "./types.js";
import { ANSWER_LABEL, ANSWERS, CONTINUES, NEW_SIZE, REVIEWS } from "./vocabulary.js";

// Records further than this from every move belong to no list.
const LONGEST_GAP = 256;
const MAX_NOTED = 8;

function stepOf({ values: [first] }: TextRecord): number | undefined {
  return first?.cue === "step" || first?.cue === "lead" ? Number(first.text) : undefined;
}

function sourceOf({ values }: TextRecord): string | undefined {
  const source = values.find(({ cue }) => cue === "from") ?? values.at(-2);
  return source?.cue === "disk" ? undefined : source?.text;
}

const diskOf = ({ values }: TextRecord): string | undefined => values.find(({ cue }) => cue === "disk")?.text;

/** The dash or the number that makes a line an item, with any number as 1. */
const bulletOf = ({ text }: TextRecord): string | undefined =>
  /^\s*([-*•]|\d+[.)]) /.exec(text)?.[1].replace(/\d+/, "1");

/** Whether an item such as "1. Move the top 6 disks to B" makes the next one a point of a plan, and no list's start. */
function isPlanBeside(item: TextRecord | undefined, move: TextRecord): boolean {
  return Boolean(item?.isRemark && item.isDirected && bulletOf(item) && bulletOf(item) === bulletOf(move));
}

/** What the words before a list's first move say that it is. */
function purposeOf(gap: readonly RecordAtLine[], first: TextRecord): "answer" | "review" | undefined {
  const prose = gap
    .map(({ record }) => record)
    .filter(({ kind }) => kind === "prose")
    .slice(-2);
  const heading = prose.at(-1)?.isHeading ? prose.at(-1)?.text.slice(-80) : undefined;
  if (ANSWER_LABEL.test(first.text) || (heading && (ANSWER_LABEL.test(heading) || ANSWERS.test(heading))))
    return "answer";
  return prose.some(({ text }) => REVIEWS.test(text)) ? "review" : undefined;
}

/** Whether a program goes on to another tower: it says so as it did before, or gives the size, and starts over. */
function startsRun<Receiver extends MoveListener>(
  list: MoveList<Receiver>,
  gap: readonly TextRecord[],
  next: TextRecord,
): boolean {
  const isHeader = ({ kind, isDirected, shape, text, values }: TextRecord): boolean =>
    kind === "prose" &&
    !isDirected &&
    values.length > 0 &&
    (shape === list.recordBefore?.shape || NEW_SIZE.test(text));
  const [step, firstStep] = [stepOf(next), stepOf(list.first)];
  return gap.some(isHeader) && sourceOf(next) === sourceOf(list.first) && step === firstStep;
}

export class Lists<Receiver extends MoveListener> {
  readonly #options: ReadOptions;
  readonly #newListener: () => Receiver;
  #choice = new ListChooser<Receiver>();
  #list: MoveList<Receiver> | undefined;
  #positions: PositionList<Receiver> | undefined;
  /** The records since the last move. */
  #gap: RecordAtLine[] = [];
  #isInAnswerTag = false;
  /** The lines of the first lists, so that a verdict can say which moves it left out. */
  readonly #closed: Span[] = [];
  /** The start of the text, which may show why it has no moves. */
  readonly #opening: RecordAtLine[] = [];

  constructor(options: ReadOptions, newListener: () => Receiver) {
    this.#options = options;
    this.#newListener = newListener;
  }

  /** The list that the next line would simply carry on. */
  get running(): MoveList<Receiver> | undefined {
    return this.#gap.length === 0 ? this.#list : undefined;
  }

  /** The list of positions that the next line would simply carry on. */
  get runningPositions(): PositionList<Receiver> | undefined {
    return this.#list || this.#gap.at(-1)?.record.kind !== "position" ? undefined : this.#positions;
  }

  /** Whether more input cannot change the verdict. */
  get isDecided(): boolean {
    return this.#options.list === "first" && (this.#choice.hasWholeList || (this.#list?.hasFault ?? false));
  }

  get causeOfNoMoves(): string | undefined {
    return causeIn(this.#opening);
  }

  /** The moves so far of the list that is open. */
  get length(): number {
    return this.#list?.length ?? 0;
  }

  add(record: TextRecord, line: number): void {
    const placed = { record, line };
    if (this.#opening.length < LONGEST_GAP - 1) this.#opening.push(placed);
    if (record.kind === "move") {
      this.#addMove(placed);
      return;
    }
    if (record.holdsMove && this.#closed.length < MAX_NOTED) this.#closed.push([line, line]);
    if (record.values.length + record.words.length > 0) this.#choice.hasText = true;
    // Beside a long list of moves, positions are only claims.
    if (record.kind === "position" && record.position && !this.#list?.match) {
      this.#positions ??= new PositionList(this.#options, this.#newListener);
      this.#positions.add(placed, this.#gap);
    }
    if (this.#gap.push(placed) < 2 * LONGEST_GAP) return;
    // So much between two moves is still one list if it is all positions and drawings.
    if (this.#gap.some(({ record }) => record.words.length > 3)) this.#close(this.#gap);
    else this.#list?.addBetween(this.#gap.slice(0, LONGEST_GAP));
    this.#gap = this.#gap.slice(LONGEST_GAP);
  }

  answerTag(opens: boolean): void {
    this.#closeSection();
    if (opens) this.#choice.openTag();
    else if (this.#isInAnswerTag) this.#choice.closeTag(this.#options.list);
    this.#isInAnswerTag = opens;
  }

  /** All so far was thinking. */
  forget(): void {
    [this.#list, this.#positions, this.#gap, this.#isInAnswerTag] = [undefined, undefined, [], false];
    this.#choice = new ListChooser();
  }

  end(): ReadResult<Receiver> | undefined {
    this.#closeSection();
    const answer = this.#choice.chosen(this.#options.list)?.answer();
    const [first, last] = answer?.lines ?? [0, 0];
    const others = this.#closed.filter(([start, end]) => start < first || end > last);
    return answer && { ...answer, leftOut: others };
  }

  #closeSection(): void {
    this.#close(this.#gap);
    this.#positions?.close(this.#gap);
    if (this.#positions) this.#choice.offerPositions(this.#positions);
    [this.#positions, this.#gap] = [undefined, []];
  }

  #close(after: readonly RecordAtLine[]): void {
    if (!this.#list) return;
    this.#list.close(after);
    if (this.#closed.length < MAX_NOTED) this.#closed.push(this.#list.lines);
    this.#choice.offer(this.#list, this.#options.list);
    this.#list = undefined;
  }

  #addMove(placed: RecordAtLine): void {
    const gap = this.#gap;
    if (this.#list && this.#continues(this.#list, gap, placed)) this.#list.addBetween(gap);
    else {
      this.#close(gap);
      const purpose = purposeOf(gap, placed.record);
      this.#list = new MoveList(this.#options, this.#newListener, [...gap], purpose);
    }
    if (gap.length > 0) this.#gap = [];
    this.#list.add(placed);
  }

  #continues(
    list: MoveList<Receiver>,
    gap: readonly RecordAtLine[],
    { record: next, line }: RecordAtLine,
  ): boolean {
    if (this.#isInAnswerTag) return true;
    if (next.words.length > 0 && ANSWER_LABEL.test(next.text)) return false;
    if (gap.length === 0) return true;
    const records = gap.map(({ record }) => record);
    // A label that each move has on its line, as in "Solution: A -> C", parts nothing.
    const isLabel = gap[0].line === line && !ANSWER_LABEL.test(records[0].text);
    if (list.length === 1 && isLabel && records[0].shape === list.recordBefore?.shape) return true;
    if (startsRun(list, records, next)) return false;
    const isParted = records.some(({ kind, isHeading }) => kind === "blank" || kind === "fence" || isHeading);
    const [step, lastStep] = [stepOf(next), list.lastStep ?? stepOf(list.last)];
    if (!isParted || (lastStep !== undefined && step === lastStep + 1)) return true;
    const prose = records.filter(({ kind }) => kind === "prose");
    const text = prose.map((record) => record.text).join("\n");
    const isOutline =
      list.length === 1 &&
      prose.length > 0 &&
      [list.recordBefore, records[0]].some((other) => isPlanBeside(other, list.first));
    if (isOutline || ANSWER_LABEL.test(text) || !this.#isAlike(list, next)) return false;
    if ([ANSWERS, REVIEWS].some((words) => words.test(text))) return false;
    if (records.some(({ isHeading, text }) => isHeading && CONTINUES.test(text))) return true;
    if (step !== undefined && lastStep !== undefined) return step > lastStep || list.length === 1;
    const isSetApart = !list.hasBlank && records.filter(({ kind }) => kind === "blank").length > 1;
    if (isSetApart && list.length > 2 && next.text === list.first.text) return false;
    // A heading above a position introduces no list.
    const own = records.slice(records.findLastIndex(({ kind }) => kind === "position") + 1);
    const isIntroduced =
      own.some(({ kind, isHeading }) => kind === "fence" || isHeading) ||
      prose.some(({ words }) => words.length > 12) ||
      (next.words.length > 0 && [list.first, list.last].every((other) => bulletOf(other) !== bulletOf(next)));
    // A new attempt would start where the last one did.
    const startsOver =
      sourceOf(next) === (sourceOf(list.first) ?? sourceOf(next)) &&
      [diskOf(list.first), "1"].includes(diskOf(next));
    return !isIntroduced || list.length === 1 || !startsOver;
  }

  #isAlike(list: MoveList<Receiver>, next: TextRecord): boolean {
    if (list.shapes.has(next.shape) || list.last.shape.endsWith(` ${next.shape}`)) return true;
    const { last } = list;
    const isVaried = list.shapes.size * 2 > list.length;
    const opensAlike =
      next.words.length > 0 &&
      next.words[0] === last.words[0] &&
      (next.values[0].cue !== "lead") === (last.values[0].cue !== "lead");
    return (
      Boolean(last.isDirected && next.isDirected) &&
      (opensAlike || (isVaried && list.length > 1 && hasDisk(last) && hasDisk(next)))
    );
  }
}
