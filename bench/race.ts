// Runs the race: for each size, it finds how much each contender can do within the budget, and then times them all.

import { MAX_DISKS } from "../src/puzzle/position.js";
import { readInteger, readOptions } from "../src/puzzle/validate.js";
import { solve } from "../src/solution/solution.js";
import { describe } from "../src/text/messages.js";
import { builtInNamed, FILL } from "./catalogue.js";
import { advantage } from "./comparison.js";
import { allocate, type Contender } from "./contender.js";
import { Entrant, type Shared } from "./entrant.js";
import { timeFirstCall } from "./first-call.js";
import { type Extras, lineupOf } from "./lineup.js";
import { clockStep, LEAST_ROUNDS, now, ROUNDS, SAMPLE_SECONDS, timeRounds } from "./measure.js";
import type { CompareOptions, Row } from "./types.js";

const OPTIONS = ["disks", "budget", "contenders", "only", "onProgress"];
const SECONDS_A_SIZE = 30;
const SECONDS_IN_ALL = 90;
const MOST_BUFFERED_DISKS = 30;
// A shorter sample measures the timer, and one of fewer steps the clock.
const SHORTEST_SAMPLE = 0.001;
const STEPS_A_SAMPLE = 12;
const STEPS_A_FIRST_CALL = 4;
// With fewer moves, a call to `fill` costs more than the filling.
const LEAST_FILLED = 1 << 12;
// A longer sweep takes first calls only while its budget lasts.
const FEW_SIZES = 3;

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

function sampleSecondsFor(budget: number, contenders: number, step: number): number {
  const needed = Math.ceil(STEPS_A_SAMPLE * step * contenders * 2 * LEAST_ROUNDS);
  if (step > SHORTEST_SAMPLE && needed > budget)
    throw new RangeError(
      `The clock here moves in steps of ${Math.round(1000 * step)} ms, so this race needs a budget of ${needed} seconds.`,
    );
  const affordable = Math.min(SAMPLE_SECONDS, budget / contenders / (4 * ROUNDS));
  return Math.max(affordable, SHORTEST_SAMPLE, STEPS_A_SAMPLE * step);
}

/** Gives the quickest contender a longer prefix, again and again, while all the rounds would still end in time. */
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

async function timeAll(
  entrants: readonly Entrant[],
  sampleSeconds: number,
  deadline: number,
): Promise<Row[]> {
  const times = await timeRounds(
    entrants.map((entrant) => entrant.task()),
    { sampleSeconds, deadline },
  );
  const speeds = entrants.map((entrant, index) => entrant.speedsOf(times[index]));
  const rows = entrants.map((entrant, index) => entrant.row(speeds[index], speeds[0]));
  const fill = rows.find(({ name }) => name === FILL);
  const beatsFill = (row: Row): boolean =>
    fill !== undefined &&
    row.kind === "yours" &&
    row.moves >= LEAST_FILLED &&
    (advantage(row, fill, 0) ?? 0) > 1;
  return rows.map((row) => (beatsFill(row) ? { ...row, beatsFill: true } : row));
}

async function firstCallOf(row: Row, { resolve }: Extras, leastSeconds: number): Promise<number | null> {
  const builtIn = builtInNamed(row.name);
  if (!builtIn || builtIn.native || row.moves !== 2 ** row.disks - 1) return null;
  // Each round of the threads is a first call already.
  return builtIn.enter ? timeFirstCall(builtIn, row.disks, resolve, leastSeconds) : row.seconds;
}

export async function race(options: CompareOptions, extras: Extras = {}): Promise<Row[]> {
  const { onProgress } = readOptions("the options", options, OPTIONS);
  const sizes = readSizes(options.disks);
  const budget = readBudget(options.budget ?? Math.min(SECONDS_A_SIZE, SECONDS_IN_ALL / sizes.length));
  const { shown, hidden } = lineupOf(options, extras);
  const affordableDisks = Math.floor(Math.log2((extras.freeBytes ?? Infinity) / 2));
  const bufferedDisks = Math.min(Math.max(...sizes), MOST_BUFFERED_DISKS, affordableDisks);
  const shared: Shared = { solve, ...allocate(2 ** bufferedDisks, true) };
  const step = clockStep();
  const sampleSeconds = sampleSecondsFor(budget, shown.length + hidden.length, step);

  const rows: Row[] = [];
  for (const [sizeIndex, disks] of sizes.entries()) {
    const started = now();
    const takesPart = ({ leastWholeDisks }: Contender): boolean =>
      leastWholeDisks === undefined || (disks >= leastWholeDisks && disks <= bufferedDisks);
    const field = [...shown, ...hidden].filter(takesPart);
    const entrants = field.map((contender) => new Entrant(contender, disks, shared));
    for (const [index, { name }] of field.entries()) {
      onProgress?.({
        name,
        disks,
        done: sizeIndex * field.length + index,
        total: sizes.length * field.length,
      });
      await entrants[index].start();
    }
    // Threads cannot solve less to fit the budget, and must not take it from the others.
    const unbudgeted = entrants.filter((_, index) => field[index].leastWholeDisks !== undefined);
    const deadline =
      started + budget + (ROUNDS + 2) * unbudgeted.reduce((sum, { seconds }) => sum + seconds, 0);
    await lengthen(entrants, sampleSeconds, deadline - 0.1 * budget);
    const timed = await timeAll(entrants, sampleSeconds, deadline);
    for (const row of timed.slice(0, field.length - hidden.length)) {
      const hasTime = sizes.length <= FEW_SIZES || now() < deadline;
      rows.push({
        ...row,
        firstCallSeconds: hasTime ? await firstCallOf(row, extras, STEPS_A_FIRST_CALL * step) : null,
      });
    }
  }
  return rows;
}
