import { statfsSync } from "node:fs";

// Nearly every file system counts its space in blocks of at least this size.
const USUAL_BLOCK = 4096n;

/**
 * Bounds on the bytes that are free, or undefined where the file system does not say. Its blocks are counted in
 * `frsize`, which Node does not give. `bsize` is the same on most, but far larger on some, such as a container's
 * shared folder.
 */
export function freeSpace(path: string): { atLeast: bigint; atMost: bigint } | undefined {
  try {
    const { bavail, bsize, blocks } = statfsSync(path, { bigint: true });
    if (blocks === 0n) return undefined;
    return { atLeast: bavail * (bsize < USUAL_BLOCK ? bsize : USUAL_BLOCK), atMost: bavail * bsize };
  } catch {
    return undefined;
  }
}
