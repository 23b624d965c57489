import { utf8 } from "../solution/lines.js";
import { Replay } from "./replay.js";
import type { Task } from "./task.js";
import { type Sink, splitText } from "./text/splitter.js";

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

function playBytes(task: Task): Sink<Uint8Array> {
  const replay = new Replay(task);
  return {
    write: (bytes) => replay.playAll(bytes, bytes.length, null),
    isDecided: () => replay.stopped,
    end: () => ({ replay }),
  };
}

/** Takes input in chunks, finds out what it is, and passes it on as move bytes or as UTF-8. */
export function takeIn(task: Task): Sink<Uint8Array | string> {
  const { format } = task;
  const head: number[] = [];
  let target: Sink<Uint8Array> | undefined;
  let utf16: TextDecoder | undefined;
  /** The first half of a surrogate pair that a chunk cut in two. */
  let half = "";
  const isDecided = (): boolean => target?.isDecided() ?? false;

  function pass(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && !isDecided(); at += PIECE_SIZE) {
      const piece = bytes.subarray(at, at + PIECE_SIZE);
      target?.write(utf16 ? utf8(utf16.decode(piece, { stream: true })) : piece);
    }
  }

  function begin(): Sink<Uint8Array> {
    const bytes = Uint8Array.from(head);
    const order = format === "bytes" ? undefined : utf16Order(bytes);
    const isMoves = format ? format === "bytes" : !order && looksLikeMoves(bytes, task.setup.pegs);
    target = (isMoves ? playBytes : splitText)(task);
    if (order) utf16 = new TextDecoder(order);
    pass(bytes);
    return target;
  }

  function write(chunk: Uint8Array | string): void {
    if (typeof chunk !== "string") {
      const wanted = HEAD_SIZE - head.length;
      if (!target && head.push(...chunk.subarray(0, wanted)) === HEAD_SIZE) begin();
      pass(chunk.subarray(wanted));
      return;
    }
    if (format === "bytes") throw new TypeError("The bytes format needs a Uint8Array, not a string.");
    for (let at = 0; at < chunk.length && !isDecided(); at += PIECE_SIZE) {
      const text = half + chunk.slice(at, at + PIECE_SIZE);
      half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      write(utf8(half ? text.slice(0, -1) : text));
    }
  }

  return { write, isDecided, end: () => (target ?? begin()).end() };
}
