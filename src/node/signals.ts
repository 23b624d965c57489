import { constants } from "node:os";

// Each of these ends a process, and can be caught on every platform that has it.
const SIGNALS = [
  "SIGINT",
  "SIGTERM",
  "SIGHUP",
  "SIGQUIT",
  "SIGALRM",
  "SIGXCPU",
  "SIGUSR2",
  "SIGBREAK",
] as const;

/** Calls `cleanUp` before a signal ends the process. If that returns false, the process goes on. Returns a function that stops listening. */
export function onFatalSignal(cleanUp: () => unknown): () => void {
  const end = (signal: NodeJS.Signals): void => {
    if (cleanUp() === false) return;
    stopListening();
    process.kill(process.pid, signal);
    // Process 1 of a container ignores a signal that it raises at itself.
    process.exit(128 + constants.signals[signal]);
  };
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, end);
  };
  for (const signal of SIGNALS) process.on(signal, end);
  return stopListening;
}
