import type { Bytes } from "../puzzle/types.js";

// A sink that never waits would keep timers, and with them every time-out, from running.
const LONGEST_TURN = 20;

// Taken at import, so that a test's fake timers cannot stall a stream.
const later: (resume: () => void) => void = globalThis.setImmediate ?? globalThis.setTimeout;
const { now } = Date;

/** A piece may be a view of shared memory, so each is copied. */
export function streamOf(pieces: Iterator<Uint8Array>): ReadableStream<Bytes> {
  let rested = now();
  const pull = (controller: ReadableStreamDefaultController<Bytes>): Promise<void> | undefined => {
    const piece = pieces.next();
    if (piece.done) controller.close();
    else controller.enqueue(piece.value.slice());
    if (piece.done || now() - rested < LONGEST_TURN) return undefined;
    return new Promise((resolve) =>
      later(() => {
        rested = now();
        resolve();
      }),
    );
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
