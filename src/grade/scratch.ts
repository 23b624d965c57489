// The folders that submissions are copied into and built in.
import { chmodSync, lchownSync, lstatSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import type { Runner } from "./run/runner.js";
import type { User } from "./run/types.js";
import { isProgram } from "./sandbox/paths.js";

/** The first temporary folder in which a program may run. Hardened systems mount theirs `noexec`. */
export function scratchFolder(runner: Runner): string {
  const parents = [tmpdir(), "/var/tmp", "/tmp", "/dev/shm", homedir()];
  for (const parent of parents) {
    try {
      const folder = runner.temporaryFolder(parent);
      // A program that runs as another user may pass through it, but not list it.
      chmodSync(folder, 0o711);
      writeFileSync(join(folder, "test"), "", { mode: 0o700 });
      if (isProgram(join(folder, "test"))) return folder;
    } catch {
      // It is missing or read-only, and the next may do.
    }
  }
  throw new RangeError(
    `No program can run in ${parents.join(", ")}. Set TMPDIR to a folder that is not noexec.`,
  );
}

export function programFolder(scratch: string): string {
  const folder = mkdtempSync(join(scratch, "program-"));
  // Otherwise a package.json further up would decide how Node reads the file.
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

/** Gives a folder and all that is in it to a user. It follows no link. */
export function handOver(path: string, user: User): void {
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) handOver(join(path, name), user);
  lchownSync(path, user.uid, user.gid);
}
