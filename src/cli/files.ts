import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Meter, sizeInWords } from "./meter.js";
import { causeOf, isOutputError, OutputError, patiently, writeAll } from "./terminal.js";

const READ_SIZE = 1 << 17;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A file's bytes, or those of stdin for "-". Each chunk overwrites the one before. */
export function* readChunks(path: string, meter: Meter): Generator<Uint8Array> {
  const name = path === "-" ? "stdin" : path;
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = fs.openSync(path, "r");
    const size = BigInt(fs.fstatSync(descriptor).size);
    const buffer = new Uint8Array(READ_SIZE);
    for (let done = 0; ; ) {
      const length = patiently(() => fs.readSync(descriptor, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
      done += length;
      meter.update(`${name}: ${sizeInWords(done)}`, done, size);
    }
  } catch (error) {
    throw new Error(`Cannot read ${name}: ${causeOf(error)}.`);
  } finally {
    meter.clear();
    if (descriptor !== 0) fs.closeSync(descriptor);
  }
}

/** `size` is the least that the pieces add up to. */
export async function pour(
  pieces: Iterable<Uint8Array>,
  size: bigint,
  descriptor = 1,
  name?: string,
): Promise<void> {
  const meter = new Meter(descriptor === 1);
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

/** Where a path leads, also through a link to a file that is still to be made. */
function destinationOf(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destinationOf(resolve(dirname(path), fs.readlinkSync(path))) : path;
}

async function replaceFile(
  path: string,
  old: fs.Stats | undefined,
  pieces: Iterable<Uint8Array>,
  size: bigint,
): Promise<void> {
  const target = destinationOf(path);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const { bavail, bsize, blocks } = fs.statfsSync(dirname(target), { bigint: true });
  // Some network file systems report no size at all.
  if (blocks > 0n && size > bavail * bsize) {
    const sizes = `it takes at least ${sizeInWords(size)}, and ${sizeInWords(bavail * bsize)} are free`;
    throw new OutputError(path, `${sizes}. Use --take, --shard or --format bytes`);
  }
  const draft = join(
    dirname(target),
    `.${basename(target).slice(0, 40)}.${Math.random().toString(36).slice(2)}.part`,
  );
  const abandon = (signal: NodeJS.Signals): void => {
    fs.rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const descriptor = fs.openSync(draft, "wx");
    if (old) fs.fchmodSync(descriptor, old.mode);
    await pour(pieces, size, descriptor, path);
    fs.closeSync(descriptor);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

/** Replaces a file only once the new one is whole. A device or a pipe is written to directly. */
export async function writeFile(path: string, pieces: Iterable<Uint8Array>, size: bigint): Promise<void> {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (path === "/dev/stdout") await pour(pieces, size);
    else if ((old && !old.isFile()) || path.endsWith("/"))
      await pour(pieces, size, fs.openSync(path, "w"), path);
    else await replaceFile(path, old, pieces, size);
  } catch (error) {
    throw isOutputError(error) ? error : new OutputError(path, error);
  }
}
