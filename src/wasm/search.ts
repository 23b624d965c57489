import { instantiateSync } from "@assemblyscript/loader";
import { PAGE } from "../../assembly/pages.js";
import binary from "../../build/search.js";
import { PlainSearch, type SearchCore } from "./plain-search.js";
import { startKernel } from "./start.js";

/** Each search has a core of its own, since WebAssembly's memory is given back only with its instance. */
export function searchCore(): SearchCore {
  const kernels = startKernel<Pick<SearchCore, "widen">>("search", binary, instantiateSync);
  if (!kernels) return new PlainSearch();
  const { memory, widen } = kernels;
  const core = {
    widen,
    words: new Uint32Array(memory.buffer),
    reserve(bytes: number): void {
      if (bytes <= core.words.byteLength) return;
      memory.grow(Math.ceil((1.25 * bytes - core.words.byteLength) / PAGE));
      core.words = new Uint32Array(memory.buffer);
    },
  };
  return core;
}
