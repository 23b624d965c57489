// Writes straight to file descriptors: Node's streams cost start-up time, and buffer without limit.
import { fstatSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { getSystemErrorMap } from "node:util";
import { printable } from "../text/messages.js";

/** A system error in words, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export class OutputError extends Error {
  override readonly name = "OutputError";
  readonly code: string | undefined;

  constructor(target: string, cause: unknown) {
    super(`Cannot write to ${target}: ${typeof cause === "string" ? cause : causeOf(cause)}.`, { cause });
    this.code = (cause as NodeJS.ErrnoException).code;
  }
}

/** By name, since each of the command line's bundles has its own copy of the class. */
export function isOutputError(error: unknown): error is OutputError {
  return (error as Error | undefined)?.name === "OutputError";
}

/** The reader has gone. Windows has its own codes for that. */
export function isClosedPipe(error: unknown): boolean {
  return isOutputError(error) && /^(?:EPIPE|EOF|ECONNRESET)$/.test(error.code ?? "");
}

/** For a command whose exit code is its answer: that stands whether or not anybody reads the rest. */
export function printIfRead(text: string): void {
  try {
    print(text);
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** Retries a call on a non-blocking pipe until the other end catches up. */
export function retryOnEagain(call: () => number): number {
  for (let pause = 0.02; ; pause = Math.min(2 * pause, 20)) {
    try {
      return call();
    } catch (error) {
      if (!/^(EAGAIN|EINTR)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Loading node:tty loads the whole network stack, so it waits until a device is in question. */
export function isTerminal(descriptor: number): boolean {
  return (
    fstatSync(descriptor).isCharacterDevice() &&
    createRequire(process.execPath)("node:tty").isatty(descriptor)
  );
}

export function writeAll(
  descriptor: number,
  bytes: Uint8Array,
  target = "the output",
  offset?: number,
): void {
  try {
    // A Windows console takes raw bytes in its code page. Node's streams hand it characters, and do not wait.
    if (process.platform === "win32" && descriptor < 3 && isTerminal(descriptor)) {
      (descriptor === 1 ? process.stdout : process.stderr).write(Buffer.from(bytes));
      return;
    }
    for (let at = 0; at < bytes.length; )
      at += retryOnEagain(() =>
        writeSync(descriptor, bytes, at, null, offset === undefined ? null : offset + at),
      );
  } catch (error) {
    throw new OutputError(target, error);
  }
}

export function print(text: string): void {
  writeAll(1, Buffer.from(`${text}\n`));
}

/** Prints many lines in few writes. */
export class Printer {
  #text = "";

  print(line: string): void {
    this.write(`${line}\n`);
  }

  write(text: string): void {
    this.#text += text;
    if (this.#text.length > 1 << 16) this.flush();
  }

  flush(): void {
    const text = this.#text;
    this.#text = "";
    if (text) writeAll(1, Buffer.from(text));
  }
}

export function printToStderr(text: string): void {
  try {
    writeAll(2, Buffer.from(text));
  } catch {
    // With stderr gone there is nobody left to tell.
  }
}

export function warn(message: string): void {
  printToStderr(`hanoi: ${printable(message)}\n`);
}

/** Pads each column to its widest cell. The first `left` columns are aligned left, the others right. */
export function table(rows: readonly (readonly string[])[], left = 0): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < left ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
