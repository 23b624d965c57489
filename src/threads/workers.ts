// Starts workers, in Node and its likes or in a browser. Node's modules are asked for at run time, and never imported.
import source from "../../build/threads-worker.js";
import type { Job } from "./job.js";

/** Returns a function that ends the worker. */
type StartWorker = (job: Job, onFailure: (cause: unknown) => void) => () => unknown;

interface Platform {
  readonly cores: number;
  readonly startWorker: StartWorker;
}

function nodePlatform(): Platform | undefined {
  const threads = globalThis.process?.getBuiltinModule?.("worker_threads");
  if (!threads) return undefined;
  return {
    cores: process.getBuiltinModule("os").availableParallelism(),
    startWorker(job, onFailure) {
      const worker = new threads.Worker(source, { eval: true, workerData: job });
      worker.on("error", onFailure);
      worker.on("exit", (code) => code !== 0 && onFailure(`it ended with exit code ${code}`));
      return () => worker.terminate();
    },
  };
}

function browserPlatform(): Platform | undefined {
  if (!globalThis.crossOriginIsolated || typeof Worker === "undefined") return undefined;
  return {
    cores: navigator.hardwareConcurrency,
    startWorker(job, onFailure) {
      const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const worker = new Worker(address);
      worker.onerror = ({ message }) =>
        onFailure(message || "it could not start. A content security policy must allow worker-src blob:");
      worker.postMessage(job);
      return () => {
        worker.terminate();
        URL.revokeObjectURL(address);
      };
    },
  };
}

/** Undefined where no worker could share memory with us. */
export function findPlatform(): Platform | undefined {
  return typeof SharedArrayBuffer === "undefined" ? undefined : (nodePlatform() ?? browserPlatform());
}
