import { describe, isTyped } from "../puzzle/input.js";
import { takeIn } from "./intake.js";
import { Replay } from "./replay.js";
import { readTask, type Task } from "./task.js";
import type { CheckOptions, MoveLike, Verdict } from "./types.js";
import { type Outcome, verdictOf } from "./verdict.js";

function playItem(replay: Replay, item: unknown): void {
  const { disk, from, to } = (item ?? {}) as Record<string, unknown>;
  let fields = disk === undefined ? [from, to] : [disk, from, to];
  if (Array.isArray(item)) fields = Array.from(item);
  if (fields.length < 2 || fields.length > 3 || !fields.every(Number.isInteger)) {
    const forms = "{ disk?, from, to }, [from, to] or [disk, from, to]";
    replay.stop("malformed", null, `${describe(item)} is not ${forms}, in whole numbers`);
    return;
  }
  const numbers = fields as number[];
  replay.play(numbers.length === 3 ? numbers.shift() : undefined, numbers[0], numbers[1], null);
}

/** @internal */
export function playList(moves: string | Uint8Array | Iterable<MoveLike>, task: Task): Outcome {
  if (typeof moves === "string" || isTyped(moves, "Uint8Array")) {
    const intake = takeIn({
      ...task,
      format: task.format ?? (typeof moves === "string" ? "text" : "bytes"),
    });
    intake.write(moves as string | Uint8Array);
    return intake.end();
  }
  if (typeof moves?.[Symbol.iterator] !== "function") {
    throw new TypeError(`moves must be text, a Uint8Array or an iterable of moves, not ${describe(moves)}.`);
  }
  const replay = new Replay(task);
  for (const item of moves) {
    playItem(replay, item);
    if (replay.stopped) break;
  }
  return { replay };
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
  return verdictOf(playList(moves, readTask(options)));
}

/** Safari's streams are not async iterables. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
  } finally {
    await reader.cancel();
  }
}

/** @internal */
export async function playChunks(
  chunks: AsyncIterable<unknown> | Iterable<unknown>,
  task: Task,
): Promise<Outcome> {
  const intake = takeIn(task);
  for await (const chunk of chunks) {
    if (typeof chunk !== "string" && !isTyped(chunk, "Uint8Array")) {
      throw new TypeError(`Each chunk of source must be a Uint8Array or a string, not ${describe(chunk)}.`);
    }
    intake.write(chunk as string | Uint8Array);
    if (intake.isDecided()) break;
  }
  return intake.end();
}

/**
 * As `check`, for a list of any length, in constant memory. Chunks may be cut anywhere.
 *
 * @throws TypeError or RangeError for bad options, and whatever the source throws.
 * @example
 * (await checkStream(solve(20).stream(), 20)).optimal; // true
 */
export async function checkStream(
  source: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string> | ReadableStream<Uint8Array>,
  options?: number | CheckOptions,
): Promise<Verdict> {
  const task = readTask(options);
  const chunks = "getReader" in Object(source) ? chunksOf(source as ReadableStream) : source;
  if (
    typeof chunks !== "object" ||
    !(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))
  ) {
    throw new TypeError(`source must be a ReadableStream or an async iterable, not ${describe(source)}.`);
  }
  return verdictOf(await playChunks(chunks as AsyncIterable<unknown>, task));
}
