// A first call needs a place where nothing is warm: a new worker, or in Node a new process.
import script from "../build/first-call.js";
import { medianOf } from "./measure.js";

// One sample of a short call is mostly noise.
const [SHORT_CALL, SAMPLES] = [0.1, 5];
// A browser may drop a worker with no event, which must not stall the race.
const PATIENCE_MS = 20_000;

async function timeOnce(name: string, disks: number): Promise<number> {
  const sourceWith = (reply: string): string =>
    `const job = { name: ${JSON.stringify(name)}, disks: ${disks}, reply: (seconds) => ${reply} };${script}`;
  if (typeof Worker === "undefined") {
    const input = sourceWith("console.log(String(seconds))");
    return Number(
      `${globalThis.process?.getBuiltinModule?.("child_process").spawnSync(process.execPath, ["-"], { input }).stdout}`,
    );
  }
  const address = URL.createObjectURL(
    new Blob([sourceWith("postMessage(seconds)")], { type: "text/javascript" }),
  );
  const worker = new Worker(address, "Deno" in globalThis ? { type: "module" } : {});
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

/** Null where no such place can be had, or the call is too short for the clock. */
export async function timeFirstCall(
  name: string,
  disks: number,
  leastSeconds: number,
): Promise<number | null> {
  const samples: number[] = [];
  do {
    const seconds = await timeOnce(name, disks).catch(() => Number.NaN);
    if (!Number.isFinite(seconds)) return null;
    samples.push(seconds);
  } while (samples[0] < SHORT_CALL && samples.length < SAMPLES);
  const median = medianOf(samples);
  return median > leastSeconds ? median : null;
}
