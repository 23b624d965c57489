import { instantiateSync } from "@assemblyscript/loader";

/** The one use of the loader. Throws where WebAssembly or SIMD cannot start. */
export function instantiate<Exports>(
  module: string | object,
  memory?: WebAssembly.Memory,
): Exports & { memory: WebAssembly.Memory } {
  const source =
    typeof module === "string" ? Uint8Array.from(atob(module), (letter) => letter.charCodeAt(0)) : module;
  return instantiateSync(source, { env: { memory } }).exports as Exports & { memory: WebAssembly.Memory };
}
