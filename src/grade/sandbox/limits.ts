// The limits on a program in the sandbox. The kernel holds each process to them, and `UsageMonitor` all of them together.
import { readdirSync, readFileSync, statfsSync } from "node:fs";
import { describe } from "../../text/messages.js";
import type { RunOutcome } from "../run/types.js";

export const MEGABYTE = 2 ** 20;
export const GIGABYTE = 2 ** 30;
export const SCRATCH_BYTES = 128 * MEGABYTE;
export const SCRATCH_FOLDERS = ["/tmp", "/dev/shm"];
const MAX_PROCESSES = 256;
// Bubblewrap's own: one outside the sandbox, and the first one inside.
const SANDBOX_PROCESSES = 2;
// Usage is only sampled, so a program that fails this near to a limit is taken to have met it.
const NEAR = 0.8;

type Resource = "memory" | "processes" | "scratch";
type Amounts = Record<Resource, number>;

/** What each language says when it is refused. Java calls a lack of threads a lack of memory, so those come first. */
const COMPLAINTS: readonly (readonly [Resource, RegExp])[] = [
  ["processes", /temporarily unavailable|EAGAIN|can(?:not|'t) (?:fork|start new thread)|create.* thread/i],
  ["memory", /MemoryError|out of memory|bad_alloc|(?:cannot|failed to) allocate|alloc.* failed/i],
  ["scratch", /no space left|file too large|SIGXFSZ/i],
];

/** The bytes in `512M` or `2 GB`. A number alone is megabytes. */
export function parseMemory(text: string): number {
  const [, amount, unit = "M"] = /^(\d+(?:\.\d+)?) ?(?:([MG])(?:i?B)?)?$/i.exec(text.trim()) ?? [];
  const bytes = Math.round(Number(amount) * (unit.toUpperCase() === "G" ? GIGABYTE : MEGABYTE));
  if (bytes >= 16 * MEGABYTE && bytes <= 1024 * GIGABYTE) return bytes;
  throw new RangeError(`--memory must be from 16M to 1024G, such as 512M or 2G, not ${describe(text)}.`);
}

function inWords(bytes: number): string {
  return bytes % GIGABYTE === 0 ? `${bytes / GIGABYTE} GB` : `${Math.round(bytes / MEGABYTE)} MB`;
}

/** The command that sets the kernel's limits, and then runs the words after it. */
export function limitCommand(memory: number): string[] {
  return [
    "prlimit",
    "--core=0",
    `--fsize=${SCRATCH_BYTES}`,
    `--nproc=${MAX_PROCESSES}`,
    `--data=${memory}`,
    "--",
  ];
}

/** Java sizes its heap and its threads by the machine, and on a large one would not start within the limits. */
export function javaOptions(memory: number): string {
  return `-XX:+UseSerialGC -XX:ActiveProcessorCount=2 -Xms8m -Xmx${Math.floor((0.7 * memory) / MEGABYTE)}m`;
}

/** A process may end at any moment, and then uses nothing. */
function unlessEnded<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const procFile = (path: string): string => unlessEnded(() => readFileSync(`/proc/${path}`, "latin1")) ?? "";

/** The process, all its descendants, and how many threads they have. */
function processTree(root: number): { pids: string[]; threads: number } {
  const pids = [`${root}`];
  let threads = 0;
  for (const pid of pids) {
    for (const thread of unlessEnded(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      threads++;
      pids.push(...(procFile(`${pid}/task/${thread}/children`).match(/\d+/g) ?? []));
    }
  }
  return { pids, threads };
}

/** A page that several processes share is divided among them. */
function memoryOf(pid: string): number {
  const kilobytes = procFile(`${pid}/smaps_rollup`).match(/(?<=^Pss_(?:Anon|Shmem): +)\d+/gm) ?? [];
  return 1024 * kilobytes.reduce((sum, amount) => sum + Number(amount), 0);
}

function scratchOf(pid: string, folder: string): number {
  const space = unlessEnded(() => statfsSync(`/proc/${pid}/root${folder}`));
  return space ? (space.blocks - space.bfree) * space.bsize : 0;
}

function usageOf(sandbox: number): Amounts {
  const { pids, threads } = processTree(sandbox);
  const own = pids.slice(SANDBOX_PROCESSES);
  return {
    memory: own.reduce((sum, pid) => sum + memoryOf(pid), 0),
    processes: threads - SANDBOX_PROCESSES,
    scratch: own.length > 0 ? Math.max(...SCRATCH_FOLDERS.map((folder) => scratchOf(own[0], folder))) : 0,
  };
}

/** Watches one run. */
export class UsageMonitor {
  readonly #limits: Amounts;
  #nearest: Resource | undefined;

  constructor(memory: number) {
    this.#limits = { memory, processes: MAX_PROCESSES, scratch: SCRATCH_BYTES };
  }

  isOverLimit(sandbox: number): boolean {
    const usage = usageOf(sandbox);
    const share = (resource: Resource): number => usage[resource] / this.#limits[resource];
    const [fullest] = COMPLAINTS.map(([resource]) => resource).sort((a, b) => share(b) - share(a));
    if (share(fullest) > NEAR) this.#nearest = fullest;
    // The kernel counts processes exactly, while our count may include some that have just ended.
    return share("memory") > 1 || share("scratch") > 1;
  }

  /** The limit that a run met, in words. */
  limitMet({ stderr, cause }: RunOutcome): string | undefined {
    const resource =
      COMPLAINTS.find(([, complaint]) => complaint.test(`${stderr}\n${cause}`))?.[0] ?? this.#nearest;
    const words = {
      memory: `${inWords(this.#limits.memory)} of memory`,
      processes: `${MAX_PROCESSES} processes and threads`,
      scratch: `${inWords(SCRATCH_BYTES)} of files`,
    };
    return resource && words[resource];
  }
}
