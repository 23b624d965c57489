import { print, table } from "../../node/terminal.js";
import type { MoveRange } from "../../plan/move-range.js";
import { parseFraction, parseRange } from "../../puzzle/parse.js";
import { type Fraction, movesMade, SECONDS_IN, timeFor } from "../../solution/durations.js";
import { tallyOf } from "../../solution/tally.js";
import { csvCell } from "../../text/csv.js";
import { describe, printable } from "../../text/messages.js";
import {
  COSTS_FLAG,
  type Command,
  PUZZLE_FLAGS,
  solveFlags,
  warnOfSurprises,
  withDisks,
} from "../command.js";

function parseRate(text = "1"): Fraction {
  const [over, under] = parseFraction(text) ?? [0n, 1n];
  if (over > 0n) return { over, under };
  throw new RangeError(
    `--rate must be moves a second, above 0, such as 1, 0.5 or 1e9, not ${describe(text)}.`,
  );
}

function parseElapsed(text: string): Fraction {
  const [, amount = "", typed = ""] = /^(.*\d) ?([a-z]+)$/i.exec(text.trim()) ?? [];
  const unit = Object.entries(SECONDS_IN).find(([name]) => `${name}s`.startsWith(typed.toLowerCase()));
  const fraction = parseFraction(amount);
  if (unit && fraction) return { over: fraction[0] * unit[1], under: fraction[1] };
  throw new RangeError(
    `--elapsed must be a time in y, d, h, m or s, such as 1500y, 3d or 90s, not ${describe(text)}.`,
  );
}

export const count: Command = {
  usage: "hanoi count N        the number of moves for N disks\nhanoi count 1..10    a table",
  flags: {
    "--rate R": "moves a second: also tells how long they take",
    "--elapsed TIME":
      "such as 1500y, 3d, 12h, 5m or 90s: tells the moves made, the moves left and the time left (default rate: 1)",
    "--tally": "how often each move occurs, as CSV",
    ...PUZZLE_FLAGS,
    ...COSTS_FLAG,
  },
  onlyPrints: true,

  run(input) {
    const flags = withDisks(input, input.words);
    const rate = parseRate(flags.rate);
    const elapsed = flags.elapsed === undefined ? undefined : parseElapsed(flags.elapsed);
    const factsOf = (moves: bigint): [name: string, value: string][] => {
      if (!elapsed) return flags.rate === undefined ? [] : [["time", timeFor(moves, rate)]];
      const made = movesMade(moves, rate, elapsed);
      return [
        ["moves made", `${made}`],
        ["moves left", `${moves - made}`],
        ["time left", timeFor(moves - made, rate)],
      ];
    };
    const isRange = flags.disks?.includes("..");
    const sizes = isRange ? parseRange(flags.disks as string).map(String) : [flags.disks];
    const { range: largest, names } = solveFlags({ ...flags, disks: sizes.at(-1) });
    warnOfSurprises(largest, flags);
    if (input.switches.has("tally")) {
      if (isRange || flags.rate || elapsed)
        throw new RangeError("--tally takes one size, and no --rate or --elapsed.");
      const cells = names.map((name) => csvCell(printable(name)));
      const rows = tallyOf(largest).map(({ disk, from, to, count }) =>
        [disk, cells[from], cells[to], count].join(),
      );
      print(["disk,from,to,count", ...rows].join("\n"));
      return 0;
    }
    const allOf = ({ count, plan }: MoveRange): string[][] => [
      ["moves", `${count}`],
      ...(flags.costs === undefined ? [] : [["cost", `${plan.cost ?? 0}`]]),
      ...factsOf(count),
    ];
    const facts = allOf(largest);
    if (isRange) {
      const rows = sizes.map((disks) => [
        `${disks}`,
        ...allOf(solveFlags({ ...flags, disks }).range).map(([, value]) => value),
      ]);
      print(table([["disks", ...facts.map(([name]) => name)], ...rows]));
    } else print(facts.length === 1 ? `${largest.count}` : table(facts, 2));
    return 0;
  },
};
