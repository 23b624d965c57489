// Work that would freeze the page goes to a worker, which can also be stopped at any moment.
import type { Row } from "../../bench/types.js";
import source from "../../build/worker.js";
import type { CheckOptions } from "../index.js";
import type { Finding } from "./finding.js";

export type Request =
  { kind: "race" } | { kind: "judge"; lists: (string | Uint8Array)[]; options: CheckOptions };
export type Report = { progress: string } | { rows: Row[] } | { findings: Finding[] } | { failure: string };

let address: string | undefined;

/** Returns a function that stops it. Every report but progress is its last. */
export function runInWorker(request: Request, hear: (report: Report) => void): () => void {
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  const stop = (): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  worker.onerror = () => {
    stop();
    hear({ failure: "This browser could not run the work in the background." });
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (!("progress" in data)) stop();
    hear(data);
  };
  worker.postMessage(request);
  return stop;
}
