// Finds the moves in a text. `encoding.ts` tells text from move bytes. Text is then cut into lines and parsed into
// records; `pattern-finder.ts` infers how moves are written, `lists.ts` groups them, `list-chooser.ts` picks the
// answer, and `list-matcher.ts` passes its moves to the judge. `cache/` only makes long lists faster.

import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { utf8 } from "../puzzle/utf8.js";
import { encodingOf, HEAD_SIZE } from "./encoding.js";
import { Lines } from "./lines.js";
import type { ReadOptions } from "./types.js";

const PIECE_SIZE = 1 << 17;

export class Reader<Receiver extends MoveListener> {
  readonly #options: ReadOptions;
  readonly #newListener: () => Receiver;
  readonly #head: number[] = [];
  /** One of these is there once the head has told. */
  #lines: Lines<Receiver> | undefined;
  #bytes: Receiver | undefined;
  #utf16: TextDecoder | undefined;
  /** The first half of a surrogate pair that a chunk cut in two. */
  #half = "";

  /** `newListener` gives a new listener for each list that is read. */
  constructor(options: ReadOptions, newListener: () => Receiver) {
    this.#options = options;
    this.#newListener = newListener;
  }

  /** Whether more input cannot change the verdict. */
  get isDecided(): boolean {
    // Without the number of disks, the list's length still tells something.
    const isLengthKnown = this.#options.disks !== undefined || this.#options.list === "first";
    return this.#lines?.isDecided ?? (isLengthKnown && (this.#bytes?.hasFault ?? false));
  }

  /** Reads an input that is all there. */
  read(input: Uint8Array | string): ReadResult<Receiver> {
    if (typeof input !== "string" || this.#options.format === "bytes") this.write(input);
    else {
      this.#lines = new Lines(this.#options, this.#newListener);
      if (!this.#lines.writeWhole(input)) this.write(input);
    }
    return this.end();
  }

  write(chunk: Uint8Array | string): void {
    if (typeof chunk !== "string") {
      const isKnown = this.#lines || this.#bytes;
      const wanted = isKnown ? 0 : HEAD_SIZE - this.#head.length;
      if (!isKnown) this.#head.push(...chunk.subarray(0, wanted));
      // A whole line of plain text is enough to tell, and the next may be long in coming.
      const isText =
        !isKnown &&
        this.#head.length > 8 &&
        this.#head.includes(10) &&
        this.#head.every((byte) => byte > 31 || byte === 10 || byte === 13);
      if (!isKnown && (this.#head.length === HEAD_SIZE || (isText && this.#options.pegs === 3)))
        this.#begin();
      this.#pass(chunk.subarray(wanted));
      return;
    }
    if (this.#options.format === "bytes")
      throw new TypeError("The bytes format needs a Uint8Array, not a string.");
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
      const text = this.#half + chunk.slice(at, at + PIECE_SIZE);
      this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      this.write(utf8(this.#half ? text.slice(0, -1) : text));
    }
  }

  end(): ReadResult<Receiver> {
    if (!this.#lines && !this.#bytes) this.#begin();
    return this.#lines?.end() ?? { listener: this.#bytes as Receiver };
  }

  #begin(): void {
    const { format, pegs } = this.#options;
    const head = Uint8Array.from(this.#head);
    const encoding = encodingOf(head, pegs, format);
    if (encoding === "bytes") this.#bytes = this.#newListener();
    else this.#lines = new Lines(this.#options, this.#newListener);
    if (encoding.startsWith("utf-16")) this.#utf16 = new TextDecoder(encoding);
    this.#pass(head);
  }

  #pass(bytes: Uint8Array): void {
    if (this.#bytes) this.#bytes.moves(bytes, bytes.length, null, 0);
    for (let at = 0; this.#lines && at < bytes.length; at += PIECE_SIZE) {
      const piece = bytes.subarray(at, at + PIECE_SIZE);
      this.#lines.write(this.#utf16 ? utf8(this.#utf16.decode(piece, { stream: true })) : piece);
    }
  }
}
