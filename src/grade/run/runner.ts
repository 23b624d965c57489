// Runs other people's programs: without a shell, and leaving nothing behind.
import { type ChildProcess, spawn } from "node:child_process";
import { chmodSync, closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { onFatalSignal } from "../../node/signals.js";
import { causeOf, warn } from "../../node/terminal.js";
import { describe } from "../../text/messages.js";
import { Pipes } from "./pipes.js";
import type { Job, RunOutcome } from "./types.js";
import { killWithChildren, type Started, watch } from "./watch.js";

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

export class Runner {
  readonly #folders: string[] = [];
  readonly #privateFolder = this.temporaryFolder(tmpdir());
  readonly #running = new Set<ChildProcess>();
  readonly #pipes = new Pipes(this.#privateFolder);
  readonly #stopListening = onFatalSignal(() => this.close());
  #files = 0;

  /** A new folder, which is removed on `close` and on Ctrl-C. */
  temporaryFolder(parent: string): string {
    const folder = mkdtempSync(join(parent, "hanoi-"));
    this.#folders.push(folder);
    return folder;
  }

  /** A path that no other run uses. */
  temporaryPath(): string {
    return join(this.#privateFolder, `file-${this.#files++}`);
  }

  close(): void {
    for (const child of this.#running) killWithChildren(child);
    this.#stopListening();
    for (const folder of this.#folders) {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch (error) {
        // Windows keeps a folder busy for a while after its program has gone. That must not cost the results.
        warn(`Cannot remove ${folder}: ${causeOf(error)}. You may delete it.`);
      }
    }
  }

  /** A file, so that a program can open /dev/stdin, even as another user. */
  #openInput(text: string): number {
    const path = this.temporaryPath();
    writeFileSync(path, text);
    chmodSync(path, 0o644);
    return openSync(path, "r");
  }

  #start({ words: [program, ...args], input, cwd, env, user }: Job): Started {
    const stdin = this.#openInput(input);
    const stdout = this.#pipes.open();
    const stderr = this.#pipes.open();
    try {
      const child = spawn(program, args, {
        stdio: [stdin, stdout?.writer ?? "pipe", stderr?.writer ?? "pipe"],
        // A group of its own, so that its children can be ended with it.
        detached: process.platform !== "win32",
        env,
        cwd,
        ...user,
      });
      return {
        child,
        stdout: (stdout?.reader ?? child.stdout) as Readable,
        stderr: (stderr?.reader ?? child.stderr) as Readable,
      };
    } finally {
      for (const descriptor of [stdin, stdout?.writer, stderr?.writer])
        if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  async run(job: Job): Promise<RunOutcome> {
    try {
      const started = this.#start(job);
      this.#running.add(started.child);
      return await watch(job, started).finally(() => this.#running.delete(started.child));
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall?.startsWith("spawn")) throw error;
      return notStarted(`cannot run ${describe(job.words[0])}: ${causeOf(error)}`);
    }
  }
}
