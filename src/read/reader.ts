// Finds the moves in an input, in stages that each have a folder:
//   input/      bytes to lines of text, and a model's reply to its answer
//   lines/      lines to tokens, with tags and structured text dealt with
//   moves/      how a move is written, and the moves in a line; positions/ does that for lists of positions
//   answer/     which of those moves are the answer, which goes to the judge
//   cache/      only makes long lists faster

import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { utf8 } from "../text/utf8.js";
import { encodingOf, HEAD_SIZE, refusalOf } from "./input/encoding.js";
import { Lines, LONG_LINE } from "./input/line-splitter.js";
import { type Content, HeldText, mayBeginReply, mayBeReply } from "./input/reply-file.js";
import type { ReadOptions } from "./types.js";

const LONE_SURROGATE = /[\ud800-\udfff]/u;
const BEFORE_FIRST_KEY = /^[^"]*[[{`]\w*\s*(?:"[^"]*)?$/;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const PIECE_SIZE = 1 << 17;

export class Reader {
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #head: number[] = [];
  /** One of these is set once the first bytes have shown whether the input is text or move bytes. */
  #lines: Lines | undefined;
  #bytes: MoveListener | undefined;
  /** For a text that does not come as whole characters of UTF-8. */
  #decoder: TextDecoder | undefined;
  /** The text so far, while it may be a model's reply. */
  #held: { readonly text: HeldText; readonly decoder: TextDecoder } | undefined;
  #isReply = false;
  /** The first half of a surrogate pair that a chunk cut in two. */
  #half = "";

  /** `newListener` gives a new listener for each list that is read. */
  constructor(options: ReadOptions, newListener: () => MoveListener) {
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
  read(input: Uint8Array | string): ReadResult {
    // A short text needs no bytes at all.
    const isShort = typeof input === "string" && input.length < LONG_LINE / 3 && !LONE_SURROGATE.test(input);
    if (!isShort || this.#options.format === "bytes" || mayBeReply(input)) this.write(input);
    else {
      this.#lines = new Lines(this.#options, this.#newListener);
      this.#lines.addText(input);
    }
    return this.end();
  }

  write(chunk: Uint8Array | string): void {
    if (typeof chunk === "string") this.#writeText(chunk);
    else if (this.#hasBegun) this.#pass(chunk);
    else {
      const wanted = HEAD_SIZE - this.#head.length;
      this.#head.push(...chunk.subarray(0, wanted));
      if (this.#head.length === HEAD_SIZE || this.#isHeadALine()) this.#begin();
      this.#pass(chunk.subarray(wanted));
    }
  }

  end(): ReadResult {
    if (!this.#hasBegun) this.#begin();
    if (!this.#lines) return { listener: this.#bytes as MoveListener };
    if (this.#held) this.#release(this.#held.text.end(), this.#lines);
    const result = this.#lines.end();
    // The lines of an answer are not those of the file that held it.
    return this.#isReply ? { ...result, lines: undefined } : result;
  }

  get #hasBegun(): boolean {
    return (this.#lines ?? this.#bytes) !== undefined;
  }

  /** A whole line of plain text is enough to tell what an input is, and the next may be long in coming. */
  #isHeadALine(): boolean {
    const head = this.#head;
    const isText = head.every((byte) => byte > 31 || byte === LINE_FEED || byte === CARRIAGE_RETURN);
    // JSON that is set over lines shows its first key only on a later one.
    const isUndecided = BEFORE_FIRST_KEY.test(String.fromCharCode(...head));
    return this.#options.pegs === 3 && head.length > 8 && head.includes(LINE_FEED) && isText && !isUndecided;
  }

  #writeText(chunk: string): void {
    if (this.#options.format === "bytes")
      throw new TypeError("The bytes format needs a Uint8Array, not a string.");
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
      const text = this.#half + chunk.slice(at, at + PIECE_SIZE);
      this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      this.write(utf8(this.#half ? text.slice(0, -1) : text));
    }
  }

  #begin(): void {
    const { format, pegs, template } = this.#options;
    const head = Uint8Array.from(this.#head);
    const refusal = refusalOf(head);
    const encoding = refusal ? "utf-8" : encodingOf(head, pegs, format);
    if (encoding === "bytes") this.#bytes = this.#newListener();
    else {
      this.#lines = new Lines(this.#options, this.#newListener);
      this.#lines.refusal = refusal;
      if (encoding !== "utf-8") this.#decoder = new TextDecoder(encoding);
      if (!template && mayBeginReply(new TextDecoder(encoding).decode(head)))
        this.#held = { text: new HeldText(), decoder: new TextDecoder(encoding) };
    }
    this.#pass(head);
  }

  #pass(bytes: Uint8Array): void {
    const lines = this.#lines;
    this.#bytes?.moves(bytes, bytes.length, null, 0);
    for (let at = 0; lines && at < bytes.length; at += PIECE_SIZE) {
      const piece = bytes.subarray(at, at + PIECE_SIZE);
      if (this.#held) {
        const content = this.#held.text.add(this.#held.decoder.decode(piece, { stream: true }));
        if (content) this.#release(content, lines);
      } else lines.write(this.#decoder ? utf8(this.#decoder.decode(piece, { stream: true })) : piece);
    }
  }

  #release(content: Content, lines: Lines): void {
    // The decoder may be in the middle of a character, so it goes on with the rest.
    this.#decoder = this.#held?.decoder;
    this.#held = undefined;
    if ("refusal" in content) lines.refusal = content.refusal;
    else {
      this.#isReply = content.isReply;
      lines.write(utf8(content.text));
    }
  }
}
