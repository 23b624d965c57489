import { instantiateSync } from "@assemblyscript/loader";
import { CODE_COUNT, CODES } from "../../assembly/scan-layout.js";
import binary from "../../build/scan.js";
import { type Views, viewsOf } from "./memory.js";
import { startKernel } from "./start.js";

/** The functions of assembly/scan.ts and assembly/replay.ts, which document each. */
interface Functions {
  scan(at: number, end: number, delimiter: number): number;
  learn(at: number, stop: number, code: number): void;
  forget(affix: number, isAtEnd: number, zero: number, digitSize: number): void;
  agreeing(a: number, b: number, length: number): number;
  replay(index: number, end: number): number;
}

export interface Scanner extends Views {
  readonly functions: Functions;
  /** The moves that `scan` has just found. */
  readonly codes: Uint32Array;
}

let started: Scanner | null | undefined;

/** Null where WebAssembly cannot start. The scanner is only a short cut past the reader, so it has no plain twin. */
export function scanner(): Scanner | null {
  if (started !== undefined) return started;
  const functions = startKernel<Functions>("scan", binary, instantiateSync);
  started = functions
    ? {
        functions,
        ...viewsOf(functions.memory),
        codes: new Uint32Array(functions.memory.buffer, CODES, CODE_COUNT),
      }
    : null;
  return started;
}

/** The scanner, if these are the codes in its memory. */
export function scannerOf(codes: Uint8Array | Uint32Array): Scanner | undefined {
  return started?.codes === codes ? started : undefined;
}
