// The files of a class, as they were handed in.
import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { describe } from "../text/messages.js";

export interface Submission {
  /** For people to read. A name that is not UTF-8 is shown as Latin-1. */
  readonly name: string;
  readonly path: Buffer;
}

export interface Class {
  readonly submissions: Submission[];
  /** The names of what is left out. */
  readonly unknown: string[];
  readonly hidden: string[];
}

// What git and macOS leave in a folder is nobody's submission.
const CLUTTER = /^(?:\.git|\.DS_Store|\._.*|__MACOSX)$/;
const HIDDEN = /^(?:\.|node_modules$)/;

const nameOf = (path: Buffer): string => path.toString(isUtf8(path) ? "utf8" : "latin1");

function entriesOf(folder: Buffer): [name: string, path: Buffer][] {
  const start = `${folder}` === "." ? [] : [folder, Buffer.from(`${folder}`.endsWith(sep) ? "" : sep)];
  return readdirSync(folder, "buffer")
    .sort(Buffer.compare)
    .map((entry) => [`${entry}`, Buffer.concat([...start, entry])]);
}

/** Node garbles an argument that is not UTF-8, so its files are found again by their garbled names. */
function pathsOf(word: string): Buffer[] {
  if (!word.includes("\ufffd")) return lstatSync(word, { throwIfNoEntry: false }) ? [Buffer.from(word)] : [];
  return pathsOf(dirname(word))
    .flatMap(entriesOf)
    .flatMap(([name, path]) => (name === basename(word) ? [path] : []));
}

function existingPathsOf(word: string): Buffer[] {
  const paths = pathsOf(word);
  if (paths.length > 0) return paths;
  throw new RangeError(
    `There is no file ${describe(word)}. If it is part of a command, put the command in quotes.`,
  );
}

/** A folder's files, and the entries that are passed over as hidden. */
function filesIn(folder: Buffer): { path: Buffer; isHidden: boolean }[] {
  return entriesOf(folder).flatMap(([name, path]) => {
    if (CLUTTER.test(name)) return [];
    const isHidden = HIDDEN.test(name);
    return !isHidden && lstatSync(path).isDirectory() ? filesIn(path) : [{ path, isHidden }];
  });
}

function copyWritable(path: Buffer, copy: string): void {
  copyFileSync(path, copy);
  chmodSync(copy, (statSync(copy).mode & 0o777) | 0o600);
}

/** Returns the private copy's path. A link could lead to any file of the teacher's, so none is followed. */
export function copyInto(folder: string, { name, path }: Submission): string {
  const stats = lstatSync(path);
  const copy = join(folder, "source", basename(resolve(name)));
  mkdirSync(dirname(copy));
  if (stats.isDirectory()) cpSync(name, copy, { recursive: true, verbatimSymlinks: true });
  else if (stats.isFile()) copyWritable(path, copy);
  else throw new Error("it is a link or a device, not a file. Put the program itself in its place");
  return copy;
}

/** With `isProgram`, a folder stands for the programs in it and below it. */
export function readClass(words: readonly string[], isProgram?: (name: string) => boolean): Class {
  const found: Class = { submissions: [], unknown: [], hidden: [] };
  // Two names may be garbled alike, and the first brings both files.
  const distinct = words.filter((word, index) => !word.includes("\ufffd") || words.indexOf(word) === index);
  for (const given of distinct.flatMap(existingPathsOf)) {
    if (!isProgram || !existsSync(given) || !statSync(given).isDirectory()) {
      found.submissions.push({ name: nameOf(given), path: given });
      continue;
    }
    for (const { path, isHidden } of filesIn(given)) {
      const name = nameOf(path);
      if (isHidden) found.hidden.push(name);
      else if (isProgram(name)) found.submissions.push({ name, path });
      else found.unknown.push(name);
    }
  }
  return found;
}
