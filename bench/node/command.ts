import { existsSync } from "node:fs";
import { cpus, freemem, platform } from "node:os";
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Input } from "../../src/cli/command.js";
import { Meter, sizeInWords } from "../../src/cli/meter.js";
import { writeFile } from "../../src/cli/output-file.js";
import { Runner } from "../../src/cli/programs/runner.js";
import { print, table, toJson, warn } from "../../src/cli/terminal.js";
import { engine } from "../../src/index.js";
import { counted, describe, printable } from "../../src/puzzle/messages.js";
import { parseRange } from "../../src/puzzle/typed.js";
import { chart } from "../chart.js";
import { barShares, rounded, speedInWords } from "../figures.js";
import { SOLVER_FORMS } from "../guests.js";
import { MOST_DISKS, race } from "../race.js";
import type { Contender } from "../roster.js";
import type { CompareOptions, Row, Solver } from "../types.js";
import { WrongOutputError } from "../verify.js";
import { programs } from "./programs.js";

const BAR_WIDTH = 20;

function runtime(): string {
  const { bun, deno, node } = process.versions;
  return bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
}

function machine(): { runtime: string; cpu: string; engine: string } {
  return { runtime: runtime(), cpu: cpus()[0]?.model.trim() ?? "unknown CPU", engine: engine() };
}

async function loadSolver(path: string): Promise<Solver> {
  if (!/\.[cm]?[jt]s$/.test(path))
    throw new RangeError(
      `--with takes a JavaScript module. To race another program, give --exec '${path} {disks}'.`,
    );
  if (!existsSync(path)) throw new RangeError(`Cannot load ${path}: there is no such file.`);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error: Error) => {
    throw new RangeError(`Cannot load ${path}: ${error.message}`);
  });
  if (typeof module.default === "function") return module.default;
  throw new TypeError(`${path} must have a default export ${SOLVER_FORMS}, not ${describe(module.default)}.`);
}

function refuseIfTooLarge(disks: number): void {
  // The buffer, and the reference that it is compared with. Only Linux reports how much memory can be had.
  const needed = 2 * 2 ** disks;
  const free = Math.min(
    platform() === "linux" ? freemem() : Infinity,
    process.constrainedMemory?.() || Infinity,
  );
  if (disks <= MOST_DISKS && needed > 0.9 * free) {
    throw new RangeError(
      `${disks} disks need ${sizeInWords(needed)} of memory, and ${sizeInWords(free)} are free. Use fewer.`,
    );
  }
}

function startUpOf({ name, startUp }: Row): string[] {
  if (!startUp) return [];
  const fate = startUp.isLeftOut
    ? "is left out of its speed"
    : "is most of its time, and stays in its speed; use more disks";
  return [
    `${printable(name)} went through a pipe. Its start-up, ${rounded(1000 * startUp.seconds)} ms, ${fate}.`,
  ];
}

function bars(rows: readonly Row[]): string {
  const shares = barShares(rows);
  const cells = rows.map((row) => [
    printable(row.name),
    row.delivery,
    speedInWords(row.movesPerSecond),
    `±${row.marginOfError.toFixed(1)}%`,
    `${rounded(row.ratio)}×`,
  ]);
  const [head, ...lines] = table(
    [[counted(rows[0].disks, "disk"), "as", "moves/s", "error", "ratio"], ...cells],
    2,
  ).split("\n");
  const bar = (index: number): string => "█".repeat(Math.ceil(BAR_WIDTH * shares[index]));
  return [head, ...lines.map((line, index) => `${line}  ${bar(index)}`), ...rows.flatMap(startUpOf)].join(
    "\n",
  );
}

/** What `hanoi bench` does. */
export async function runComparison(
  { words, flags, repeated, switches }: Input,
  cli: string,
  extras: readonly Contender[] = [],
): Promise<number> {
  if (words.length > (flags.disks === undefined ? 1 : 0))
    throw new RangeError("Give one size, as in --disks 24 or --disks 10..28.");
  const sizes = parseRange(flags.disks ?? words[0] ?? "24");
  refuseIfTooLarge(Math.max(...sizes));
  if (flags.svg !== undefined && !existsSync(parse(resolve(flags.svg)).dir)) {
    throw new RangeError(`--svg: the folder of ${describe(flags.svg)} does not exist.`);
  }
  const contenders = new Map<string, Solver>();
  for (const path of repeated.with)
    contenders.set(contenders.has(parse(path).name) ? path : parse(path).name, await loadSolver(path));
  const meter = new Meter(false, 0);
  const runner = repeated.exec.length > 0 ? new Runner() : undefined;
  let rows: Row[];
  try {
    const onProgress: CompareOptions["onProgress"] = ({ name, disks, done, total }) =>
      meter.update(`${done + 1} of ${total}: ${name}, ${counted(disks, "disk")}`, 0, 0n);
    const only = flags.only?.split(",").map((name) => name.trim());
    rows = await race(
      { disks: sizes, contenders: Object.fromEntries(contenders), only, onProgress },
      extras,
      runner ? programs(runner, repeated.exec, cli) : [],
    );
  } catch (error) {
    if (!(error instanceof WrongOutputError)) throw error;
    warn(error.message);
    return 1;
  } finally {
    meter.clear();
    runner?.close();
  }
  const { runtime, cpu } = machine();
  if (switches.has("json")) print(toJson({ ...machine(), rows }));
  else {
    for (const disks of sizes) print(`${bars(rows.filter((row) => row.disks === disks))}\n`);
    print(`Ratios are to recursion in TypeScript; bars are logarithmic.\n${runtime}, ${cpu}`);
  }
  if (flags.svg !== undefined)
    await writeFile(flags.svg, [Buffer.from(chart(rows, `${runtime}, ${cpu}`))], 0n);
  return 0;
}
