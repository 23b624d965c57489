// Holds a program's output until it has ended, so that reading the output costs the program no time.
import { closeSync, createReadStream, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { freeSpace } from "../../node/free-space.js";
import { causeOf } from "../../node/terminal.js";

const HEAD_BYTES = 1 << 18;
const READ_BYTES = 1 << 20;
// Several outputs are on the disk at once, and the disk has other users.
const SHARE_OF_FREE_SPACE = 0.25;

/** The start of an output is kept in memory, and the rest in a file. */
export class Recording {
  readonly #path: string;
  readonly #head: Uint8Array[] = [];
  #size = 0;
  #file: { readonly descriptor: number; readonly maxBytes: number } | undefined;
  /** Why the file lacks a part. That matters only if the program ends well. */
  #failure: string | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  get head(): Uint8Array {
    return Buffer.concat(this.#head);
  }

  /** Whether the head is all of the output. */
  get isShort(): boolean {
    return this.#size <= HEAD_BYTES;
  }

  add(chunk: Uint8Array): void {
    const room = Math.max(0, HEAD_BYTES - this.#size);
    this.#size += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (!this.isShort && this.#failure === undefined) this.#write(chunk.subarray(room));
  }

  #write(bytes: Uint8Array): void {
    try {
      if (!this.#file) {
        const free = freeSpace(dirname(this.#path))?.atLeast ?? Infinity;
        this.#file = {
          descriptor: openSync(this.#path, "w"),
          maxBytes: SHARE_OF_FREE_SPACE * Number(free),
        };
      }
      if (this.#size > this.#file.maxBytes) this.#failure = "it is short of space";
      else writeFileSync(this.#file.descriptor, bytes);
    } catch (error) {
      this.#failure = causeOf(error);
    }
  }

  /** All of a long output. */
  async *chunks(): AsyncGenerator<Uint8Array> {
    if (this.#failure !== undefined)
      throw new RangeError(
        `The temporary folder cannot hold a program's output: ${this.#failure}. Set TMPDIR to another, or give fewer disks.`,
      );
    yield this.head;
    yield* createReadStream(this.#path, { highWaterMark: READ_BYTES });
  }

  delete(): void {
    if (!this.#file) return;
    closeSync(this.#file.descriptor);
    rmSync(this.#path, { force: true });
  }
}
