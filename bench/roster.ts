import binary from "../build/bench.js";
import { instantiate } from "../src/core/wasm.js";
import { engine, solve } from "../src/index.js";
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
import { type Receiver, recursiveText, streamedText } from "./contenders/texts.js";
import { measure, type Timing } from "./measure.js";
import type { Row, Solver } from "./types.js";
import { referenceBytes, textVerifier, UNWRITTEN, verifyBytes, verifyDiskSum } from "./verify.js";

// The generator would take minutes on a large tower, so it is timed on the opening moves, at the tower's full depth.
const GENERATOR_MOVES = 2 ** 19 - 1;
const MOST_TEXT_DISKS = 22;

interface BenchKernels {
  recursion(disks: number, from: number, via: number, to: number, out: number): number;
  bitTrick(out: number, count: number, first: number, second: number, third: number): void;
}

/** What the contenders of one size share. */
export interface Arena {
  readonly disks: number;
  readonly out: Uint8Array;
  readonly reference: Uint8Array;
  readonly kernels: BenchKernels | undefined;
}

export interface Contender extends Pick<Row, "name" | "language" | "delivery"> {
  /** Verifies the output, then times it. */
  race(arena: Arena): Promise<Timing & { moves: number } & Partial<Pick<Row, "delivery" | "startUp">>>;
  /** Asked just before its turn. */
  isWanted?(): boolean;
}

/** The buffer is WebAssembly memory where there is any, so that every language writes to the same pages. */
export function arenaFor(disks: number): Arena {
  const reference = referenceBytes(disks);
  if (engine() === "js")
    return { disks, reference, out: new Uint8Array(reference.length), kernels: undefined };
  const memory = new WebAssembly.Memory({ initial: Math.ceil(2 ** disks / 2 ** 16) });
  const kernels = instantiate<BenchKernels>(binary, memory);
  return { disks, reference, kernels, out: new Uint8Array(memory.buffer, 0, reference.length) };
}

export function writer(name: string, language: string, write: (arena: Arena) => unknown): Contender {
  return {
    name,
    language,
    delivery: "bytes",
    async race(arena) {
      const { out, reference } = arena;
      out.fill(UNWRITTEN);
      write(arena);
      verifyBytes(name, out, reference);
      return { ...(await measure(() => write(arena))), moves: out.length };
    },
  };
}

function algorithm(name: string, solver: Solver): Contender {
  return writer(name, "TypeScript", ({ disks, out }) => solver(disks, out));
}

function objects(
  name: string,
  language: string,
  deliver: (disks: number, out: Uint8Array) => number,
  most = Infinity,
): Contender {
  return {
    name,
    language,
    delivery: "objects",
    async race({ disks, out: whole, reference }) {
      const out = whole.subarray(0, most).fill(UNWRITTEN);
      const sum = deliver(disks, out);
      verifyBytes(name, out, reference);
      verifyDiskSum(name, sum, out.length);
      return { ...(await measure(() => deliver(disks, out))), moves: out.length };
    },
  };
}

function text(
  name: string,
  language: string,
  deliver: (disks: number, receive: Receiver) => unknown,
): Contender {
  return {
    name,
    language,
    delivery: "text",
    async race(arena) {
      const disks = Math.min(arena.disks, MOST_TEXT_DISKS);
      const verifier = textVerifier(name, disks === arena.disks ? arena.reference : referenceBytes(disks));
      await deliver(disks, verifier.receive);
      verifier.end();
      return { ...(await measure(() => deliver(disks, () => {}), true)), moves: 2 ** disks - 1 };
    },
  };
}

/** One ready block, set again and again. It solves nothing, and no solver can beat it. */
const bareCopy: Contender = {
  name: "bare copy",
  language: "TypeScript",
  delivery: "bytes",
  async race({ out, reference }) {
    // Mid-page, since some processors copy slowly between like places in two pages.
    const block = new Uint8Array(2 ** 17).subarray(2048, 2048 + Math.min(out.length, 2 ** 16));
    block.set(reference.subarray(0, block.length));
    const copy = (): void => {
      for (let at = 0; at < out.length; at += block.length)
        out.set(at + block.length > out.length ? block.subarray(0, out.length - at) : block, at);
    };
    return { ...(await measure(copy)), moves: out.length };
  },
};

const fill: Contender = {
  name: "fill (the limit)",
  language: "TypeScript",
  delivery: "bytes",
  race: async ({ out }) => ({ ...(await measure(() => out.fill(1))), moves: out.length }),
};

/** Recursion comes first, since every ratio is to it. */
export function builtIns(): Contender[] {
  const ours = engine() === "wasm" ? "WebAssembly" : "TypeScript";
  const inWasm = [
    writer("recursion in Wasm", "WebAssembly", ({ kernels, disks }) => kernels?.recursion(disks, 0, 1, 2, 0)),
    writer("bit trick in Wasm", "WebAssembly", ({ kernels, disks, out }) =>
      kernels?.bitTrick(0, out.length, 0, (pegNames(disks) >> 4) & 15, pegNames(disks) >> 8),
    ),
  ];
  return [
    algorithm("recursion", recursion),
    algorithm("unrolled recursion", unrolledRecursion),
    algorithm("explicit stack", explicitStack),
    algorithm("alternation", alternation),
    algorithm("bit trick", bitTrick),
    algorithm("block copy", blockCopy),
    ...(engine() === "wasm" ? inWasm : []),
    writer("hanoi-wasm bytes", ours, ({ disks, out }) => solve(disks).bytes(out)),
    bareCopy,
    fill,
    objects("callback", "TypeScript", callback),
    objects("generator", "TypeScript", generator, GENERATOR_MOVES),
    objects("hanoi-wasm iterator", ours, iterator),
    text("recursion to text", "TypeScript", recursiveText),
    text("hanoi-wasm text", ours, streamedText),
  ];
}
