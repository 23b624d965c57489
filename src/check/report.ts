// A verdict in words. It needs only the verdict and the options that it was reached with.

import { setupsOf, type Task } from "../judge/task.js";
import type { Verdict } from "../judge/types.js";
import { nearest } from "../plan/distance.js";
import { numberNames } from "../puzzle/names.js";
import { showPosition } from "../puzzle/position.js";
import type { Position } from "../puzzle/types.js";
import { moveAt } from "../solution/moves.js";
import { counted, grouped } from "../text/messages.js";
import { readCheckOptions } from "./options.js";
import type { CheckOptions } from "./types.js";

function outcome({ status, error, moves, optimal, shortest }: Verdict): string {
  if (error)
    return status === "illegal"
      ? `move ${error.move} is illegal: ${error.message}`
      : `unreadable: ${error.message}`;
  const made = counted(moves, "move");
  if (status === "unfinished") return `unfinished: stops after ${counted(moves, "legal move")}`;
  if (optimal) return `solved in ${made}, the fewest possible`;
  if (optimal === null) return `solved in ${made}; no shorter way is known`;
  return `solved in ${made}; ${shortest === null ? "a shorter way is known" : `the fewest possible is ${grouped(shortest)}`}`;
}

export function headline(verdict: Verdict): string {
  const { disks } = verdict.assumed;
  return (
    outcome(verdict) +
    (disks === undefined || verdict.status === "unreadable" ? "" : ` (assuming ${counted(disks, "disk")})`)
  );
}

/** Says so if lists that are judged together had different numbers of disks inferred for them. */
export function mixedSizes(lists: readonly { name: string; verdict: Verdict }[]): string | undefined {
  const sized = lists.flatMap(({ name, verdict: { status, assumed } }) =>
    status === "unreadable" || assumed.disks === undefined ? [] : [{ name, disks: assumed.disks }],
  );
  const other = sized.find(({ disks }) => disks !== sized[0].disks);
  return (
    other &&
    `The files differ in size: ${sized[0].name} has ${counted(sized[0].disks, "disk")}, and ${other.name} has ${other.disks}.`
  );
}

function source({ lines, assumed }: Verdict): string {
  const [first, last] = lines ?? [];
  if (first === undefined) return "";
  const guesses = [
    assumed.names && `pegs ${assumed.names.join(", ")}`,
    assumed.firstDisk === 0 && "disks from 0",
  ].filter(Boolean);
  const read = assumed.pattern === undefined ? "" : ` as "${assumed.pattern}"`;
  return `Judged ${first === last ? `line ${first}` : `lines ${first} to ${last}`}${read}${guesses.length > 0 ? `, assuming ${guesses.join(" and ")}` : ""}.`;
}

/** The pegs and disks in the words of whoever wrote the list. */
interface Wording {
  readonly names: readonly string[];
  diskNumber(disk: number): number;
}

function perfectStart({ perfectMoves, optimal }: Verdict): string {
  if (!perfectMoves || optimal) return "";
  return perfectMoves === 1
    ? "The first move was perfect."
    : `The first ${grouped(perfectMoves)} moves were perfect.`;
}

function bestMove({ position, remaining }: Verdict, task: Task, { names, diskNumber }: Wording): string {
  const way = remaining ? nearest(setupsOf(task, position.flat().length), position) : undefined;
  if (!way) return "";
  const { disk, from, to } = moveAt(way, 0n);
  return `From here the best move is disk ${diskNumber(disk)} from ${names[from]} to ${names[to]}, with ${grouped(way.count)} to go.`;
}

function earlierDetour({ status, perfectMoves, moves }: Verdict): string {
  const hasStrayed = status === "illegal" && perfectMoves !== null && perfectMoves < moves;
  return hasStrayed
    ? `Before that, move ${grouped(perfectMoves + 1)} was legal but left the shortest way.`
    : "";
}

/** The peg, neither the start nor the goal, on which an unfinished list leaves the whole tower. */
function wrongPeg({ status, moves, position, remaining }: Verdict, { setup }: Task): number | undefined {
  const disks = position.flat().length;
  const peg = position.findIndex((stack) => stack.length === disks);
  const isUnfinished = status === "unfinished" && moves > 0 && remaining !== 0n;
  return isUnfinished && peg >= 0 && peg !== setup.from ? peg : undefined;
}

/** A headline, then the details. `anyPeg` says how to accept a tower on any peg. */
export function report(
  verdict: Verdict,
  options: CheckOptions,
  anyPeg: (peg: number) => string,
  showPegs: (position: Position, names: readonly string[]) => string = showPosition,
): string[] {
  const { status, position, assumed, moves, notes } = verdict;
  const { task } = readCheckOptions(options);
  const names = assumed.names ?? options.names ?? numberNames(position.length, 0);
  const diskNumber = (disk: number): number => disk - 1 + (assumed.firstDisk ?? 1);
  const lines = [headline(verdict)];
  if (status !== "solved" && (status !== "unreadable" || moves > 0)) {
    const numbered = position.map((stack) => stack.map(diskNumber));
    lines.push(showPegs(numbered, names));
  }
  if (status !== "unreadable")
    lines.push(`${perfectStart(verdict)} ${bestMove(verdict, task, { names, diskNumber })}`.trim());
  lines.push(earlierDetour(verdict));
  const peg = wrongPeg(verdict, task);
  if (peg !== undefined)
    lines.push(
      `The tower is whole on peg ${names[peg]}, which is not the goal. If that will do, ${anyPeg(peg)}.`,
    );
  for (const { line, message } of notes)
    lines.push(`Note${line === null ? "" : ` on line ${line}`}: ${message}.`);
  return [...lines, source(verdict)].filter(Boolean);
}
