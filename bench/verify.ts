import { check } from "../src/index.js";
import { recursion } from "./contenders/algorithms.js";

/** A contender wrote something other than the solution. */
export class WrongOutputError extends Error {}

// No move has this byte.
export const UNWRITTEN = 0xff;

/** The bytes that every contender must write: plain recursion's, once the checker has replayed them. */
export function referenceBytes(disks: number): Uint8Array {
  const bytes = new Uint8Array(2 ** disks - 1);
  recursion(disks, bytes);
  if (!check(bytes, disks).optimal) throw new WrongOutputError("The reference recursion is wrong.");
  return bytes;
}

export function verifyBytes(name: string, written: Uint8Array, reference: Uint8Array): void {
  let index = 0;
  while (index < written.length && written[index] === reference[index]) index++;
  if (index === written.length) return;
  const inWords = (byte: number): string =>
    byte === UNWRITTEN ? "nothing" : `peg ${byte >> 4} to peg ${byte & 15}`;
  throw new WrongOutputError(
    `${name} is wrong: move ${index + 1} should be ${inWords(reference[index])}, but it wrote ${inWords(written[index])}.`,
  );
}

/** Every 2^k-th move is of a disk above k. */
export function verifyDiskSum(name: string, sum: unknown, moves: number): void {
  let expected = 0;
  for (let share = moves; share > 0; share >>= 1) expected += share;
  if (sum !== expected)
    throw new WrongOutputError(`${name} is wrong: its disks add up to ${sum}, not ${expected}.`);
}

/** Takes text in pieces, and compares it with the sentences of the reference's moves. */
export function textVerifier(
  name: string,
  reference: Uint8Array,
): { receive(piece: Uint8Array): void; end(): void } {
  const lines: Uint8Array[] = [];
  let line: Uint8Array = new Uint8Array(0);
  let [moves, at] = [0, 0];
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
