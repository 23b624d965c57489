// Names the mistake in a program, but only where its output is what that mistake would print at every size.
import { readCheckOptions } from "../check/options.js";
import { readMoves } from "../check/read-moves.js";
import type { Reading } from "../check/types.js";
import { isWrongTotal } from "../judge/notes.js";
import { isTextbook } from "../puzzle/puzzle.js";
import type { Move } from "../puzzle/types.js";
import { encodingOf } from "../read/input/encoding.js";
import type { Trial } from "./trial.js";

/** A call's source, spare and target; or which of its caller's it is given. */
type Pegs = readonly [number, number, number];

export const FIXED_CAUSE = "it ignores its input, and prints the same moves for every size";

const ROLES = ["source", "spare", "target"];
const ORDERS: readonly Pegs[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];
const FIRST_CALL = ORDERS[1];
const SECOND_CALL = ORDERS[2];
const OVERFLOW =
  /recursion (?:depth|limit)|RecursionError|call stack size|stack ?overflow|overflowed its stack|stack level too deep|SIGSEGV/i;

function* recursion(
  disk: number,
  pegs: Pegs,
  calls: readonly Pegs[] = [FIRST_CALL, SECOND_CALL],
): Generator<Move> {
  if (disk <= 0) return;
  const [first, second] = calls.map(([a, b, c]): Pegs => [pegs[a], pegs[b], pegs[c]]);
  yield* recursion(disk - 1, first, calls);
  yield { disk, from: pegs[0], to: pegs[2] };
  yield* recursion(disk - 1, second, calls);
}

interface Printed {
  readonly disks: number;
  readonly moves: Reading["moves"];
  readonly isWhole: boolean;
  /** False where part of the list could not be read. */
  readonly isRead: boolean;
}

export function printedIn({ options, output, isWhole }: Trial): Printed {
  const format = encodingOf(output, 3, options.format) === "bytes" ? "bytes" : "text";
  const { moves, error } = readMoves(output, { ...options, format });
  const isRead = !error || error.reason === "no-moves" || !isWhole;
  return { disks: options.disks ?? 0, moves: isWhole ? moves : moves.slice(0, -1), isWhole, isRead };
}

function matches({ moves, isWhole }: Printed, expected: Iterable<Move>, ignoresDisks = false): boolean {
  let index = 0;
  for (const { disk, from, to } of expected) {
    const move = moves[index++];
    if (!move) return !isWhole && index > 1;
    if (move.from !== from || move.to !== to || (!ignoresDisks && (move.disk ?? disk) !== disk)) return false;
  }
  return index === moves.length;
}

function causeInMoves(trials: readonly Trial[], all: readonly Printed[]): string | undefined {
  const { setup, goals } = readCheckOptions(trials[0].options).task;
  if (
    !isTextbook(setup) ||
    all.some(({ disks }) => disks > 1000) ||
    all.every((printed) => printed.moves.length === 0)
  )
    return undefined;
  const towards = (to: number): Pegs => [setup.from, 3 - setup.from - to, to];
  const always = (expected: (disks: number, pegs: Pegs) => Iterable<Move>, ignoresDisks?: boolean): boolean =>
    goals.some((goal) =>
      all.every((printed) =>
        matches(printed, expected(printed.disks, towards(goal as number)), ignoresDisks),
      ),
    );
  if (always(recursion)) return undefined;
  if (always(recursion, true)) return "it makes the right moves, but prints the wrong disk";
  if (always((disks, pegs) => recursion(disks + 1, pegs)))
    return "it solves one disk more than it is asked to";
  if (always((disks, pegs) => recursion(disks - 1, pegs)))
    return "it solves one disk fewer than it is asked to";
  if (always((disks, [from, via, to]) => recursion(disks, [from, to, via])))
    return "it ends on the other peg; if that will do, give --to any";
  const swaps = ORDERS.flatMap((order) => [
    [order, SECOND_CALL],
    [FIRST_CALL, order],
  ]).filter((calls) => always((disks, pegs) => recursion(disks, pegs, calls)));
  if (swaps.length !== 1) return undefined;
  const call = swaps[0][0] === FIRST_CALL ? 1 : 0;
  const inWords = ([from, , to]: Pegs): string => `from the ${ROLES[from]} to the ${ROLES[to]}`;
  return `its ${["first", "second"][call]} recursive call has its pegs swapped: it goes ${inWords(swaps[0][call])}, and should go ${inWords([FIRST_CALL, SECOND_CALL][call])}`;
}

/** The likely cause of a program's failures, from all its runs. */
export function causeOfFailure(trials: readonly Trial[]): string | undefined {
  const endings = trials.map(({ ending }) => ending);
  // Feedback names the limit, which is cause enough.
  if (endings.some(({ kind, limit }) => kind !== "done" && limit)) return undefined;
  const overflows = trials.every(
    ({ ending: { kind, cause, stderr }, verdict }) =>
      kind === "crashed" && OVERFLOW.test(stderr + cause) && verdict.status !== "solved",
  );
  // A bad pointer ends in the same signal, so that alone does not tell.
  if (overflows && endings.every(({ stderr }) => OVERFLOW.test(stderr)))
    return "it has no base case, or never reaches it";
  if (overflows)
    return "it has no base case, or else it uses a bad pointer, such as the null that malloc gives past the limit on memory";
  if (endings.every(({ kind }) => kind === "flood")) return "it never stops";
  if (endings.every(({ kind }) => kind === "timeout" || kind === "flood"))
    return "it never stops, or needs a far longer --timeout";
  const hasRightMoves = trials.every(({ verdict }) => verdict.status === "solved");
  if (
    hasRightMoves &&
    endings.every(({ exitCode }) => exitCode !== undefined) &&
    endings.some(({ kind }) => kind === "crashed")
  )
    return "its moves are right, but its exit code is not 0";
  if (endings.some(({ kind }) => kind !== "done")) return undefined;
  const hasWrongTotal = ({ verdict }: Trial): boolean => verdict.notes.some(isWrongTotal);
  if (hasRightMoves)
    return trials.some(hasWrongTotal) ? "its moves are right, but its total is wrong" : undefined;
  const printed = trials.map(printedIn);
  return printed.every(({ isRead }) => isRead) ? causeInMoves(trials, printed) : undefined;
}
