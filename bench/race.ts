// Runs the race: for each size, it finds how much each contender can do within the budget, and then times them all.
import { describe } from "../src/puzzle/messages.js";
import { MAX_DISKS } from "../src/puzzle/position.js";
import { readChoice, readInteger, readOptions } from "../src/puzzle/validate.js";
import { advantage } from "./answer.js";
import { BUILT_INS, FILL, isBuiltIn } from "./catalogue.js";
import { allocate, type Contender } from "./contender.js";
import { Entrant } from "./entrant.js";
import { timeFirstCall } from "./first-call.js";
import { clockStep, LEAST_ROUNDS, now, ROUNDS, SAMPLE_SECONDS, timeRounds } from "./measure.js";
import type { CompareOptions, Row } from "./types.js";
import { userSolvers } from "./user-solvers.js";

const SECONDS_A_SIZE = 30;
const SECONDS_IN_ALL = 90;
const MAX_BYTES = 1e9;
// A shorter sample measures the timer, and one of fewer steps the clock.
const [SHORTEST_SAMPLE, STEPS_A_SAMPLE] = [0.001, 12];
// With fewer moves, a call to `fill` costs more than the filling.
const LEAST_FILLED = 1 << 12;
// A longer sweep takes first calls only while its budget lasts.
const FEW_SIZES = 3;

/** What only the command line adds to a race. */
export interface Extras {
  /** Enters a contender in C. */
  readonly native?: Contender["enter"];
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
  const { native, programs = [], freeBytes = Infinity } = extras;
  const known = ["disks", "budget", "contenders", "only", "onProgress"];
  const { disks, budget: given, contenders, only, onProgress } = readOptions("the options", options, known);
  const sizes = readSizes(disks);
  const budget = readBudget(given ?? Math.min(SECONDS_A_SIZE, SECONDS_IN_ALL / sizes.length));
  const largest = Math.min(Math.max(...sizes), Math.floor(Math.log2(Math.min(MAX_BYTES, freeBytes / 2))));
  const buffer = allocate(2 ** largest);
  const all = BUILT_INS.flatMap(({ enter = native, ...builtIn }) => (enter ? { ...builtIn, enter } : []));
  const names = all.map(({ name }) => name);
  if (only !== undefined && !Array.isArray(only))
    throw new TypeError(`only must be a list of names, not ${describe(only)}.`);
  const chosen = only?.map((name) => readChoice("only", name, names)) ?? names;
  const [baseline, ...others] = all.filter(({ name }, index) => index === 0 || chosen.includes(name));
  const shown = [baseline, ...userSolvers(contenders), ...programs, ...others];
  // Only beside `fill` can a solver that skips its work be told from a fast one.
  const field =
    contenders && Object.keys(contenders).length > 0 ? [...new Set([...shown, ...all.slice(-1)])] : shown;
  const step = clockStep();
  const sampleSeconds = Math.max(
    Math.min(SAMPLE_SECONDS, budget / field.length / (4 * ROUNDS)),
    SHORTEST_SAMPLE,
    STEPS_A_SAMPLE * step,
  );
  const needed = Math.ceil(STEPS_A_SAMPLE * step * field.length * 2 * LEAST_ROUNDS);
  if (step > SHORTEST_SAMPLE && needed > budget)
    throw new RangeError(
      `The clock here moves in steps of ${Math.round(1000 * step)} ms, so this race needs a budget of ${needed} seconds.`,
    );
  const rows: Row[] = [];
  for (const disks of sizes) {
    const deadline = now() + budget;
    const entrants = field.map((contender) => new Entrant(contender, disks, buffer));
    for (const [index, entrant] of entrants.entries()) {
      onProgress?.({
        name: field[index].name,
        disks,
        done: sizes.indexOf(disks) * field.length + index,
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
    const timed = entrants.map((entrant, index) => entrant.row(speeds[index], speeds[0]));
    const fill = timed.find(({ name }) => name === FILL);
    for (const row of timed.slice(0, shown.length)) {
      const isWhole = isBuiltIn(row.name) && row.language !== "C" && row.moves === 2 ** disks - 1;
      const hasTime = sizes.length <= FEW_SIZES || now() < deadline;
      const beatsFill =
        fill && row.kind === "yours" && row.moves >= LEAST_FILLED && (advantage(row, fill, 0) ?? 0) > 1;
      const firstCallSeconds = isWhole && hasTime ? await timeFirstCall(row.name, disks, 4 * step) : null;
      rows.push({ ...row, firstCallSeconds, ...(beatsFill && { beatsFill }) });
    }
  }
  return rows;
}
