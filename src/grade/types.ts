import type { Verdict } from "../judge/types.js";
import type { RunOutcome } from "./run/runner.js";

export interface Run {
  readonly disks: number;
  readonly status: Verdict["status"] | "timeout" | "crashed" | "unbuilt";
  readonly passes: boolean;
  readonly verdict: Verdict;
  readonly ending: RunOutcome;
  /** The start of its output. */
  readonly opening: string;
}

export interface Grade {
  readonly file: string;
  readonly runs: readonly Run[];
  readonly cause?: string;
  /** How it was found to take its size. */
  readonly input?: string;
  /** For a program that always solves one size, its run as judged at that size. */
  readonly fixed?: Run;
}
