// What the race asks of a contender.
import type { solve } from "../src/index.js";
import type { Task } from "./measure.js";
import type { Row } from "./types.js";
import { UNWRITTEN, verifyBytes } from "./verify.js";

/**
 * The prefix of a tower of `disks` disks: its moves until the smallest `size` have moved once as a tower. Both
 * numbers are odd or both even, so these are also the whole solution for `size` disks. `out` is just long enough.
 */
export interface Prefix {
  readonly disks: number;
  readonly size: number;
  readonly out: Uint8Array;
  /** The memory that `out` starts, so that every language writes to the same pages. */
  readonly memory?: WebAssembly.Memory;
  /** A first call brings the one that it has just loaded. */
  readonly solve: typeof solve;
}

/** A contender cannot run here. */
export class UnavailableError extends Error {}

function wasmMemory(length: number): WebAssembly.Memory | undefined {
  try {
    return new WebAssembly.Memory({ initial: Math.ceil(length / 2 ** 16) });
  } catch {
    // There is no WebAssembly, or not the gigabytes of address space that it reserves. The other rows can do without.
    return undefined;
  }
}

export function allocate(length: number, inWasm: boolean): Pick<Prefix, "out" | "memory"> {
  const memory = inWasm ? wasmMemory(length) : undefined;
  return { memory, out: memory ? new Uint8Array(memory.buffer, 0, length) : new Uint8Array(length) };
}

/** What a run that is not timed finds out. */
export type Findings = Partial<Pick<Row, "delivery" | "extraBytes" | "stackDepth" | "startUp">>;

export interface Entry extends Task {
  /** Runs it once, and throws unless its output is right. */
  verify(): Findings | Promise<Findings>;
}

export interface Contender extends Pick<Row, "name" | "language" | "delivery" | "kind"> {
  /** If given, it solves only whole towers, of at least so many disks. */
  readonly leastWholeDisks?: number;
  enter(prefix: Prefix, name: string): Entry;
}

/** The entry of a contender that fills `out` with move bytes. `inspect` gets what that run returned. */
export function writing<Result>(
  name: string,
  out: Uint8Array,
  run: () => Result,
  inspect: (result: Result) => Findings = () => ({}),
): Entry {
  return {
    run,
    verify() {
      out.fill(UNWRITTEN);
      const result = run();
      verifyBytes(name, out);
      return inspect(result);
    },
  };
}

/** Firefox has an error type of its own for this, so only the message tells. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion|stack overflow/i.test(error.message);
}
