// `-o`: writes where a shell's `>` would, but replaces a file only once the new one is whole.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { sizeInWords } from "../puzzle/messages.js";
import { type Pieces, writeChunks } from "./files.js";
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
  const { bavail, bsize, blocks } = fs.statfsSync(folder, { bigint: true });
  // Some network file systems report no size at all.
  if (blocks === 0n || size <= bavail * bsize) return;
  const sizes = `it needs ${sizeInWords(size)}, and ${sizeInWords(bavail * bsize)} are free`;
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

async function writeInPlace(path: string, pieces: Pieces, size: bigint): Promise<void> {
  const descriptor = fs.openSync(path, "w");
  await writeChunks(pieces, size, descriptor, path);
  fs.closeSync(descriptor);
}

/** For an old file that a renamed draft cannot stand in for. If the copy fails, the draft is all there is. */
async function copyOver(
  path: string,
  draft: string,
  source: number,
  old: fs.Stats | undefined,
): Promise<void> {
  const size = fs.fstatSync(source, { bigint: true }).size;
  try {
    await writeInPlace(
      path,
      fs.createReadStream("", { fd: source, start: 0, autoClose: false, highWaterMark: 1 << 20 }),
      size,
    );
  } catch (error) {
    fs.renameSync(draft, `${draft}.whole`);
    throw new OutputError(
      path,
      `${causeOf(isOutputError(error) ? error.cause : error)}. The whole output is kept in ${draft}.whole`,
    );
  }
  if (old && old.mode & 0o6000) succeeds(() => fs.chmodSync(path, old.mode & 0o777));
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
    const descriptor = fs.openSync(draft, "wx+", old ? 0o600 : 0o666);
    await writeChunks(pieces, size, descriptor, path);
    const written = fs.fstatSync(descriptor);
    if (fs.statSync(draft, { throwIfNoEntry: false })?.ino !== written.ino)
      throw new OutputError(path, `its draft, ${draft}, was removed meanwhile. Run the command again`);
    // A new file can stand in for the old only with the same owner, and if no other name leads to the old one.
    const canStandIn =
      !old || (old.nlink === 1 && succeeds(() => fs.fchownSync(descriptor, old.uid, old.gid)));
    if (old && canStandIn) fs.fchmodSync(descriptor, old.mode & 0o777);
    if (!canStandIn || !succeeds(() => fs.renameSync(draft, target))) {
      refuseIfTooLarge(path, old ? target : folder, BigInt(written.size - (old?.size ?? 0)));
      isCopying = true;
      await copyOver(path, draft, descriptor, old);
    }
    fs.closeSync(descriptor);
  } finally {
    fs.rmSync(draft, { force: true });
    stopListening();
  }
}

/** `size` is as for `writeChunks`, and `least` the room that must be free. A device or a pipe is written to directly. */
export async function writeFile(path: string, pieces: Pieces, size: bigint, least = size): Promise<void> {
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
    else await replaceFile(path, target, pieces, size, least);
  } catch (error) {
    throw isOutputError(error) ? error : new OutputError(path, error);
  }
}
