// A first call needs a place where nothing is warm: a new process, or in a browser a new worker.
import script from "../build/first-call.js";
import solver from "../build/solver.js";
import type { BuiltIn } from "./catalogue.js";
import { medianOf } from "./statistics.js";

// One sample is mostly noise, so there are five, or as many as this much time allows.
const SAMPLING_SECONDS = 5;
const SAMPLES = 5;
// A browser may drop a worker with no event, which must not stall the race.
const PATIENCE_MS = 20_000;

/** The address of one of the package's entries. It may throw. */
export type Resolve = (entry: string) => string;

/** `address` and `reply` are expressions. */
function sourceOf(name: string, disks: number, address: string | undefined, reply: string): string {
  return `const job = { ...${JSON.stringify({ name, disks })}, address: ${address}, reply: (seconds) => ${reply} };${script}`;
}

/** It loads the installed package, as a user's program does. */
function timeInProcess({ name, loads }: BuiltIn, disks: number, resolve: Resolve | undefined): number {
  const input = sourceOf(
    name,
    disks,
    JSON.stringify(loads && resolve?.(loads)),
    "console.log(String(seconds))",
  );
  const { spawnSync } = process.getBuiltinModule("child_process");
  // Bun and Deno take a program on standard input after "run". As a module it has the loader that a user's has.
  let args = ["--input-type=module", "-"];
  if (process.versions.deno) args = ["run", "--allow-read", "--allow-sys", "-"];
  if (process.versions.bun) args = ["run", "-"];
  return Number.parseFloat(`${spawnSync(process.execPath, args, { input }).stdout}`);
}

/** It loads `solve` alone, as a page does that a bundler has made. */
async function timeInWorker({ name, loads }: BuiltIn, disks: number): Promise<number> {
  // In a page that was opened from disk, a worker can import only an address that it made itself.
  const library = `URL.createObjectURL(new Blob([${JSON.stringify(solver)}], { type: "text/javascript" }))`;
  const source = sourceOf(name, disks, loads && library, "postMessage(seconds)");
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<number>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(Number.NaN);
    timer = setTimeout(resolve, PATIENCE_MS, Number.NaN);
  }).finally(() => {
    worker.terminate();
    clearTimeout(timer);
    URL.revokeObjectURL(address);
  });
}

/** NaN where no such place can be had. */
export async function timeOneFirstCall(
  builtIn: BuiltIn,
  disks: number,
  resolve: Resolve | undefined,
): Promise<number> {
  try {
    return globalThis.process?.execPath
      ? timeInProcess(builtIn, disks, resolve)
      : await timeInWorker(builtIn, disks);
  } catch {
    return Number.NaN;
  }
}

/** Null where it cannot be timed, or the call is too short for the clock. */
export async function timeFirstCall(
  builtIn: BuiltIn,
  disks: number,
  resolve: Resolve | undefined,
  leastSeconds: number,
): Promise<number | null> {
  const samples: number[] = [];
  do {
    const seconds = await timeOneFirstCall(builtIn, disks, resolve);
    if (!Number.isFinite(seconds)) return null;
    samples.push(seconds);
  } while (samples[0] * samples.length < SAMPLING_SECONDS && samples.length < SAMPLES);
  const median = medianOf(samples);
  return median > leastSeconds ? median : null;
}
