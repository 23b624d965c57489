// Follows one running program: hands on its output, keeps its time, and ends it if it passes a limit.
import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import type { Job, RunOutcome } from "./types.js";

const KEPT_LAST_ERRORS = 2000;
const KEPT_FIRST_ERRORS = 1 << 16;
const TICK_MS = 40;
// A tick that comes later than this means that we were busy or suspended, which is not the program's fault.
const LONGEST_TICK_MS = 2 * TICK_MS;
// How long a pipe may stay open once its program has gone, as it does where a child has left the group.
const GRACE_MS = 500;

export interface Started {
  readonly child: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

export function killWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/T", "/F", "/PID", `${pid}`]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

class Stopwatch {
  seconds = 0;
  #lastTick = performance.now();

  tick(): void {
    const now = performance.now();
    this.seconds += Math.min(now - this.#lastTick, LONGEST_TICK_MS) / 1000;
    this.#lastTick = now;
  }
}

async function drain(outputs: readonly Readable[], closed: Promise<unknown>): Promise<void> {
  const giveUp = (): void => {
    for (const output of outputs) output.destroy();
  };
  // What is in a pipe is read before an immediate runs.
  const grace = setTimeout(() => setImmediate(giveUp), GRACE_MS);
  await closed;
  clearTimeout(grace);
}

/** Throws if the program could not be started. */
export async function watch(job: Job, { child, stdout, stderr }: Started): Promise<RunOutcome> {
  let stopped: Pick<RunOutcome, "kind" | "cause"> | undefined;
  const stop = (kind: RunOutcome["kind"], cause: string): void => {
    stopped ??= { kind, cause };
    killWithChildren(child);
  };

  let bytes = 0;
  stdout.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > job.maxBytes) stop("flood", "it printed far more than any answer takes");
    else job.receive(chunk);
  });
  let errors = Buffer.alloc(0);
  stderr.on("data", (chunk: Buffer) => {
    const both = Buffer.concat([errors, chunk]);
    errors = job.keepsFirstErrors ? both.subarray(0, KEPT_FIRST_ERRORS) : both.subarray(-KEPT_LAST_ERRORS);
  });
  const outputs = [stdout, stderr];
  const closed = Promise.all(outputs.map((output) => new Promise((resolve) => output.on("close", resolve))));

  const stopwatch = new Stopwatch();
  const ticker = setInterval(() => {
    // The tick before must have passed the limit, since timers run before a child's exit is delivered.
    if (stopwatch.seconds > job.seconds) stop("timeout", timeoutCause(job.seconds));
    else if (job.isOverLimit?.(child.pid as number)) stop("crashed", "SIGKILL");
    stopwatch.tick();
  }, TICK_MS);
  const [exitCode, signal] = await once(child, "exit").finally(() => clearInterval(ticker));
  stopwatch.tick();
  killWithChildren(child);
  await drain(outputs, closed);

  const rest = { stderr: errors.toString(), seconds: stopwatch.seconds };
  if (stopped) return { ...stopped, ...rest };
  if (signal) return { kind: "crashed", cause: signal, ...rest };
  return { kind: exitCode === 0 ? "done" : "crashed", cause: `exit code ${exitCode}`, exitCode, ...rest };
}

export function timeoutCause(seconds: number): string {
  return `it was still running after ${Number(seconds.toPrecision(6))} s`;
}
