// One list. It holds its first records until their reading can be settled, and hands on each later one as it comes.

import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { ListMatcher, SAMPLE } from "./list-matcher.js";
import { showPattern } from "./pattern.js";
import type { ReadOptions, RecordAtLine, Span, TextRecord, Value } from "./types.js";

// Where the first list is wanted, the input may never end, so each of its opening moves is tried as it comes.
const EAGER_SAMPLE = 64;

export class MoveList<Receiver extends MoveListener> {
  /** The records that may be moves. */
  length = 0;
  first!: TextRecord;
  last!: TextRecord;
  /** The latest step number, where moves were handed on without their records. */
  lastStep: number | undefined;
  readonly purpose: "answer" | "review" | undefined;
  /** The shapes of its first moves. */
  readonly shapes = new Set<string>();
  /** Whether a blank line has stood between two of its moves. */
  hasBlank = false;
  /** There once the reading is settled. */
  match: ListMatcher<Receiver> | undefined;
  readonly #options: ReadOptions;
  readonly #newListener: () => Receiver;
  readonly #before: readonly RecordAtLine[];
  #lines: Span | undefined;
  #sample: RecordAtLine[] = [];
  #after: readonly RecordAtLine[] = [];

  constructor(
    options: ReadOptions,
    newListener: () => Receiver,
    before: readonly RecordAtLine[],
    purpose: MoveList<Receiver>["purpose"],
  ) {
    this.#options = options;
    this.#newListener = newListener;
    this.#before = before;
    this.purpose = purpose;
  }

  get hasFault(): boolean {
    return this.match?.listener.hasFault ?? false;
  }

  get lines(): Span {
    const [first, last] = this.#lines ?? [0, 0];
    return [first, Math.max(last, this.match?.lastLine ?? 0)];
  }

  get recordBefore(): TextRecord | undefined {
    return this.#before.findLast(({ record }) => record.kind !== "blank")?.record;
  }

  add(placed: RecordAtLine): void {
    this.first ??= placed.record;
    this.#lines = [this.#lines?.[0] ?? placed.line, placed.line];
    this.last = placed.record;
    this.lastStep = undefined;
    this.length++;
    if (this.match) {
      this.match.add(placed);
      return;
    }
    this.#sample.push(placed);
    this.shapes.add(placed.record.shape);
    const isEager = this.#options.list === "first";
    if (this.length >= (isEager ? EAGER_SAMPLE : SAMPLE) || this.#sample.length > 16 * SAMPLE)
      this.#adopt(this.#settle(false));
    else if (isEager && this.length > 1 && this.shapes.size === 1 && this.#isPlain(placed.record)) {
      const trial = this.#settle(false);
      if (trial.listener.hasFault) this.#adopt(trial);
    }
  }

  /** Whether the records to come could not change how this one is read. */
  #isPlain({ values }: TextRecord): boolean {
    const hasNames = this.#options.names !== undefined;
    const isClear = ({ cue, kind, text }: Value): boolean =>
      kind === "number" ? cue === "disk" || cue === "step" : hasNames || /^[A-C]$/.test(text);
    return this.length > 7 || values.every(isClear);
  }

  addBetween(gap: readonly RecordAtLine[]): void {
    for (const placed of gap) {
      if (placed.record.kind === "blank") this.hasBlank = true;
      if (this.match) this.match.add(placed);
      else this.#sample.push(placed);
    }
  }

  close(after: readonly RecordAtLine[]): void {
    this.#after = [...after];
  }

  #settle(isWhole: boolean): ListMatcher<Receiver> {
    return new ListMatcher(this.#options, this.#newListener(), this.#before, this.#sample, isWhole);
  }

  #adopt(match: ListMatcher<Receiver>): void {
    this.match = match;
    this.#sample = [];
  }

  /** A short list is settled only now, so those that are not chosen cost little. */
  answer(): ReadResult<Receiver> {
    const match = this.match ?? this.#settle(true);
    match.end(this.#after);
    const { listener, wording, naming, firstDisk, firstLine = 0, lastLine, doubt } = match;
    const pattern = wording.pattern && showPattern(wording.model, wording.pattern);
    return {
      listener,
      lines: [firstLine, lastLine],
      names: naming?.names,
      firstDisk,
      pattern,
      doubt,
    };
  }
}
