import { recurse } from "./contenders/algorithms.js";
import { Arm } from "./contenders/consumers.js";

/** A contender wrote something other than the solution. */
export class WrongOutputError extends Error {}

// No move has this byte.
export const UNWRITTEN = 0xff;

const PART_DISKS = 12;
const parts = new Map<string, Uint8Array>();

/** Plain recursion's bytes for a tower from peg 0 to peg 2. Each part is a small tower and the move after it. */
function* referenceParts(disks: number, from = 0, via = 1, to = 2, next = UNWRITTEN): Generator<Uint8Array> {
  if (disks > PART_DISKS) {
    yield* referenceParts(disks - 1, from, to, via, (from << 4) | to);
    yield* referenceParts(disks - 1, via, from, to, next);
    return;
  }
  const key = `${disks} ${from} ${to} ${next}`;
  if (!parts.has(key)) {
    const part = new Uint8Array(2 ** disks).fill(next);
    recurse(disks, from, via, to, part, 0);
    parts.set(key, next === UNWRITTEN ? part.subarray(0, -1) : part);
  }
  yield parts.get(key) as Uint8Array;
}

/** Throws unless `written` is the whole solution for as many disks as it has room for. */
export function verifyBytes(name: string, written: Uint8Array): void {
  const words = new DataView(written.buffer, written.byteOffset);
  let start = 0;
  for (const part of referenceParts(Math.log2(written.length + 1))) {
    const expected = new Int32Array(part.buffer, 0, part.length >> 2);
    let at = 0;
    while (at + 4 <= part.length && words.getInt32(start + at, true) === expected[at >> 2]) at += 4;
    while (at < part.length && written[start + at] === part[at]) at++;
    if (at < part.length) {
      const [right, wrong] = [part[at], written[start + at]].map((byte) =>
        byte === UNWRITTEN ? "nothing" : `peg ${byte >> 4} to peg ${byte & 15}`,
      );
      throw new WrongOutputError(
        `${name} is wrong: move ${start + at + 1} should be ${right}, but it wrote ${wrong}.`,
      );
    }
    start += at;
  }
}

/** Every 2^k-th move is of a disk above k. */
export function verifyDiskSum(name: string, sum: unknown, moves: number): void {
  let expected = 0;
  for (let share = moves; share > 0; share >>= 1) expected += share;
  if (sum !== expected)
    throw new WrongOutputError(`${name} is wrong: its disks add up to ${sum}, not ${expected}.`);
}

/** Throws unless a consumer came to the result that it does for plain recursion's bytes. */
export function verifyEffort(name: string, effort: number, disks: number): void {
  const arm = new Arm();
  let move = 1;
  for (const part of referenceParts(disks))
    for (let at = 0; at < part.length; at++, move++)
      arm.carry(32 - Math.clz32(move & -move), part[at] >> 4, part[at] & 15);
  if (effort !== arm.effort)
    throw new WrongOutputError(`${name} is wrong: its consumer came to ${effort}, not ${arm.effort}.`);
}

/** Takes text in pieces, and compares it with the sentences of plain recursion's moves. */
export function textVerifier(name: string, disks: number): { receive(piece: Uint8Array): void; end(): void } {
  const reference = new Uint8Array(2 ** disks - 1);
  recurse(disks, 0, 1, 2, reference, 0);
  const lines: Uint8Array[] = [];
  let line: Uint8Array = new Uint8Array(0);
  let moves = 0;
  let at = 0;
  const fail = (): never => {
    throw new WrongOutputError(`${name} is wrong in the text of move ${moves}.`);
  };
  return {
    receive(piece) {
      for (let index = 0; index < piece.length; index++) {
        if (at === line.length) {
          const byte = reference[moves++] ?? fail();
          const disk = 32 - Math.clz32(moves & -moves);
          lines[64 * disk + byte] ??= new TextEncoder().encode(
            `Move disk ${disk} from ${"ABC"[byte >> 4]} to ${"ABC"[byte & 15]}\n`,
          );
          line = lines[64 * disk + byte];
          at = 0;
        }
        if (piece[index] !== line[at++]) fail();
      }
    },
    end() {
      if (moves !== reference.length || at !== line.length) fail();
    },
  };
}
