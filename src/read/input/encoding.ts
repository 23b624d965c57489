// The one place that tells text from move bytes.
import { sourceOf, targetOf } from "../../puzzle/move-code.js";
import { utf16Order } from "../../text/utf8.js";

/** So much of an input is enough to tell. */
export const HEAD_SIZE = 64;

/** Text has no control characters but white space, while nearly every list of move bytes has some. */
function looksLikeMoves(head: Uint8Array, pegs: number): boolean {
  const isMove = (byte: number): boolean => sourceOf(byte) < pegs && targetOf(byte) < pegs;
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

/** Only on 16 pegs could these four bytes be moves. */
export function isGzip([first, second, method, flags]: Uint8Array): boolean {
  return first === 0x1f && second === 0x8b && method === 8 && flags < 0x10;
}

const UNPACK = "Unpack it first";
const SAVE_AS_TEXT = "Save the moves as plain text";
/** How files begin that hold no list as they are, and what to do about each. */
const OTHER_FILES = [
  ["\x93NUMPY", "a NumPy file", "Check the moves as text or as bytes"],
  ["\x28\xb5\x2f\xfd", "a zstd file", UNPACK],
  ["\xfd7zXZ", "an xz file", UNPACK],
  ["BZh9", "a bzip2 file", UNPACK],
  ["PK\x03\x04", "a zip file or an office document", SAVE_AS_TEXT],
  ["%PDF-", "a PDF file", SAVE_AS_TEXT],
];

/** Why an input that begins like this cannot be read, if it is some other kind of file. */
export function refusalOf(head: Uint8Array): string | undefined {
  const start = String.fromCharCode(...head);
  const [, kind, advice] = isGzip(head)
    ? ["", "a gzip file", UNPACK]
    : (OTHER_FILES.find(([signature]) => start.startsWith(signature)) ?? []);
  return kind && `this is ${kind}, which is not read. ${advice}`;
}
