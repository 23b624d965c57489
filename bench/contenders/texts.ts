// The same moves as sentences in UTF-8, in pieces that the receiver may keep.

export type Receiver = (piece: Uint8Array) => void;

const PIECE = 1 << 17;
// Room for the longest line, in whole words.
const SLOT = 32;
const lines = new DataView(new ArrayBuffer(SLOT * 9 * 32));

function prepareLines(): void {
  for (let slot = 0; slot < 9 * 32; slot++) {
    const line = `Move disk ${Math.floor(slot / 9)} from ${"ABC"[Math.floor(slot / 3) % 3]} to ${"ABC"[slot % 3]}\n`;
    new TextEncoder().encodeInto(line, new Uint8Array(lines.buffer, slot * SLOT));
  }
}

const page = new DataView(new ArrayBuffer(PIECE + SLOT));

function write(disk: number, from: number, via: number, to: number, at: number, receive: Receiver): number {
  if (disk === 0) return at;
  at = write(disk - 1, from, to, via, at, receive);
  const line = SLOT * (9 * disk + 3 * from + to);
  for (let word = 0; word < SLOT; word += 8)
    page.setFloat64(at + word, lines.getFloat64(line + word, true), true);
  at += disk < 10 ? 24 : 25;
  if (at >= PIECE) {
    receive(new Uint8Array(page.buffer.slice(0, at)));
    at = 0;
  }
  return write(disk - 1, via, from, to, at, receive);
}

/** Recursion that copies ready lines, which is several times faster than building strings. */
export function recursiveText(disks: number, receive: Receiver): void {
  if (lines.getUint8(0) === 0) prepareLines();
  const rest = write(disks, 0, 1, 2, 0, receive);
  receive(new Uint8Array(page.buffer.slice(0, rest)));
}

export async function readStream(stream: ReadableStream<Uint8Array>, receive: Receiver): Promise<void> {
  const reader = stream.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) receive(piece.value);
}
