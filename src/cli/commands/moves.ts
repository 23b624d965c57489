import { writeChunks } from "../../node/files.js";
import { writeFile } from "../../node/output-file.js";
import { resumeFile } from "../../node/resume.js";
import { isTerminal, print, warn } from "../../node/terminal.js";
import { type MoveRange, narrow } from "../../plan/move-range.js";
import { parseCount } from "../../puzzle/parse.js";
import { clamp } from "../../puzzle/validate.js";
import type { Layout } from "../../solution/layout.js";
import { outputSize, refuseIfUnsized } from "../../solution/size.js";
import { formatNames, readStyle } from "../../solution/style.js";
import { output, shardOf } from "../../solution/text.js";
import { describe, grouped, printable } from "../../text/messages.js";
import {
  COSTS_FLAG,
  type Command,
  type Input,
  PUZZLE_FLAGS,
  solveFlags,
  unescaped,
  warnOfSurprises,
  withDisks,
} from "../command.js";
import { formatOfName, isGzipName, refusePackedName } from "../output-name.js";

function parseShard(text = "1/1"): [bigint, bigint] {
  const [shard, shards, extra] = text.split("/").map((part) => parseCount("Each side of --shard", part));
  if (shard >= 1n && shard <= shards && extra === undefined) return [shard, shards];
  throw new RangeError(`--shard must be i/m with i from 1 to m, such as 2/8, not ${describe(text)}.`);
}

/** A file gets the names as they are. A terminal would obey their control characters, so it gets them spelt out. */
function namesFor(names: readonly string[], output = "-"): readonly string[] {
  const spelt = names.map((name) =>
    name.replace(/./gsu, (letter) =>
      printable(letter) === letter ? letter : `\\x${letter.charCodeAt(0).toString(16)}`,
    ),
  );
  const isShown = (): boolean =>
    /^\/dev\/(?:tty|pts|stderr)/.test(output) || (/^(?:-|\/dev\/stdout)$/.test(output) && isTerminal(1));
  return spelt.join() !== names.join() && isShown() ? spelt : names;
}

/** A part of a .npy has the whole array's header or none, so NumPy loads no part alone. */
function refuseShardOfNpy({ format, output }: Input["flags"], shards: bigint): void {
  if (shards > 1n && format === undefined && formatOfName(output) === "npy")
    throw new RangeError(
      "NumPy cannot load one --shard of a .npy. For files that each load, use --skip and --take. For parts to join later, give --format npy.",
    );
}

// Deflate shrinks nothing further than this.
const BEST_RATIO = 1032n;

async function write(
  range: MoveRange,
  layout: Layout | undefined,
  path = "-",
  resumes = false,
): Promise<void> {
  refusePackedName(path);
  if (resumes && path === "-") throw new RangeError("--resume goes on with a file. Name it with -o.");
  if (resumes && isGzipName(path))
    throw new RangeError("--resume cannot go on with a .gz file. Write it anew, or in parts with --shard.");
  // On stdout only the progress line needs the size.
  if (path === "-") return writeChunks(output(range, layout), isTerminal(2) ? outputSize(range, layout) : 0n);
  const size = outputSize(range, layout);
  if (!isGzipName(path)) return (resumes ? resumeFile : writeFile)(path, output(range, layout), size);
  // Loading zlib would slow the start of every other run.
  const { gzipped } = await import("../../node/gzip.js");
  return writeFile(path, gzipped(range, layout), 0n, size / BEST_RATIO);
}

export const moves: Command = {
  usage: `hanoi: a Tower of Hanoi engine.

Write the moves, by the million:
  hanoi 3                prints the moves for 3 disks (0 to 10,000)
  hanoi 30 -o moves.bin  writes a thousand million of them, a byte each

Race recursion against iteration:
  hanoi bench --disks 24 says which is faster on this machine, and why

Put the solver in your program or page:
  solve(3)               from "hanoi-wasm", gives { disk, from, to } for each move
  hanoi play             opens the playground in a browser

Look into a solution:
  hanoi count N          how many moves, and how long they take
  hanoi at N K           move number K and the position after it
  hanoi index POSITION   after how many moves the solution reaches a position
  hanoi trace N          the recursion, call by call

Judge answers and programs:
  hanoi check [FILE…]    judges a list of moves
  hanoi grade FILE…      runs programs and judges what they print
  hanoi tasks            writes puzzles and prompts for a model
  hanoi step             plays one turn for each line of JSON
  hanoi report [FILE…]   sums up verdicts in a table and a chart

The flags of hanoi N:`,
  flags: {
    ...PUZZLE_FLAGS,
    ...COSTS_FLAG,
    "--format FORMAT": `${formatNames().join(", ")}, or a template with {move}, {disk}, {from}, {to} or {position}`,
    "--header TEXT":
      "a line before the moves; may hold {disks} and {count}. An empty one leaves out the header of csv",
    "--footer TEXT": "a line after them, likewise",
    "--separator TEXT": "what stands between moves; \\n and \\t are understood",
    "--skip K": "leave out the first K moves",
    "--take M": "stop after M moves",
    "--shard i/m": "part i of m; the parts in order make the whole",
    "--output FILE":
      "or -o: write to a file, which is replaced only once it is whole. Its ending chooses the format, and .gz compresses it",
    "--resume": "with -o: write in place, going on from what FILE has",
    "--size": "print the output's size in bytes, and write nothing",
  },
  footnote: `Numbers may be typed 1e18, 2**63, 2^63, 1_000 or 1,000. On five or more pegs a tower's
solution is the best known, not proven. Each command has its own --help.`,
  onlyPrints: true,

  async run(input) {
    const flags = withDisks(input, input.words);
    const { range: whole, names } = solveFlags(flags);
    const skip = parseCount("--skip", flags.skip ?? "0");
    const end = flags.take === undefined ? whole.count : skip + parseCount("--take", flags.take);
    const range = narrow(whole, clamp(skip, whole.count), clamp(end, whole.count));
    const [shard, shards] = parseShard(flags.shard);
    refuseShardOfNpy(flags, shards);
    const layout = readStyle(range, {
      format: flags.format ?? formatOfName(flags.output),
      names: flags.names === undefined ? undefined : namesFor(names, flags.output),
      header: flags.header,
      footer: flags.footer,
      separator: flags.separator && unescaped(flags.separator),
    });
    if (flags.output === "") throw new RangeError("--output needs a file name.");
    warnOfSurprises(whole, flags);
    if (skip > whole.count) warn(`--skip is past the last move, which is number ${grouped(whole.count)}.`);
    const [part, partLayout] = shardOf(range, layout, shard, shards);
    if (!input.switches.has("size"))
      await write(part, partLayout, flags.output, input.switches.has("resume"));
    else {
      refuseIfUnsized(layout);
      print(`${outputSize(part, partLayout)}`);
    }
    return 0;
  },
};
