// The one place that tells text from move bytes.
import { utf16Order } from "../../text/utf8.js";

/** So much of an input is enough to tell. */
export const HEAD_SIZE = 64;

/** Text has no control characters but white space, while nearly every list of move bytes has some. */
function looksLikeMoves(head: Uint8Array, pegs: number): boolean {
  const isMove = (byte: number): boolean => byte >> 4 < pegs && (byte & 15) < pegs;
  const isControl = (byte: number): boolean =>
    byte > 0 && byte < 32 && !(byte >= 9 && byte <= 13) && byte !== 27;
  // On three pegs the only printable moves are a space and "!", which spell no list.
  if (pegs === 3 && /^(?: ?![ !]*| )$/.test(String.fromCharCode(...head))) return true;
  return head.some(isControl) && head.filter(isMove).length >= 0.9 * head.length;
}

/** "bytes" for a byte a move, or else the label for `TextDecoder`. A `format` that the caller gave decides. */
export function encodingOf(input: Uint8Array, pegs: number, format?: "text" | "bytes"): string {
  const head = input.subarray(0, HEAD_SIZE);
  if (format === "bytes") return format;
  return utf16Order(head) ?? (!format && looksLikeMoves(head, pegs) ? "bytes" : "utf-8");
}
