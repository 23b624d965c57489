// A worker's whole program. The build puts it into `workers.ts` as text, so that no bundler has a file to find.
import { wholeRange } from "../plan/move-range.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import { Filler, type Job } from "./job.js";

function work(job: Job): void {
  const filler = new Filler(wholeRange(readPuzzle(job.puzzle)), job);
  while (filler.fillNextPart());
}

const nodeThreads = globalThis.process?.getBuiltinModule?.("worker_threads");
if (nodeThreads) work(nodeThreads.workerData);
else addEventListener("message", ({ data }) => work(data));
