import { describe } from "../text/messages.js";

// On Windows a backslash parts folders, and escapes nothing.
const PART =
  process.platform === "win32"
    ? /'([^']*)'|"([^"]*)"|()([^\s'"]+)|(\s+)|./gs
    : /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)|(\s+)|./gs;
const OPERATOR = /^(?:\d?[<>]|[|;&])|[|;]$|&&/;

/** Splits a command into words as a shell would, but expands nothing. */
export function splitCommand(name: string, command: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (const [, single, double, escaped, plain, space] of `${command} `.matchAll(PART)) {
    if (space !== undefined) {
      if (word !== undefined) words.push(word);
      word = undefined;
      continue;
    }
    const part =
      plain ??
      single ??
      escaped ??
      (process.platform === "win32" ? double : double?.replace(/\\(["\\$`])/g, "$1"));
    if (part === undefined)
      throw new RangeError(`${name} has a quote that is not closed: ${describe(command)}.`);
    if (plain !== undefined && OPERATOR.test(plain))
      throw new RangeError(
        `${name} runs without a shell, so ${describe(plain)} would do nothing. Use a script, or: sh -c '…' sh {file}`,
      );
    word = (word ?? "") + part;
  }
  if (words.length === 0) throw new RangeError(`${name} needs a command.`);
  return words;
}
