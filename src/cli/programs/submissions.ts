// The files of a class, as they were handed in.
import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { describe } from "../../puzzle/messages.js";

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

function programsIn(folder: Buffer, isProgram: (name: string) => boolean): Buffer[] {
  return entriesOf(folder).flatMap(([name, path]) => {
    if (/^(?:\.|__MACOSX$|node_modules$)/.test(name)) return [];
    return lstatSync(path).isDirectory() ? programsIn(path, isProgram) : isProgram(name) ? [path] : [];
  });
}

/** With `isProgram`, a folder stands for the programs in it and below it. */
export function submissionsOf(words: readonly string[], isProgram?: (name: string) => boolean): Submission[] {
  return words.flatMap((word, index) => {
    // Two names may be garbled alike, and the first has brought both files.
    if (word.includes("\ufffd") && words.indexOf(word) < index) return [];
    const paths = pathsOf(word);
    if (paths.length === 0)
      throw new RangeError(
        `There is no file ${describe(word)}. If it is part of a command, put the command in quotes.`,
      );
    return paths
      .flatMap((path) =>
        isProgram && existsSync(path) && statSync(path).isDirectory() ? programsIn(path, isProgram) : [path],
      )
      .map((path) => ({ name: nameOf(path), path }));
  });
}
