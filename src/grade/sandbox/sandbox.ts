// What a student's program may see: a bubblewrap command line, or without one at least a minimal environment.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { constants, homedir, tmpdir } from "node:os";
import { delimiter, dirname, join, relative, resolve, sep } from "node:path";
import { describe } from "../../puzzle/messages.js";
import type { Job, RunOutcome } from "../run/runner.js";
import { findOnPath, findTool, isSystem, isWithin, SYSTEM_FOLDERS, type Tool } from "./toolchain.js";

const SCRATCH_BYTES = 128 << 20;
const WORK = "/tmp/work";
// The rest of /etc may hold passwords and tokens.
const SYSTEM_SETTINGS =
  /^(?:alternatives|ld\.so\.cache|localtime|passwd|crypto-policies|java.*|.*jdk.*|mono|php|R)$/;
// The limit on a file, in blocks of 512 bytes, also covers what a build writes outside the scratch folder.
const LIMITED = ["/bin/sh", "-c", `ulimit -c 0; ulimit -f ${SCRATCH_BYTES / 512}; exec "$@"`, "sh"];
// Bubblewrap reports these as exit codes.
const FATAL_SIGNALS = ["SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGXFSZ"] as const;

export type Launch = Pick<Job, "words" | "cwd" | "env">;

export interface Confinement {
  /** `folder` holds the private copy. Undefined if the command's program is not installed. */
  launch(words: readonly string[], folder: string, isBuild: boolean): Launch | undefined;
  /** How the program itself ended. */
  outcomeOf(ending: RunOutcome): RunOutcome;
}

function environment(path: readonly string[], home: string): Record<string, string> {
  return { PATH: [...new Set(path)].join(delimiter), HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
}

const searchPath = (): string[] => (process.env.PATH ?? "").split(delimiter);

/** With `--no-sandbox`. The teacher's own command runs in the current folder. */
export function unconfined(keepsFolder: boolean): Confinement {
  return {
    launch([program, ...args], folder) {
      const home = mkdtempSync(join(folder, "run-"));
      const words = [isWithin(program, folder) ? program : (findTool(program)?.path ?? program), ...args];
      return { words, cwd: keepsFolder ? undefined : home, env: environment(searchPath(), home) };
    },
    outcomeOf: (ending) => ending,
  };
}

const readOnly = (path: string, place = path): string[] => ["--ro-bind-try", path, place];
const scratch = (path: string): string[] => ["--size", `${SCRATCH_BYTES}`, "--tmpfs", path];

/** A path that the teacher gave stays good inside, also relative to the working folder. */
function shown(path: string): string[] {
  const [whole, nearby] = [resolve(path), resolve(WORK, relative(".", path))];
  return [
    ...readOnly(whole),
    ...(isWithin(nearby, "/tmp") && nearby !== "/tmp" ? readOnly(whole, nearby) : []),
  ];
}

export class Sandbox implements Confinement {
  readonly #bubblewrap = findOnPath("bwrap") ?? "";
  readonly #system: readonly string[];
  readonly #allowed: readonly string[];
  /** Folders that would otherwise show through a system folder, as a class in /usr/src does. */
  readonly #covered: readonly string[];

  /** `secrets` are folders that no program may see. Throws unless a sandbox can start. */
  constructor(secrets: readonly string[], allowed: readonly string[]) {
    const missing = allowed.find((path) => !existsSync(path));
    if (missing !== undefined) throw new RangeError(`--allow-read: there is no folder ${describe(missing)}.`);
    const settings = existsSync("/etc")
      ? readdirSync("/etc").filter((name) => SYSTEM_SETTINGS.test(name))
      : [];
    this.#system = [...SYSTEM_FOLDERS.filter(existsSync), ...settings.map((name) => `/etc/${name}`)].flatMap(
      (path) => (lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : readOnly(path)),
    );
    const real = [homedir(), tmpdir(), ...secrets].filter(existsSync).map((path) => realpathSync(path));
    this.#covered = [...new Set(real)]
      .filter((path) => SYSTEM_FOLDERS.some((system) => path.startsWith(system + sep)))
      .sort();
    this.#allowed = allowed.flatMap(shown);
    const [program, ...args] = this.#command([], ["true"]);
    const trial = program
      ? spawnSync(program, args, { env: environment(["/usr/bin", "/bin"], "/tmp") })
      : undefined;
    if (trial?.status === 0) return;
    throw new RangeError(
      `No sandbox can start: ${trial ? `${trial.error ?? trial.stderr}`.trim() : "bwrap is not installed"}. It needs Linux with user namespaces and bubblewrap 0.7 or later, as from "apt install bubblewrap". For programs that you trust, or inside a container of your own, give --no-sandbox.`,
    );
  }

  /** It needs no --new-session: the runner gives it one, and can then end all of it as one group. */
  #command(mounts: readonly string[], words: readonly string[]): string[] {
    return [
      ...[this.#bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", ...this.#system],
      ...this.#covered.flatMap((path) => ["--tmpfs", path]),
      ...["--proc", "/proc", "--dev", "/dev", ...scratch("/dev/shm"), ...scratch("/tmp"), "--dir", WORK],
      ...mounts,
      ...["/", "/dev", ...this.#covered].flatMap((path) => ["--remount-ro", path]),
      ...["--", ...LIMITED, ...words],
    ];
  }

  launch(words: readonly string[], folder: string, isBuild: boolean): Launch | undefined {
    const given = words.filter((word) => !isWithin(word, folder));
    const program = given[0] === words[0] ? findTool(words[0])?.path : words[0];
    if (!program) return undefined;
    // Any word may name a tool, as in "timeout 5 python3", or a file of the teacher's, such as a test driver.
    const tools = given.flatMap((word): Tool | [] => findTool(word) ?? []);
    const files = given.filter((word) => existsSync(word) && statSync(word).isFile());
    const mounts = [
      ...this.#allowed,
      ...files.filter((file) => !isSystem(file)).flatMap(shown),
      // Toolchains come second, since a file cannot be mounted on a link within one.
      ...tools.flatMap(({ needs }) => needs.flatMap((path) => readOnly(path))),
      ...[isBuild ? "--bind" : "--ro-bind", folder, folder, "--chdir", WORK],
    ];
    const systemPath = searchPath().filter(isSystem);
    const path = [...tools.map((tool) => dirname(tool.path)), ...systemPath, "/usr/bin", "/bin"];
    return { words: this.#command(mounts, [program, ...words.slice(1)]), env: environment(path, "/tmp") };
  }

  outcomeOf(ending: RunOutcome): RunOutcome {
    const signal = FATAL_SIGNALS.find(
      (name) => ending.cause === `exit code ${128 + constants.signals[name]}`,
    );
    return signal ? { ...ending, cause: signal } : ending;
  }
}
