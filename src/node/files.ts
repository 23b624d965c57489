// Reads and writes in chunks, so that memory does not grow with a file.
import fs from "node:fs";
import { messageOf, sizeInWords } from "../text/messages.js";
import { utf16Order } from "../text/utf8.js";
import { ProgressLine } from "./progress-line.js";
import { causeOf, retryOnEagain, writeAll } from "./terminal.js";

const READ_SIZE = 1 << 17;

/** A file's bytes, or those of stdin for "-". Each chunk overwrites the one before. */
export function* readChunks(path: string, meter?: ProgressLine): Generator<Uint8Array> {
  const name = path === "-" ? "stdin" : path;
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = fs.openSync(path, "r");
    const size = BigInt(fs.fstatSync(descriptor).size);
    const buffer = new Uint8Array(READ_SIZE);
    for (let done = 0; ; ) {
      const length = retryOnEagain(() => fs.readSync(descriptor, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
      done += length;
      meter?.update(`${name}: ${sizeInWords(done)}`, done, size);
    }
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === "EOF") return;
    throw new Error(`Cannot read ${name}: ${causeOf(error)}.`);
  } finally {
    meter?.clear();
    if (descriptor !== 0) fs.closeSync(descriptor);
  }
}

/** As `readChunks`, but a .gz file is unpacked. Earlier releases wrote plain text under that name. */
export async function* readInput(path: string, meter?: ProgressLine): AsyncGenerator<Uint8Array> {
  const [head] =
    /\.gz$/i.test(path) && fs.statSync(path, { throwIfNoEntry: false })?.isFile() ? readChunks(path) : [];
  if (head?.[0] !== 0x1f || head[1] !== 0x8b) return yield* readChunks(path, meter);
  const [{ createGunzip }, { pipeline }] = [await import("node:zlib"), await import("node:stream")];
  try {
    yield* pipeline(copied(readChunks(path, meter)), createGunzip({ chunkSize: 1 << 20 }), () => {});
  } catch (error) {
    throw new Error(`Cannot unpack ${path}: ${messageOf(error)}. The file is damaged or cut short.`);
  }
}

/** For whoever keeps a chunk past the next. */
export function* copied(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  for (const chunk of chunks) yield chunk.slice();
}

/** A small file's text. It must be UTF-8 or UTF-16. */
export function readText(path: string): string {
  const bytes = Buffer.concat([...copied(readChunks(path))]);
  try {
    return new TextDecoder(utf16Order(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new RangeError(`${path} is not UTF-8. Save it again as UTF-8.`);
  }
}

export type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** `size` is what the pieces add up to, or 0 if that is unknown. `offset` is where in a file they go. */
export async function writeChunks(
  pieces: Pieces,
  size: bigint,
  descriptor = 1,
  name?: string,
  offset?: number,
): Promise<void> {
  const meter = new ProgressLine(descriptor === 1);
  let [done, rested] = [0, Date.now()];
  try {
    for await (const piece of pieces) {
      writeAll(descriptor, piece, name, offset === undefined ? offset : offset + done);
      done += piece.length;
      if (Date.now() - rested < 50) continue;
      if (done > 0) meter.update(sizeInWords(done), done, size);
      // Signal handlers run only between tasks.
      await new Promise(setImmediate);
      rested = Date.now();
    }
  } finally {
    meter.clear();
  }
}
