// The shells of Windows leave `*` and `?` to the program. No other character is special there, not even a bracket.
import { lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const WILDCARD = /[*?]/;

function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** As in a shell, a hidden name matches only a pattern that begins with its dot. */
function matcherOf(pattern: string): RegExp {
  const source = pattern
    .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
    .replace(/\*+/g, ".*")
    .replaceAll("?", ".");
  const hidden = pattern.startsWith(".") ? "" : "(?!\\.)";
  return new RegExp(`^${hidden}${source}$`, process.platform === "win32" ? "isu" : "su");
}

function pathsMatching(pattern: string): string[] {
  if (!WILDCARD.test(pattern) || dirname(pattern) === pattern) return exists(pattern) ? [pattern] : [];
  const name = basename(pattern);
  const matcher = WILDCARD.test(name) ? matcherOf(name) : undefined;
  return pathsMatching(dirname(pattern)).flatMap((folder) => {
    const names = matcher ? namesIn(folder).filter((entry) => matcher.test(entry)) : [name];
    return names.map((entry) => join(folder, entry)).filter(exists);
  });
}

/** A word stays as it is if it names a file, and also if it matches none, so that its error quotes it. */
export function expandWildcards(words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const matches = WILDCARD.test(word) && !exists(word) ? pathsMatching(word) : [];
    return matches.length > 0 ? matches : word;
  });
}
