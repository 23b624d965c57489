// Starts the WebAssembly kernels of `assembly/` on first use, or their twins in plain TypeScript where that fails.
// This file starts the one that writes text; `scanner.ts` and `search.ts` start those that read text and search.
import { MEMORY_SIZE } from "../../assembly/layout.js";
import binary from "../../build/core.js";
import type { Kernels } from "./kernels.js";
import { plainKernels } from "./plain-format.js";
import { instantiate } from "./wasm.js";

/** @internal */
export interface Core {
  readonly engine: "wasm" | "js";
  readonly kernels: Kernels;
  /** The same fixed memory at three widths. Never hand one to a user. */
  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly view: DataView;
}

let started: Core | undefined;

function over(buffer: ArrayBuffer, engine: Core["engine"], kernels: Kernels): Core {
  return {
    engine,
    kernels,
    bytes: new Uint8Array(buffer),
    shorts: new Uint16Array(buffer),
    view: new DataView(buffer),
  };
}

function start(): Core {
  try {
    // Only trying tells: under a content security policy `WebAssembly.validate` still says yes.
    const kernels = instantiate<Kernels>(binary);
    return over(kernels.memory.buffer, "wasm", kernels);
  } catch {
    const buffer = new ArrayBuffer(MEMORY_SIZE);
    return over(buffer, "js", plainKernels(buffer));
  }
}

/** @internal */
export function core(): Core {
  started ??= start();
  return started;
}

/**
 * Which core is at work: `"wasm"`, or `"js"` where WebAssembly with SIMD cannot start.
 * Both give the same results.
 *
 * @example
 * engine(); // "wasm"
 */
export function engine(): "wasm" | "js" {
  return core().engine;
}
