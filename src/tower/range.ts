// A range of a tower's moves. Its smallest disks go round the pegs as a small tower, whose moves are made once and
// then repeated as a block. Only the one move between two blocks is asked of the kernel each time.
import type { Bytes, Move, StandardIterator } from "../puzzle/types.js";
import { clamp, finite, LONGEST_ARRAY } from "../puzzle/validate.js";
import { readArray, readPlace } from "./arguments.js";
import { iterateLists } from "./iterator.js";
import { towerMoves } from "./kernel.js";
import type { Tower } from "./types.js";

// A block of bytes fills the kernel's buffer. A block of objects is shorter, since it costs more to make.
const BYTE_BLOCK_DISKS = 16;
const BYTE_BLOCK = 1 << BYTE_BLOCK_DISKS;
const OBJECT_BLOCK_DISKS = 12;
const OBJECT_BLOCK = 1 << OBJECT_BLOCK_DISKS;

// Towers and moves never change, so equal ones are one object, and a small job allocates nothing.
const towers: TowerRange[] = [];
const moves: Move[] = [];

export function wholeTower(disks: number, from: number, to: number): TowerRange {
  const key = 9 * disks + 3 * from + to;
  towers[key] ??= new TowerRange(disks, from, to, 0n, (1n << BigInt(disks)) - 1n);
  return towers[key];
}

class TowerRange implements Tower {
  readonly count: bigint;
  readonly #length: number;
  readonly #disks: number;
  readonly #from: number;
  readonly #to: number;
  readonly #skip: bigint;
  /** Where the range starts among three blocks, after which the small tower is back on its first peg. */
  readonly #phase: number;
  #bytes: Uint8Array | undefined;
  #objects: Move[] | undefined;

  constructor(disks: number, from: number, to: number, skip: bigint, end: bigint) {
    this.count = end > skip ? end - skip : 0n;
    this.#length = Number(this.count);
    this.#disks = disks;
    this.#from = from;
    this.#to = to;
    this.#skip = skip;
    this.#phase = Number(skip % BigInt(3 * BYTE_BLOCK));
    Object.freeze(this);
  }

  #fromKernel(index: number | bigint, count: number): Uint8Array {
    const skip = this.#skip + BigInt(index);
    return towerMoves(this.#disks, this.#from, 3 - this.#from - this.#to, this.#to, skip, count);
  }

  /** The small tower, of an even number of disks, whose block holds the move at an index. */
  #blockAt(index: number, disks: number): TowerRange {
    const step = 3 + (this.#disks % 2 === 0 ? this.#to - this.#from : this.#from - this.#to);
    const from = (this.#from + step * (((this.#phase + index) % (3 << disks)) >> disks)) % 3;
    return wholeTower(disks, from, (from + step) % 3);
  }

  /** All the bytes of a range that is no longer than a block. */
  #allBytes(): Uint8Array {
    this.#bytes ??= this.#fromKernel(0, this.#length).slice();
    return this.#bytes;
  }

  #copyBlocks(index: number, out: Uint8Array): void {
    for (let at = 0; at < out.length; ) {
      const place = (this.#phase + index + at) % BYTE_BLOCK;
      const block = this.#blockAt(index + at, BYTE_BLOCK_DISKS).#allBytes();
      const isWhole = place === 0 && out.length - at >= block.length;
      const part = isWhole ? block : block.subarray(place, place + out.length - at);
      out.set(part, at);
      at += part.length;
      if (at < out.length) out[at] = this.#fromKernel(index + at++, 1)[0];
    }
  }

  *#lists(): Generator<readonly Move[], undefined> {
    for (let at = 0; at < this.#length; ) {
      const place = (this.#phase + at) % OBJECT_BLOCK;
      const small = this.#blockAt(at, OBJECT_BLOCK_DISKS);
      small.#objects ??= Array.from(small.#allBytes(), (_, index) => small.at(index) as Move);
      const isWhole = place === 0 && this.#length - at >= small.#length;
      const part = isWhole ? small.#objects : small.#objects.slice(place, place + this.#length - at);
      if (part.length > 0) yield part;
      at += part.length;
      if (at < this.#length) yield [this.at(at++) as Move];
    }
  }

  *#chunks(reuse: Uint8Array | undefined): Generator<Uint8Array> {
    for (let done = 0; done < this.#length; ) {
      const left = this.#length - done;
      const chunk = reuse
        ? readArray("reuse", reuse.subarray(0, left), 1)
        : new Uint8Array(Math.min(left, BYTE_BLOCK));
      this.#copyBlocks(done, chunk);
      done += chunk.length;
      yield chunk;
    }
  }

  [Symbol.iterator](): StandardIterator<Move> {
    return this.values();
  }

  values(): StandardIterator<Move> {
    const lists = this.#lists();
    return iterateLists(() => lists.next().value);
  }

  at(index: number | bigint): Move | undefined {
    const place = readPlace("index", index, this.count);
    if (place < 0n || place >= this.count) return undefined;
    const number = this.#skip + place + 1n;
    // The disk is the lowest set bit of the move's number.
    const disk = (number & -number).toString(2).length;
    const byte = this.#fromKernel(place, 1)[0];
    moves[64 * disk + byte] ??= Object.freeze({ disk, from: byte >> 4, to: byte & 15 });
    return moves[64 * disk + byte];
  }

  slice(start: number | bigint = 0n, end: number | bigint = this.count): Tower {
    const within = (name: string, value: number | bigint): bigint =>
      this.#skip + clamp(readPlace(name, finite(value, this.count), this.count), this.count);
    return new TowerRange(this.#disks, this.#from, this.#to, within("start", start), within("end", end));
  }

  bytes(into?: Uint8Array): Bytes {
    const length = this.#length;
    if (into === undefined && length > LONGEST_ARRAY)
      throw new RangeError(`${this.count} moves are too many for one array. Use chunks() or slice().`);
    let out = into === undefined ? new Uint8Array(length) : readArray("into", into, length);
    if (out.length > length) out = out.subarray(0, length);
    if (length > BYTE_BLOCK) this.#copyBlocks(0, out);
    else out.set(this.#allBytes());
    return out as Bytes;
  }

  chunks(reuse?: Uint8Array): StandardIterator<Bytes> {
    if (reuse !== undefined) readArray("reuse", reuse, 1);
    return this.#chunks(reuse) as StandardIterator<Bytes>;
  }
}
