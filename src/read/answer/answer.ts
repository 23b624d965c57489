// Finds the answer among a text's moves. Runs are held until the text ends, so that the choice can see them all.
// A long run cannot be held. The best reading so far then becomes the *committed* list, which plays on as moves come.
import type { MoveListener, ReadResult } from "../../puzzle/listener.js";
import type { Conventions } from "../moves/matcher.js";
import type { PlacedLine, ReadOptions } from "../types.js";
import { Chooser, type Replay, type Span } from "./choice.js";
import { ListWriter } from "./list-writer.js";
import { isSentenceAbout, type Mention } from "./mention.js";
import { MoveList } from "./move-list.js";
import { Readings, withoutRemarks } from "./reading.js";
import { type Run, RunFinder, withNumberedSections } from "./runs.js";
import { cutOffAt, faultsBelow } from "./surroundings.js";

const LONG_RUN = 256;
// A run that carries the committed list on for so long, and cannot start a list, is part of it.
const SEQUEL_RUN = 4;
const MAX_SEQUEL_RUNS = 16;
const KNOWN_RUN = 64;
const MAX_HELD_LINES = 1 << 13;
const MAX_HELD_CHARACTERS = 1 << 21;
const MAX_LEFT_OUT = 8;
const OMISSION = /\.{3}|…/;

type Lines = readonly [first: number, last: number];

interface Committed {
  readonly writer: ListWriter;
  /** It stands for the list among the runs, and has only its first moves. */
  readonly run: Run;
}

export class AnswerFinder {
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #finder: RunFinder;
  #committed: Committed | undefined;
  /** The runs after the committed list. */
  #held: Run[] = [];
  #heldLines = 0;
  #heldCharacters = 0;
  #largestDisk = 0;
  readonly #leftOut: Lines[] = [];
  /** With `list: "first"`, the answer once a later attempt has begun. */
  #first: ReadResult | undefined;

  constructor(options: ReadOptions, newListener: () => MoveListener, isInTag: boolean) {
    this.#options = options;
    this.#newListener = newListener;
    this.#finder = new RunFinder(isInTag);
  }

  get hasMoves(): boolean {
    return this.#finder.latest !== undefined;
  }

  /** Whether so many moves have come in a row that their wording is beyond doubt. */
  get hasLongRun(): boolean {
    return this.#committed !== undefined || this.#finder.runLength >= KNOWN_RUN;
  }

  /** The list that the next move would simply be added to. */
  get running(): MoveList | undefined {
    return this.#held.length === 0 && this.#finder.gap.length === 0
      ? this.#committed?.writer.list
      : undefined;
  }

