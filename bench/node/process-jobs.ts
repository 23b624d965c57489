// The jobs that are timed as whole processes, start-up included.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuiltIn, builtInNamed, THREADS } from "../catalogue.js";
import { timeOneFirstCall } from "../first-call.js";
import { now, type Task } from "../measure.js";
import { WrongOutputError } from "../verify.js";
import { type Job, type Result, versus } from "./job.js";
import { compile } from "./native.js";

const HANOI = '"$NODE" dist/cli.cjs';
const READLINE = '"$NODE" bench/node/readline-checker.mjs';

/** Throws unless the command exits 0. */
function shell(command: string, file = ""): string {
  // A bare environment: NODE_OPTIONS or extra certificates would pad the start-up of both sides.
  const env = { PATH: process.env.PATH, NODE: process.execPath, FILE: file };
  return execFileSync("sh", ["-c", command], { env, encoding: "utf8" });
}

function timed(command: string, file?: string): Task {
  const run = async (): Promise<number> => {
    const started = now();
    shell(command, file);
    const seconds = now() - started;
    // Each run writes a new file, since replacing one makes some file systems flush it.
    for (const copy of file ? [".copy", ".gz"] : []) rmSync(file + copy, { force: true });
    return seconds;
  };
  return { run, isAsync: true, timesItself: true };
}

/** A job with a file of sentences, which the baseline checker has verified. */
function withSentences(name: string, disks: number, run: (file: string) => Promise<Result[]>): Job {
  return {
    name,
    async run() {
      const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
      const file = join(folder, "moves");
      try {
        shell(`${HANOI} ${disks} > "$FILE" && ${READLINE} "$FILE" ${disks}`, file);
        return await run(file);
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

function refuseIfDifferent(a: string, b: string, file?: string): void {
  if (shell(`${a} | cksum`, file) !== shell(`${b} | cksum`, file))
    throw new WrongOutputError(`${a} and ${b} differ.`);
}

/** The new process verifies its moves, after it has timed them. */
function firstCall(name: string, disks: number): Task {
  const run = async (): Promise<number> => {
    const seconds = await timeOneFirstCall(builtInNamed(name) as BuiltIn, disks, (entry) =>
      import.meta.resolve(entry),
    );
    if (Number.isNaN(seconds)) throw new Error(`${name} failed in a new process.`);
    return seconds;
  };
  return { run, isAsync: true, timesItself: true };
}

export const PROCESS_JOBS: readonly Job[] = [
  {
    name: "bytesInThreads(30), as a first call",
    run() {
      const peers = {
        "memoised recursion": firstCall("memoised recursion", 30),
        "solve(30).bytes()": firstCall("hanoi-wasm bytes", 30),
      };
      return versus(firstCall(THREADS, 30), peers, 9);
    },
  },
  {
    name: "hanoi 25 | cat",
    async run() {
      const program = compile("dist/solvers.c");
      if (!program) return [];
      const ours = `${HANOI} 25`;
      const peer = `${program} printf 25`;
      refuseIfDifferent(ours, peer);
      const piped = (command: string): Task => timed(`${command} | cat > /dev/null`);
      return versus(piped(ours), { "printf in C": piped(peer) });
    },
  },

  withSentences("hanoi 24 -o FILE", 24, (file) =>
    versus(timed(`${HANOI} 24 -o "$FILE.copy"`, file), {
      "cp and sync": timed('cp "$FILE" "$FILE.copy" && sync "$FILE.copy"', file),
    }),
  ),
  withSentences("hanoi 25 -o FILE.gz", 25, (file) => {
    const ours = `${HANOI} 25 -o "$FILE.gz"`;
    const peer = `${HANOI} 25 | gzip > "$FILE.gz"`;
    for (const command of [ours, peer])
      refuseIfDifferent(`${command} && gzip -dc "$FILE.gz"`, 'cat "$FILE"', file);
    return versus(timed(ours, file), { "a pipe into gzip": timed(peer, file) }, 3);
  }),
  withSentences("hanoi check, 24 disks of sentences", 24, (file) =>
    versus(timed(`${HANOI} check --disks 24 --optimal "$FILE"`, file), {
      readline: timed(`${READLINE} "$FILE" 24`, file),
    }),
  ),
  {
    name: "hanoi grade, 10 Python programs at 8 sizes, one at a time",
    async run() {
      const python = shell("python3 -c 'import sys; print(sys.executable)' 2> /dev/null || true").trim();
      const files = "examples/class/right.py ".repeat(10);
      const bare = `for file in ${files}; do for disks in 1 2 3 4 5 6 7 8; do echo $disks | "${python}" $file; done; done`;
      const ours = `${HANOI} grade --jobs 1 --run '"${python}" {file}' ${files}`;
      return python ? versus(timed(ours), { "running them bare": timed(bare) }) : [];
    },
  },
];
