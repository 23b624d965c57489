import { pairsOf, type Rule } from "../puzzle/rules.js";
import { describe } from "../text/messages.js";

const FIELD = /\{(id|disks|pegs|from|to|rule|names|shortest)\}/g;

export const DEFAULT_PROMPT = `This is a Tower of Hanoi puzzle. Disks: {disks}, numbered from 1, the smallest. Pegs: {pegs}, numbered {names}.
A position has a list for each peg, with its disks from the bottom up.

Start: {from}
Goal: {to}

A move takes the top disk of one peg and puts it on another. A disk may never lie on a smaller one. {rule}

Get from the start to the goal in as few moves as you can. End your answer with all the moves, in this form:
moves = [[disk, from, to], …]`;

export function ruleInWords(rule: Rule): string {
  if (rule.isClassic) return "A disk may go from any peg to any other.";
  return `The only moves allowed are ${pairsOf(rule)
    .map(([from, to]) => `from peg ${from} to peg ${to}`)
    .join(", ")}.`;
}

export function checkPrompt(template: string): string {
  if (template.search(FIELD) >= 0) return template;
  throw new RangeError(
    `The prompt ${describe(template)} would be the same for every task. Put {from} and {to} in it.`,
  );
}

export function fillPrompt(template: string, fields: Readonly<Record<string, unknown>>): string {
  return template.replace(FIELD, (_, name) =>
    Array.isArray(fields[name]) ? JSON.stringify(fields[name]).replaceAll(",", ", ") : `${fields[name]}`,
  );
}
