// The same moves handed over as objects. Each loop writes the byte and returns the sum of the disks, so that
// every field is read and can be verified.
import type { Move } from "../../src/index.js";

function visit(disk: number, from: number, via: number, to: number, onMove: (move: Move) => void): void {
  if (disk === 0) return;
  visit(disk - 1, from, to, via, onMove);
  onMove({ disk, from, to });
  visit(disk - 1, via, from, to, onMove);
}

export function callback(disks: number, out: Uint8Array): number {
  let at = 0;
  let sum = 0;
  visit(disks, 0, 1, 2, (move) => {
    out[at++] = (move.from << 4) | move.to;
    sum += move.disk;
  });
  return sum;
}

function* generate(disk: number, from: number, via: number, to: number): Generator<Move> {
  if (disk === 0) return;
  yield* generate(disk - 1, from, to, via);
  yield { disk, from, to };
  yield* generate(disk - 1, via, from, to);
}

/** Every move climbs through one `yield*` for each disk. Stops when `out` is full. */
export function generator(disks: number, out: Uint8Array): number {
  let at = 0;
  let sum = 0;
  for (const move of generate(disks, 0, 1, 2)) {
    out[at++] = (move.from << 4) | move.to;
    sum += move.disk;
    if (at === out.length) break;
  }
  return sum;
}

export function iterator(moves: Iterable<Move>, out: Uint8Array): number {
  let at = 0;
  let sum = 0;
  for (const move of moves) {
    out[at++] = (move.from << 4) | move.to;
    sum += move.disk;
  }
  return sum;
}
