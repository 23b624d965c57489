// `-o`: writes where a shell's `>` would, but replaces a file only once the new one is whole.
import fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { sizeInWords } from "../puzzle/messages.js";
import { readChunks, writeChunks } from "./files.js";
import { ProgressLine } from "./progress-line.js";
import { isOutputError, OutputError } from "./terminal.js";

// Each of these ends a process, and can be caught on every platform that has it.
const SIGNALS = [
  "SIGINT",
  "SIGTERM",
  "SIGHUP",
  "SIGQUIT",
  "SIGALRM",
  "SIGXCPU",
  "SIGUSR2",
  "SIGBREAK",
] as const;
const DESCRIPTORS = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd$/;
const MOST_LINKS = 40;

/** Where a path leads, link by link: to a file that may be still to be made, or to a descriptor of ours. */
function destinationOf(path: string): string | number {
  for (let links = 0; links < MOST_LINKS; links++) {
    // Only the native call follows a link before it applies the ".." after it.
    const folder = fs.realpathSync.native(dirname(path));
    const name = basename(path);
    const [isDescriptor, owner = process.pid] = DESCRIPTORS.exec(folder) ?? [];
    if (isDescriptor && Number(owner) === process.pid && /^\d+$/.test(name)) return Number(name);
    if (!fs.lstatSync(join(folder, name), { throwIfNoEntry: false })?.isSymbolicLink())
      return join(folder, name);
    const target = fs.readlinkSync(join(folder, name));
    path = isAbsolute(target) ? target : folder + sep + target;
  }
  throw new OutputError(path, "too many symbolic links");
}

function refuseIfTooLarge(path: string, folder: string, size: bigint): void {
  const { bavail, bsize, blocks } = fs.statfsSync(folder, { bigint: true });
  // Some network file systems report no size at all.
  if (blocks === 0n || size <= bavail * bsize) return;
  const sizes = `it takes at least ${sizeInWords(size)}, and ${sizeInWords(bavail * bsize)} are free`;
  throw new OutputError(path, `${sizes}. Use --take, --shard or --format bytes`);
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

async function writeInPlace(path: string, pieces: Iterable<Uint8Array>, size: bigint): Promise<void> {
  const descriptor = fs.openSync(path, "w");
  await writeChunks(pieces, size, descriptor, path);
  fs.closeSync(descriptor);
}

async function replaceFile(
  path: string,
  target: string,
  pieces: Iterable<Uint8Array>,
  size: bigint,
): Promise<void> {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  const folder = dirname(target);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  refuseIfTooLarge(path, folder, size);
  if (old && !succeeds(() => fs.accessSync(folder, fs.constants.W_OK)))
    return writeInPlace(path, pieces, size);
  const draft = join(folder, `.${basename(target).slice(0, 40)}.${Math.random().toString(36).slice(2)}.part`);
  let isCopying = false;
  const abandon = (signal: NodeJS.Signals): void => {
    // Half a copy would be neither the old file nor the new.
    if (isCopying) return;
    fs.rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const descriptor = fs.openSync(draft, "wx", old ? 0o600 : 0o666);
    await writeChunks(pieces, size, descriptor, path);
    // A new file can stand in for the old only with the same owner, and if no other name leads to the old one.
    const canStandIn =
      !old || (old.nlink === 1 && succeeds(() => fs.fchownSync(descriptor, old.uid, old.gid)));
    if (old && canStandIn) fs.fchmodSync(descriptor, old.mode & 0o777);
    fs.closeSync(descriptor);
    if (canStandIn && succeeds(() => fs.renameSync(draft, target))) return;
    isCopying = true;
    await writeInPlace(path, readChunks(draft, new ProgressLine(false, Infinity)), size);
    if (old && old.mode & 0o6000) succeeds(() => fs.chmodSync(target, old.mode & 0o777));
  } finally {
    fs.rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

/** `size` is the least that the pieces add up to. A device or a pipe is written to directly. */
export async function writeFile(path: string, pieces: Iterable<Uint8Array>, size: bigint): Promise<void> {
  try {
    const target =
      /^\\\\\.\\|^nul$/i.test(path) && process.platform === "win32" ? undefined : destinationOf(path);
    if (typeof target === "number") await writeChunks(pieces, size, target, path);
    else if (
      !target ||
      path.endsWith("/") ||
      fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false
    )
      await writeInPlace(path, pieces, size);
    else await replaceFile(path, target, pieces, size);
  } catch (error) {
    throw isOutputError(error) ? error : new OutputError(path, error);
  }
}
