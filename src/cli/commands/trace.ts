import { writeChunks } from "../../node/files.js";
import { showPosition } from "../../puzzle/position.js";
import { isTextbook } from "../../puzzle/puzzle.js";
import { type TraceEvent, trace as traceEvents } from "../../solution/trace.js";
import { counted, printable } from "../../text/messages.js";
import { utf8 } from "../../text/utf8.js";
import { type Command, PUZZLE_FLAGS, solveFlags, warnOfSurprises, withDisks } from "../command.js";

const PIECE_LENGTH = 1 << 14;

function* pieces(
  events: Iterable<TraceEvent>,
  tower: number,
  names: readonly string[],
): Generator<Uint8Array> {
  // Positions line up in a column, unless that is off the screen anyway.
  const column = 2 * Math.min(tower, 20) + 22 + 2 * Math.max(...names.map((name) => name.length));
  let text = "";
  for (const { kind, depth, disks, from, via, to, position } of events) {
    const indent = "  ".repeat(depth);
    if (kind === "call")
      text += `${indent}${counted(disks, "disk")} from ${names[from]} to ${names[to]} via ${names[via]}\n`;
    if (kind === "move") {
      text += `${`${indent}  Move disk ${disks} from ${names[from]} to ${names[to]}`.padEnd(column)}  ${showPosition(position)}\n`;
    }
    if (text.length < PIECE_LENGTH) continue;
    yield utf8(text);
    text = "";
  }
  yield utf8(text);
}

export const trace: Command = {
  usage: "hanoi trace N    the textbook recursion as an indented call tree, with the pegs after each move",
  flags: PUZZLE_FLAGS,
  footnote: "It needs a whole tower, 3 pegs and the classic rule.",
  onlyPrints: true,

  async run(input) {
    const flags = withDisks(input, input.words);
    const { range, names } = solveFlags(flags);
    const { setup } = range;
    if (!isTextbook(setup)) {
      throw new RangeError(
        "A trace needs a whole tower, 3 pegs and the classic rule. For others, use `hanoi N --format states`.",
      );
    }
    warnOfSurprises(range, flags);
    const { disks, from, to } = setup;
    await writeChunks(pieces(traceEvents({ disks, from, to }), disks, names.map(printable)), 0n);
    return 0;
  },
};
