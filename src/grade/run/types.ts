export interface User {
  readonly uid: number;
  readonly gid: number;
}

/** One run of a program. */
export interface Job {
  readonly words: readonly string[];
  readonly input: string;
  readonly seconds: number;
  readonly maxBytes: number;
  /** These three are ours, unless they are given. */
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly user?: User;
  /** Keeps the start of stderr, where a compiler says what is wrong, and not its end. */
  readonly keepsFirstErrors?: boolean;
  receive(chunk: Uint8Array): void;
  /** It is asked many times a second, and true ends the program. */
  isOverLimit?(pid: number): boolean;
}

export interface RunOutcome {
  /** `absent` is a program that could not be started. */
  readonly kind: "done" | "crashed" | "timeout" | "flood" | "absent";
  /** In words, such as "exit code 1". */
  readonly cause: string;
  /** Only a program that ended by itself has one. */
  readonly exitCode?: number;
  /** The sandbox's limit that it met, such as "1 GB of memory". */
  readonly limit?: string;
  readonly stderr: string;
  readonly seconds: number;
}
