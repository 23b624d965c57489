// Made on first use, since jsdom has neither and importing there must not throw.
let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

function need(name: "TextEncoder" | "TextDecoder"): void {
  if (!(name in globalThis))
    throw new TypeError(
      `Long texts need ${name}, which is missing here. Under jsdom, set it on globalThis from node:util.`,
    );
}

/** It keeps a byte-order mark. */
export function newDecoder(): TextDecoder {
  need("TextDecoder");
  return new TextDecoder("utf-8", { ignoreBOM: true });
}

export function fromUtf8(bytes: Uint8Array): string {
  if (!decoder) need("TextDecoder");
  decoder ??= new TextDecoder();
  return decoder.decode(bytes);
}

export function utf8(text: string): Uint8Array {
  if (!encoder) need("TextEncoder");
  encoder ??= new TextEncoder();
  return encoder.encode(text);
}

/** Encoding a short text costs far more than seeing that it is ASCII. */
export function utf8Size(text: string): number {
  return /[\x80-\uffff]/.test(text) ? utf8(text).length : text.length;
}

/** The label for `TextDecoder` if a file starts as UTF-16 does, which is how PowerShell saves text. */
export function utf16Order(head: Uint8Array): string | undefined {
  if ((head[0] === 0xff && head[1] === 0xfe) || (head[0] > 0 && head[1] === 0 && head[3] === 0))
    return "utf-16le";
  if ((head[0] === 0xfe && head[1] === 0xff) || (head[1] > 0 && head[0] === 0 && head[2] === 0))
    return "utf-16be";
  return undefined;
}
