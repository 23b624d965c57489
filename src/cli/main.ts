#!/usr/bin/env node
// The command `hanoi`. Each file in `commands/` is one command, with its help and its flags.
// This file picks the command, and turns its errors into a line on stderr and an exit code.
import version from "../../build/version.js";
import { isClosedPipe, isOutputError, printIfRead, warn } from "../node/terminal.js";
import type { NumberError } from "../puzzle/parse.js";
import { describe, messageOf } from "../text/messages.js";
import type { Command } from "./command.js";
import { moves } from "./commands/moves.js";
import { closest, helpOf, parseFlags } from "./flags.js";

/** They are a bundle of their own, so that `hanoi 3` does not wait for the checker to be parsed. */
function namedCommand(name: string): Command {
  const { commands } = require(`${__dirname}/cli-commands.cjs`) as { commands: Record<string, Command> };
  if (Object.hasOwn(commands, name)) return commands[name];
  const names = Object.keys(commands);
  const near = closest(name, names);
  const advice = near ? `Did you mean ${near}?` : `Give a number of disks, or one of ${names.join(", ")}.`;
  throw new RangeError(`Unknown command ${describe(name)}. ${advice}`);
}

async function main(words: string[]): Promise<number> {
  if (words.length === 0) words = ["--help"];
  if (words[0] === "help") words = [...words.slice(1, 2), "--help"];
  const isNamed = /^[a-z]/i.test(words[0]);
  const command = isNamed ? namedCommand(words[0]) : moves;
  const input = parseFlags(words.slice(isNamed ? 1 : 0), command);
  if (input.switches.has("help")) printIfRead(helpOf(command));
  else if (input.switches.has("version")) printIfRead(version);
  else {
    try {
      return (await command.run(input)) ?? 0;
    } catch (error) {
      // The reader has all that it wanted, as `head` does.
      if (!(command.onlyPrints && isClosedPipe(error))) throw error;
    }
  }
  return 0;
}

function shellAdvice(error: unknown): string {
  // Each bundle has its own copy of the class, so `instanceof` would miss it.
  const { numberText = "" } = Object(error) as Partial<NumberError>;
  const isSplitNumber = /^\d+(?: \d+)+$/.test(numberText);
  return isSplitNumber ? " PowerShell turns 1,000 into 1 0, so write it as 1_000." : "";
}

function exitCodeFor(error: unknown): number {
  if (!isClosedPipe(error)) warn(messageOf(error) + shellAdvice(error));
  return isOutputError(error) ? 1 : 2;
}

main(process.argv.slice(2))
  .catch(exitCodeFor)
  .then((code) => process.exit(code));
