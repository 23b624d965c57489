// Runs other people's programs: without a shell, within limits, and leaving nothing behind. It is no sandbox.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe } from "../puzzle/messages.js";
import { onFatalSignal } from "./signals.js";
import { causeOf } from "./terminal.js";

const KEPT_STDERR = 2000;
// How long a pipe may stay open once its program has gone, as it does where a child has left the group.
const GRACE = 500;

export interface Job {
  readonly words: readonly string[];
  readonly input: string;
  readonly seconds: number;
  readonly mostBytes: number;
  receive(chunk: Uint8Array): void;
}

export interface Ending {
  /** `absent` is a program that could not be started. */
  readonly kind: "done" | "crashed" | "timeout" | "flood" | "absent";
  /** In words, such as "exit code 1". */
  readonly cause: string;
  readonly stderr: string;
  readonly seconds: number;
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

function killFamily({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/T", "/F", "/PID", `${pid}`]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

export class Runner {
  /** It is removed on `close`, and on Ctrl-C. */
  readonly scratch = mkdtempSync(join(tmpdir(), "hanoi-"));
  readonly #running = new Set<ChildProcess>();
  readonly #inputs = new Map<string, string>();
  readonly #env = { ...process.env };
  readonly #stopListening = onFatalSignal(() => this.close());

  close(): void {
    for (const child of this.#running) killFamily(child);
    this.#stopListening();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A file, since Node's pipes are sockets, and programs that open /dev/stdin cannot open those. */
  #openInput(text: string): number {
    if (!this.#inputs.has(text)) {
      const path = join(this.scratch, `input-${this.#inputs.size}`);
      writeFileSync(path, text, { mode: 0o444 });
      this.#inputs.set(text, path);
    }
    return openSync(this.#inputs.get(text) as string, "r");
  }

  run({ words: [program, ...args], input, seconds, mostBytes, receive }: Job): Promise<Ending> {
    const stdin = this.#openInput(input);
    const started = performance.now();
    // A group of its own, so that its children can be ended with it.
    const child = spawn(program, args, {
      stdio: [stdin, "pipe", "pipe"],
      detached: process.platform !== "win32",
      env: this.#env,
    });
    closeSync(stdin);
    this.#running.add(child);
    let [bytes, stderr, took] = [0, Buffer.alloc(0), 0];
    let stopped: Pick<Ending, "kind" | "cause"> | undefined;
    const stop = (kind: Ending["kind"], cause: string): void => {
      stopped ??= { kind, cause };
      killFamily(child);
    };
    let timer = setTimeout(
      stop,
      Math.min(1000 * seconds, 2 ** 31 - 1),
      "timeout",
      `it was still running after ${seconds} s`,
    );
    child.stdout?.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostBytes) stop("flood", "it printed far more than any answer takes");
      else receive(chunk);
    });
    child.stderr?.on("data", (chunk: Buffer) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_STDERR);
    });
    child.on("error", (error) => stop("absent", `cannot run ${describe(program)}: ${causeOf(error)}`));
    child.on("exit", () => {
      took = (performance.now() - started) / 1000;
      killFamily(child);
      clearTimeout(timer);
      // What is in the pipe is read before an immediate runs.
      timer = setTimeout(() => setImmediate(() => child.stdio.map((pipe) => pipe?.destroy())), GRACE);
    });
    return new Promise((resolve) =>
      child.on("close", (code, signal) => {
        clearTimeout(timer);
        this.#running.delete(child);
        const ending = stopped ?? {
          kind: code === 0 ? "done" : "crashed",
          cause: signal ?? `exit code ${code}`,
        };
        resolve({ ...ending, stderr: stderr.toString(), seconds: took });
      }),
    );
  }
}
