import binary from "../../build/search.js";
import { PlainSearch, type SearchCore } from "./plain-search.js";
import { instantiate } from "./wasm.js";

class WasmSearch implements SearchCore {
  readonly #kernels = instantiate<Pick<SearchCore, "widen">>(binary);
  readonly widen = this.#kernels.widen;
  words = new Uint32Array(this.#kernels.memory.buffer);

  reserve(bytes: number): void {
    const { memory } = this.#kernels;
    if (bytes <= this.words.byteLength) return;
    memory.grow(Math.ceil((1.25 * bytes - this.words.byteLength) / 65536));
    this.words = new Uint32Array(memory.buffer);
  }
}

/** Each search has a core of its own, since WebAssembly's memory is given back only with its instance. */
export function searchCore(): SearchCore {
  try {
    return new WasmSearch();
  } catch {
    return new PlainSearch();
  }
}
