import { instantiateSync } from "@assemblyscript/loader";
import { fromHex } from "./hex.js";

/** The one use of the loader. A module is hexadecimal or compiled. Throws where WebAssembly or SIMD cannot start. */
export function instantiate<Exports>(
  module: string | WebAssembly.Module,
  memory?: WebAssembly.Memory,
): Exports & { memory: WebAssembly.Memory } {
  const source = typeof module === "string" ? fromHex(module) : module;
  return instantiateSync(source, { env: { memory } }).exports as Exports & { memory: WebAssembly.Memory };
}
