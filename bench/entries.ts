// The ways in which a built-in contender is run and verified.
import { instantiateSync } from "@assemblyscript/loader";
import { MID_PAGE } from "../assembly/pages.js";
import { narrow, wholeRange } from "../src/plan/move-range.js";
import { readPuzzle } from "../src/puzzle/puzzle.js";
import type { Solution } from "../src/solution/types.js";
import { walk } from "../src/solution/walk.js";
import { startKernel } from "../src/wasm/start.js";
import { type Entry, type Findings, type Prefix, UnavailableError, writing } from "./contender.js";
import type { Receiver } from "./contenders/texts.js";
import { atFullDepth, countFrames } from "./depth.js";
import { textVerifier, verifyDiskSum, verifyEffort } from "./verify.js";

export type Enter = (prefix: Prefix, name: string) => Entry;
/** It returns the bytes of its own arrays, if it has any. */
type Solve = (size: number, out: Uint8Array, disks: number) => unknown;

/** The functions of assembly/bench.ts and assembly/simd.ts. */
interface Kernels {
  recursion(disks: number, from: number, via: number, to: number, out: number): number;
  bitTrick(out: number, count: number, names: number): void;
}

export function recursive(solve: Solve, baseCase = 0): Enter {
  return (prefix, name) => {
    const run = atFullDepth(prefix, () => solve(prefix.size, prefix.out, prefix.disks));
    return writing(name, prefix.out, run, () => ({ stackDepth: countFrames(prefix.disks, baseCase) }));
  };
}

export function loop(solve: Solve): Enter {
  return ({ disks, size, out }, name) =>
    writing(
      name,
      out,
      () => solve(size, out, disks),
      (bytes) => ({ stackDepth: 1, extraBytes: Number.isNaN(bytes) ? null : Number(bytes ?? 0) }),
    );
}

export function inWasm(hex: string, needs: string, enterWith: (kernels: Kernels) => Enter): Enter {
  return (prefix, name) => {
    if (!prefix.memory) throw new UnavailableError("needs Wasm memory");
    const env = { memory: prefix.memory };
    const kernels = startKernel<Kernels>(name, hex, (module) => instantiateSync(module, { env }));
    if (!kernels) throw new UnavailableError(`needs ${needs}`);
    return enterWith(kernels)(prefix, name);
  };
}

export function solutionOf({ disks, size, solve }: Prefix): Solution {
  return size === disks ? solve(disks) : solve(disks).slice(0, 2 ** size - 1);
}

/** The library's working memory is the blocks that it copies from. */
function inspectLibrary({ disks, out }: Prefix): Findings {
  const arrays = new Set<Uint8Array | Uint16Array>();
  const source = walk(narrow(wholeRange(readPuzzle(disks)), 0n, BigInt(out.length)));
  for (; source.ready(); source.start = source.end) arrays.add(source.block.bytes).add(source.block.disks);
  return { stackDepth: 1, extraBytes: [...arrays].reduce((sum, { byteLength }) => sum + byteLength, 0) };
}

export const library: Enter = (prefix, name) =>
  writing(
    name,
    prefix.out,
    () => solutionOf(prefix).bytes(prefix.out),
    () => inspectLibrary(prefix),
  );

/** `prepare` gives a run that returns the sum of the disks that it was handed. */
export function objects(prepare: (prefix: Prefix) => () => number, isRecursive: boolean): Enter {
  return (prefix, name) =>
    writing(name, prefix.out, prepare(prefix), (sum) => {
      verifyDiskSum(name, sum, prefix.out.length);
      return { stackDepth: isRecursive ? countFrames(prefix.disks) : 1 };
    });
}

/** `prepare` gives a run that returns the consumer's result. */
export function consuming(prepare: (prefix: Prefix) => () => number, isRecursive: boolean): Enter {
  return (prefix, name) => {
    const run = prepare(prefix);
    const verify = (): Findings => {
      verifyEffort(name, run(), prefix.size);
      return { stackDepth: isRecursive ? countFrames(prefix.disks) : 1 };
    };
    return { run, verify };
  };
}

export function text(deliver: (prefix: Prefix, receive: Receiver) => unknown, isRecursive: boolean): Enter {
  return (prefix, name) => ({
    run: () => deliver(prefix, () => {}),
    isAsync: !isRecursive,
    async verify() {
      const verifier = textVerifier(name, prefix.size);
      await deliver(prefix, verifier.receive);
      verifier.end();
      return { stackDepth: isRecursive ? countFrames(prefix.disks) : 1 };
    },
  });
}

/** Returns a function that sets one ready block over `out`, again and again. */
export function bareCopy(out: Uint8Array): () => void {
  const block = new Uint8Array(2 ** 17).fill(1).subarray(MID_PAGE, MID_PAGE + Math.min(out.length, 2 ** 16));
  return () => {
    for (let at = 0; at < out.length; at += block.length)
      out.set(at + block.length > out.length ? block.subarray(0, out.length - at) : block, at);
  };
}

/** A limit writes no solution, so there is nothing to verify. */
export function limit(prepare: (out: Uint8Array) => () => unknown): Enter {
  return ({ out }) => ({ run: prepare(out), verify: () => ({ stackDepth: 1 }) });
}
