import { instantiateSync } from "@assemblyscript/loader";

/** The one use of the loader. A module is hexadecimal or compiled. Throws where WebAssembly or SIMD cannot start. */
export function instantiate<Exports>(
  module: string | object,
  memory?: WebAssembly.Memory,
): Exports & { memory: WebAssembly.Memory } {
  const source =
    typeof module === "string"
      ? Uint8Array.from(module.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16))
      : module;
  return instantiateSync(source, { env: { memory } }).exports as Exports & { memory: WebAssembly.Memory };
}
