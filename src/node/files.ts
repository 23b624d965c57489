// Reads and writes in chunks, so that memory does not grow with a file.
import fs from "node:fs";
import { basename } from "node:path";
import { isGzip } from "../read/input/encoding.js";
import { messageOf, sizeInWords } from "../text/messages.js";
import { utf16Order } from "../text/utf8.js";
import { ProgressLine } from "./progress-line.js";
import { causeOf, retryOnEagain, writeAll } from "./terminal.js";

const READ_SIZE = 1 << 17;

const nameOf = (path: string): string => (path === "-" ? "stdin" : path);

const DEVICE_NAME = /^(nul|con|prn|aux|com[1-9]|lpt[1-9]):?$/i;

/** The path of the device that Windows means by a name such as NUL. Node would make a file of that name. */
export function windowsDevice(path: string): string | undefined {
  if (process.platform !== "win32") return undefined;
  if (path.startsWith("\\\\.\\")) return path;
  const name = DEVICE_NAME.exec(basename(path))?.[1];
  return name && `\\\\.\\${name}`;
}

/** A file's bytes, or those of stdin for "-". Each chunk overwrites the one before. */
export function* readChunks(path: string, meter?: ProgressLine): Generator<Uint8Array> {
  const name = nameOf(path);
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = fs.openSync(windowsDevice(path) ?? path, "r");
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

function* startingWith<Item>(first: Item, rest: Iterable<Item>): Generator<Item> {
  yield first;
  yield* rest;
}

/** As `readChunks`, but gzip is unpacked. It goes by the content, since a pipe has no name and a .gz of 1.1 is plain text. */
export async function* readInput(path: string, meter?: ProgressLine): AsyncGenerator<Uint8Array> {
  const rest = readChunks(path, meter);
  try {
    const head = rest.next();
    if (head.done) return;
    const chunks = startingWith(head.value, rest);
    yield* isGzip(head.value) ? unpacked(chunks, nameOf(path)) : chunks;
  } finally {
    rest.return(undefined);
  }
}

async function* unpacked(chunks: Iterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import("node:zlib");
  const { pipeline } = await import("node:stream");
  try {
    yield* pipeline(copied(chunks), createGunzip({ chunkSize: 1 << 20 }), () => {});
  } catch (error) {
    throw new Error(`Cannot unpack ${name}: ${messageOf(error)}. The file is damaged or cut short.`);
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
  let done = 0;
  let rested = Date.now();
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
