// The kernel that writes text, started on first use.
import { instantiateSync } from "@assemblyscript/loader";
import binary from "../../build/format.js";
import { type Views, viewsOf } from "./memory.js";
import { startKernel } from "./start.js";

type FormatWithSlots = (
  index: number,
  end: number,
  out: number,
  slots: number,
  leading: number,
  quad: number,
  width: number,
) => number;

/** The functions of assembly/format.ts, which documents each. They work on the memory in assembly/layout.ts. */
interface Functions {
  format(index: number, end: number, out: number): number;
  formatNumbered: FormatWithSlots;
  formatPositions: FormatWithSlots;
}

/** @internal */
export interface FormatKernel extends Views {
  readonly functions: Functions;
}

let started: FormatKernel | null | undefined;

/** @internal Null where WebAssembly with SIMD cannot start. */
export function formatKernel(): FormatKernel | null {
  if (started !== undefined) return started;
  const functions = startKernel<Functions>("format", binary, instantiateSync);
  started = functions ? { functions, ...viewsOf(functions.memory) } : null;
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
  return formatKernel() ? "wasm" : "js";
}
