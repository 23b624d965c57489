import { describe } from "../src/puzzle/messages.js";
import { readChoice, readOptions } from "../src/puzzle/validate.js";
import { guests } from "./guests.js";
import { arenaFor, builtIns, type Contender } from "./roster.js";
import type { CompareOptions, Row } from "./types.js";

export const MOST_DISKS = 30;

function readSizes(disks: CompareOptions["disks"]): number[] {
  const sizes = [disks].flat();
  for (const size of sizes.length > 0 ? sizes : [undefined]) {
    if (typeof size !== "number")
      throw new TypeError(`disks must be a number or a list of them, not ${describe(size)}.`);
    if (size > MOST_DISKS) {
      throw new RangeError(
        `${size} disks need over 4 GB of memory, and recursion would take many minutes. Use ${MOST_DISKS} disks at most.`,
      );
    }
    if (!Number.isInteger(size) || size < 1)
      throw new RangeError(`disks must be a whole number from 1 to ${MOST_DISKS}, not ${size}.`);
  }
  return sizes;
}

/** `extras` are contenders that only some runtimes have. `programs` run whatever `only` says. */
export async function race(
  options: CompareOptions,
  extras: readonly Contender[] = [],
  programs: readonly Contender[] = [],
): Promise<Row[]> {
  const { disks, contenders, only, onProgress } = readOptions("the options", options, [
    "disks",
    "contenders",
    "only",
    "onProgress",
  ]);
  const sizes = readSizes(disks);
  const all = [...builtIns(), ...extras];
  const names = all.map(({ name }) => name);
  if (only !== undefined && !Array.isArray(only))
    throw new TypeError(`only must be a list of names, not ${describe(only)}.`);
  const chosen = only?.map((name) => readChoice("only", name, names)) ?? names;
  const [baseline, ...others] = all.filter(({ name }, index) => index === 0 || chosen.includes(name));
  // Guests go early, so that a wrong one is reported without a wait.
  const field = [baseline, ...guests(contenders, names), ...programs, ...others];
  const rows: Row[] = [];
  for (const disks of sizes) {
    const arena = arenaFor(disks);
    let recursionSpeed = 0;
    for (const { name, language, delivery: usual, race, isWanted } of field) {
      if (isWanted?.() === false) continue;
      onProgress?.({ name, disks, done: rows.length, total: sizes.length * field.length });
      const { seconds, marginOfError, moves, delivery = usual, startUp } = await race(arena);
      const movesPerSecond = moves / seconds;
      recursionSpeed ||= movesPerSecond;
      rows.push({
        name,
        language,
        delivery,
        disks,
        moves,
        movesPerSecond,
        marginOfError,
        ratio: movesPerSecond / recursionSpeed,
        ...(startUp && { startUp }),
      });
    }
  }
  return rows;
}
