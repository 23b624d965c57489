import { type ParseArgsConfig, parseArgs } from "node:util";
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

type FlagKind = "switch" | "single" | "repeated";

function kindsOf({ flags }: Command): Map<string, FlagKind> {
  const kinds = new Map<string, FlagKind>();
  for (const form of [...Object.keys(flags), "--help", "--version"]) {
    const [name, value] = form.slice(2).split(" ");
    if (!value) kinds.set(name, "switch");
    else kinds.set(name, value.endsWith("…") ? "repeated" : "single");
  }
  return kinds;
}

function unknownFlag(typed: string, known: readonly string[]): RangeError {
  if (/^-[\d.]/.test(typed))
    return new RangeError(`${describe(typed)} is negative. Disks and moves count from 0 up.`);
  const near = closest(typed.replace(/^-+|=.*/gs, ""), known);
  const advice = near ? `Did you mean --${near}?` : "See --help.";
  return new RangeError(`Unknown flag ${describe(typed.split("=")[0])}. ${advice}`);
}

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
  readonly inlineValue?: boolean;
}

function valueOfFlag({ rawName, value, inlineValue }: Flag, kinds: ReadonlyMap<string, FlagKind>): string {
  const isNextFlag = !inlineValue && value?.startsWith("--") && kinds.has(value.slice(2));
  if (value === undefined || isNextFlag) throw new RangeError(`${rawName} needs a value. See --help.`);
  return value;
}

export function parseFlags(args: string[], command: Command): Input {
  const kinds = kindsOf(command);
  const options: ParseArgsConfig["options"] = {};
  const words: string[] = [];
  const flags: Record<string, string> = {};
  const repeated: Record<string, string[]> = {};
  const switches = new Set<string>();
  for (const [name, kind] of kinds) {
    options[name] = {
      type: kind === "switch" ? "boolean" : "string",
      ...(SHORT[name] && { short: SHORT[name] }),
    };
    if (kind === "repeated") repeated[name] = [];
  }
  const addFlag = (flag: Flag): void => {
    const { name, rawName } = flag;
    if (kinds.get(name) === "switch") {
      if (flag.value !== undefined) throw new RangeError(`${rawName} takes no value. Leave it out.`);
      switches.add(name);
      return;
    }
    const value = valueOfFlag(flag, kinds);
    if (kinds.get(name) === "repeated") repeated[name].push(value);
    else if (Object.hasOwn(flags, name) && flags[name] !== value)
      throw new RangeError(`${rawName} is given twice. Give it once.`);
    else flags[name] = value;
  };
  // Not strict, so that a value may begin with a dash and the errors can be our own.
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    if (!kinds.has(token.name)) throw unknownFlag(args[token.index], [...kinds.keys()]);
    addFlag(token);
  }
  return { words, flags, repeated, switches };
}
