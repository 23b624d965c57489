// Finds a position in a line: `[[3, 2], [], [1]]`, `[3, 2] [] [1]`, or `A: 3 2 | B: | C: 1`.
import { numbersIn } from "../../puzzle/parse.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import type { Span } from "../types.js";
import { PEG, PEG_WORDS, STATES } from "../words.js";

const LETTER_OR_DIGIT = unicodePattern(String.raw`[\p{L}\d]`);

const STACK = "[[(][\\d\\s,]*[\\])]";
const STACKS = new RegExp(`${STACK}(?:[\\s,|]*${STACK})+`, "g");
const LABEL = `(?:${PEG}[ _]?(\\d\\d?)|(?:${PEG}[ _]?)?(\\p{L}{1,12})(?: ${PEG})?)(?: \\(\\w+\\))?["'*]{0,2}`;
const DISKS = `\\*{0,2} *(${STACK}|(?:\\d+\\b(?!["']? ?:)[ ,]*)+|\\(?empty\\)?|-|)`;
const LABELLED = unicodePattern(`(?<![\\p{L}\\d])${LABEL} *(?:[:=|]|-?>(?= *\\[)|(?=\\[))${DISKS}`, "gi");
const THREE_LABELS = /(?:[:=|[][^:=|[]*){3}/;

interface Found extends Span {
  readonly stacks: number[][];
}

/** Moves repeat their numbers, while a position has each disk once. */
export function isWhole(stacks: readonly number[][]): boolean {
  const disks = stacks.flat().sort((a, b) => a - b);
  return disks.length > 0 && disks.every((disk, index) => disk === index + 1);
}

/** Pegs of one height are padded with zeros, if the rest is each disk once. */
function unpadded(stacks: number[][]): number[][] {
  const { length } = stacks[0];
  const disks = stacks.map((stack) => stack.filter(Boolean));
  return stacks.every((stack) => stack.length === length) && disks.flat().length <= length && isWhole(disks)
    ? disks
    : stacks;
}

function bracketed(text: string, pegs: number): Found | undefined {
  for (const { 0: run, index } of text.matchAll(STACKS)) {
    const written = run.split(/[\])]/, pegs + 2).slice(0, -1);
    if (written.length !== pegs) continue;
    const stacks = unpadded(written.map(numbersIn));
    const disks = stacks.flat();
    const isNamed =
      STATES.test(text.slice(Math.max(0, index - 20), index)) && stacks.some(({ length }) => length !== 3);
    if (new Set(disks).size === disks.length || isNamed)
      return { start: index, end: index + run.length, stacks };
  }
  return undefined;
}

function labelled(text: string, pegs: number, names: ReadonlySet<string>): Found | undefined {
  let found: Found | undefined;
  for (const { 0: whole, 1: number, 2: word, 3: disks, index } of text.matchAll(LABELLED())) {
    const name = word?.toLowerCase();
    if (number === undefined && !/^[a-h]$/.test(name) && !PEG_WORDS.has(name) && !names.has(name)) continue;
    if (found && LETTER_OR_DIGIT().test(text.slice(found.end, index))) {
      if (found.stacks.length > 2) break;
      found = undefined;
    }
    found = {
      start: found?.start ?? index,
      end: index + whole.length,
      stacks: [...(found?.stacks ?? []), numbersIn(disks)],
    };
  }
  // A title can look like an empty peg, as in "Initial: A=[2, 1] B=[] C=[]".
  if (found?.stacks.length === pegs + 1 && found.stacks[0].length === 0) found.stacks.shift();
  return found?.stacks.length === pegs && found.stacks.flat().length > 0
    ? { ...found, stacks: unpadded(found.stacks) }
    : undefined;
}

/** `names` are in lower case. */
export function findPosition(text: string, pegs: number, names: ReadonlySet<string>): Found | undefined {
  const found = /[\])][\s,|]*[[(]/.test(text) ? bracketed(text, pegs) : undefined;
  return found || text.length > 1024 || !THREE_LABELS.test(text) ? found : labelled(text, pegs, names);
}
