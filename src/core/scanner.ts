import binary from "../../build/scan.js";
import { instantiate } from "./wasm.js";

/** The functions of assembly/scan.ts, which documents each. */
interface ScanKernels {
  scan(at: number, end: number, delimiter: number, prefix: number): number;
  learn(at: number, stop: number, prefix: number, code: number): void;
  forget(): void;
}

export interface Scanner {
  readonly kernels: ScanKernels;
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

let started: Scanner | null | undefined;

/** Null where WebAssembly cannot start. The scanner is only a short cut past the reader, so it has no plain twin. */
export function scanner(): Scanner | null {
  if (started !== undefined) return started;
  try {
    const kernels = instantiate<ScanKernels>(binary);
    started = {
      kernels,
      bytes: new Uint8Array(kernels.memory.buffer),
      view: new DataView(kernels.memory.buffer),
    };
  } catch {
    started = null;
  }
  return started;
}
