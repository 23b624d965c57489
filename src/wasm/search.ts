import { instantiateSync } from "@assemblyscript/loader";
import { PAGE } from "../../assembly/pages.js";
import binary from "../../build/search.js";
import { PlainSearch, type SearchKernel } from "./plain-search.js";
import { startKernel } from "./start.js";

/** Each search has a kernel of its own, since WebAssembly's memory is given back only with its instance. */
export function searchKernel(): SearchKernel {
  const functions = startKernel<Pick<SearchKernel, "advance">>("search", binary, instantiateSync);
  if (!functions) return new PlainSearch();
  const { memory, advance } = functions;
  const kernel = {
    advance,
    words: new Uint32Array(memory.buffer),
    reserve(bytes: number): void {
      if (bytes <= kernel.words.byteLength) return;
      memory.grow(Math.ceil((1.25 * bytes - kernel.words.byteLength) / PAGE));
      kernel.words = new Uint32Array(memory.buffer);
    },
  };
  return kernel;
}
