// The first stage. It takes input in chunks, finds out what it is, and passes it on as move bytes or as UTF-8.
// From here text goes down through lines, records, lists, match (with wording, pattern and names) and choose.
import { utf8, utf16Order } from "../puzzle/utf8.js";
import { Lines } from "./lines.js";
import type { Answer, Brief, Listener } from "./types.js";

// Enough to tell text from move bytes, and UTF-16 from UTF-8.
const HEAD_SIZE = 64;
const PIECE_SIZE = 1 << 17;

/** Text has no control characters but white space, while nearly every list of move bytes has some. */
export function looksLikeMoves(head: Uint8Array, pegs: number): boolean {
  const isMove = (byte: number): boolean => byte >> 4 < pegs && (byte & 15) < pegs;
  const isControl = (byte: number): boolean =>
    byte > 0 && byte < 32 && !(byte >= 9 && byte <= 13) && byte !== 27;
  // On three pegs the only printable moves are a space and "!", which spell no list.
  if (pegs === 3 && /^(?: ?![ !]*| )$/.test(String.fromCharCode(...head))) return true;
  return head.some(isControl) && head.filter(isMove).length >= 0.9 * head.length;
}

export class Reader<Heard extends Listener> {
  readonly #brief: Brief;
  readonly #listen: () => Heard;
  readonly #head: number[] = [];
  /** One of these is there once the head has told. */
  #lines: Lines<Heard> | undefined;
  #bytes: Heard | undefined;
  #utf16: TextDecoder | undefined;
  /** The first half of a surrogate pair that a chunk cut in two. */
  #half = "";

  /** `listen` gives a new listener for each list that is read. */
  constructor(brief: Brief, listen: () => Heard) {
    this.#brief = brief;
    this.#listen = listen;
  }

  /** Whether more input cannot change the verdict. */
  get isDecided(): boolean {
    // Without the number of disks, the list's length still tells something.
    const isLengthKnown = this.#brief.disks !== undefined || this.#brief.list === "first";
    return this.#lines?.isDecided ?? (isLengthKnown && (this.#bytes?.hasFault ?? false));
  }

  /** Reads an input that is all there. */
  read(input: Uint8Array | string): Answer<Heard> {
    if (typeof input !== "string" || this.#brief.format === "bytes") this.write(input);
    else {
      this.#lines = new Lines(this.#brief, this.#listen);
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
      if (!isKnown && (this.#head.length === HEAD_SIZE || (isText && this.#brief.pegs === 3))) this.#begin();
      this.#pass(chunk.subarray(wanted));
      return;
    }
    if (this.#brief.format === "bytes")
      throw new TypeError("The bytes format needs a Uint8Array, not a string.");
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
      const text = this.#half + chunk.slice(at, at + PIECE_SIZE);
      this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      this.write(utf8(this.#half ? text.slice(0, -1) : text));
    }
  }

  end(): Answer<Heard> {
    if (!this.#lines && !this.#bytes) this.#begin();
    return this.#lines?.end() ?? { listener: this.#bytes as Heard };
  }

  #begin(): void {
    const { format, pegs } = this.#brief;
    const head = Uint8Array.from(this.#head);
    const order = format === "bytes" ? undefined : utf16Order(head);
    if (format ? format === "bytes" : !order && looksLikeMoves(head, pegs)) this.#bytes = this.#listen();
    else this.#lines = new Lines(this.#brief, this.#listen);
    if (order) this.#utf16 = new TextDecoder(order);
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
