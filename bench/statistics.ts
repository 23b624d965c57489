import { Bench, type Statistics } from "tinybench";

/** The statistics of samples that were taken in turns. tinybench works them out only for a task, so one replays them. */
export function statisticsOf(samples: readonly number[]): Statistics {
  const left = [...samples];
  const bench = new Bench({ time: 0, iterations: samples.length, warmup: false, throws: true });
  const [{ result }] = bench
    .add("samples", () => ({ overriddenDuration: left.pop() }), { async: false })
    .runSync();
  if (result.state !== "completed") throw new Error(`The statistics ended as ${result.state}.`);
  return result.latency;
}

export function medianOf(samples: readonly number[]): number {
  return statisticsOf(samples).p50;
}
