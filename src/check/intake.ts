import { utf8 } from "../solution/lines.js";
import { Replay } from "./replay.js";
import type { Task } from "./task.js";
import { Splitter } from "./text/splitter.js";
import type { Outcome } from "./verdict.js";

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

export function utf16Order(head: Uint8Array): string | undefined {
  if ((head[0] === 0xff && head[1] === 0xfe) || (head[0] > 0 && head[1] === 0 && head[3] === 0))
    return "utf-16le";
  if ((head[0] === 0xfe && head[1] === 0xff) || (head[1] > 0 && head[0] === 0 && head[2] === 0))
    return "utf-16be";
  return undefined;
}

/** Takes input in chunks, finds out what it is, and passes it on as move bytes or as UTF-8. */
export class Intake {
  readonly #task: Task;
  #head: number[] = [];
  #target: Splitter | Replay | undefined;
  #utf16: TextDecoder | undefined;
  /** The first half of a surrogate pair that a chunk cut in two. */
  #half = "";

  constructor(task: Task) {
    this.#task = task;
  }

  /** Whether more input cannot change the verdict. */
  get decided(): boolean {
    const target = this.#target;
    return target instanceof Replay ? target.stopped : target?.refusal !== undefined;
  }

  write(chunk: Uint8Array | string): void {
    if (typeof chunk !== "string") {
      const wanted = this.#target ? 0 : HEAD_SIZE - this.#head.length;
      this.#head.push(...chunk.subarray(0, wanted));
      if (this.#head.length === HEAD_SIZE) this.#begin();
      if (this.#target) this.#pass(chunk.subarray(wanted));
      return;
    }
    if (this.#task.format === "bytes")
      throw new TypeError("The bytes format needs a Uint8Array, not a string.");
    for (let at = 0; at < chunk.length && !this.decided; at += PIECE_SIZE) {
      const text = this.#half + chunk.slice(at, at + PIECE_SIZE);
      this.#half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      this.write(utf8(text.slice(0, text.length - this.#half.length)));
    }
  }

  #begin(): void {
    const head = Uint8Array.from(this.#head);
    const { format, setup } = this.#task;
    const order = format === "bytes" ? undefined : utf16Order(head);
    const isMoves = format ? format === "bytes" : !order && looksLikeMoves(head, setup.pegs);
    this.#head = [];
    this.#target = isMoves ? new Replay(this.#task) : new Splitter(this.#task);
    if (order) this.#utf16 = new TextDecoder(order);
    this.#pass(head);
  }

  #pass(bytes: Uint8Array): void {
    const target = this.#target;
    for (let at = 0; at < bytes.length && !this.decided; at += PIECE_SIZE) {
      const piece = bytes.subarray(at, at + PIECE_SIZE);
      if (target instanceof Replay) target.playAll(piece, piece.length, null);
      else target?.write(this.#utf16 ? utf8(this.#utf16.decode(piece, { stream: true })) : piece);
    }
  }

  end(): Outcome {
    if (!this.#target) this.#begin();
    const target = this.#target as Splitter | Replay;
    return target instanceof Replay ? { replay: target } : target.end();
  }
}
