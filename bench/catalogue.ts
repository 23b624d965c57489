// The built-in contenders, in the groups that a reader meets them in. Recursion is first, since every ratio is to it.
import scalar from "../build/bench.js";
import simd from "../build/simd.js";
import * as algorithms from "./contenders/algorithms.js";
import { callback, generator, iterator } from "./contenders/deliveries.js";
import { readStream, recursiveText } from "./contenders/texts.js";
import { atFullDepth } from "./depth.js";
import {
  bareCopy,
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
  /** Those in C have none, since only the command line can compile them. */
  readonly enter: Enter | undefined;
}

const of =
  (kind: Row["kind"], delivery = "bytes") =>
  (name: string, description: string, enter?: Enter): BuiltIn => {
    const language = !enter ? "C" : /wasm|SIMD/i.test(name) ? "WebAssembly" : "TypeScript";
    return { name, description, kind, delivery, language, enter };
  };
const [recursion, iteration, blocks, bound] = [of("recursive"), of("iterative"), of("blocks"), of("limit")];

const trickIn = (hex: string, needs: string): Enter =>
  inWasm(hex, needs, ({ bitTrick }) =>
    loop((size, out) => bitTrick(0, out.length, algorithms.pegNames(size))),
  );
const recursionInWasm = inWasm(scalar, "WebAssembly", (wasm) =>
  recursive((size) => wasm.recursion(size, 0, 1, 2, 0)),
);
const explicitStack = loop((size, out, disks) => algorithms.explicitStack(disks, out, size));
const calling = objects((at) => atFullDepth(at, () => callback(at.size, at.out)), true);
const yielding = objects((at) => () => generator(at.disks, at.out), true);
const iterating = objects((at) => () => iterator(solutionOf(at), at.out), false);
const printing = text((at, receive) => atFullDepth(at, () => recursiveText(at.size, receive))(), true);
const streaming = text((at, receive) => readStream(solutionOf(at).stream(), receive), false);

export const FILL = "fill (the limit)";

export const GROUPS: Readonly<Record<string, readonly BuiltIn[]>> = {
  "Recursive algorithms": [
    recursion("recursion", "the textbook function, with two calls a move", recursive(algorithms.recursion)),
    recursion("unrolled recursion", "its last three disks written out", recursive(algorithms.unrolled, 3)),
    recursion("memoised recursion", "it copies what it has solved before", recursive(algorithms.memoised)),
    recursion("recursion in Wasm", "the textbook function in AssemblyScript", recursionInWasm),
    recursion("recursion in C", "the textbook function, by cc -O3 -march=native"),
    recursion("recursion in C -O2", "the same, by cc -O2"),
  ],
  "Iterative algorithms": [
    iteration("explicit stack", "the recursion as a loop, with its calls in an array", explicitStack),
    iteration("trampoline", "each call returns the next, and a loop makes it", loop(algorithms.trampoline)),
    iteration(
      "alternation",
      "the smallest disk and the one other move, in turn",
      loop(algorithms.alternation),
    ),
    iteration("bit trick", "each move follows from its number, by a formula", loop(algorithms.bitTrick)),
    iteration("bit trick in Wasm", "the formula in AssemblyScript", trickIn(scalar, "WebAssembly")),
    iteration("bit trick in SIMD", "the formula on sixteen moves at once", trickIn(simd, "SIMD")),
    iteration("bit trick in C", "the formula, by cc -O3 -march=native"),
    iteration("bit trick in C -O2", "the same, by cc -O2"),
  ],
  "Copying ready blocks": [
    blocks("block copy", "three blocks by the formula, then copies", loop(algorithms.blockCopy)),
    blocks("hanoi-wasm bytes", "this library: solve(n).bytes(into)", library),
  ],
  "Ways of delivering moves": [
    of("recursive", "objects")("callback", "recursion that calls a function with each move", calling),
    of("recursive", "objects")("generator", "recursion that passes each move up by yield*", yielding),
    of("blocks", "objects")("hanoi-wasm iterator", "for…of over solve(n)", iterating),
    of("recursive", "text")("recursion to text", "recursion that copies ready sentences", printing),
    of("blocks", "text")("hanoi-wasm text", "solve(n).stream(), as sentences", streaming),
  ],
  Limits: [
    bound("bare copy", "one block copied over and over; it solves nothing", limit(bareCopy)),
    bound(
      FILL,
      "one value written everywhere, with nothing to read",
      limit((out) => () => out.fill(1)),
    ),
  ],
};

export const BUILT_INS = Object.values(GROUPS).flat();

/** The rows that answer the question. The others are shown on request. */
export const MAIN_ROWS = [
  "recursion",
  "unrolled recursion",
  "memoised recursion",
  "explicit stack",
  "bit trick",
  "bit trick in SIMD",
  "hanoi-wasm bytes",
  FILL,
];

export interface Group {
  readonly heading: string;
  readonly rows: readonly (Row & { readonly description: string })[];
}

export const isBuiltIn = (name: string): boolean => BUILT_INS.some((builtIn) => builtIn.name === name);
export const isMainRow = ({ name }: Row): boolean => MAIN_ROWS.includes(name) || !isBuiltIn(name);

/** Rows under their headings. Whatever is not built in comes last. */
export function inGroups(rows: readonly Row[]): Group[] {
  const groups: Group[] = Object.entries(GROUPS).map(([heading, members]) => ({
    heading,
    rows: members.flatMap(({ name, description }) =>
      rows.filter((row) => row.name === name).map((row) => ({ ...row, description })),
    ),
  }));
  const others = rows.filter(({ name }) => !isBuiltIn(name)).map((row) => ({ ...row, description: "" }));
  return [...groups, { heading: "Yours", rows: others }].filter((group) => group.rows.length > 0);
}
