import { print, warn } from "../../node/terminal.js";
import { movesUntil } from "../../plan/seek.js";
import { parsePosition } from "../../puzzle/parse.js";
import { placementOf, readPosition } from "../../puzzle/position.js";
import { type Command, PUZZLE_FLAGS, solveFlags, warnOfSurprises, withDisks } from "../command.js";

export const index: Command = {
  usage:
    'hanoi index POSITION    after how many moves the solution reaches a position such as "[3] [2, 1] []"',
  flags: PUZZLE_FLAGS,
  footnote: "Exits 1 if it never does.",
  onlyPrints: true,

  run(input) {
    const disksFirst = input.words.length > 1 && /^\d/.test(input.words[0]) ? 1 : 0;
    // Unquoted, a position comes as several words.
    const position = parsePosition("The position", input.words.slice(disksFirst).join(" "));
    const flags = withDisks(input, input.words.slice(0, disksFirst));
    const pegs = flags.pegs ?? `${position.length}`;
    const disks = flags.disks ?? `${position.flat().reduce((most, disk) => Math.max(most, disk), 0)}`;
    const { range, names } = solveFlags({ ...flags, pegs, disks });
    const { plan, setup } = range;
    const target = readPosition("The position", position, setup.pegs, setup.disks, names);
    warnOfSurprises(range, flags);
    const moves = movesUntil(plan, placementOf(setup.from, setup.disks), target);
    if (moves === undefined)
      warn("The solution never reaches that position. To solve from there, give it as --from.");
    else print(`${moves}`);
    return moves === undefined ? 1 : 0;
  },
};
