import { warn } from "../node/terminal.js";
import { expandWildcards } from "../node/wildcards.js";
import { type MoveRange, wholeRange } from "../plan/move-range.js";
import { isProven } from "../plan/planner.js";
import { type Costs, readCosts } from "../puzzle/costs.js";
import { parseCount, parsePuzzle, parseTable } from "../puzzle/parse.js";
import { givesDisks, readPuzzle } from "../puzzle/puzzle.js";
import { describe } from "../text/messages.js";

export interface Input {
  readonly words: readonly string[];
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** Every value of a flag that may be repeated. */
  readonly repeated: Readonly<Record<string, readonly string[]>>;
  readonly switches: ReadonlySet<string>;
}

export interface Command {
  /** What its help says above the flags, and below them. */
  readonly usage: string;
  readonly footnote?: string;
  /** What each flag does. "--all" takes no value, "--disks N" takes one, and "--with FILE…" may be repeated. */
  readonly flags: Readonly<Record<string, string>>;
  /** It exits 0 when its reader leaves early, as `head` does, because its exit code is no verdict. */
  readonly onlyPrints?: boolean;
  /** Returns the exit code, if it is not 0. */
  run(input: Input): Promise<number | undefined> | number | undefined;
}

export const PUZZLE_FLAGS = {
  "--disks N": "the number of disks, 0 to 10,000",
  "--pegs P": "3 to 16 pegs (default 3)",
  "--from PEG": 'the start: a peg\'s name, or a position like "[3] [2, 1] []"',
  "--to PEG": "the goal, likewise (default: the last peg)",
  "--rule RULE": 'classic, cyclic, adjacent, or the allowed moves: "A->B,B->C,C<->A"',
  "--names X,Y,Z": "the pegs' names (default A,B,C…)",
};

/** The flags, with a disk count from the words if there is one. */
export function withDisks({ flags }: Input, words: readonly string[]): Input["flags"] {
  const extra = words[flags.disks === undefined ? 1 : 0];
  if (extra !== undefined)
    throw new RangeError(
      `${describe(extra)} is one argument too many. ${/^\d+$/.test(extra) ? "If a shell split a number at its commas, write it like 1_000." : "See --help."}`,
    );
  return { ...flags, disks: flags.disks ?? words[0] };
}

/** The files that the words name, or stdin if there are none. */
export function inputPaths(words: readonly string[]): string[] {
  return words.length > 0 ? expandWildcards(words) : ["-"];
}

export function refuseTwoFormats(switches: Input["switches"]): void {
  if (switches.has("csv") && switches.has("json")) throw new RangeError("Give --csv or --json, not both.");
}

/** Turns a typed `\n`, `\r`, `\t` or `\\` into its character. */
export function unescaped(text: string): string {
  return text.replace(/\\[nrt\\]/g, (escaped) => JSON.parse(`"${escaped}"`));
}

/** Whether an end is typed as a position, which gives the disk count too. */
export function hasPosition({ from, to }: Input["flags"]): boolean {
  return /\[/.test(`${from}${to}`);
}

export const COSTS_FLAG = {
  "--costs TABLE": 'each move\'s cost on three pegs, a row for each source, such as "0,2,2;1,0,100;1,2,0"',
};

function parseCosts(text: string, pegs: number): Costs {
  const rows = parseTable(text);
  const cells = rows.flat().map((cell) => parseCount("Each cost", cell));
  if (cells.length !== 9 || (rows.length > 1 && rows.some(({ length }) => length !== 3)))
    throw new RangeError(
      `--costs must be three rows of three, such as "0,1,1;1,0,1;1,1,0", not ${describe(text)}.`,
    );
  return readCosts(
    [0, 3, 6].map((start) => cells.slice(start, start + 3)),
    pegs,
  );
}

/** The solution that the flags ask for. */
export function solveFlags(flags: Input["flags"]): { range: MoveRange; names: readonly string[] } {
  const { puzzle, names } = parsePuzzle(flags, "--");
  if (!givesDisks(puzzle)) {
    throw new RangeError(
      "The number of disks is missing. Give it, as in `hanoi 3`, or a position as --from or --to.",
    );
  }
  const setup = readPuzzle(puzzle, names);
  return {
    range: wholeRange(setup, flags.costs === undefined ? undefined : parseCosts(flags.costs, setup.pegs)),
    names,
  };
}

/** Warns on stderr of what the output itself cannot show. */
export function warnOfSurprises({ setup }: MoveRange, flags: Input["flags"]): void {
  if (!isProven(setup))
    warn(`On ${setup.pegs} pegs this is the best known solution; it is not proven optimal.`);
  if (setup.from === setup.to && setup.disks > 0 && (flags.from === undefined || flags.to === undefined)) {
    warn("The disks start at the goal, so there are no moves. Give both --from and --to.");
  }
}
