// The contenders in C, which time themselves.
import { spawnSync } from "node:child_process";
import type { Contender, Entry } from "../contender.js";
import { countFrames } from "../depth.js";
import { verifyBytes, WrongOutputError } from "../verify.js";

export const PROGRAM = "build/solvers";

/** False where there is no C compiler. */
export function compile(): boolean {
  const attempt = (...tuning: string[]): boolean =>
    spawnSync(process.env.CC ?? "cc", ["-O3", ...tuning, "-o", PROGRAM, "bench/node/solvers.c"]).status === 0;
  return attempt("-march=native") || attempt();
}

/** Its buffer has room for `bufferDisks` disks, and must hold their solution in the end. */
export function nativeEntry(name: string, disks: number, bufferDisks = disks): Entry {
  const output = (mode: string): Buffer =>
    spawnSync(PROGRAM, [name, `${disks}`, `${bufferDisks}`, mode], { maxBuffer: 2 ** 31 }).stdout;
  return {
    run: async () => Number(`${output("time")}`),
    isAsync: true,
    timesItself: true,
    verify() {
      const bytes = output("write");
      if (bytes.length !== 2 ** bufferDisks - 1)
        throw new WrongOutputError(`${name} in C wrote ${bytes.length} bytes.`);
      verifyBytes(`${name} in C`, bytes);
      return name === "recursion" ? { stackDepth: countFrames(disks) } : { stackDepth: 1, extraBytes: 0 };
    },
  };
}

export const NATIVE: readonly Contender[] = ["recursion", "bit trick"].map((name) => ({
  name: `${name} in C`,
  language: "C",
  delivery: "bytes",
  kind: name === "recursion" ? "recursive" : "iterative",
  enter: ({ size }) => nativeEntry(name, size),
}));
