/** How one submission is built and run. `{file}` is its source, and `{out}` is what is built. */
export interface Commands {
  readonly build?: readonly string[];
  /** Asked once the build is done. Undefined if it made nothing that can be run. */
  run(): readonly string[] | undefined;
  /** Whether the exit code is an accident, as after C's `void main`. */
  readonly ignoresExitCode?: boolean;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The programs that its commands need. */
  readonly tools: readonly string[];
  /** A right program for one disk, which shows whether the toolchain works. */
  readonly sample: string;
  /** `file` is the private copy, which may be changed. */
  commands(file: string, out: string): Commands;
}
