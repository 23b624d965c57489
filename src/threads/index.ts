// The entry `hanoi-wasm/threads`. Most of the time to fill a new buffer goes on page faults, and those run in parallel.
import { wholeRange } from "../plan/move-range.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import type { Puzzle } from "../puzzle/types.js";
import { LONGEST_ARRAY, readInteger, readOptions } from "../puzzle/validate.js";
import { Pacer } from "../solution/pacer.js";
import { describe, grouped, messageOf } from "../text/messages.js";
import { COUNTERS_BYTES, Filler, type Job } from "./job.js";
import { findPlatform } from "./workers.js";

export type { Puzzle };

// A worker takes about as long to start as one thread takes to write this many moves.
const MOVES_A_THREAD = 2 ** 26;
const MAX_THREADS = 1024;

/**
 * How `bytesInThreads` works, and how to follow it.
 *
 * @example
 * const options: ThreadOptions = { threads: 4, signal: AbortSignal.timeout(1000) };
 */
export interface ThreadOptions {
  /** The most threads to use, counting the calling one. By default there is one for each core. */
  threads?: number;
  /** An `AbortSignal`. The call then rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called many times a second with the moves that are written so far, and last with `done` equal to `total`. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

function readThreadOptions(options: ThreadOptions): ThreadOptions {
  const { threads, signal, onProgress } = readOptions("the options", options, [
    "threads",
    "signal",
    "onProgress",
  ]);
  if (threads !== undefined) readInteger("threads", threads, 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.aborted !== "boolean")
    throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}.`);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new TypeError(`onProgress must be a function, not ${describe(onProgress)}.`);
  return { threads, signal, onProgress };
}

/** Only plain data can be sent to a worker, and a caller's puzzle may be a proxy. */
function plainCopy(puzzle: number | Puzzle): number | Puzzle {
  if (typeof puzzle === "number") return puzzle;
  const { disks, pegs, from, to, rule } = puzzle;
  return JSON.parse(JSON.stringify({ disks, pegs, from, to, rule }));
}

/** The calling thread fills parts too, and between them calls `look`, which ends the work by throwing. */
async function fill(filler: Filler, total: number, look: () => void): Promise<void> {
  const pacer = new Pacer();
  let hasParts = true;
  while (filler.done < total) {
    hasParts &&= filler.fillNextPart();
    if (hasParts && !pacer.needsRest) continue;
    await pacer.rest();
    look();
  }
}

/**
 * The same bytes as `solve(puzzle).bytes()`, written by every core. A job of under 100 million moves starts no worker,
 * and nor does a page that is not cross-origin isolated. The calling thread then does it all, in slices.
 * Where workers were used, the result is a view of a `SharedArrayBuffer`.
 *
 * @throws It rejects for bad arguments as `solve` throws, with the signal's reason, or with an Error if a worker fails.
 * @example
 * const moves = await bytesInThreads(30, { onProgress: ({ done, total }) => console.log(done / total) });
 */
export async function bytesInThreads(
  puzzle: number | Puzzle,
  options: ThreadOptions = {},
): Promise<Uint8Array> {
  const { threads, signal, onProgress } = readThreadOptions(options);
  const setup = readPuzzle(puzzle);
  if (signal?.aborted) throw signal.reason;
  const range = wholeRange(setup);
  const total = Number(range.count);
  if (total > LONGEST_ARRAY)
    throw new RangeError(
      `${grouped(range.count)} moves are too many for one array. Use chunks() or slice() of solve.`,
    );

  const worthwhile = Math.round(total / MOVES_A_THREAD);
  const platform = worthwhile > 1 ? findPlatform() : undefined;
  const workers = platform ? Math.min(threads ?? platform.cores, worthwhile) - 1 : 0;
  const Memory = workers > 0 ? SharedArrayBuffer : ArrayBuffer;
  const job: Job = {
    puzzle: plainCopy(puzzle),
    moves: new Memory(total),
    counters: new Memory(COUNTERS_BYTES),
  };
  const filler = new Filler(range, job);

  let failure: Error | undefined;
  const onFailure = (cause: unknown): void => {
    failure ??= new Error(`A worker failed: ${messageOf(cause)}. To do without workers, give threads: 1.`, {
      cause,
    });
  };
  let reported = -1;
  const look = (): void => {
    const { done } = filler;
    if (failure) throw failure;
    if (done > reported && !signal?.aborted) onProgress?.({ done, total });
    reported = done;
    if (signal?.aborted) throw signal.reason;
  };
  const stops: (() => unknown)[] = [];
  try {
    while (platform && stops.length < workers) stops.push(platform.startWorker(job, onFailure));
    await fill(filler, total, look);
    look();
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
  return new Uint8Array(job.moves);
}
