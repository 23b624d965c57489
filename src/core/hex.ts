/** The build writes each WebAssembly module into the source as hexadecimal. */
export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16));
}
