import { disksForLength } from "../plan/distance.js";
import type { ReadResult, Stop } from "../puzzle/listener.js";
import { numberNames } from "../puzzle/names.js";
import { isAt } from "../puzzle/position.js";
import { explainViolation, findViolation, type ViolationReason } from "../puzzle/rules.js";
import type { Position } from "../puzzle/types.js";
import { counted } from "../text/messages.js";
import { errorAt } from "./advice.js";
import { measure, UNMEASURED } from "./measure.js";
import { leftOutNote } from "./notes.js";
import type { Referee } from "./referee.js";
import { setupsOf } from "./task.js";
import type { Verdict } from "./types.js";

type Names = readonly string[] | undefined;

const NO_PUZZLE: Stop = {
  status: "unreadable",
  reason: "no-moves",
  line: null,
  message: "no moves were found, and no disk count was given",
};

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

/** A list without disk numbers that turns illegal is fitted to its length, and any list to the count above it. */
function settleDisks(referee: Referee): number {
  const { task, end, named, listed, notes } = referee;
  const disks = referee.disksInPlay();
  const isFitted = end && !("status" in end) && named === 0;
  const length = Math.max(isFitted ? listed : 0, notes.countAbove > listed ? notes.countAbove : 0);
  if (!task.infersDisks || length === 0) return disks;
  return Math.max(disks, disksForLength({ ...task.setup, to: task.goals[0] }, length));
}

/** The number of disks that the list would solve, if it is another. */
function otherDisks(referee: Referee): number | undefined {
  const { task } = referee;
  const finisher = referee.end ? referee.taller : referee;
  if (!finisher || finisher.end || task.infersDisks || typeof task.setup.from !== "number") return undefined;
  const stacks = finisher.currentStacks();
  const { largest } = stacks;
  if (largest === 0 || largest === task.setup.disks) return undefined;
  const position = stacks.position(largest);
  return task.goals.some((goal) => typeof goal === "number" && isAt(goal, position)) ? largest : undefined;
}

function statusOf({ end }: Referee, isAtGoal: boolean): Verdict["status"] {
  if (!end) return isAtGoal ? "solved" : "unfinished";
  if (!("status" in end)) return "illegal";
  // Where the start is the goal there is nothing to list.
  return isAtGoal && end.reason === "no-moves" ? "solved" : end.status;
}

function errorOf(
  referee: Referee,
  position: Position,
  names: Names,
  firstDisk: number | undefined,
): Verdict["error"] {
  const { end, legal, task } = referee;
  if (!end) return null;
  if ("status" in end) return end.status === "unfinished" ? null : errorAt(legal + 1, end);
  const { rule, pegs } = task.setup;
  const reason = findViolation(position, rule, end.from, end.to, end.disk) as ViolationReason;
  const message = explainViolation(reason, position, rule, end, names ?? numberNames(pegs, 0), firstDisk);
  return { move: legal + 1, line: end.line, reason, message };
}

function notesOf(referee: Referee, { lines, leftOut }: ReadResult, disks: number): Verdict["notes"] {
  const { end } = referee;
  const notes = referee.notes.all(referee.listed, disks);
  const other = otherDisks(referee);
  if (other)
    notes.push({
      line: lines?.[0] ?? null,
      message: `the list would solve ${counted(other, "disk")}, not ${disks}`,
    });
  if (end && "status" in end && end.status === "unfinished")
    notes.push({ line: end.line, message: end.message });
  if (leftOut?.length) notes.push(...leftOutNote(leftOut));
  return notes;
}

/** `names` are the pegs' for messages, and `assumed` is what the reader inferred. */
export function verdictOf(
  referee: Referee,
  answer: ReadResult,
  names: Names,
  assumed: Verdict["assumed"],
): Verdict {
  const { task } = referee;
  const disks = settleDisks(referee);
  const position = referee.currentStacks().position(disks);
  const hasPuzzle = !task.infersDisks || disks > 0;
  if (!hasPuzzle) referee.stop(NO_PUZZLE);
  const isAtGoal = hasPuzzle && task.goals.some((goal) => isAt(goal, position));
  const status = statusOf(referee, isAtGoal);
  const isSolved = status === "solved";
  const measures = hasPuzzle
    ? measure(referee, setupsOf(task, disks), { position, isAtGoal, isSolved })
    : UNMEASURED;
  return withToJson({
    status,
    optimal: measures.optimal,
    score: measures.score,
    moves: referee.legal,
    shortest: measures.shortest,
    remaining: measures.remaining,
    perfectMoves: measures.perfectMoves,
    error: isSolved ? null : errorOf(referee, position, names, answer.firstDisk),
    position,
    lines: answer.lines ?? null,
    assumed: task.infersDisks && hasPuzzle ? { disks, ...assumed } : assumed,
    notes: notesOf(referee, answer, disks),
  });
}
