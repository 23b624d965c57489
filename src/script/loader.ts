/** All that we use of @assemblyscript/loader, which would add 2 KB to the script. */
export function instantiateSync(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Instance {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes));
}
