// What running in the sandbox and running without it have in common.
import { delimiter } from "node:path";
import type { Job, RunOutcome, User } from "../run/types.js";
import type { Tool } from "./toolchain.js";

/** A build or a run of one submission. */
export interface Task extends Omit<Job, "cwd" | "env" | "user" | "isOverLimit"> {
  /** It holds the private copy. Only a build may write to it. */
  readonly folder: string;
  readonly isBuild: boolean;
}

export type RunTask = (task: Task) => Promise<RunOutcome>;

export interface Confinement {
  /** Whom programs run as, if not as us. */
  readonly user: User | undefined;
  /** Prepares to run programs that use these tools, and these files of the teacher's. */
  prepare(tools: readonly Tool[], files: readonly string[]): RunTask;
}

export function environment(path: readonly string[], home: string): Record<string, string> {
  // Programs that clear the screen fail without TERM.
  return {
    PATH: [...new Set(path)].join(delimiter),
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    TERM: "xterm",
  };
}
