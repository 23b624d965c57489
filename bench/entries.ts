// The ways in which a built-in contender is run and verified.
import { instantiateSync } from "@assemblyscript/loader";
import { MID_PAGE } from "../assembly/pages.js";
import { startKernel } from "../src/core/start.js";
import { narrow, wholeRange } from "../src/plan/move-range.js";
import { readPuzzle } from "../src/puzzle/puzzle.js";
import { solve } from "../src/solution/solution.js";
import type { Solution } from "../src/solution/types.js";
import { walk } from "../src/solution/walk.js";
import { type Entry, type Findings, type Opening, UnavailableError, writing } from "./contender.js";
import type { Receiver } from "./contenders/texts.js";
import { atFullDepth, countFrames } from "./depth.js";
import { textVerifier, verifyDiskSum } from "./verify.js";

export type Enter = (opening: Opening, name: string) => Entry;
/** It returns the bytes of its own arrays, if it has any. */
type Solve = (size: number, out: Uint8Array, disks: number) => unknown;

/** The functions of assembly/bench.ts and assembly/simd.ts. */
interface Kernels {
  recursion(disks: number, from: number, via: number, to: number, out: number): number;
  bitTrick(out: number, count: number, names: number): void;
}

export function recursive(solve: Solve, baseCase = 0): Enter {
  return (opening, name) => {
    const run = atFullDepth(opening, () => solve(opening.size, opening.out, opening.disks));
    return writing(name, opening.out, run, () => ({ stackDepth: countFrames(opening.disks, baseCase) }));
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
  return (opening, name) => {
    const env = { memory: opening.memory };
    const kernels = startKernel<Kernels>(name, hex, (module) => instantiateSync(module, { env }));
    if (!kernels) throw new UnavailableError(`needs ${needs}`);
    return enterWith(kernels)(opening, name);
  };
}

export function solutionOf({ disks, size, out }: Opening): Solution {
  return size === disks ? solve(disks) : solve(disks).slice(0, out.length);
}

/** The library's working memory is the blocks that it copies from. */
function inspectLibrary({ disks, out }: Opening): Findings {
  const arrays = new Set<Uint8Array | Uint16Array>();
  const source = walk(narrow(wholeRange(readPuzzle(disks)), 0n, BigInt(out.length)));
  for (; source.ready(); source.start = source.end) arrays.add(source.block.bytes).add(source.block.disks);
  return { stackDepth: 1, extraBytes: [...arrays].reduce((sum, { byteLength }) => sum + byteLength, 0) };
}

export const library: Enter = (opening, name) =>
  writing(
    name,
    opening.out,
    () => solutionOf(opening).bytes(opening.out),
    () => inspectLibrary(opening),
  );

/** `prepare` gives a run that returns the sum of the disks that it was handed. */
export function objects(prepare: (opening: Opening) => () => number, isRecursive: boolean): Enter {
  return (opening, name) =>
    writing(name, opening.out, prepare(opening), (sum) => {
      verifyDiskSum(name, sum, opening.out.length);
      return { stackDepth: isRecursive ? countFrames(opening.disks) : 1 };
    });
}

export function text(deliver: (opening: Opening, receive: Receiver) => unknown, isRecursive: boolean): Enter {
  return (opening, name) => ({
    run: () => deliver(opening, () => {}),
    isAsync: !isRecursive,
    async verify() {
      const verifier = textVerifier(name, opening.size);
      await deliver(opening, verifier.receive);
      verifier.end();
      return { stackDepth: isRecursive ? countFrames(opening.disks) : 1 };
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
