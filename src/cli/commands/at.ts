import { print } from "../../node/terminal.js";
import { positionAt } from "../../plan/move-range.js";
import { parseCount } from "../../puzzle/parse.js";
import { showPosition } from "../../puzzle/position.js";
import type { Position } from "../../puzzle/types.js";
import { readMade } from "../../puzzle/validate.js";
import { moveAt } from "../../solution/moves.js";
import { printable } from "../../text/messages.js";
import {
  type Command,
  hasPosition,
  PUZZLE_FLAGS,
  solveFlags,
  warnOfSurprises,
  withDisks,
} from "../command.js";

const WIDEST = 80;
const TALLEST = 100;

/** The pegs side by side. Disks are drawn to size where they fit, and as numbers where they do not. */
function picture(position: Position, disks: number, names: readonly string[]): string {
  const digits = `${disks}`.length;
  const isDrawn = position.length * (2 * disks + digits + 2) <= WIDEST;
  const width = Math.max(digits + (isDrawn ? 2 * disks : 2), ...names.map((name) => name.length));
  const centred = (text: string): string => text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
  const drawn = (disk: number): string => {
    const side = "=".repeat(isDrawn ? disk : 0);
    return side + `${disk}`.padStart(digits, isDrawn ? "=" : " ") + side;
  };
  const height = Math.max(...position.map((stack) => stack.length)) + 1;
  const rows = Array.from({ length: height }, (_, level) =>
    position.map((stack) => (stack[level] ? drawn(stack[level]) : "|")),
  );
  return [...rows.reverse(), names].map((row) => row.map(centred).join("  ").trimEnd()).join("\n");
}

export const at: Command = {
  usage: "hanoi at N K    move number K of N disks, and the position after it. K = 0 is the start.",
  flags: { "--json": "gives { move, position }, with pegs from 0", ...PUZZLE_FLAGS },
  onlyPrints: true,

  run(input) {
    const hasPuzzle = input.flags.disks !== undefined || hasPosition(input.flags);
    if (input.words.length < (hasPuzzle ? 1 : 2))
      throw new RangeError("Give the disks and a move number, as in `hanoi at 64 1e18`.");
    const flags = withDisks(input, input.words.slice(0, -1));
    const { range, names } = solveFlags(flags);
    const typed = parseCount("The move number", input.words.at(-1) as string);
    const number = readMade("The move number", typed, range.count);
    warnOfSurprises(range, flags);
    const move = number === 0n ? null : moveAt(range, number - 1n);
    const position = positionAt(range, number);
    if (input.switches.has("json")) {
      print(JSON.stringify({ move, position }));
      return 0;
    }
    const shown = names.map(printable);
    print(
      move ? `Move ${number}: disk ${move.disk} from ${shown[move.from]} to ${shown[move.to]}` : "The start",
    );
    print(showPosition(position));
    if (range.setup.disks <= TALLEST) print(`\n${picture(position, range.setup.disks, shown)}`);
    return 0;
  },
};
