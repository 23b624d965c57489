// Times tasks in turns, so that a machine that changes speed treats them all alike.
import { Bench } from "tinybench";

export interface Task {
  run(): unknown;
  readonly isAsync?: boolean;
  /** `run` returns its own seconds, which leave out work that is no part of the job. */
  readonly timesItself?: boolean;
}

// If two tasks are equally fast, one of them wins all of nine rounds only once in 256 races.
export const ROUNDS = 9;
export const LEAST_ROUNDS = 3;
export const SAMPLE_SECONDS = 0.02;

export const now = (): number => performance.now() / 1000;

/** The least time that the clock can show. A hardened browser makes it 16 ms or more. */
export function clockStep(): number {
  const ticks = [now()];
  while (ticks.length < 4) if (now() !== ticks.at(-1)) ticks.push(now());
  return Math.min(ticks[2] - ticks[1], ticks[3] - ticks[2]);
}

/** Browsers round their clocks, so a sample repeats a short task until it lasts long enough. */
class Sampler {
  repeats = 1;
  readonly task: Task;

  constructor(task: Task) {
    this.task = task;
  }

  readonly sample = (): unknown => {
    if (this.task.isAsync) return this.#sampleAsync();
    const { run } = this.task;
    for (let left = this.repeats; left > 0; left--) run();
    return undefined;
  };

  async #sampleAsync(): Promise<unknown> {
    if (this.task.timesItself) return { overriddenDuration: 1000 * Number(await this.task.run()) };
    for (let left = this.repeats; left > 0; left--) await this.task.run();
    return undefined;
  }

  /** Finds how many repeats fill a sample, which also gives the compiler time to optimise. */
  async warmUp(seconds: number): Promise<void> {
    for (let filled = 0; !this.task.timesItself; ) {
      const started = now();
      await this.sample();
      // One slow sample may only have been cold, or disturbed.
      if (now() - started < 0.7 * seconds) this.repeats *= 2;
      else if (now() - started > 8 * seconds || ++filled === 2) return;
    }
  }
}

/** For each task, its seconds for one run in each round. Past the deadline, it stops after three rounds. */
export async function timeRounds(
  tasks: readonly Task[],
  { rounds = ROUNDS, sampleSeconds = SAMPLE_SECONDS, deadline = Infinity } = {},
): Promise<number[][]> {
  const samplers = tasks.map((task) => new Sampler(task));
  for (const sampler of samplers) await sampler.warmUp(sampleSeconds);
  const times = tasks.map((): number[] => []);
  const order = [...tasks.keys()];
  for (let round = 0; round < rounds && (round < LEAST_ROUNDS || now() < deadline); round++) {
    const bench = new Bench({
      time: 0,
      iterations: 1,
      warmup: false,
      throws: true,
      now: () => performance.now(),
    });
    for (const index of order)
      bench.add(`${index}`, samplers[index].sample, { async: tasks[index].isAsync ?? false });
    for (const { name, result } of await bench.run()) {
      if (result.state !== "completed") throw new Error(`The measurement ended as ${result.state}.`);
      times[Number(name)].push(result.latency.mean / 1000 / samplers[Number(name)].repeats);
    }
    // Going back the other way cancels a steady drift.
    order.reverse();
  }
  return times;
}
