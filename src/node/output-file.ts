// `-o`: writes where a shell's `>` would, but replaces a file only once the new one is whole.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { sizeInWords } from "../text/messages.js";
import { type Pieces, readChunks, windowsDevice, writeChunks } from "./files.js";
import { freeSpace } from "./free-space.js";
import { onFatalSignal } from "./signals.js";
import { causeOf, isOutputError, OutputError } from "./terminal.js";

const DESCRIPTORS = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd$/;
const MAX_LINKS = 40;

/** Where a path leads, link by link: to a file that may be still to be made, or to a descriptor of ours. */
function destinationOf(path: string): string | number {
  for (let links = 0; links < MAX_LINKS; links++) {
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

export function refuseIfTooLarge(path: string, folder: string, size: bigint): void {
  const free = freeSpace(folder)?.atMost;
  if (free === undefined || size <= free) return;
  const sizes = `it needs ${sizeInWords(size)}, and at most ${sizeInWords(free)} are free`;
  throw new OutputError(path, `${sizes}. Use --take, --shard, --format bytes or a name that ends in .gz`);
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** A quota or a network may report its error only when the file is synced or closed. */
async function writeAndClose(descriptor: number, path: string, pieces: Pieces, size: bigint): Promise<void> {
  await writeChunks(pieces, size, descriptor, path);
  if (fs.fstatSync(descriptor).isFile()) fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
}

/** For an old file that a renamed draft cannot stand in for. If the copy fails, the draft is all there is. */
async function copyOver(path: string, draft: string, size: bigint, old: fs.Stats | undefined): Promise<void> {
  try {
    await writeAndClose(fs.openSync(path, "w"), path, readChunks(draft), size);
  } catch (error) {
    fs.renameSync(draft, `${draft}.whole`);
    throw new OutputError(
      path,
      `${causeOf(isOutputError(error) ? error.cause : error)}. The whole output is kept in ${draft}.whole`,
    );
  }
  if (old && old.mode & 0o6000) succeeds(() => fs.chmodSync(path, old.mode & 0o777));
}

/** Node cannot see an ACL, but GNU cp copies it with the mode. Where there is no such cp, the mode must do. */
async function copyAcl(source: string, target: string): Promise<void> {
  if (process.platform !== "linux") return;
  const { spawnSync } = await import("node:child_process");
  spawnSync("cp", ["--attributes-only", "--preserve=mode", "--", source, target], { stdio: "ignore" });
}

/** Gives the draft the old file's owner and access, and says whether that was allowed. */
async function takesAccess(draft: string, target: string, old: fs.Stats): Promise<boolean> {
  const { uid, gid } = fs.statSync(draft);
  const hasOwner =
    (uid === old.uid && gid === old.gid) || succeeds(() => fs.chownSync(draft, old.uid, old.gid));
  if (!hasOwner) return false;
  await copyAcl(target, draft);
  return succeeds(() => fs.chmodSync(draft, old.mode & 0o777));
}

async function replaceFile(
  path: string,
  target: string,
  pieces: Pieces,
  size: bigint,
  least: bigint,
): Promise<void> {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const isLocked = old && !succeeds(() => fs.accessSync(dirname(target), fs.constants.W_OK));
  const folder = isLocked ? tmpdir() : dirname(target);
  refuseIfTooLarge(path, folder, least);
  const draft = join(folder, `.${basename(target).slice(0, 40)}.${Math.random().toString(36).slice(2)}.part`);
  let isCopying = false;
  // Half a copy would be neither the old file nor the new.
  const stopListening = onFatalSignal(() => !isCopying && fs.rmSync(draft, { force: true }));
  try {
    await writeAndClose(fs.openSync(draft, "wx", old ? 0o600 : 0o666), path, pieces, size);
    const written = fs.statSync(draft, { bigint: true, throwIfNoEntry: false })?.size;
    if (written === undefined)
      throw new OutputError(path, `its draft, ${draft}, was removed meanwhile. Run the command again`);
    // Renaming a new file into place would break a hard link.
    const canStandIn = !old || (old.nlink === 1 && (await takesAccess(draft, target, old)));
    if (!canStandIn || !succeeds(() => fs.renameSync(draft, target))) {
      refuseIfTooLarge(path, old ? target : folder, written - BigInt(old?.size ?? 0));
      isCopying = true;
      await copyOver(path, draft, written, old);
    }
  } finally {
    fs.rmSync(draft, { force: true });
    stopListening();
  }
}

/** `size` is as for `writeChunks`, and `least` the room that must be free. A device or a pipe is written to directly. */
export async function writeFile(path: string, pieces: Pieces, size: bigint, least = size): Promise<void> {
  try {
    const device = windowsDevice(path);
    if (device) return await writeAndClose(fs.openSync(device, fs.constants.O_WRONLY), path, pieces, size);
    const target = destinationOf(path);
    if (typeof target === "number") return await writeChunks(pieces, size, target, path);
    const isNoFile = path.endsWith("/") || fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    if (isNoFile) await writeAndClose(fs.openSync(path, "w"), path, pieces, size);
    else await replaceFile(path, target, pieces, size, least);
  } catch (error) {
    throw isOutputError(error) ? error : new OutputError(path, error);
  }
}
