#!/usr/bin/env node
import version from "../../build/version.js";
import { describe } from "../puzzle/input.js";
import type { Command } from "./command.js";
import { at } from "./commands/at.js";
import { bench } from "./commands/bench.js";
import { check } from "./commands/check.js";
import { count } from "./commands/count.js";
import { index } from "./commands/index.js";
import { moves } from "./commands/moves.js";
import { play } from "./commands/play.js";
import { trace } from "./commands/trace.js";
import { closest, parseFlags } from "./flags.js";
import { OutputError, print, warn } from "./terminal.js";

const COMMANDS: Record<string, Command> = { count, at, index, trace, check, bench, play };

async function main(words: string[]): Promise<number> {
  if (words.length === 0) words = ["--help"];
  if (words[0] === "help") words = [...words.slice(1, 2), "--help"];
  const isNamed = Object.hasOwn(COMMANDS, words[0]);
  if (!isNamed && /^[a-z]{2}/i.test(words[0]) && !/^(nan|inf)/i.test(words[0])) {
    const names = Object.keys(COMMANDS);
    const near = closest(words[0], names);
    const advice = near ? `Did you mean ${near}?` : `Give a number of disks, or one of ${names.join(", ")}.`;
    throw new RangeError(`Unknown command ${describe(words[0])}. ${advice}`);
  }
  const command = isNamed ? COMMANDS[words[0]] : moves;
  const input = parseFlags(words.slice(isNamed ? 1 : 0), command);
  if (input.switches.has("help")) print(command.help);
  else if (input.switches.has("version")) print(version);
  else return (await command.run(input)) ?? 0;
  return 0;
}

function exitCodeFor(error: unknown): number {
  // The reader has all that it wanted, as `head` does.
  if (error instanceof OutputError && error.code === "EPIPE") return 0;
  warn(error instanceof Error ? error.message : String(error));
  return error instanceof OutputError ? 1 : 2;
}

main(process.argv.slice(2))
  .catch(exitCodeFor)
  .then((code) => process.exit(code));
