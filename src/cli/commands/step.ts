import { bestMoves, legalMoves } from "../../board/choices.js";
import { check } from "../../check/check.js";
import { readCheckOptions } from "../../check/options.js";
import { readMoves } from "../../check/read-moves.js";
import { asLines, isTextItem } from "../../check/text-items.js";
import type { CheckOptions, MoveLike, Reading } from "../../check/types.js";
import { attempt, optionsOf, withNumbers } from "../../evaluate/batch.js";
import { copyOf, type Parsed, parseRow, type Row, readLines, tripleOf } from "../../evaluate/rows.js";
import { setupsOf } from "../../judge/task.js";
import { toJson } from "../../node/json.js";
import { Printer } from "../../node/terminal.js";
import { isInReach } from "../../plan/planner.js";
import { startingAt } from "../../plan/solve-from.js";
import { numberNames } from "../../puzzle/names.js";
import { counted, describe } from "../../text/messages.js";
import { CHECK_FLAGS, checkOptionsOf } from "../checking.js";
import { type Command, PUZZLE_FLAGS } from "../command.js";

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
  const text = typeof given === "string" ? given : isTextItem(given) ? asLines([given]) : undefined;
  const { moves, error } =
    text === undefined ? readMoves([given as MoveLike], options) : readText(text, options, pegs);
  if (error) return { reason: error.reason, message: error.message };
  return moves.length === 1
    ? moves[0]
    : { reason: "ambiguous", message: `the text has ${counted(moves.length, "move")}. Give one a turn` };
}

function reply(row: Row, defaults: CheckOptions): object {
  if (row.position === null && row.error)
    throw new RangeError("the position is null, as in the reply to a bad line. Send the last good one");
  // A reply may be sent back, on top of the task that it began with.
  const options = optionsOf({ ...row, from: row.position ?? row.from }, defaults);
  // A row may start at the default goal, since a finished game does.
  if (Array.isArray(options.from)) options.to ??= options.from.length - 1;
  const { task } = readCheckOptions(options);
  if (task.infersDisks) throw new RangeError("the row needs a position as from, or disks");
  const { setup } = task;
  const given = options.names ? row.move : withNumbers(row.move);
  const move = given === undefined || given === null ? undefined : readMove(given, options, setup.pegs);
  const verdict = check(move && "to" in move ? [move] : [], options);
  const { position, remaining } = verdict;
  const fault = move && "reason" in move ? move : verdict.error;
  const setups = setupsOf(task, setup.disks);
  const isKnown = setup.pegs === 3 || setups.every((one) => isInReach(startingAt(one, position)));
  return {
    position,
    legal: legalMoves(setup, position).map(tripleOf),
    best: isKnown ? bestMoves(setups, position).map(tripleOf) : null,
    remaining,
    solved: remaining === 0n,
    error: fault && { reason: fault.reason, message: fault.message },
  };
}

function refusal(message: string): object {
  const error = { reason: "malformed", message };
  return { position: null, legal: [], best: [], remaining: null, solved: false, error };
}

function answer(parsed: Parsed, defaults: CheckOptions): object {
  if ("problem" in parsed) return { id: null, ...refusal(parsed.problem) };
  return { id: copyOf(parsed.row.id ?? null), ...attempt(() => reply(parsed.row, defaults), refusal) };
}

export const step: Command = {
  usage: `hanoi step    a turn-by-turn environment. It keeps no state, so one process serves any number of games.

Each line of stdin is a puzzle in JSON, with the present position as "from" or "position", and
may have a "move": [from, to], [disk, from, to], { from, to } or a model's text. Each reply is
a line of { id, position, legal, best, remaining, solved, error }. Flags give defaults.`,
  flags: { ...PUZZLE_FLAGS, "--pattern TEXT": CHECK_FLAGS["--pattern TEXT"] },

  async run({ words, flags }) {
    if (words.length > 0)
      throw new RangeError(`${describe(words[0])} is one argument too many. hanoi step reads stdin.`);
    const { options } = checkOptionsOf(flags);
    const printer = new Printer();
    for await (const lines of readLines("-")) {
      for (const line of lines) if (line) printer.print(toJson(answer(parseRow(line), options)));
      printer.flush();
    }
    return 0;
  },
};
