// Solvers of the user's own: they fill our buffer, or return their moves.
import { headline } from "../src/check/report.js";
import { asLines, isTextItem } from "../src/check/text-items.js";
import { check, type MoveLike } from "../src/index.js";
import { isTyped } from "../src/puzzle/validate.js";
import { describe } from "../src/text/messages.js";
import { builtInNamed } from "./catalogue.js";
import { type Contender, type Entry, isStackOverflow, type Prefix, writing } from "./contender.js";
import type { CompareOptions, Solver } from "./types.js";
import { UNWRITTEN, WrongOutputError } from "./verify.js";

export const SOLVER_FORMS =
  "(disks, out) => void that fills out, or (disks) => moves as an array or an iterable";

const isIterable = (value: unknown): value is Iterable<unknown> => Symbol.iterator in Object(value);

function judgeable(moves: Iterable<unknown>): string | Uint8Array | MoveLike[] {
  if (typeof moves === "string" || isTyped(moves, "Uint8Array")) return moves as string | Uint8Array;
  const list = [...moves];
  return isTextItem(list[0]) ? asLines(list) : (list as MoveLike[]);
}

/** Takes `count` moves at most, since a lazy solver has done nothing until they are taken. */
function take(moves: Iterable<unknown>, count: number, kept?: unknown[]): void {
  for (const move of moves) {
    kept?.push(move);
    if (--count === 0) return;
  }
}

/** A solver cannot be stopped unless it is lazy, so any other solves the smaller tower that has the same moves. */
function enter(name: string, solver: Solver, { disks, size, out }: Prefix): Entry {
  const call = (tower: number, ...lent: Uint8Array[]): unknown => {
    try {
      return Reflect.apply(solver, undefined, [tower, ...lent]);
    } catch (cause) {
      throw isStackOverflow(cause)
        ? cause
        : new WrongOutputError(`${name} failed on ${tower} disks: ${cause}`, { cause });
    }
  };
  // A solver of one parameter may have defaults for others, which our buffer must not replace.
  const lent = solver.length === 1 ? [] : [out];
  out[0] = UNWRITTEN;
  const result = call(size, ...lent);
  if (out[0] !== UNWRITTEN || result === undefined) return writing(name, out, () => call(size, out));
  if (!isIterable(result))
    throw new WrongOutputError(
      `${name} returned ${describe(result)}. A solver is ${SOLVER_FORMS}, and is not async.`,
    );
  const isLazy = !("length" in Object(result));
  const runLazily = (kept?: unknown[]): void =>
    take(call(disks, ...lent) as Iterable<unknown>, size === disks ? out.length + 1 : out.length, kept);
  return {
    run: isLazy ? () => runLazily() : () => call(size, ...lent),
    verify() {
      const kept: unknown[] = [];
      if (isLazy) runLazily(kept);
      const verdict = check(judgeable(isLazy ? kept : result), size);
      if (!verdict.optimal) throw new WrongOutputError(`${name} is wrong: ${headline(verdict)}.`);
      return {
        delivery: typeof result === "string" ? "text" : isTyped(result, "Uint8Array") ? "bytes" : "objects",
      };
    },
  };
}

export function userSolvers(contenders: CompareOptions["contenders"] = {}): Contender[] {
  if (typeof contenders !== "object" || contenders === null || Array.isArray(contenders)) {
    throw new TypeError(
      `contenders must be solvers by name, like { mine(disks, out) {…} }, not ${describe(contenders)}.`,
    );
  }
  return Object.entries(contenders).map(([name, solver]) => {
    if (typeof solver !== "function")
      throw new TypeError(`${describe(name)} must be a function ${SOLVER_FORMS}, not ${describe(solver)}.`);
    const shown = builtInNamed(name) ? `${name} (yours)` : name;
    return {
      name: shown,
      language: "JavaScript",
      delivery: "bytes",
      kind: "yours",
      enter: (prefix) => enter(shown, solver, prefix),
    };
  });
}
