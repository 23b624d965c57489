// Reads a file that the visitor picked or dropped.
import { encodingOf, isGzip } from "../read/input/encoding.js";
import type { Entry } from "./state.js";

const LARGEST_FILE = 64e6;

/** Stops once there is more than the page takes, since a small file can unpack to gigabytes. */
async function unpacked(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= LARGEST_FILE; ) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(pieces);
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export async function entryOf(file: File, pegs: number): Promise<Entry> {
  const { name } = file;
  const refused = (reason: string): Entry => ({ name, list: "", refusal: `${name} ${reason}` });
  let isPacked = false;
  try {
    isPacked = isGzip(await bytesOf(file.slice(0, 4)));
    const content = isPacked ? await unpacked(file) : file;
    if (content.size > LARGEST_FILE) return refused("is over 64 MB. Check it with the command hanoi check.");
    const bytes = await bytesOf(content);
    const encoding = encodingOf(bytes, pegs);
    return { name, list: encoding === "bytes" ? bytes : new TextDecoder(encoding).decode(bytes) };
  } catch {
    return refused(
      isPacked
        ? "is a gzip file that this browser cannot unpack. Unpack it first, or check it with the command hanoi check."
        : "cannot be read. If it is a folder, choose the files in it.",
    );
  }
}
