import { playList } from "../check/check.js";
import { headline } from "../check/report.js";
import { readTask } from "../check/task.js";
import { verdictOf } from "../check/verdict.js";
import type { MoveLike, Puzzle } from "../index.js";
import { clamp, grouped } from "../puzzle/input.js";
import { copyPosition, shiftDisk } from "../puzzle/position.js";
import { moveOf } from "../solution/moves.js";
import type { Mark, Timeline } from "./timeline.js";

/** Somebody's list, as far as it is legal. */
export function playBack(
  moves: string | Uint8Array | Iterable<MoveLike>,
  puzzle: Puzzle,
  names: readonly string[] | undefined,
): Timeline {
  const outcome = playList(moves, { ...readTask({ ...puzzle, names }), keepsMoves: true });
  const { replay } = outcome;
  const verdict = verdictOf(outcome);
  const words = headline(verdict, replay.cut);
  const summary = `${words[0].toUpperCase()}${words.slice(1)}.`;
  const { perfectMoves, status } = verdict;
  const codes = replay.kept;
  const position = copyPosition(verdict.position);
  let index = verdict.moves;
  const count = BigInt(index);
  const marks: Mark[] = [];
  if (perfectMoves !== null && perfectMoves < count) {
    const label = `Move ${grouped(perfectMoves + 1)} leaves the shortest way.`;
    marks.push({ at: BigInt(perfectMoves), kind: "detour", label });
  }
  if (status !== "solved") marks.push({ at: count, kind: "mistake", label: summary });
  return {
    names: replay.names,
    count,
    marks,
    opensAt: verdict.error ? count : (marks[0]?.at ?? 0n),
    seek(target) {
      const made = clamp(target, count);
      const end = Number(made);
      while (index < end) shiftDisk(position, (codes[index] >> 4) & 15, codes[index++] & 15);
      while (index > end) shiftDisk(position, codes[--index] & 15, (codes[index] >> 4) & 15);
      const isAtEnd = made === count;
      return {
        made,
        position: copyPosition(position),
        last: made ? moveOf(codes[index - 1]) : undefined,
        isAtEnd,
        isSolved: isAtEnd && status === "solved",
        remark: marks.find(({ at }) => at === made)?.label ?? (isAtEnd ? summary : ""),
      };
    },
  };
}
