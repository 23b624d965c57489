import type { CheckOptions } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import type { RunOutcome, User } from "./run/types.js";
import type { SandboxOptions } from "./sandbox/sandbox.js";

/** What the teacher asked for. */
export interface Assignment {
  /** What the teacher does not give is found for each program. */
  readonly run: readonly string[] | undefined;
  readonly build: readonly string[] | undefined;
  readonly input: string | undefined;
  /** The check's options for each size, smallest first. */
  readonly sizes: readonly (CheckOptions & { disks: number })[];
  readonly seconds: number;
  readonly jobs: number;
  readonly allowsFixed: boolean;
  /** Undefined with `--no-sandbox`, where programs run as `user`, or else as we do. */
  readonly sandbox: SandboxOptions | undefined;
  readonly user: User | undefined;
  /** Whether `{file}` is the file that was handed in, and not a private copy. */
  readonly keepsPaths: boolean;
  passes(verdict: Verdict): boolean;
  onRun(): void;
}

export interface Run {
  readonly disks: number;
  readonly status: Verdict["status"] | "timeout" | "crashed" | "unbuilt";
  readonly passes: boolean;
  readonly verdict: Verdict;
  readonly ending: RunOutcome;
  readonly outputStart: string;
}

export interface Grade {
  readonly file: string;
  readonly runs: readonly Run[];
  readonly cause?: string;
  /** How it was found to take its size. */
  readonly input?: string;
  /** For a program that always solves one size, its run as judged at that size, and its likely mistake there. */
  readonly fixed?: Run & { readonly cause: string | undefined };
}
