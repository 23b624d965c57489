// The files of a class, as they were handed in.
import { isUtf8 } from "node:buffer";
import { copyFileSync, cpSync, existsSync, lstatSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { describe } from "../puzzle/messages.js";

export interface Submission {
  /** For people to read. A name that is not UTF-8 is shown as Latin-1. */
  readonly name: string;
  readonly path: Buffer;
}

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

function filesIn(folder: Buffer): Buffer[] {
  return entriesOf(folder).flatMap(([name, path]) => {
    if (/^(?:\.|__MACOSX$|node_modules$)/.test(name)) return [];
    return lstatSync(path).isDirectory() ? filesIn(path) : [path];
  });
}

/** Returns the private copy's path. A link could lead to any file of the teacher's, so none is followed. */
export function copyInto(folder: string, { name, path }: Submission): string {
  const [stats, copy] = [lstatSync(path), join(folder, "source", basename(resolve(name)))];
  mkdirSync(dirname(copy));
  if (stats.isDirectory()) cpSync(name, copy, { recursive: true, verbatimSymlinks: true });
  else if (stats.isFile()) copyFileSync(path, copy);
  else throw new Error("it is a link or a device, not a file. Put the program itself in its place");
  return copy;
}

/** With `isProgram`, a folder stands for the programs in it and below it, and its other files are `leftOut`. */
export function submissionsOf(
  words: readonly string[],
  isProgram?: (name: string) => boolean,
): { submissions: Submission[]; leftOut: string[] } {
  const [submissions, leftOut]: [Submission[], string[]] = [[], []];
  for (const [index, word] of words.entries()) {
    // Two names may be garbled alike, and the first has brought both files.
    if (word.includes("\ufffd") && words.indexOf(word) < index) continue;
    const paths = pathsOf(word);
    if (paths.length === 0)
      throw new RangeError(
        `There is no file ${describe(word)}. If it is part of a command, put the command in quotes.`,
      );
    for (const given of paths) {
      const isFolder = isProgram && existsSync(given) && statSync(given).isDirectory();
      for (const path of isFolder ? filesIn(given) : [given]) {
        if (isFolder && !isProgram(nameOf(path))) leftOut.push(nameOf(path));
        else submissions.push({ name: nameOf(path), path });
      }
    }
  }
  return { submissions, leftOut };
}
