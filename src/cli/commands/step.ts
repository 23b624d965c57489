import { bestMoves, legalMoves } from "../../board/choices.js";
import { readCheckOptions } from "../../check/options.js";
import { readMoves } from "../../check/read-moves.js";
import { asLines, isTextItem } from "../../check/text-items.js";
import type { CheckOptions, MoveLike, Reading } from "../../check/types.js";
import { setupsOf } from "../../judge/task.js";
import { Printer, toJson } from "../../node/terminal.js";
import { remainingFrom } from "../../plan/distance.js";
import { isInReach } from "../../plan/planner.js";
import { startingAt } from "../../plan/solve-from.js";
import { counted, describe } from "../../puzzle/messages.js";
import { numberNames } from "../../puzzle/names.js";
import { PUZZLE_FIELDS } from "../../puzzle/parse.js";
import { positionOf, shiftDisk } from "../../puzzle/position.js";
import type { Setup } from "../../puzzle/puzzle.js";
import { explainViolation, findViolation } from "../../puzzle/rules.js";
import type { Move } from "../../puzzle/types.js";
import { attempt, fieldAsJson, optionsOf, withNumbers } from "../batch.js";
import { checkOptionsOf } from "../checking.js";
import { type Command, PUZZLE_HELP } from "../command.js";
import { OnePerLine, type Parsed, type Row, readRows } from "../rows.js";

interface Fault {
  readonly reason: string;
  readonly message: string;
}

/** Numbers in a text count pegs from 0, as all else here does, unless the row has names. */
function readText(text: string, options: CheckOptions, pegs: number): Reading {
  const reading = readMoves(text, { ...options, names: options.names ?? numberNames(pegs, 0) });
  const hasOtherNames =
    !options.names && reading.error?.reason === "unknown-peg" && reading.verdict.status === "unreadable";
  return hasOtherNames ? readMoves(text, options) : reading;
}

function readMove(given: unknown, options: CheckOptions, pegs: number): Reading["moves"][number] | Fault {
  if (Array.isArray(given) && (given.length === 2 || given.length === 3) && given.every(Number.isInteger))
    return { disk: given.length === 3 ? given[0] : undefined, from: given.at(-2), to: given.at(-1) };
  const text = typeof given === "string" ? given : isTextItem(given) ? asLines([given]) : undefined;
  const { moves, error } =
    text === undefined ? readMoves([given as MoveLike], options) : readText(text, options, pegs);
  if (error) return { reason: error.reason, message: error.message };
  return moves.length === 1
    ? moves[0]
    : { reason: "ambiguous", message: `the text has ${counted(moves.length, "move")}. Give one a turn` };
}

/** Makes the move, unless there is a fault in it. */
function play(
  given: unknown,
  options: CheckOptions,
  { pegs, rule }: Setup,
  position: number[][],
): Fault | null {
  const move = readMove(given, options, pegs);
  if ("reason" in move) return move;
  const reason = findViolation(position, rule, move.from, move.to, move.disk);
  if (reason)
    return {
      reason,
      message: explainViolation(reason, position, rule, move, options.names ?? numberNames(pegs, 0)),
    };
  shiftDisk(position, move.from, move.to);
  return null;
}

const listed = (moves: readonly Move[]): string =>
  `[${moves.map(({ disk, from, to }) => `[${disk},${from},${to}]`).join()}]`;

function reply(row: Row, defaults: CheckOptions): string {
  if (row.position === null && row.error)
    throw new RangeError("the position is null, as in the reply to a bad line. Send the last good one");
  // A reply may be sent back, on top of the task that it began with.
  const options = optionsOf({ ...row, from: row.position ?? row.from }, defaults);
  const { task } = readCheckOptions(options);
  if (task.infersDisks) throw new RangeError("the row needs a position as from, or disks");
  const { setup } = task;
  const setups = setupsOf(task, setup.disks);
  const position = positionOf(setup.from, setup.disks, setup.pegs);
  const error =
    (row.move ?? undefined) === undefined
      ? null
      : play(options.names ? row.move : withNumbers(row.move), options, setup, position);
  const remaining = remainingFrom(setups, position);
  const isKnown = setup.pegs === 3 || setups.every((one) => isInReach(startingAt(one, position)));
  const best = isKnown ? listed(bestMoves(setups, position)) : null;
  const ending = `"remaining":${remaining === null ? null : `"${remaining}"`},"solved":${remaining === 0n},"error":${error && toJson(error)}`;
  return `"position":${JSON.stringify(position)},"legal":${listed(legalMoves(setup, position))},"best":${best},${ending}`;
}

function refusal(message: string): string {
  return toJson({
    position: null,
    legal: [],
    best: [],
    remaining: null,
    solved: false,
    error: { reason: "malformed", message },
  }).slice(1, -1);
}

function answer(parsed: Parsed, defaults: CheckOptions): string {
  if ("problem" in parsed) return `{"id":null,${refusal(parsed.problem)}}`;
  const id = parsed.row.id === undefined ? null : fieldAsJson(parsed, "id");
  return `{"id":${id},${attempt(() => reply(parsed.row, defaults), refusal)}}`;
}

export const step: Command = {
  help: `hanoi step    a turn-by-turn environment. It keeps no state, so one process serves any number of games.

Each line of stdin is a puzzle in JSON, with the present position as "from" or "position", and
may have a "move": [from, to], [disk, from, to], { from, to } or a model's text. Each reply is
a line of { id, position, legal, best, remaining, solved, error }. Flags give defaults.

${PUZZLE_HELP}`,
  flags: [...PUZZLE_FIELDS, "pattern"],

  async run({ words, flags }) {
    if (words.length > 0)
      throw new RangeError(`${describe(words[0])} is one argument too many. hanoi step reads stdin.`);
    const { options } = checkOptionsOf(flags);
    const printer = new Printer();
    for await (const rows of readRows("-", undefined, new OnePerLine())) {
      for (const parsed of rows) printer.print(answer(parsed, options));
      printer.flush();
    }
    return 0;
  },
};
