import { disksForLength, nearest, provenCount, remainingFrom } from "../plan/distance.js";
import { isInReach } from "../plan/planner.js";
import type { ReadResult } from "../puzzle/listener.js";
import { counted } from "../puzzle/messages.js";
import { numberNames } from "../puzzle/names.js";
import { isAt } from "../puzzle/position.js";
import { explainViolation, findViolation, type ViolationReason } from "../puzzle/rules.js";
import type { Position } from "../puzzle/types.js";
import { errorAt } from "./advice.js";
import { leftOutNote } from "./notes.js";
import type { Referee } from "./referee.js";
import { setupsOf } from "./task.js";
import type { Verdict } from "./types.js";

function toJSON(this: Verdict): object {
  return {
    ...this,
    shortest: this.shortest?.toString() ?? null,
    remaining: this.remaining?.toString() ?? null,
  };
}

/** Lets `JSON.stringify` write a verdict's bigints. */
export function withToJson(verdict: Verdict): Verdict {
  return Object.defineProperty(verdict, "toJSON", { value: toJSON });
}

/** For input that never got as far as a puzzle and a list. */
export function noVerdict(message: string): Verdict {
  return withToJson({
    status: "unreadable",
    optimal: false,
    score: 0,
    moves: 0,
    shortest: null,
    remaining: null,
    perfectMoves: null,
    error: { move: null, line: null, reason: "malformed", message },
    position: [],
    lines: null,
    assumed: {},
    notes: [],
  });
}

/** A list without disk numbers that turns illegal is fitted to its length, and any list to the count that opens it. */
function settleDisks({ task, end, named, listed, disks, notes }: Referee): number {
  const isFitted = end && !("status" in end) && named === 0;
  const length = Math.max(isFitted ? listed : 0, notes.openingCount > listed ? notes.openingCount : 0);
  if (!task.infersDisks || length === 0) return disks;
  return Math.max(disks, disksForLength({ ...task.setup, to: task.goals[0] }, length));
}

/** The number of disks that the list would solve, if it is another. */
function otherDisks({ task, end, taller, stacks }: Referee): number | undefined {
  const played = end ? taller && !taller.end && taller.stacks : stacks;
  if (!played || task.infersDisks || typeof task.setup.from !== "number") return undefined;
  const { largest } = played;
  const position = played.position(largest);
  const solves = task.goals.some((goal) => typeof goal === "number" && isAt(goal, position));
  return solves && largest > 0 && largest !== task.setup.disks ? largest : undefined;
}

function errorOf(referee: Referee, { names, firstDisk }: ReadResult, position: Position): Verdict["error"] {
  const { end, legal, task } = referee;
  if (!end) return null;
  if ("status" in end) return end.status === "unfinished" ? null : errorAt(legal + 1, end);
  const { rule, pegs } = task.setup;
  const reason = findViolation(position, rule, end.from, end.to, end.disk) as ViolationReason;
  const message = explainViolation(reason, position, rule, end, names ?? numberNames(pegs, 0), firstDisk);
  return { move: legal + 1, line: end.line, reason, message };
}

/** `assumed` is what the reader inferred. */
export function verdictOf(referee: Referee, answer: ReadResult, assumed: Verdict["assumed"]): Verdict {
  const { lines = null } = answer;
  const { legal: moves, task } = referee;
  const disks = settleDisks(referee);
  const setups = setupsOf(task, disks);
  const position = referee.stacks.position(disks);
  // With no disk count and no disk seen there is no puzzle to measure against.
  const isPuzzle = !task.infersDisks || disks > 0;
  if (!isPuzzle)
    referee.stop({
      status: "unreadable",
      reason: "no-moves",
      line: null,
      message: "no moves were found, and no disk count was given",
    });
  const { end } = referee;
  const atGoal = isPuzzle && task.goals.some((goal) => isAt(goal, position));
  // Where the start is the goal there is nothing to list.
  const isExcused = atGoal && end && "reason" in end && end.reason === "no-moves";
  let status: Verdict["status"] = atGoal ? "solved" : "unfinished";
  if (end && !isExcused) status = "status" in end ? end.status : "illegal";

  const best = isPuzzle ? nearest(setups) : undefined;
  const shortest = provenCount(best);
  let optimal: boolean | null = false;
  if (status === "solved" && (!best || moves <= best.count)) optimal = shortest === null ? null : true;
  const remaining = atGoal ? 0n : isPuzzle ? remainingFrom(setups, position) : null;
  let perfectMoves: number | null = null;
  if (shortest !== null && remaining !== null && BigInt(moves) + remaining === shortest) perfectMoves = moves;
  else if (shortest !== null && setups.every(isInReach)) perfectMoves = referee.opening.perfectMoves(setups);

  const notes = referee.notes.all(referee.listed, disks);
  const other = otherDisks(referee);
  if (other)
    notes.push({
      line: lines?.[0] ?? null,
      message: `the list would solve ${counted(other, "disk")}, not ${disks}`,
    });
  if (end && "status" in end && end.status === "unfinished")
    notes.push({ line: end.line, message: end.message });
  notes.push(...leftOutNote(answer.leftOut ?? []));
  return withToJson({
    status,
    optimal,
    score: status !== "solved" ? 0 : best && moves > best.count ? Number(best.count) / moves : 1,
    moves,
    shortest,
    remaining,
    perfectMoves,
    error: isExcused ? null : errorOf(referee, answer, position),
    position,
    lines,
    assumed: task.infersDisks && isPuzzle ? { disks, ...assumed } : assumed,
    notes,
  });
}
