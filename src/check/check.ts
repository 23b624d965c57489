// `check`, `checkStream` and `readMoves`. They check their options, and join the reader, which finds the moves
// in a text, to the judge, which plays them.
import { Referee } from "../judge/referee.js";
import type { Verdict } from "../judge/types.js";
import { verdictOf } from "../judge/verdict.js";
import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { isTyped } from "../puzzle/validate.js";
import { Reader } from "../read/reader.js";
import type { ReadOptions } from "../read/types.js";
import { describe } from "../text/messages.js";
import { type Checked, readCheckOptions } from "./options.js";
import type { CheckOptions, MoveLike } from "./types.js";

function passItem(listener: MoveListener, item: unknown): boolean {
  const { disk, from, to } = (item ?? {}) as Record<string, unknown>;
  const named = disk === undefined ? [from, to] : [disk, from, to];
  const fields = Array.isArray(item) ? Array.from(item) : named;
  if (fields.length < 2 || fields.length > 3 || !fields.every(Number.isInteger)) {
    const message = `${describe(item)} is not { disk?, from, to }, [from, to] or [disk, from, to], in whole numbers`;
    listener.stop({ status: "unreadable", reason: "malformed", line: null, message });
    return false;
  }
  listener.move(fields.length === 3 ? fields.shift() : undefined, fields[0], fields[1], null);
  return true;
}

// A list that has broken a rule is still counted to fit its disks, but an iterable may never end.
const MAX_AFTER_FAULT = 1 << 16;

/** @internal */
export function readAll(
  moves: string | Uint8Array | Iterable<MoveLike>,
  reading: ReadOptions,
  newListener: () => MoveListener,
): ReadResult {
  if (typeof moves === "string" || isTyped(moves, "Uint8Array")) {
    const format = reading.format ?? (typeof moves === "string" ? "text" : "bytes");
    return new Reader({ ...reading, format }, newListener).read(moves as string | Uint8Array);
  }
  if (typeof moves?.[Symbol.iterator] !== "function") {
    throw new TypeError(`moves must be text, a Uint8Array or an iterable of moves, not ${describe(moves)}.`);
  }
  const listener = newListener();
  const mostAfterFault = reading.disks === undefined ? MAX_AFTER_FAULT : 0;
  let left = Array.isArray(moves) ? Infinity : mostAfterFault;
  for (const item of moves) if (!passItem(listener, item) || (listener.hasFault && left-- <= 0)) break;
  return { listener };
}

/** @internal What the reader had to infer. */
export function assumedIn(
  { names, firstDisk, pattern }: ReadResult,
  reading: ReadOptions,
): Verdict["assumed"] {
  const assumed: { names?: readonly string[]; firstDisk?: 0; pattern?: string } = {};
  if (names && names !== reading.names) assumed.names = names;
  if (firstDisk === 0) assumed.firstDisk = firstDisk;
  if (pattern && !reading.template) assumed.pattern = pattern;
  return assumed;
}

/** @internal The listener is a referee. */
export function judge(answer: ReadResult, { reading }: Checked): Verdict {
  return verdictOf(
    answer.listener as Referee,
    answer,
    answer.names ?? reading.names,
    assumedIn(answer, reading),
  );
}

/**
 * Judges a list of moves. Text may be in any usual spelling, or a model's whole answer. A `Uint8Array` is a
 * byte a move, as from `bytes()`, unless `format` is `"text"`. A bad list gives a verdict, never an exception.
 *
 * @param options The number of disks, or the puzzle and how to read it. The disk count may be left out.
 * @throws TypeError or RangeError for bad options.
 * @example
 * check("A->B, A->C, B->C", 2).status; // "solved"
 * check([[0, 2], [0, 2]], 2).error?.reason; // "larger-on-smaller"
 */
export function check(
  moves: string | Uint8Array | Iterable<MoveLike>,
  options?: number | CheckOptions,
): Verdict {
  const checked = readCheckOptions(options);
  return judge(
    readAll(moves, checked.reading, () => new Referee(checked.task)),
    checked,
  );
}

/** @internal Judges a list that comes in chunks. */
export class Checker {
  readonly #checked: Checked;
  readonly #reader: Reader;

  constructor(options?: number | CheckOptions) {
    const checked = readCheckOptions(options);
    this.#checked = checked;
    this.#reader = new Reader(checked.reading, () => new Referee(checked.task));
  }

  /** Whether more input cannot change the verdict. */
  get isDecided(): boolean {
    return this.#reader.isDecided;
  }

  write(chunk: Uint8Array | string): void {
    this.#reader.write(chunk);
  }

  end(): Verdict {
    return judge(this.#reader.end(), this.#checked);
  }
}

/** Safari's streams are not async iterables. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
  } finally {
    // One branch of a tee is not cancelled until the other is, and a failure to cancel is no verdict.
    reader.cancel().catch(() => undefined);
  }
}

/**
 * As `check`, for a list of any length, in constant memory. Chunks may be cut anywhere.
 *
 * @throws TypeError or RangeError for bad options, and whatever the source throws while it is read.
 * @example
 * (await checkStream(solve(20).stream(), 20)).optimal; // true
 */
export async function checkStream(
  source: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string> | ReadableStream<Uint8Array>,
  options?: number | CheckOptions,
): Promise<Verdict> {
  const checker = new Checker(options);
  const chunks = "getReader" in Object(source) ? chunksOf(source as ReadableStream) : source;
  if (
    typeof chunks !== "object" ||
    !(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))
  ) {
    throw new TypeError(`source must be a ReadableStream or an async iterable, not ${describe(source)}.`);
  }
  try {
    for await (const chunk of chunks as AsyncIterable<unknown>) {
      if (typeof chunk !== "string" && !isTyped(chunk, "Uint8Array")) {
        throw new TypeError(`Each chunk of source must be a Uint8Array or a string, not ${describe(chunk)}.`);
      }
      checker.write(chunk as string | Uint8Array);
      if (checker.isDecided) break;
    }
  } catch (error) {
    // A source that fails to close takes nothing from a verdict that is reached.
    if (!checker.isDecided) throw error;
  }
  return checker.end();
}
