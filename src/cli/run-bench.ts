// What `hanoi bench` does. It is a bundle of its own, so that no other command loads tinybench.

import { existsSync } from "node:fs";
import { arch, cpus, freemem, platform, release, type } from "node:os";
import { dirname, join, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inGroups, isMainRow, MAIN_ROWS } from "../../bench/catalogue.js";
import { chart } from "../../bench/chart.js";
import { enterInC } from "../../bench/node/native.js";
import { programs } from "../../bench/node/programs.js";
import { type Run, readRuns } from "../../bench/node/saved.js";
import { asCsv, asText, sideBySide } from "../../bench/node/tables.js";
import { race } from "../../bench/race.js";
import type { CompareOptions, Row, Solver } from "../../bench/types.js";
import { SOLVER_FORMS } from "../../bench/user-solvers.js";
import { WrongOutputError } from "../../bench/verify.js";
import version from "../../build/version.js";
import { Runner } from "../grade/run/runner.js";
import { engine } from "../index.js";
import { toJson } from "../node/json.js";
import { ProgressLine } from "../node/progress-line.js";
import { print, warn } from "../node/terminal.js";
import { expandWildcards } from "../node/wildcards.js";
import { parseSeconds, parseSizes } from "../puzzle/parse.js";
import { counted, describe } from "../text/messages.js";
import { refuseAsChart, writeChart } from "./chart-file.js";
import { type Input, refuseTwoFormats } from "./command.js";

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

/** Only Linux reports how much memory can be had. */
function freeBytes(): number {
  return Math.min(platform() === "linux" ? freemem() : Infinity, process.constrainedMemory?.() || Infinity);
}

async function measure(
  { words, flags, repeated }: Input,
  only: string[] | undefined,
  cli: string,
): Promise<Run> {
  if (words.length > (flags.disks === undefined ? 1 : 0))
    throw new RangeError("Give the sizes in one word, as in --disks 24, --disks 16,20 or --disks 10..28.");
  const disks = parseSizes(flags.disks ?? words[0] ?? "24");
  const budget = flags.budget === undefined ? undefined : parseSeconds("--budget", flags.budget);
  const solvers = new Map<string, Solver>();
  for (const path of expandWildcards(repeated.with))
    solvers.set(solvers.has(parse(path).name) ? path : parse(path).name, await loadSolver(path));
  const progress = new ProgressLine(false, 0);
  const onProgress: CompareOptions["onProgress"] = ({ disks, done, total }) =>
    progress.update(`Timing ${counted(disks, "disk")}`, done, BigInt(total));
  const runner = repeated.exec.length > 0 ? new Runner() : undefined;
  try {
    const rows = await race(
      { disks, budget, contenders: Object.fromEntries(solvers), only, onProgress },
      {
        enterInC: (native) => enterInC(join(dirname(cli), "solvers.c"), native),
        resolve: (entry) => import.meta.resolve(entry),
        programs: runner && (await programs(runner, repeated.exec, cli)),
        freeBytes: freeBytes(),
      },
    );
    const { bun, deno, node } = process.versions;
    const runtime = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
    return { label: runtime, runtime, cpu: cpus()[0]?.model.trim() ?? "unknown CPU", rows };
  } finally {
    progress.clear();
    runner?.close();
  }
}

/** The rows of all runs in one list, with each contender's runs next to each other. */
function merged(runs: readonly Run[]): Row[] {
  const rows = runs.flatMap(({ label, rows }) => rows.map((row) => ({ ...row, language: label })));
  return inGroups(rows).flatMap((group) =>
    group.rows.map((row) => (runs.length > 1 ? { ...row, name: `${row.name}, ${row.language}` } : row)),
  );
}

async function runsFor(input: Input, cli: string): Promise<Run[]> {
  const { words, flags, repeated, switches } = input;
  const only = flags.only?.split(",").map((name) => name.trim());
  const showsAll = switches.has("all") || switches.has("json");
  if (repeated.from.length === 0)
    return [await measure(input, only ?? (showsAll ? undefined : MAIN_ROWS), cli)];
  if (
    switches.has("json") ||
    (flags.disks ?? flags.budget ?? repeated.with[0] ?? repeated.exec[0]) !== undefined
  )
    throw new RangeError(
      "--from shows saved runs, and times nothing. Give it only with --all, --only, --csv or --svg.",
    );
  const isShown = (row: Row): boolean =>
    only ? ["recursion", ...only].includes(row.name) : showsAll || isMainRow(row);
  return readRuns(expandWildcards([...repeated.from, ...words])).map((run) => ({
    ...run,
    rows: run.rows.filter(isShown),
  }));
}

export async function runComparison(input: Input, cli: string): Promise<number> {
  const { words, flags, repeated, switches } = input;
  refuseTwoFormats(switches);
  if (flags.svg !== undefined)
    refuseAsChart(flags.svg, expandWildcards([...words, ...repeated.from, ...repeated.with]));
  try {
    const runs = await runsFor(input, cli);
    const [{ runtime, cpu, rows }] = runs;
    if (switches.has("json"))
      print(
        toJson({
          version,
          date: new Date().toISOString(),
          system: `${type()} ${release()} ${arch()}`,
          runtime,
          cpu,
          engine: engine(),
          rows,
        }),
      );
    else if (switches.has("csv")) print(asCsv(runs.length > 1 ? merged(runs) : rows));
    else print(runs.length > 1 ? sideBySide(runs) : asText(runs[0]));
    const caption =
      runs.length > 1 ? [...new Set(runs.map((run) => run.cpu))].join(", ") : `${runtime}, ${cpu}`;
    if (flags.svg !== undefined)
      await writeChart(
        flags.svg,
        chart(
          merged(runs),
          runs.map((run) => run.rows),
          caption,
        ),
      );
    return 0;
  } catch (error) {
    if (!(error instanceof WrongOutputError)) throw error;
    warn(error.message);
    return 1;
  }
}
