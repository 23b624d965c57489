import fs from "node:fs";
import { sizeInWords } from "../puzzle/messages.js";
import { utf16Order } from "../puzzle/utf8.js";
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

/** A small file's text. It must be UTF-8 or UTF-16. */
export function readText(path: string): string {
  const bytes = Buffer.concat(Array.from(readChunks(path), (chunk) => chunk.slice()));
  try {
    return new TextDecoder(utf16Order(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new RangeError(`${path} is not UTF-8. Save it again as UTF-8.`);
  }
}

/** `size` is the least that the pieces add up to. */
export async function writeChunks(
  pieces: Iterable<Uint8Array>,
  size: bigint,
  descriptor = 1,
  name?: string,
): Promise<void> {
  const meter = new ProgressLine(descriptor === 1);
  let [done, rested] = [0, Date.now()];
  try {
    for (const piece of pieces) {
      writeAll(descriptor, piece, name);
      done += piece.length;
      if (Date.now() - rested < 50) continue;
      meter.update(sizeInWords(done), done, size);
      // Signal handlers run only between tasks.
      await new Promise(setImmediate);
      rested = Date.now();
    }
  } finally {
    meter.clear();
  }
}