  /** Whether the first list has broken a rule. A lone move may yet turn out to be a plan, so its fault must wait. */
  get hasFault(): boolean {
    if (this.#first) return true;
    if (this.#committed?.writer.list.listener?.hasFault) return true;
    const readings = this.#readings(this.#held);
    if (readings.runs.length === 0) return false;
    const span = this.#chooserOf(readings).first(true);
    const { reach } = this.#replay(readings, span);
    const runOfEachMove = readings.runs
      .slice(span.start, span.end)
      .flatMap((run) => run.moves.map(() => run));
    return runOfEachMove[reach]?.length > 1 && this.#committed === undefined;
  }

  add(placed: PlacedLine, conventions: Conventions): void {
    if (this.#first) return;
    if (!placed.line.match) {
      this.#finder.addLine(placed);
      return;
    }
    this.#catchUp();
    const { mention, newRun } = this.#finder.addMove(placed, conventions);
    this.#largestDisk = Math.max(this.#largestDisk, Number(mention.match.disk?.text) || 0);
    if (this.#committed && this.#held.length === 0 && !newRun) this.#committed.writer.add(mention);
    else this.#hold(mention, newRun);
  }

  /** The line cache adds moves straight to the running list. */
  #catchUp(): void {
    const writer = this.#committed?.writer;
    const latest = this.#held.length === 0 ? writer?.catchUp() : undefined;
    if (latest) this.#finder.latest = latest;
  }

  #hold(mention: Mention, newRun: Run | undefined): void {
    if (newRun) this.#held.push(newRun);
    const run = this.#held[this.#held.length - 1];
    run.length = run.moves.push(mention);
    for (const { line } of [mention, ...mention.above]) {
      this.#heldLines++;
      this.#heldCharacters += line.text.length;
    }
    const load = Math.max(this.#heldLines / MAX_HELD_LINES, this.#heldCharacters / MAX_HELD_CHARACTERS);
    // A lone move may be the heading of the next one, so at such a move up to twice the usual load is held.
    if (run.length >= LONG_RUN || load > (run.length > 1 ? 1 : 2)) this.#commitBest();
    else if (run.length === SEQUEL_RUN || run.length === SEQUEL_RUN ** 2) this.#commitIfSequel(run);
  }

  #commitIfSequel(run: Run): void {
    const isNear =
      this.#held.length <= MAX_SEQUEL_RUNS && this.#held.every(({ place }) => place === "elsewhere");
    if (!this.#committed || !isNear) return;
    const readings = this.#readings(this.#held);
    const whole = { start: 0, end: readings.runs.length };
    const moves = readings.runs.reduce((sum, { length }) => sum + length, 0);
    const couldStart = this.#replay(readings, { start: whole.end - 1, end: whole.end }).legal === run.length;
    if (!couldStart && this.#replay(readings, whole).reach === moves) this.#commit(readings, whole);
  }

  #readings(held: readonly Run[]): Readings {
    const committed = this.#committed;
    const runs =
      held.length > 1 || committed
        ? withNumberedSections(withoutRemarks(held, committed !== undefined))
        : held;
    if (!committed) return new Readings(runs, undefined);
    return new Readings(
      [{ ...committed.run, length: committed.writer.list.length }, ...runs],
      committed.writer.last,
    );
  }

  #chooserOf(readings: Readings): Chooser {
    return new Chooser(readings.runs, (span) => this.#replay(readings, span));
  }

  #newList(first: Mention): MoveList {
    return new MoveList(this.#options, this.#newListener, first, this.#largestDisk);
  }

  /** Plays a span's moves on a list of its own, up to the first illegal one. */
  #replay(readings: Readings, span: Span): Replay {
    const committed = span.start === 0 ? this.#committed?.writer.list : undefined;
    const list = committed?.fork() ?? this.#newList(readings.runs[span.start].moves[0]);
    const before = committed?.legal ?? 0;
    if (committed && before < committed.length) return { legal: before, isSolved: false, reach: before };
    const reaches: number[] = [];
    let reach = before;
    for (const { mention, isRestated } of readings.movesOf(span)) {
      if (list.isStopped) break;
      if (!isRestated) {
        list.addMove(mention);
        reaches.push(reach);
      }
      reach++;
    }
    const { legal } = list;
    return { legal: before + legal, isSolved: list.isSolved(), reach: reaches[legal] ?? reach };
  }

  /** Plays a span for good, with all that stands round its moves, and notes the moves before it. */
  #write(readings: Readings, span: Span): ListWriter {
    const { runs } = readings;
    const committed = this.#committed?.writer;
    const moves = [...readings.movesOf(span)];
    const first = moves.find(({ isRestated }) => !isRestated)?.mention as Mention;
    const writer =
      committed && span.start === 0 ? committed : new ListWriter(this.#newList(first), this.#options);
    if (committed && writer !== committed) this.#leaveOut(committed.list.lines);
    const startsAt = this.#held.findIndex((run) => run.moves[0] === runs[span.start].moves[0]);
    for (const run of this.#held.slice(0, Math.max(0, startsAt))) this.#leaveOutRun(run);
    for (const { mention, isRestated } of moves) {
      if (isRestated) writer.passOver(mention);
      else writer.add(mention);
    }
    return writer;
  }

  #leaveOut(lines: Lines): void {
    if (this.#leftOut.length < MAX_LEFT_OUT) this.#leftOut.push(lines);
  }

  #leaveOutRun({ moves }: Run): void {
    this.#leaveOut([moves[0].number, moves[moves.length - 1].number]);
  }

  #commitBest(): void {
    const readings = this.#readings(this.#held);
    const chooser = this.#chooserOf(readings);
    const span = this.#options.list === "first" ? chooser.first(true) : chooser.current();
    if (span.end < readings.runs.length) this.#first = this.#resultOf(readings, span);
    else this.#commit(readings, span);
  }

  #commit(readings: Readings, span: Span): void {
    const writer = this.#write(readings, span);
    const moves = ([] as Mention[]).concat(
      ...readings.runs.slice(span.start, span.start + LONG_RUN).map((run) => run.moves),
    );
    this.#committed = { writer, run: { ...readings.runs[span.start], moves: moves.slice(0, LONG_RUN) } };
    this.#held = [];
    this.#heldLines = 0;
    this.#heldCharacters = 0;
  }

  /** The lines under a span's last move, up to the next move of the text. */
  #linesAfter(last: Mention): readonly PlacedLine[] {
    if (last === this.#finder.latest) return this.#finder.gap;
    const moves = this.#held.flatMap((run) => run.moves);
    return moves[moves.indexOf(last) + 1].above;
  }

  #resultOf(readings: Readings, span: Span): ReadResult {
    const writer = this.#write(readings, span);
    const lastLine = writer.list.lines[1];
    for (const run of this.#held) if (run.moves[0].number > lastLine) this.#leaveOutRun(run);
    writer.end(this.#linesAfter(writer.last as Mention));
    const { list } = writer;
    if (this.#options.disks === undefined && list.length === 1 && isSentenceAbout(list.last))
      return this.#noList(list.last.number);
    return list.result(this.#leftOut);
  }

  #noList(
    line: number,
    message = "one move inside a sentence is no list. Give the number of disks",
  ): ReadResult {
    const listener = this.#newListener();
    listener.stop({ status: "unreadable", reason: "no-moves", line, message });
    return { listener };
  }

  /** A labelled list is the answer even if it is empty or cut off. */
  #vacantList(): ReadResult | undefined {
    const { vacant } = this.#finder.labels;
    if (!vacant) return undefined;
    if (vacant.isEmpty)
      return this.#noList(vacant.line, "no moves were found in the list that is labelled here");
    const listener = this.#newListener();
    listener.stop(cutOffAt(vacant.line));
    return { listener };
  }

  /** A last run that stops in the middle of a move was on its way to being more than a repeat. */
  #markCutOff(): void {
    const run = this.#held.at(-1);
    const { latest, gap } = this.#finder;
    if (!run || !latest || (this.#held.length === 1 && !this.#committed)) return;
    const lines = gap.filter(({ line }) => !OMISSION.test(line.text));
    run.isCutOff = faultsBelow(latest, lines, run.length > 1).some((finding) => "status" in finding);
  }

  end(): ReadResult | undefined {
    if (this.#first) return this.#first;
    const vacant = this.#options.list === "last" && this.hasMoves ? this.#vacantList() : undefined;
    if (vacant || !this.hasMoves) return vacant;
    this.#catchUp();
    this.#markCutOff();
    const readings = this.#readings(this.#held);
    if (readings.runs.length === 1) return this.#resultOf(readings, { start: 0, end: 1 });
    const knowsDisks = this.#options.disks !== undefined;
    return this.#resultOf(readings, this.#chooserOf(readings)[this.#options.list](knowsDisks));
  }
}
