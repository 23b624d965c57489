// Runs the race: for each size, it finds how much each contender can do within the budget, and then times them all.
import { describe } from "../src/puzzle/messages.js";
import { MAX_DISKS } from "../src/puzzle/position.js";
import { readChoice, readInteger, readOptions } from "../src/puzzle/validate.js";
import { builtIns } from "./built-in.js";
import type { Contender } from "./contender.js";
import { Entrant } from "./entrant.js";
import { now, ROUNDS, SAMPLE_SECONDS, timeRounds } from "./measure.js";
import type { CompareOptions, Row } from "./types.js";
import { userSolvers } from "./user-solvers.js";

const SECONDS_A_SIZE = 30;
const SECONDS_IN_ALL = 90;
const MAX_BYTES = 1e9;

/** What only the command line adds to a race. */
export interface Extras {
  /** Built-in contenders that only some machines have. */
  readonly native?: readonly Contender[];
  /** They run whatever `only` says. */
  readonly programs?: readonly Contender[];
  readonly freeBytes?: number;
}

function readSizes(disks: CompareOptions["disks"]): number[] {
  const sizes = [disks].flat();
  if (sizes.length === 0) throw new TypeError("disks must be a number or a list of them, not an empty list.");
  return sizes.map((size) => readInteger("disks", size, 1, MAX_DISKS));
}

function readBudget(budget: unknown): number {
  if (typeof budget === "number" && budget > 0) return budget;
  throw new (typeof budget === "number" ? RangeError : TypeError)(
    `budget must be a number of seconds above 0, not ${describe(budget)}.`,
  );
}

/** Gives the quickest contender a longer opening, again and again, while all the rounds would still end in time. */
async function lengthen(
  entrants: readonly Entrant[],
  sampleSeconds: number,
  deadline: number,
): Promise<void> {
  for (;;) {
    const [next] = entrants.filter(({ canGrow }) => canGrow).sort((a, b) => a.cost - b.cost);
    if (!next) return;
    // Two more disks are four times the work.
    const runs = entrants.map((entrant) =>
      Math.max(1.5 * sampleSeconds, (entrant === next ? 4 : 1) * entrant.seconds),
    );
    const needed = 4 * next.cost + (ROUNDS + 1) * runs.reduce((sum, seconds) => sum + seconds);
    if (now() + needed > deadline) return;
    await next.grow();
  }
}

export async function race(options: CompareOptions, extras: Extras = {}): Promise<Row[]> {
  const { native = [], programs = [], freeBytes = Infinity } = extras;
  const known = ["disks", "budget", "contenders", "only", "onProgress"];
  const { disks, budget: given, contenders, only, onProgress } = readOptions("the options", options, known);
  const sizes = readSizes(disks);
  const budget = readBudget(given ?? Math.min(SECONDS_A_SIZE, SECONDS_IN_ALL / sizes.length));
  const largest = Math.min(Math.max(...sizes), Math.floor(Math.log2(Math.min(MAX_BYTES, freeBytes / 2))));
  const { contenders: own, buffer } = builtIns(2 ** largest);
  const all = [...own, ...native];
  const names = all.map(({ name }) => name);
  if (only !== undefined && !Array.isArray(only))
    throw new TypeError(`only must be a list of names, not ${describe(only)}.`);
  const chosen = only?.map((name) => readChoice("only", name, names)) ?? names;
  const [baseline, ...others] = all.filter(({ name }, index) => index === 0 || chosen.includes(name));
  const field = [baseline, ...userSolvers(contenders), ...programs, ...others];
  const sampleSeconds = Math.min(SAMPLE_SECONDS, budget / field.length / (4 * ROUNDS));
  const rows: Row[] = [];
  for (const disks of sizes) {
    const deadline = now() + budget;
    const entrants = field.map((contender) => new Entrant(contender, disks, buffer));
    for (const [index, entrant] of entrants.entries()) {
      onProgress?.({
        name: field[index].name,
        disks,
        done: rows.length + index,
        total: sizes.length * field.length,
      });
      await entrant.grow();
    }
    await lengthen(entrants, sampleSeconds, deadline - 0.1 * budget);
    const times = await timeRounds(
      entrants.map((entrant) => entrant.task()),
      { sampleSeconds, deadline },
    );
    const speeds = entrants.map((entrant, index) => entrant.speedsOf(times[index]));
    rows.push(...entrants.map((entrant, index) => entrant.row(speeds[index], speeds[0])));
  }
  return rows;
}
