// Node's own pipes are sockets, and a program that opens /dev/stdout or /dev/stderr cannot open a socket.
import { spawnSync } from "node:child_process";
import { chmodSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";

export interface Pipe {
  readonly reader: Readable;
  /** A descriptor for the child. The caller closes it. */
  readonly writer: number;
}

/** Named pipes in a private folder. Making one takes a process, so each is used again once all its writers have gone. */
export class Pipes {
  readonly #folder: string;
  readonly #free: string[] = [];
  #made = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Undefined where the system has none, as on Windows. */
  open(): Pipe | undefined {
    const known = this.#free.pop();
    const path = known ?? join(this.#folder, `pipe-${this.#made++}`);
    if (!known && (process.platform === "win32" || spawnSync("mkfifo", [path]).status !== 0))
      return undefined;
    // The program may be another user, and the last one that had it may have changed its mode.
    chmodSync(path, 0o666);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(path, constants.O_WRONLY);
    const reader = new Socket({ fd, writable: false }).on("end", () => this.#free.push(path));
    return { reader, writer };
  }
}
