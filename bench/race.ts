import { describe, readChoice, readOptions } from "../src/puzzle/input.js";
import { arenaFor, builtIns, type Contender, writer } from "./roster.js";
import type { CompareOptions, Row } from "./types.js";
import { WrongOutputError } from "./verify.js";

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

function guests(contenders: CompareOptions["contenders"] = {}, taken: readonly string[]): Contender[] {
  if (typeof contenders !== "object" || contenders === null || Array.isArray(contenders)) {
    throw new TypeError(
      `contenders must be solvers by name, like { mine(disks, out) {…} }, not ${describe(contenders)}.`,
    );
  }
  return Object.entries(contenders).map(([given, solver]) => {
    if (typeof solver !== "function")
      throw new TypeError(`${describe(given)} must be a function (disks, out), not ${describe(solver)}.`);
    const name = taken.includes(given) ? `${given} (yours)` : given;
    return writer(name, "JavaScript", ({ disks, out }) => {
      try {
        solver(disks, out);
      } catch (cause) {
        throw new WrongOutputError(`${name} failed on ${disks} disks: ${cause}`, { cause });
      }
    });
  });
}

/** `extras` are contenders that only some runtimes have. */
export async function race(options: CompareOptions, extras: readonly Contender[] = []): Promise<Row[]> {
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
  const field = [baseline, ...guests(contenders, names), ...others];
  const rows: Row[] = [];
  for (const disks of sizes) {
    const arena = arenaFor(disks);
    let recursionSpeed = 0;
    for (const { name, language, delivery, race } of field) {
      onProgress?.({ name, disks, done: rows.length, total: sizes.length * field.length });
      const { seconds, marginOfError, moves } = await race(arena);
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
      });
    }
  }
  return rows;
}
