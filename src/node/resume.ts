// `--resume`: writes in place, after what an earlier run left. Every byte of that is compared first.
import fs from "node:fs";
import { dirname } from "node:path";
import { describe, grouped, sizeInWords } from "../text/messages.js";
import { windowsDevice, writeChunks } from "./files.js";
import { refuseIfTooLarge } from "./output-file.js";
import { ProgressLine } from "./progress-line.js";
import { onFatalSignal } from "./signals.js";
import { isOutputError, OutputError } from "./terminal.js";

function refusal(path: string, cause: string): RangeError {
  return new RangeError(
    `${describe(path)} ${cause}, so it is left as it is. Give the flags that began it, or leave out --resume to replace it.`,
  );
}

/** What follows the file's first `length` bytes. While those are compared, the pieces are empty. */
function* rest(path: string, pieces: Iterable<Uint8Array>, length: number): Generator<Uint8Array> {
  const descriptor = fs.openSync(path, "r");
  const meter = new ProgressLine(false);
  let done = 0;
  let buffer = Buffer.alloc(0);
  try {
    for (const piece of pieces) {
      const size = Math.min(piece.length, length - done);
      if (size > 0) {
        if (buffer.length < size) buffer = Buffer.alloc(2 * size);
        const old = buffer.subarray(0, fs.readSync(descriptor, buffer, 0, size, done));
        if (!old.equals(piece.subarray(0, size))) {
          const place = done + piece.findIndex((byte, index) => byte !== old[index]);
          throw refusal(path, `differs from this output at byte ${grouped(place + 1)}`);
        }
        done += size;
        meter.update(`comparing: ${sizeInWords(done)}`, done, BigInt(length));
      }
      yield piece.subarray(size);
    }
    if (done < length) throw refusal(path, "is longer than this output");
  } finally {
    meter.clear();
    fs.closeSync(descriptor);
  }
}

export async function resumeFile(path: string, pieces: Iterable<Uint8Array>, size: bigint): Promise<void> {
  const stopListening = onFatalSignal(() => true);
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (windowsDevice(path) || (old && !old.isFile()))
      throw new RangeError(`--resume needs a file, and ${describe(path)} is none.`);
    const left = size - BigInt(old?.size ?? 0);
    refuseIfTooLarge(path, old ? path : dirname(path), left);
    // Every byte goes to its own place, so two runs at once only write the same bytes twice.
    const descriptor = fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_CREAT);
    await writeChunks(rest(path, pieces, old?.size ?? 0), left, descriptor, path, old?.size ?? 0);
    fs.closeSync(descriptor);
  } catch (error) {
    throw error instanceof RangeError || isOutputError(error) ? error : new OutputError(path, error);
  } finally {
    stopListening();
  }
}
