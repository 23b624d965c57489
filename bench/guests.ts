// Solvers of the user's own: they fill our buffer, or return their moves.
import { headline } from "../src/check/report.js";
import { asLines, isSpelt } from "../src/check/spelt.js";
import { check, type MoveLike } from "../src/index.js";
import { describe } from "../src/puzzle/messages.js";
import { isTyped } from "../src/puzzle/validate.js";
import { measure } from "./measure.js";
import { type Contender, writer } from "./roster.js";
import type { CompareOptions, Solver } from "./types.js";
import { UNWRITTEN, WrongOutputError } from "./verify.js";

export const SOLVER_FORMS =
  "(disks, out) => void that fills out, or (disks) => moves as an array or an iterable";

const isIterable = (value: unknown): value is Iterable<unknown> => Symbol.iterator in Object(value);

function judgeable(moves: Iterable<unknown>): string | Uint8Array | MoveLike[] {
  if (typeof moves === "string" || isTyped(moves, "Uint8Array")) return moves as string | Uint8Array;
  const list = [...moves];
  return isSpelt(list[0]) ? asLines(list) : (list as MoveLike[]);
}

function guest(name: string, solver: Solver): Contender {
  const call = (disks: number, ...out: Uint8Array[]): unknown => {
    try {
      return Reflect.apply(solver, undefined, [disks, ...out]);
    } catch (cause) {
      throw new WrongOutputError(`${name} failed on ${disks} disks: ${cause}`, { cause });
    }
  };
  const writing = writer(name, "JavaScript", ({ disks, out }) => call(disks, out));
  return {
    ...writing,
    async race(arena) {
      const { disks, out } = arena;
      // A solver of one parameter may have defaults for others, which our buffer must not replace.
      const lent = solver.length === 1 ? [] : [out];
      out[0] = UNWRITTEN;
      const result = call(disks, ...lent);
      if (out[0] !== UNWRITTEN || result === undefined) return writing.race(arena);
      if (!isIterable(result))
        throw new WrongOutputError(
          `${name} returned ${describe(result)}. A solver is ${SOLVER_FORMS}, and is not async.`,
        );
      const verdict = check(judgeable(result), disks);
      if (!verdict.optimal) throw new WrongOutputError(`${name} is wrong: ${headline(verdict)}.`);
      // A lazy solver has done nothing until its moves are taken.
      const isLazy = !("length" in Object(result));
      const timing = await measure(() => {
        const moves = call(disks, ...lent) as Iterable<unknown>;
        if (isLazy) for (const _ of moves);
      });
      return {
        ...timing,
        moves: out.length,
        delivery: typeof result === "string" ? "text" : isTyped(result, "Uint8Array") ? "bytes" : "objects",
      };
    },
  };
}

export function guests(
  contenders: CompareOptions["contenders"] = {},
  taken: readonly string[] = [],
): Contender[] {
  if (typeof contenders !== "object" || contenders === null || Array.isArray(contenders)) {
    throw new TypeError(
      `contenders must be solvers by name, like { mine(disks, out) {…} }, not ${describe(contenders)}.`,
    );
  }
  return Object.entries(contenders).map(([name, solver]) => {
    if (typeof solver !== "function")
      throw new TypeError(`${describe(name)} must be a function ${SOLVER_FORMS}, not ${describe(solver)}.`);
    return guest(taken.includes(name) ? `${name} (yours)` : name, solver);
  });
}
