import type { Bytes } from "../puzzle/types.js";
import { Pacer } from "./pacer.js";

/** A piece may be a view of shared memory, so each is copied. */
export function streamOf(pieces: Iterator<Uint8Array>): ReadableStream<Bytes> {
  const pacer = new Pacer();
  const pull = (controller: ReadableStreamDefaultController<Bytes>): Promise<void> | undefined => {
    const piece = pieces.next();
    if (piece.done) controller.close();
    else controller.enqueue(piece.value.slice());
    return !piece.done && pacer.needsRest ? pacer.rest() : undefined;
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
