// Runs programs in bubblewrap, where they see only the system, their toolchain and what the teacher chose.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { constants, homedir, tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { describe } from "../../text/messages.js";
import type { Runner } from "../run/runner.js";
import type { RunOutcome } from "../run/types.js";
import { type Confinement, environment, type RunTask } from "./confinement.js";
import {
  GIGABYTE,
  javaOptions,
  limitCommand,
  SCRATCH_BYTES,
  SCRATCH_FOLDERS,
  UsageMonitor,
} from "./limits.js";
import {
  mount,
  mountsFor,
  relativeMountsFor,
  systemPaths,
  WORKING_FOLDER,
  withoutPrivate,
} from "./mounts.js";
import { findProgram, isWithin, searchPath } from "./paths.js";
import { needsOf, type Tool } from "./toolchain.js";

const NOBODY = { uid: 65534, gid: 65534 };
// It needs no --new-session: the runner gives it one, and can then end all of it as one group.
const ISOLATION =
  "--unshare-ipc --unshare-pid --unshare-net --unshare-uts --unshare-cgroup-try --die-with-parent --cap-drop ALL";
// The kernel never limits root's processes, so root becomes nobody. A user namespace then gives each run its own count.
const AS_ROOT = `--cap-add CAP_SETUID --cap-add CAP_SETGID -- setpriv --reuid ${NOBODY.uid} --regid ${NOBODY.gid} --clear-groups --inh-caps -all unshare --user`;
const AS_USER = "--unshare-user --";
// Bubblewrap reports these as exit codes.
const FATAL_SIGNALS = [
  "SIGILL",
  "SIGTRAP",
  "SIGABRT",
  "SIGBUS",
  "SIGFPE",
  "SIGKILL",
  "SIGSEGV",
  "SIGXFSZ",
] as const;
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS.*\n/gm;
const BLOCKED_BY_APPARMOR = /RTM_NEWADDR|uid map: Permission denied/;

export interface SandboxOptions {
  /** The folders among these hold the class. */
  readonly classPaths: readonly string[];
  /** What `--allow-read` shows. */
  readonly allowed: readonly string[];
  readonly memory: number;
}

function cannotStart(cause: string): RangeError {
  const advice = BLOCKED_BY_APPARMOR.test(cause)
    ? "AppArmor stops bubblewrap, as it does on Ubuntu 24.04. Load the profile bwrap-userns-restrict, as docs/teaching.md shows"
    : 'It needs Linux with user namespaces, util-linux, and bubblewrap 0.6 or later, as from "apt install bubblewrap"';
  return new RangeError(
    `No sandbox can start: ${cause}. ${advice}. For programs that you trust, or inside a container of your own, give --no-sandbox.`,
  );
}

/** How the program itself ended. */
function outcomeOf(ending: RunOutcome, monitor: UsageMonitor): RunOutcome {
  const signal = FATAL_SIGNALS.find((name) => ending.exitCode === 128 + constants.signals[name]);
  const own = {
    ...ending,
    ...(signal && { cause: signal, exitCode: undefined }),
    stderr: ending.stderr.replace(JAVA_NOTICE, ""),
  };
  return { ...own, limit: monitor.limitMet(own) };
}

export class Sandbox implements Confinement {
  readonly user = process.getuid?.() === 0 ? NOBODY : undefined;
  readonly #runner: Runner;
  readonly #options: SandboxOptions;
  readonly #bubblewrap: string;
  readonly #privatePaths: readonly string[];
  readonly #system: readonly string[];
  /** Bubblewrap 0.6 cannot bound a scratch folder, which leaves that to the monitor. */
  #canSizeScratch = true;

  /** Throws unless a sandbox can start. */
  constructor(runner: Runner, options: SandboxOptions) {
    const missing = options.allowed.find((path) => !existsSync(path));
    if (missing !== undefined) throw new RangeError(`--allow-read: there is no folder ${describe(missing)}.`);
    const bubblewrap = findProgram("bwrap");
    if (!bubblewrap) throw cannotStart("bwrap is not installed");
    this.#runner = runner;
    this.#options = options;
    this.#bubblewrap = bubblewrap;
    this.#privatePaths = [homedir(), tmpdir(), ".", ...options.classPaths]
      .filter((path) => existsSync(path) && statSync(path).isDirectory())
      .map((path) => realpathSync(path));
    this.#system = withoutPrivate(systemPaths(), this.#privatePaths);

    const mounts = mountsFor(this.#system);
    if (this.#failureOf(mounts, ["true"]) === undefined) return;
    this.#canSizeScratch = false;
    const failure = this.#failureOf(mounts, ["true"]);
    if (failure !== undefined) throw cannotStart(failure);
  }

  #command(mounts: readonly string[], memory: number, words: readonly string[]): string[] {
    const size = this.#canSizeScratch ? ["--size", `${SCRATCH_BYTES}`] : [];
    return [
      ...[this.#bubblewrap, ...ISOLATION.split(" "), "--proc", "/proc", "--dev", "/dev"],
      ...SCRATCH_FOLDERS.flatMap((folder) => ["--perms", "1777", ...size, "--tmpfs", folder]),
      ...["--perms", "1777", "--dir", WORKING_FOLDER, "--chdir", WORKING_FOLDER],
      ...mounts,
      ...["--remount-ro", "/", "--remount-ro", "/dev"],
      ...(this.user ? AS_ROOT : AS_USER).split(" "),
      ...limitCommand(memory),
      ...words,
    ];
  }

  #searchPath(tools: readonly Tool[]): string[] {
    const isSystem = (folder: string): boolean => this.#system.some((shown) => isWithin(folder, shown));
    return [...tools.map(({ path }) => dirname(path)), ...searchPath().filter(isSystem), "/usr/bin", "/bin"];
  }

  /** What went wrong with a command of our own, if anything did. */
  #failureOf(mounts: readonly string[], words: readonly string[]): string | undefined {
    const [program, ...args] = this.#command(mounts, GIGABYTE, words);
    const { status, error, stderr } = spawnSync(program, args, {
      env: environment(this.#searchPath([]), "/tmp"),
    });
    return status === 0 ? undefined : `${error ?? stderr}`.trim();
  }

  prepare(tools: readonly Tool[], files: readonly string[]): RunTask {
    const needs = tools.flatMap((tool) => needsOf(tool, this.#privatePaths));
    const chosen = [...this.#options.allowed, ...files].map((path) => resolve(path));
    const mounts = [
      ...mountsFor([...this.#system, ...withoutPrivate(needs, this.#privatePaths), ...chosen]),
      ...relativeMountsFor(chosen),
    ];
    for (const path of chosen) {
      if (this.#failureOf(mounts, ["test", "-r", path]) !== undefined)
        throw new RangeError(
          `Programs in the sandbox cannot read ${path}. Let all users read it, with chmod -R a+rX.`,
        );
    }
    const env = environment(this.#searchPath(tools), "/tmp");

    return async ({ folder, isBuild, words, ...job }) => {
      // A low limit is meant for the program, and not for its compiler.
      const memory = Math.max(this.#options.memory, isBuild ? GIGABYTE : 0);
      const monitor = new UsageMonitor(memory);
      const ending = await this.#runner.run({
        ...job,
        words: this.#command([...mounts, ...mount(isBuild ? "--bind" : "--ro-bind", folder)], memory, words),
        env: { ...env, JAVA_TOOL_OPTIONS: javaOptions(memory) },
        isOverLimit: (pid) => monitor.isOverLimit(pid),
      });
      return outcomeOf(ending, monitor);
    };
  }
}
