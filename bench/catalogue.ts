// The built-in contenders, in the groups that a reader meets them in. Recursion is first, since every ratio is to it.
import scalar from "../build/bench.js";
import simd from "../build/simd.js";
import * as algorithms from "./contenders/algorithms.js";
import * as consumers from "./contenders/consumers.js";
import { callback, generator, iterator } from "./contenders/deliveries.js";
import { readStream, recursiveText } from "./contenders/texts.js";
import { atFullDepth } from "./depth.js";
import {
  bareCopy,
  consuming,
  type Enter,
  inWasm,
  library,
  limit,
  loop,
  objects,
  recursive,
  solutionOf,
  text,
} from "./entries.js";
import type { Row } from "./types.js";

export interface BuiltIn extends Pick<Row, "name" | "kind" | "language" | "delivery"> {
  readonly description: string;
  /** The entry of ours that its first call has to load. */
  readonly loads?: "hanoi-wasm" | "hanoi-wasm/threads";
  /** Undefined for those that run in another process. */
  readonly enter?: Enter;
  /** For those in C: the function in solvers.c, and the compiler's flag. */
  readonly native?: { readonly solver: "recursion" | "bit trick"; readonly level: "-O2" | "-O3" };
}

type Details = Partial<BuiltIn> & Pick<BuiltIn, "kind">;

function contender(name: string, description: string, details: Details): BuiltIn {
  return { name, description, language: "TypeScript", delivery: "bytes", ...details };
}

const RECURSIVE = { kind: "recursive" } as const;
const ITERATIVE = { kind: "iterative" } as const;
const OURS = { kind: "blocks", language: "WebAssembly", loads: "hanoi-wasm" } as const;

const inC = (solver: "recursion" | "bit trick", level: "-O2" | "-O3"): Details => ({
  kind: solver === "recursion" ? "recursive" : "iterative",
  language: "C",
  native: { solver, level },
});
const trickIn = (hex: string, needs: string): Details => ({
  ...ITERATIVE,
  language: "WebAssembly",
  enter: inWasm(hex, needs, ({ bitTrick }) =>
    loop((size, out) => bitTrick(0, out.length, algorithms.pegNames(size))),
  ),
});

export const FILL = "fill (the limit)";
export const THREADS = "hanoi-wasm threads";

