// Runs other people's programs: without a shell, within limits, and leaving nothing behind.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { onFatalSignal } from "../../node/signals.js";
import { causeOf } from "../../node/terminal.js";
import { describe } from "../../puzzle/messages.js";
import { Pipes } from "./pipes.js";

const KEPT_STDERR = 2000;
const KEPT_FIRST_ERRORS = 1 << 16;
// A program's time is counted in ticks. A late tick means that we were busy or suspended, which is not its fault.
const TICK = 25;
const LONGEST_TICK = 4 * TICK;
// How long a pipe may stay open once its program has gone, as it does where a child has left the group.
const GRACE = 500;

export interface Job {
  readonly words: readonly string[];
  readonly input: string;
  readonly seconds: number;
  readonly maxBytes: number;
  readonly cwd?: string;
  /** Ours, unless it is given. */
  readonly env?: Readonly<Record<string, string>>;
  /** Keeps the start of stderr, where a compiler says what is wrong, and not its end. */
  readonly keepsFirstErrors?: boolean;
  receive(chunk: Uint8Array): void;
}

export interface RunOutcome {
  /** `absent` is a program that could not be started. */
  readonly kind: "done" | "crashed" | "timeout" | "flood" | "absent";
  /** In words, such as "exit code 1". */
  readonly cause: string;
  readonly stderr: string;
  readonly seconds: number;
}

export function notStarted(cause: string): RunOutcome {
  return { kind: "absent", cause, stderr: "", seconds: 0 };
}

/** Fills a command's placeholders. Each word stays one word, whatever is put in. */
export function fillWords(
  words: readonly string[],
  values: Readonly<Record<string, string | number>>,
): string[] {
  return words.map((word) =>
    word.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? `${values[name]}` : whole)),
  );
}

function killWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/T", "/F", "/PID", `${pid}`]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

/** Hands on a child's output until it ends, and ends it if it passes a limit. Throws if it could not be started. */
async function watch(job: Job, child: ChildProcess, outputs: readonly Readable[]): Promise<RunOutcome> {
  let [bytes, stderr, took, ticked] = [0, Buffer.alloc(0), 0, performance.now()];
  let stopped: Pick<RunOutcome, "kind" | "cause"> | undefined;
  const stop = (kind: RunOutcome["kind"], cause: string): void => {
    stopped ??= { kind, cause };
    killWithChildren(child);
  };
  const tick = (): void => {
    took += Math.min(performance.now() - ticked, LONGEST_TICK) / 1000;
    ticked = performance.now();
  };
  const clock = setInterval(() => {
    // The tick before must have passed the limit, since timers run before a child's exit is delivered.
    if (took > job.seconds) stop("timeout", `it was still running after ${job.seconds} s`);
    tick();
  }, TICK);
  const closed = Promise.all(outputs.map((output) => new Promise((resolve) => output.on("close", resolve))));
  outputs[0].on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > job.maxBytes) stop("flood", "it printed far more than any answer takes");
    else job.receive(chunk);
  });
  outputs[1].on("data", (chunk: Buffer) => {
    const both = Buffer.concat([stderr, chunk]);
    stderr = job.keepsFirstErrors ? both.subarray(0, KEPT_FIRST_ERRORS) : both.subarray(-KEPT_STDERR);
  });
  const [code, signal] = await once(child, "exit").finally(() => clearInterval(clock));
  tick();
  killWithChildren(child);
  // What is in a pipe is read before an immediate runs.
  const grace = setTimeout(() => setImmediate(() => outputs.map((output) => output.destroy())), GRACE);
  await closed;
  clearTimeout(grace);
  const ending = stopped ?? { kind: code === 0 ? "done" : "crashed", cause: signal ?? `exit code ${code}` };
  return { ...ending, stderr: stderr.toString(), seconds: took };
}

export class Runner {
  /** It is removed on `close`, and on Ctrl-C. */
  readonly scratch = mkdtempSync(join(tmpdir(), "hanoi-"));
  readonly #running = new Set<ChildProcess>();
  readonly #pipes = new Pipes(this.scratch);
  readonly #stopListening = onFatalSignal(() => this.close());

  close(): void {
    for (const child of this.#running) killWithChildren(child);
    this.#stopListening();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A file, so that a program can open /dev/stdin. Each run has its own, since a program could write to it. */
  #openInput(text: string): number {
    const path = join(this.scratch, "input");
    writeFileSync(path, text);
    const descriptor = openSync(path, "r");
    rmSync(path);
    return descriptor;
  }

  /** The child, its stdout and its stderr. */
  #start({ words: [program, ...args], input, cwd, env }: Job): [ChildProcess, Readable, Readable] {
    const [stdin, out, errors] = [this.#openInput(input), this.#pipes.open(), this.#pipes.open()];
    try {
      // A group of its own, so that its children can be ended with it.
      const child = spawn(program, args, {
        stdio: [stdin, out?.writer ?? "pipe", errors?.writer ?? "pipe"],
        detached: process.platform !== "win32",
        env,
        cwd,
      });
      return [child, (out?.reader ?? child.stdout) as Readable, (errors?.reader ?? child.stderr) as Readable];
    } finally {
      for (const descriptor of [stdin, out?.writer, errors?.writer])
        if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  async run(job: Job): Promise<RunOutcome> {
    try {
      const [child, ...outputs] = this.#start(job);
      this.#running.add(child);
      return await watch(job, child, outputs).finally(() => this.#running.delete(child));
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall?.startsWith("spawn")) throw error;
      return notStarted(`cannot run ${describe(job.words[0])}: ${causeOf(error)}`);
    }
  }
}
