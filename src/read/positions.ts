// Finds positions in a line: `[[3, 2], [], [1]]`, `[3, 2] [] [1]`, or `A: 3 2 | B: | C: 1`.
import { numbersIn } from "../puzzle/parse.js";
import { isWhole } from "./spread-positions.js";
import type { Span } from "./types.js";
import { CUES, PEG_WORDS, STATES } from "./vocabulary.js";

export const BRACKETED_STACKS = /\[[\d, ]*\]/g;

const STACK = "[[(][\\d\\s,]*[\\])]";
const STACKS = new RegExp(`${STACK}(?:[\\s,|]*${STACK})+`, "g");
const PEG_WORD = `(?:${[...CUES].flatMap(([word, cue]) => (cue === "peg" ? [word] : [])).join("|")})[ _]?`;
const LABEL = `(?:${PEG_WORD}(\\d\\d?)|(?:${PEG_WORD})?(\\p{L}{1,12})(?: ${PEG_WORD})?)(?: \\(\\w+\\))?["'*]{0,2}`;
const DISKS = `\\*{0,2} *(${STACK}|(?:\\d+\\b(?!["']? ?:)[ ,]*)+|\\(?empty\\)?|-|)`;
const LABELLED = new RegExp(`(?<![\\p{L}\\d])${LABEL} *(?:[:=|]|-?>(?= *\\[)|(?=\\[))${DISKS}`, "giu");

export interface Found {
  readonly span: Span;
  readonly stacks: number[][];
}

/** Pegs of one height are padded with zeros, if the rest is each disk once. */
function unpadded(stacks: number[][]): number[][] {
  if (!stacks.some((stack) => stack.includes(0))) return stacks;
  const { length } = stacks[0];
  const disks = stacks.map((stack) => stack.filter(Boolean));
  const isPadded =
    stacks.every((stack) => stack.length === length) && isWhole(disks) && disks.flat().length <= length;
  return isPadded ? disks : stacks;
}

function bracketed(text: string, pegs: number): Found | undefined {
  for (const { 0: run, index } of text.matchAll(STACKS)) {
    const stacks = unpadded(
      run
        .split(/[\])]/, pegs + 2)
        .slice(0, -1)
        .map(numbersIn),
    );
    if (stacks.length !== pegs) continue;
    // Moves repeat their numbers, and a position does not.
    const disks = stacks.flat();
    const isNamed = (): boolean => STATES.test(text.slice(Math.max(0, index - 20), index));
    if (new Set(disks).size === disks.length || (stacks.some((stack) => stack.length !== 3) && isNamed()))
      return { span: [index, index + run.length], stacks };
  }
  return undefined;
}

/** The first run of pegs with their disks. It may have fewer pegs than the puzzle. */
function labelled(text: string, names: ReadonlySet<string>): Found | undefined {
  let found: Found | undefined;
  for (const { 0: whole, 1: number, 2: word, 3: disks, index } of text.matchAll(LABELLED)) {
    const name = word?.toLowerCase();
    if (number === undefined && !/^[a-h]$/.test(name) && !PEG_WORDS.has(name) && !names.has(name)) continue;
    if (found && /[\p{L}\d]/u.test(text.slice(found.span[1], index))) {
      if (found.stacks.length > 2) break;
      found = undefined;
    }
    found = {
      span: [found?.span[0] ?? index, index + whole.length],
      stacks: [...(found?.stacks ?? []), numbersIn(disks)],
    };
  }
  return found;
}

/** A whole position, or one peg that has the line to itself. `names` are in lower case. */
export function findPosition(text: string, pegs: number, names: ReadonlySet<string>): Found | undefined {
  const whole = /[\])][\s,|]*[[(]/.test(text) ? bracketed(text, pegs) : undefined;
  if (whole || text.length > 4096 || !/[:=|[]/.test(text) || !/[^\d\s,[\]]/.test(text)) return whole;
  const found = labelled(text, names);
  if (!found) return undefined;
  // A title can look like an empty peg, as in "Initial: A=[2, 1] B=[] C=[]".
  if (found.stacks.length === pegs + 1 && found.stacks[0].length === 0) found.stacks.shift();
  const disks = found.stacks.flat();
  if (found.stacks.length === pegs)
    return disks.length > 0 ? { ...found, stacks: unpadded(found.stacks) } : undefined;
  const rest = text.slice(0, found.span[0]) + text.slice(found.span[1]).replace(/\([^()>]*\)/, "");
  return found.stacks.length === 1 && !/[\p{L}\d>]/u.test(rest) ? found : undefined;
}
