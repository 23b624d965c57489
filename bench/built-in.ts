// The built-in contenders, ready to race. catalogue.ts says what each one is.
import binary from "../build/bench.js";
import { instantiate } from "../src/core/wasm.js";
import { engine, type Solution, solve } from "../src/index.js";
import { narrow, wholeRange } from "../src/plan/move-range.js";
import { readPuzzle } from "../src/puzzle/puzzle.js";
import { walk } from "../src/solution/walk.js";
import { type Contender, type Entry, type Findings, type Opening, writing } from "./contender.js";
import {
  alternation,
  bitTrick,
  blockCopy,
  explicitStack,
  pegNames,
  recursion,
  unrolledRecursion,
} from "./contenders/algorithms.js";
import { callback, generator, iterator } from "./contenders/deliveries.js";
import { type Receiver, readStream, recursiveText } from "./contenders/texts.js";
import { atFullDepth, countFrames } from "./depth.js";
import { textVerifier, verifyDiskSum } from "./verify.js";

/** The functions of assembly/bench.ts. */
interface BenchKernels {
  recursion(disks: number, from: number, via: number, to: number, out: number): number;
  bitTrick(out: number, count: number, first: number, second: number, third: number): void;
}

type Enter = (opening: Opening, name: string) => Entry;
type Solve = (size: number, out: Uint8Array, disks: number) => unknown;

function recursive(solve: Solve, baseCase = 0): Enter {
  return (opening, name) =>
    writing(
      name,
      opening.out,
      atFullDepth(opening, () => solve(opening.size, opening.out, opening.disks)),
      () => ({
        stackDepth: countFrames(opening.disks, baseCase),
      }),
    );
}

/** `solve` returns the bytes of its own arrays, if it has any. */
function loop(solve: Solve): Enter {
  return ({ disks, size, out }, name) =>
    writing(
      name,
      out,
      () => solve(size, out, disks),
      (bytes) => ({ stackDepth: 1, extraBytes: Number(bytes ?? 0) }),
    );
}

function solutionOf({ disks, size, out }: Opening): Solution {
  return size === disks ? solve(disks) : solve(disks).slice(0, out.length);
}

/** The library's working memory is the blocks that it copies from. */
function inspectLibrary({ disks, out }: Opening): Findings {
  const arrays = new Set<Uint8Array | Uint16Array>();
  const source = walk(narrow(wholeRange(readPuzzle(disks)), 0n, BigInt(out.length)));
  for (; source.ready(); source.start = source.end) arrays.add(source.block.bytes).add(source.block.disks);
  return { stackDepth: 1, extraBytes: [...arrays].reduce((sum, { byteLength }) => sum + byteLength, 0) };
}

const library: Enter = (opening, name) =>
  writing(
    name,
    opening.out,
    () => solutionOf(opening).bytes(opening.out),
    () => inspectLibrary(opening),
  );

/** `prepare` gives a run that returns the sum of the disks that it was handed. */
function objects(prepare: (opening: Opening) => () => number, isRecursive: boolean): Enter {
  return (opening, name) =>
    writing(name, opening.out, prepare(opening), (sum) => {
      verifyDiskSum(name, sum, opening.out.length);
      return { stackDepth: isRecursive ? countFrames(opening.disks) : 1 };
    });
}

function text(deliver: (opening: Opening, receive: Receiver) => unknown, isRecursive: boolean): Enter {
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
  // Mid-page, since some processors copy slowly between like places in two pages.
  const block = new Uint8Array(2 ** 17).fill(1).subarray(2048, 2048 + Math.min(out.length, 2 ** 16));
  return () => {
    for (let at = 0; at < out.length; at += block.length)
      out.set(at + block.length > out.length ? block.subarray(0, out.length - at) : block, at);
  };
}

/** A limit writes no solution, so there is nothing to verify. */
function limit(prepare: (out: Uint8Array) => () => unknown): Enter {
  return ({ out }) => {
    const run = prepare(out);
    return { run, verify: () => ({ stackDepth: 1 }) };
  };
}

/**
 * The contenders, with recursion first since every ratio is to it, and a buffer of `length` bytes for them. That is
 * WebAssembly's memory where there is any, so that every language writes to the same pages.
 */
export function builtIns(length: number): { contenders: Contender[]; buffer: Uint8Array } {
  const memory =
    engine() === "wasm" ? new WebAssembly.Memory({ initial: Math.ceil(length / 2 ** 16) }) : undefined;
  const kernels = memory && instantiate<BenchKernels>(binary, memory);
  const inWasm: typeof table = kernels
    ? [
        ["recursion in Wasm", "recursive", recursive((size) => kernels.recursion(size, 0, 1, 2, 0))],
        [
          "bit trick in Wasm",
          "iterative",
          loop((size, out) =>
            kernels.bitTrick(0, out.length, 0, (pegNames(size) >> 4) & 15, pegNames(size) >> 8),
          ),
        ],
      ]
    : [];
  const table: [name: string, kind: Contender["kind"], enter: Enter, delivery?: string][] = [
    ["recursion", "recursive", recursive(recursion)],
    ["unrolled recursion", "recursive", recursive(unrolledRecursion, 3)],
    ["explicit stack", "iterative", loop((size, out, disks) => explicitStack(disks, out, size))],
    ["alternation", "iterative", loop(alternation)],
    ["bit trick", "iterative", loop(bitTrick)],
    ["block copy", "blocks", loop(blockCopy)],
    ...inWasm,
    ["hanoi-wasm bytes", "blocks", library],
    ["bare copy", "limit", limit(bareCopy)],
    ["fill (the limit)", "limit", limit((out) => () => out.fill(1))],
    [
      "callback",
      "recursive",
      objects((at) => atFullDepth(at, () => callback(at.size, at.out)), true),
      "objects",
    ],
    ["generator", "recursive", objects((at) => () => generator(at.disks, at.out), true), "objects"],
    [
      "hanoi-wasm iterator",
      "blocks",
      objects((at) => () => iterator(solutionOf(at), at.out), false),
      "objects",
    ],
    [
      "recursion to text",
      "recursive",
      text((at, receive) => atFullDepth(at, () => recursiveText(at.size, receive))(), true),
      "text",
    ],
    [
      "hanoi-wasm text",
      "blocks",
      text((at, receive) => readStream(solutionOf(at).stream(), receive), false),
      "text",
    ],
  ];
  const contenders = table.map(([name, kind, enter, delivery = "bytes"]): Contender => {
    const language = kernels && /wasm/i.test(name) ? "WebAssembly" : "TypeScript";
    return { name, kind, language, delivery, enter: (opening) => enter(opening, name) };
  });
  return { contenders, buffer: memory ? new Uint8Array(memory.buffer) : new Uint8Array(length) };
}
