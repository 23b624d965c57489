import { expect, onTestFinished, test, vi } from "vitest";
import { solve } from "../../src/index.js";
import { bytesInThreads } from "../../src/threads/index.js";
import { bytesOf, firstDifference, recursion } from "../support/oracles.js";

const nodeThreads = process.getBuiltinModule("worker_threads");
const isSame = (a, b) => Buffer.compare(a, b) === 0;

/** The workers that get started. `sourceFor` may give one another program. */
function watchWorkers(sourceFor = (source) => source) {
  const { Worker } = nodeThreads;
  const started = [];
  nodeThreads.Worker = class extends Worker {
    constructor(source, options) {
      super(sourceFor(source), options);
      started.push(this);
    }
  };
  onTestFinished(() => {
    nodeThreads.Worker = Worker;
  });
  return started;
}
const running = (workers) => workers.filter(({ threadId }) => threadId !== -1);

test("a small job gives the recursion's bytes, and starts no worker", async () => {
  const workers = watchWorkers();
  for (const disks of [0, 1, 12])
    expect(firstDifference(await bytesInThreads(disks, { threads: 8 }), bytesOf(recursion(disks)))).toBe(-1);
  expect(workers).toEqual([]);
});

test.each([
  27,
  { disks: 17, rule: "adjacent" },
  { disks: 290, pegs: 4 },
  new Proxy({ from: [[...Array(26).keys()].map((index) => 27 - index), [1], []], to: 1 }, {}),
])("%j is the same as from solve, and no worker outlives the call", async (puzzle) => {
  const workers = watchWorkers();
  const progress = [];
  const moves = await bytesInThreads(puzzle, { threads: 2, onProgress: (report) => progress.push(report) });
  expect([workers.length, running(workers), isSame(moves, solve(puzzle).bytes())]).toEqual([1, [], true]);
  expect(progress.at(-1)).toEqual({ done: moves.length, total: moves.length });
  expect(progress.every(({ done }, index) => index === 0 || done > progress[index - 1].done)).toBe(true);
});

test("a worker's parts are right too", async () => {
  // The calling thread waits in its first report, which leaves the rest to the worker.
  let isFirst = true;
  const onProgress = () => {
    if (isFirst) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    isFirst = false;
  };
  expect(isSame(await bytesInThreads(28, { threads: 2, onProgress }), solve(28).bytes())).toBe(true);
});

test.each([[1], [3]])("with %i threads, an abort rejects with its reason", async (threads) => {
  const workers = watchWorkers();
  const controller = new AbortController();
  setTimeout(() => controller.abort("enough"));
  await expect(bytesInThreads(30, { threads, signal: controller.signal })).rejects.toBe("enough");
  await expect(bytesInThreads(3, { signal: controller.signal })).rejects.toBe("enough");
  expect([workers.length, running(workers)]).toEqual([threads - 1, []]);
});

test.each([
  ["throw new Error('broken')", /broken/],
  ["process.exit(3)", /exit code 3/],
])("a worker that does %s rejects", async (failure, message) => {
  // It claims a part first, which nobody will then fill.
  const workers = watchWorkers(
    () => `Atomics.add(new Int32Array(require("worker_threads").workerData.counters), 0, 1); ${failure}`,
  );
  await expect(bytesInThreads(31, { threads: 2 })).rejects.toThrow(message);
  expect(running(workers)).toEqual([]);
});

test("without shared memory, the calling thread does it all and still reports", async () => {
  vi.stubGlobal("SharedArrayBuffer", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const onProgress = vi.fn();
  expect(isSame(await bytesInThreads(28, { onProgress }), solve(28).bytes())).toBe(true);
  expect(onProgress).toHaveBeenLastCalledWith({ done: 2 ** 28 - 1, total: 2 ** 28 - 1 });
});

test.each([
  [33, {}, /too many for one array/],
  [-1, {}, /disks must be/],
  [3, { threads: 0 }, /threads must be/],
  [3, { signal: true }, /AbortSignal/],
  [3, { workers: 2 }, /Unknown option/],
])("%j with %j is refused", (puzzle, options, message) =>
  expect(bytesInThreads(puzzle, options)).rejects.toThrow(message),
);
