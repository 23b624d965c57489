import { counted, grouped } from "../puzzle/input.js";
import { showPosition } from "../puzzle/position.js";
import { onward } from "../solution/onward.js";
import { moveAt } from "../solution/stretch.js";
import type { Replay } from "./replay.js";
import type { Verdict } from "./types.js";
import { setupOf, withinLimits } from "./verdict.js";

export function headline({ status, error, moves, optimal, shortest }: Verdict, isCut: boolean): string {
  if (error) {
    return status === "illegal"
      ? `move ${error.move} is illegal: ${error.message}`
      : `unreadable: ${error.message}`;
  }
  const made = counted(moves, "move");
  if (status === "unfinished")
    return `unfinished: ${isCut ? "cut off" : "stops"} after ${counted(moves, "legal move")}`;
  if (optimal) return `solved in ${made}, the fewest possible`;
  if (optimal === null) return `solved in ${made}; no shorter way is known`;
  return `solved in ${made}; ${shortest === null ? "a shorter way is known" : `the fewest possible is ${grouped(shortest)}`}`;
}

function advice({ perfectMoves, remaining, position, optimal }: Verdict, replay: Replay): string {
  const sentences: string[] = [];
  if (perfectMoves && !optimal) {
    sentences.push(
      perfectMoves === 1
        ? "The first move was perfect."
        : `The first ${grouped(perfectMoves)} moves were perfect.`,
    );
  }
  const way = remaining ? withinLimits(() => onward(setupOf(replay), position)) : undefined;
  if (way) {
    const { disk, from, to } = moveAt(way, 0n);
    const move = `disk ${disk - 1 + replay.firstDisk} from ${replay.names[from]} to ${replay.names[to]}`;
    sentences.push(`From here the best move is ${move}, with ${grouped(way.count)} to go.`);
  }
  return sentences.join(" ");
}

/** A verdict in words: a headline, then the details. `askFor` says how to make another peg the goal. */
export function report(verdict: Verdict, replay: Replay, askFor: (peg: number) => string): string[] {
  const { status, position, assumed, moves } = verdict;
  const lines = [headline(verdict, replay.cut)];
  if (status !== "solved" && (status !== "unreadable" || moves > 0)) {
    lines.push(showPosition(position.map((stack) => stack.map((disk) => disk - 1 + replay.firstDisk))));
  }
  if (status !== "unreadable") lines.push(advice(verdict, replay));
  const { from, to, disks } = setupOf(replay);
  const tower = position.findIndex((stack) => stack.length === disks);
  if (status === "unfinished" && moves > 0 && tower >= 0 && tower !== to && tower !== from) {
    lines.push(
      `The tower is whole on peg ${replay.names[tower]}, which is not the goal. If it should be, ${askFor(tower)}.`,
    );
  }
  const guesses = [
    assumed.disks !== undefined && counted(assumed.disks, "disk"),
    assumed.names && `pegs ${assumed.names.join(", ")}`,
    assumed.firstDisk === 0 && "disks from 0",
  ].filter(Boolean);
  const [first, last] = verdict.lines ?? [];
  const source =
    first === undefined ? "" : first === last ? `Judged line ${first}` : `Judged lines ${first} to ${last}`;
  const notes = [
    source,
    guesses.length > 0 && `${source ? "assuming" : "Assuming"} ${guesses.join(" and ")}`,
  ].filter(Boolean);
  if (notes.length > 0) lines.push(`${notes.join(", ")}.`);
  return lines.filter(Boolean);
}
