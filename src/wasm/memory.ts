/** @internal A kernel's fixed memory at three widths. Never hand one to a user. */
export interface Views {
  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly view: DataView;
}

/** @internal */
export function viewsOf({ buffer }: WebAssembly.Memory): Views {
  return { bytes: new Uint8Array(buffer), shorts: new Uint16Array(buffer), view: new DataView(buffer) };
}
