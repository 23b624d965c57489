import {
  Doubt,
  Flaw,
  type Form,
  hasNumber,
  isWritten,
  type Line,
  Role,
  type Written,
} from "../line/types.js";
import type { Task } from "../task.js";
import { emptyGap, widen } from "./gap.js";
import { type MoveList, openList, type Placed } from "./list.js";
import { contribution, isHeading, Place, resembles } from "./suspect.js";

const ANNOUNCES = /answer|final|(?<!this )solution|correct(?:ed)?\b/i;
const ILLUSTRATES =
  /verif|check|example|first (?:few|\d+|\w+ moves)|last (?:few|\d+)|pattern|explan|notice|key (?:move|step)/i;

/** Whether a list was introduced as the answer, or as a mere illustration. */
export type Billing = "answer" | "illustration" | undefined;

/** Gathers lines of one kind into lists, and keeps the best. */
export interface Lane {
  /** The list that the very last line went into. */
  running(): MoveList | undefined;
  /** A line of another kind is only a gap. */
  add(placed: Placed, isOwn: boolean): void;
  end(): { list?: MoveList; rank: number };
}

/** Within an answer tag, prose does not part two lists. A list that ranks 0 is never kept. */
export function openLane(
  task: Task,
  isAnswer: boolean,
  rankOf: (list: MoveList, billing: Billing) => number,
): Lane {
  let current: MoveList | undefined;
  let billing: Billing;
  let gap = emptyGap();
  let answerForm: Form | undefined;
  let best: ReturnType<Lane["end"]> = { rank: 0 };

  function admit(list: MoveList, place: Place): void {
    for (const suspect of gap.suspects) {
      for (const entry of contribution(suspect, list, place)) list.add(entry, suspect);
    }
  }

  function continues(list: MoveList, line: Line, move: Written): boolean {
    const { firstMove, firstLine, lastStep } = list;
    const step = list.stepOf(move);
    const isSameForm = move.form === firstMove.form;
    if (isSameForm && lastStep !== undefined && step === lastStep + 1) return true;
    if (line.opens || gap.opens) return false;
    if (line.doubt === Doubt.Guessed && !resembles(line, firstLine)) return false;
    // "From: A, To: C" above moves that name their disks is a title.
    const isTitle = list.length === 1 && !firstMove.cells && !hasNumber(firstMove) && hasNumber(move);
    if (isTitle && line.skeleton.split(" ")[0] !== firstLine.skeleton.split(" ")[0]) return false;
    if (gap.lines === 0) return true;
    if (!isSameForm && (gap.hasBlank || gap.hasProse)) return false;
    if (isAnswer) return true;
    const isSubgoal = gap.heading?.role === Role.Subgoal;
    if (gap.restarts) return false;
    if (step !== undefined && step <= 1 && (lastStep !== step || gap.hasProse)) return isSubgoal;
    if (!gap.hasProse || list.isCut || isSubgoal) return true;
    // A broken move in a list is no reason to begin another.
    if (
      gap.suspects.length > 0 &&
      gap.suspects.every((suspect) => contribution(suspect, list, Place.Within).length > 0)
    )
      return true;
    return !gap.hasBlank && gap.heading !== undefined && !isHeading(gap.heading);
  }

  function close(): typeof best {
    const list = current;
    if (!list) return best;
    admit(list, Place.After);
    // Once the answer stands, a list in another form is its explanation, unless it too is called the answer.
    if (answerForm && answerForm !== list.firstMove.form) billing ??= "illustration";
    if (billing === "answer" && list.length > 1) answerForm = list.firstMove.form;
    // Whatever it is called, a list that is about as long as the one before is a new attempt.
    if (billing === "illustration" && best.list && 2 * list.length > best.list.length) billing = undefined;
    const rank = rankOf(list, billing);
    if (rank > best.rank || (rank > 0 && rank === best.rank && task.list === "last")) best = { list, rank };
    return best;
  }

  function open(placed: Placed, move: Written): MoveList {
    close();
    const words = gap.heading?.text.slice(-200) ?? "";
    if (gap.opens || placed.line.opens) billing = "answer";
    else if (ILLUSTRATES.test(words) && !/answer|final|correct|complete|full/i.test(words))
      billing = "illustration";
    else billing = ANNOUNCES.test(words) ? "answer" : undefined;
    const list = openList(task, placed, move, gap.count);
    admit(list, Place.Before);
    return list;
  }

  return {
    running: () => (gap.lines === 0 ? current : undefined),
    add(placed, isOwn) {
      const { line } = placed;
      const move = isOwn && line.entries.find(isWritten);
      if (current && line.entries[0] === Flaw.Ellipsis && !gap.hasProse) admit(current, Place.After);
      else if (!move) return widen(gap, placed);
      else if (current && continues(current, line, move)) admit(current, Place.Within);
      else current = open(placed, move);
      for (const entry of line.entries) current.add(entry, placed);
      if (gap.lines > 0) gap = emptyGap();
    },
    end: close,
  };
}
