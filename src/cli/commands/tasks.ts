import { bestMoves } from "../../board/choices.js";
import { puzzleOf } from "../../board/saved.js";
import { checkPrompt, DEFAULT_PROMPT, fillPrompt, ruleInWords } from "../../evaluate/prompt.js";
import { tripleOf } from "../../evaluate/rows.js";
import { sample } from "../../evaluate/sampler.js";
import { readText } from "../../node/files.js";
import { toJson } from "../../node/json.js";
import { Printer, warn } from "../../node/terminal.js";
import { provenCount } from "../../plan/distance.js";
import { type MoveRange, narrow, wholeRange } from "../../plan/move-range.js";
import { refuseBeyondSearch } from "../../plan/search.js";
import { letterNames, numberNames } from "../../puzzle/names.js";
import { parseCount, parsePuzzle, parseRange, parseRule } from "../../puzzle/parse.js";
import { positionOf, shiftDisk } from "../../puzzle/position.js";
import { readPuzzle, type Setup } from "../../puzzle/puzzle.js";
import type { Position } from "../../puzzle/types.js";
import type { Layout } from "../../solution/layout.js";
import { movesOf } from "../../solution/moves.js";
import { readStyle } from "../../solution/style.js";
import { output } from "../../solution/text.js";
import { counted, describe } from "../../text/messages.js";
import { fromUtf8 } from "../../text/utf8.js";
import type { Command, Input } from "../command.js";

const LONGEST_ANSWER = 2 ** 22;

/** The distances in `D` or `A..B`: all of them, or `count` that are evenly spaced. */
function parseDistances(text: string, count: bigint): bigint[] {
  const [first, last = first, extra] = text.split("..").map((part) => parseCount("--distance", part));
  if (last < first || extra !== undefined)
    throw new RangeError(`--distance goes upwards, like 5..20, not ${describe(text)}.`);
  const steps = [last - first, count - 1n, 1_000_000n].reduce((a, b) => (a < b ? a : b));
  return Array.from(
    { length: Number(steps) + 1 },
    (_, step) => first + ((last - first) * BigInt(step)) / (steps || 1n),
  );
}

function parseKinds(
  { disks = "3..8", pegs = "3", rule = "classic" }: Input["flags"],
  towers: boolean,
): Setup[] {
  const pegCounts = pegs
    .split(/[, ]+/)
    .flatMap((part) => (part.includes("..") ? parseRange(part).map(String) : [part]));
  return [...new Set(parseRange(disks))].flatMap((disks) =>
    [...new Set(pegCounts)].map((text) => {
      const { pegs = 3 } = parsePuzzle({ pegs: text }, "--").puzzle;
      const size = readPuzzle({ disks, pegs, rule: parseRule("--rule", rule, letterNames(pegs), true) });
      if (!(towers && size.rule.isClassic)) refuseBeyondSearch(disks, pegs, size.rule);
      return size;
    }),
  );
}

function readPrompt(path: string): string {
  return checkPrompt(readText(path).replace(/\r\n?/g, "\n").trimEnd());
}

function* rowsOf(
  id: string,
  setup: Setup,
  template: string,
  switches: Input["switches"],
): Generator<[row: object, answer?: MoveRange]> {
  const { disks, pegs, rule } = puzzleOf(setup);
  const range = wholeRange(setup);
  const [start, to] = [setup.from, setup.to].map((end) => positionOf(end, disks, pegs));
  const names = numberNames(pegs, 0);
  const rowAt = (id: string, from: Position, made: number): object => {
    const shortest = provenCount(range) === null ? null : `${range.count - BigInt(made)}`;
    const row = { id, disks, pegs, from, to, rule, names, shortest };
    return {
      ...row,
      prompt: fillPrompt(template, { ...row, rule: ruleInWords(setup.rule), names: names.join(", ") }),
    };
  };
  if (!switches.has("answers") && !switches.has("steps")) return yield [rowAt(id, start, 0)];
  if (range.count > LONGEST_ANSWER)
    throw new RangeError(
      `Task ${id} takes ${counted(range.count, "move")}, and --answers and --steps allow 2^22. Use fewer disks, or --distance.`,
    );
  const answerFrom = (made: number): MoveRange | undefined =>
    switches.has("answers") ? narrow(range, BigInt(made), range.count) : undefined;
  if (!switches.has("steps")) return yield [rowAt(id, start, 0), answerFrom(0)];
  let step = 0;
  for (const { from, to } of movesOf(range)) {
    const best = bestMoves([setup], start).map(tripleOf);
    yield [{ ...rowAt(`${id}.${step}`, start, step), task: id, step, best }, answerFrom(step++)];
    shiftDisk(start, from, to);
  }
}

/** An answer may have millions of moves, so it goes out in pieces. */
function printWithAnswer(printer: Printer, row: object, answer: MoveRange): void {
  const names = numberNames(answer.setup.pegs, 0);
  const layout = readStyle(answer, { format: "[{disk}, {from}, {to}]", names, separator: ", " }) as Layout;
  const head = `${toJson(row).slice(0, -1)},"answer":"moves = [`;
  for (const piece of output(answer, { ...layout, head, tail: ']"}\n' })) printer.write(fromUtf8(piece));
}

export const tasks: Command = {
  usage:
    "hanoi tasks    writes puzzles as JSON Lines of { id, disks, pegs, from, to, rule, names, shortest, prompt }",
  flags: {
    "--count N": "how many (default 100)",
    "--seed S": "any text; the same seed gives the same tasks (default 0)",
    "--disks A..B": "a size or a range of them (default 3..8)",
    "--pegs P,Q": "one or more numbers of pegs (default 3)",
    "--rule RULE": 'classic, cyclic, adjacent, or the allowed moves: "0->1,1->2,2<->0"',
    "--distance A..B": "the length of the shortest solution, or a range of lengths",
    "--towers": "from tower to tower, not between any positions",
    "--prompt FILE":
      "your own prompt, with any of {disks}, {pegs}, {from}, {to}, {rule}, {names}, {shortest} and {id}",
    "--answers": "adds an optimal answer",
    "--steps": "a row for each position on the way, with all its best moves",
  },
  onlyPrints: true,

  run({ words, flags, switches }) {
    if (words.length > 0)
      throw new RangeError(`${describe(words[0])} needs a flag before it, such as --count or --disks.`);
    const { seed = "0" } = flags;
    const count = parseCount("--count", flags.count ?? "100");
    const towers = switches.has("towers");
    if (towers && flags.distance !== undefined)
      throw new RangeError("A tower's disks fix its distance. Leave out --towers or --distance.");
    const distances =
      flags.distance === undefined ? [undefined] : parseDistances(flags.distance, count || 1n);
    const template = flags.prompt === undefined ? DEFAULT_PROMPT : readPrompt(flags.prompt);
    const setups = sample({ seed, sizes: parseKinds(flags, towers), distances, towers }, warn);
    const printer = new Printer();
    try {
      for (let number = 1; number <= count; number++) {
        for (const [row, answer] of rowsOf(`${seed}-${number}`, setups.next().value, template, switches)) {
          if (answer) printWithAnswer(printer, row, answer);
          else printer.print(toJson(row));
        }
      }
    } finally {
      printer.flush();
    }
    return 0;
  },
};
