// The contenders in C, which time themselves.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BuiltIn } from "../catalogue.js";
import { type Contender, UnavailableError } from "../contender.js";
import { countFrames } from "../depth.js";
import { verifyBytes, WrongOutputError } from "../verify.js";

const programs = new Map<string, string | undefined>();

/** The program's path, or undefined where there is no C compiler. */
export function compile(source: string, level = "-O3"): string | undefined {
  if (programs.has(level)) return programs.get(level);
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const program = join(folder, "solvers");
  const attempt = (...tuning: string[]): boolean =>
    spawnSync(process.env.CC ?? "cc", [level, ...tuning, "-o", program, source]).status === 0;
  programs.set(level, (level === "-O3" && attempt("-march=native")) || attempt() ? program : undefined);
  return programs.get(level);
}

export function enterInC(
  source: string,
  { solver, level }: NonNullable<BuiltIn["native"]>,
): Contender["enter"] {
  return ({ size }, name) => {
    const program = compile(source, level);
    if (!program) throw new UnavailableError("needs cc");
    const output = (mode: string): Buffer =>
      spawnSync(program, [solver, `${size}`, mode], { maxBuffer: 2 ** 31 }).stdout;
    return {
      run: async () => Number(`${output("time")}`),
      isAsync: true,
      timesItself: true,
      verify() {
        const bytes = output("write");
        if (bytes?.length !== 2 ** size - 1)
          throw new WrongOutputError(`${name} did not write all its moves.`);
        verifyBytes(name, bytes);
        return solver === "recursion" ? { stackDepth: countFrames(size) } : { stackDepth: 1, extraBytes: 0 };
      },
    };
  };
}
