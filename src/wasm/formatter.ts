// The kernel that writes text, started on first use.
import { instantiateSync } from "@assemblyscript/loader";
import binary from "../../build/core.js";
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
interface Kernels {
  format(index: number, end: number, out: number): number;
  formatNumbered: FormatWithSlots;
  formatPositions: FormatWithSlots;
}

/** @internal */
export interface Core {
  readonly kernels: Kernels;
  /** The same fixed memory at three widths. Never hand one to a user. */
  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly view: DataView;
}

let started: Core | null | undefined;

/** @internal Null where WebAssembly with SIMD cannot start. */
export function core(): Core | null {
  if (started !== undefined) return started;
  const kernels = startKernel<Kernels>("core", binary, instantiateSync);
  started = kernels ? { kernels, ...viewsOf(kernels.memory) } : null;
  return started;
}

/** @internal */
export function viewsOf({ buffer }: WebAssembly.Memory): Omit<Core, "kernels"> {
  return { bytes: new Uint8Array(buffer), shorts: new Uint16Array(buffer), view: new DataView(buffer) };
}

/**
 * Which core is at work: `"wasm"`, or `"js"` where WebAssembly with SIMD cannot start.
 * Both give the same results.
 *
 * @example
 * engine(); // "wasm"
 */
export function engine(): "wasm" | "js" {
  return core() ? "wasm" : "js";
}
