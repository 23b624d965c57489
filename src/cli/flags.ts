import { parseArgs } from "node:util";
import { distance as editDistance } from "fastest-levenshtein";
import { describe } from "../text/messages.js";
import type { Command, Input } from "./command.js";

const SHORT: Record<string, string> = { help: "h", version: "v", output: "o" };

/** The known word that a mistyped one is nearest to, if any is near. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 40);
  const sorted = (text: string): string => [...text].sort().join("");
  const distance = (name: string): number =>
    sorted(name) === sorted(typed) || (typed.length > 2 && name.startsWith(typed))
      ? 0.5
      : editDistance(typed, name);
  return known
    .filter((name) => distance(name) <= Math.min(2, name.length / 2))
    .sort((a, b) => distance(a) - distance(b))[0];
}

const HELP_COLUMN = 21;
const HELP_LINE = /\S.{0,75}(?= |$)/g;

export function helpOf({ usage, flags, footnote }: Command): string {
  const lines = Object.entries(flags).flatMap(([flag, meaning]) =>
    [...meaning.matchAll(HELP_LINE)].map(
      ([text], line) => `  ${line > 0 ? "" : flag} `.padEnd(HELP_COLUMN) + text,
    ),
  );
  return [usage, lines.join("\n"), footnote].filter(Boolean).join("\n\n");
}

export function parseFlags(args: string[], command: Command): Input {
  const forms = [...Object.keys(command.flags), "--help", "--version"].map((form) =>
    form.slice(2).split(" "),
  );
  const known = forms.map(([name]) => name);
  const switchNames = forms.flatMap(([name, value]) => (value ? [] : name));
  const repeatable = forms.flatMap(([name, value]) => (value?.endsWith("…") ? name : []));
  const options = Object.fromEntries(
    forms.map(([name, value]) => [
      name,
      { type: value ? "string" : "boolean", ...(SHORT[name] && { short: SHORT[name] }) } as const,
    ]),
  );
  const input = {
    words: [] as string[],
    flags: {} as Record<string, string>,
    repeated: Object.fromEntries(repeatable.map((name) => [name, [] as string[]])),
    switches: new Set<string>(),
  };
  // Not strict, so that a value may begin with a dash and the errors can be our own.
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") input.words.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const typed = args[token.index];
    if (/^-[\d.]/.test(typed))
      throw new RangeError(`${describe(typed)} is negative. Disks and moves count from 0 up.`);
    if (!known.includes(name)) {
      const near = closest(typed.replace(/^-+|=.*/gs, ""), known);
      throw new RangeError(
        `Unknown flag ${describe(typed.split("=")[0])}. ${near ? `Did you mean --${near}?` : "See --help."}`,
      );
    }
    if (switchNames.includes(name)) {
      if (value !== undefined) throw new RangeError(`${rawName} takes no value. Leave it out.`);
      input.switches.add(name);
    } else if (
      value === undefined ||
      (!inlineValue && value.startsWith("--") && known.includes(value.slice(2)))
    ) {
      throw new RangeError(`${rawName} needs a value. See --help.`);
    } else if (repeatable.includes(name)) input.repeated[name].push(value);
    else if (Object.hasOwn(input.flags, name) && input.flags[name] !== value) {
      throw new RangeError(`${rawName} is given twice. Give it once.`);
    } else input.flags[name] = value;
  }
  return input;
}