export const GROUPS: Readonly<Record<string, readonly BuiltIn[]>> = {
  "Recursive algorithms": [
    contender("recursion", "the textbook function, with two calls a move", {
      ...RECURSIVE,
      enter: recursive(algorithms.recursion),
    }),
    contender("recursion to one disk", "it stops at one disk, as most tutorials do", {
      ...RECURSIVE,
      enter: recursive(algorithms.toOneDisk, 1),
    }),
    contender("unrolled recursion", "its last three disks written out", {
      ...RECURSIVE,
      enter: recursive(algorithms.unrolled, 3),
    }),
    contender("memoised recursion", "it copies what it has solved before", {
      ...RECURSIVE,
      enter: recursive(algorithms.memoised),
    }),
    contender("recursion in Wasm", "the textbook function in AssemblyScript", {
      ...RECURSIVE,
      language: "WebAssembly",
      enter: inWasm(scalar, "WebAssembly", (wasm) => recursive((size) => wasm.recursion(size, 0, 1, 2, 0))),
    }),
    contender("recursion in C", "the textbook function, by cc -O3 -march=native", inC("recursion", "-O3")),
    contender("recursion in C -O2", "the same, by cc -O2", inC("recursion", "-O2")),
  ],
  "Iterative algorithms": [
    contender("explicit stack", "the recursion as a loop, with its calls in an array", {
      ...ITERATIVE,
      enter: loop((size, out, disks) => algorithms.explicitStack(disks, out, size)),
    }),
    contender("trampoline", "each call returns the next, and a loop makes it", {
      ...ITERATIVE,
      enter: loop(algorithms.trampoline),
    }),
    contender("alternation", "the smallest disk and the one other move, in turn", {
      ...ITERATIVE,
      enter: loop(algorithms.alternation),
    }),
    contender("bit trick", "each move follows from its number, by a formula", {
      ...ITERATIVE,
      enter: loop(algorithms.bitTrick),
    }),
    contender("bit trick in Wasm", "the formula in AssemblyScript", trickIn(scalar, "WebAssembly")),
    contender("bit trick in SIMD", "the formula on sixteen moves at once", trickIn(simd, "SIMD")),
    contender("bit trick in C", "the formula, by cc -O3 -march=native", inC("bit trick", "-O3")),
    contender("bit trick in C -O2", "the same, by cc -O2", inC("bit trick", "-O2")),
  ],
  "Copying ready blocks": [
    contender("block copy", "three blocks by the formula, then copies", {
      kind: "blocks",
      enter: loop(algorithms.blockCopy),
    }),
    contender("hanoi-wasm bytes", "this library: solve(n).bytes(into)", { ...OURS, enter: library }),
    contender(THREADS, "bytesInThreads(n), from 28 to 30 disks, always as a first call", {
      ...OURS,
      loads: "hanoi-wasm/threads",
    }),
  ],
  "With a consumer": [
    contender("recursion + consumer", "the textbook function, doing a little work with each move", {
      ...RECURSIVE,
      delivery: "consumer",
      enter: consuming((at) => atFullDepth(at, () => consumers.byRecursion(at.size)), true),
    }),
    contender("bit trick + consumer", "the formula, doing the same work", {
      ...ITERATIVE,
      delivery: "consumer",
      enter: consuming((at) => () => consumers.byBitTrick(at.size), false),
    }),
    contender("for…of + consumer", "for…of over solve(n), doing the same work", {
      ...OURS,
      delivery: "consumer",
      enter: consuming((at) => () => consumers.byIterator(solutionOf(at)), false),
    }),
    contender("runs() + consumer", "a loop over the arrays of solve(n).runs(), doing the same work", {
      ...OURS,
      delivery: "consumer",
      enter: consuming((at) => () => consumers.byRuns(solutionOf(at)), false),
    }),
  ],
  "Ways of delivering moves": [
    contender("callback", "recursion that calls a function with each move", {
      ...RECURSIVE,
      delivery: "objects",
      enter: objects((at) => atFullDepth(at, () => callback(at.size, at.out)), true),
    }),
    contender("generator", "recursion that passes each move up by yield*", {
      ...RECURSIVE,
      delivery: "objects",
      enter: objects((at) => () => generator(at.disks, at.out), true),
    }),
    contender("hanoi-wasm iterator", "for…of over solve(n)", {
      ...OURS,
      delivery: "objects",
      enter: objects((at) => () => iterator(solutionOf(at), at.out), false),
    }),
    contender("recursion to text", "recursion that copies ready sentences", {
      ...RECURSIVE,
      delivery: "text",
      enter: text((at, receive) => atFullDepth(at, () => recursiveText(at.size, receive))(), true),
    }),
    contender("hanoi-wasm text", "solve(n).stream(), as sentences", {
      ...OURS,
      delivery: "text",
      enter: text((at, receive) => readStream(solutionOf(at).stream(), receive), false),
    }),
  ],
  Limits: [
    contender("bare copy", "one block copied over and over; it solves nothing", {
      kind: "limit",
      enter: limit(bareCopy),
    }),
    contender(FILL, "one value written everywhere, with nothing to read", {
      kind: "limit",
      enter: limit((out) => () => out.fill(1)),
    }),
  ],
};

export const BUILT_INS = Object.values(GROUPS).flat();

/** The rows that answer the question. The others are shown on request. */
export const MAIN_ROWS = [
  "recursion",
  "recursion to one disk",
  "unrolled recursion",
  "memoised recursion",
  "bit trick",
  "bit trick in SIMD",
  "hanoi-wasm bytes",
  THREADS,
  ...GROUPS["With a consumer"].map(({ name }) => name),
];

export interface Group {
  readonly heading: string;
  readonly rows: readonly (Row & { readonly description: string })[];
}

export const builtInNamed = (name: string): BuiltIn | undefined =>
  BUILT_INS.find((builtIn) => builtIn.name === name);
export const isMainRow = ({ name }: Row): boolean => MAIN_ROWS.includes(name) || !builtInNamed(name);

/** Rows under their headings. Whatever is not built in comes last. */
export function inGroups(rows: readonly Row[]): Group[] {
  const groups: Group[] = Object.entries(GROUPS).map(([heading, members]) => ({
    heading,
    rows: members.flatMap(({ name, description }) =>
      rows.filter((row) => row.name === name).map((row) => ({ ...row, description })),
    ),
  }));
  const others = rows.filter(({ name }) => !builtInNamed(name)).map((row) => ({ ...row, description: "" }));
  return [...groups, { heading: "Yours", rows: others }].filter((group) => group.rows.length > 0);
}
