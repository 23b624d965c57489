// Finds the moves in a text. `lines.ts` cuts it into lines, and `frame.ts` deals with tags and structured input.
// `links.ts` and `wording.ts` infer how a move is written, `lists.ts` groups the moves and judges what is left over,
// and `list.ts` passes them to the judge. `cache/` only makes long lists faster.

import type { MoveListener, ReadResult } from "../puzzle/listener.js";
import { utf8 } from "../text/utf8.js";
import { encodingOf, HEAD_SIZE } from "./input/encoding.js";
import { Lines, LONG_LINE } from "./input/line-splitter.js";
import { isLog, LOG_START, textOfLog } from "./input/replies.js";
import type { ReadOptions } from "./types.js";

const LONE_SURROGATE = /[\ud800-\udfff]/u;
const PIECE_SIZE = 1 << 17;
// A log of messages shows itself within so many characters. It is parsed whole, and so has a limit.
const LOG_HEAD = 1 << 16;
const LONGEST_LOG = 1 << 26;

export class Reader {
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #head: number[] = [];
  /** One of these is there once the head has told. */
  #lines: Lines | undefined;
  #bytes: MoveListener | undefined;
  /** For a text that does not come as whole characters of UTF-8. */
  #decoder: TextDecoder | undefined;
  /** The text so far, while it may be a log of messages. */
  #log: { text: string; readonly decoder: TextDecoder } | undefined;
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
    if (!isShort || this.#options.format === "bytes" || LOG_START.test(input)) this.write(input);
    else {
      this.#lines = new Lines(this.#options, this.#newListener);
      this.#lines.addText(input);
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

  end(): ReadResult {
    if (!this.#lines && !this.#bytes) this.#begin();
    const log = this.#log?.text;
    const reply = log !== undefined && isLog(log) && log.length <= LONGEST_LOG ? textOfLog(log) : undefined;
    if (log !== undefined) this.#lines?.write(utf8(reply ?? log));
    const result = this.#lines?.end() ?? { listener: this.#bytes as MoveListener };
    // The lines of a reply are not those of its log.
    return reply === undefined ? result : { ...result, lines: undefined };
  }

  #begin(): void {
    const { format, pegs } = this.#options;
    const head = Uint8Array.from(this.#head);
    const isNumPy = String.fromCharCode(...head).startsWith("\x93NUMPY");
    const encoding = isNumPy ? "utf-8" : encodingOf(head, pegs, format);
    if (encoding === "bytes") this.#bytes = this.#newListener();
    else this.#lines = new Lines(this.#options, this.#newListener);
    if (this.#lines && isNumPy)
      this.#lines.refusal = "this is a NumPy file, which is not read. Check the moves as text or as bytes";
    if (encoding.startsWith("utf-16")) this.#decoder = new TextDecoder(encoding);
    const start = this.#lines && !this.#options.template ? new TextDecoder(encoding).decode(head) : "";
    if (LOG_START.test(start)) this.#log = { text: "", decoder: new TextDecoder(encoding) };
    this.#pass(head);
  }

  #pass(bytes: Uint8Array): void {
    if (this.#bytes) this.#bytes.moves(bytes, bytes.length, null, 0);
    for (let at = 0; this.#lines && at < bytes.length; at += PIECE_SIZE) {
      const piece = bytes.subarray(at, at + PIECE_SIZE);
      if (this.#log) this.#addToLog(this.#log, piece, this.#lines);
      else this.#lines.write(this.#decoder ? utf8(this.#decoder.decode(piece, { stream: true })) : piece);
    }
  }

  #addToLog(log: { text: string; readonly decoder: TextDecoder }, bytes: Uint8Array, lines: Lines): void {
    const wasShort = log.text.length < LOG_HEAD;
    if (log.text.length > LONGEST_LOG)
      lines.refusal = "a log of messages may have 64 MB at most. Give the moves alone";
    else log.text += log.decoder.decode(bytes, { stream: true });
    if (!wasShort || log.text.length < LOG_HEAD || isLog(log.text.slice(0, LOG_HEAD))) return;
    lines.write(utf8(log.text));
    [this.#log, this.#decoder] = [undefined, log.decoder];
  }
}
