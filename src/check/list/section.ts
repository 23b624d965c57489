import { Doubt, Flaw, Form, Role } from "../line/types.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { type Billing, openLane } from "./lane.js";
import type { MoveList, Placed } from "./list.js";
import { openPositionList, type PositionList } from "./position-list.js";

/** Which kind of list is judged where a text has several kinds: the last of these. */
enum Rank {
  None,
  Mention,
  Positions,
  Comments,
  LoneMove,
  ManyPositions,
  Loose,
  Illustration,
  Plain,
}

/** A stretch of text that is searched for a list: an answer tag, or all that is outside tags. */
export interface Section {
  isFilled(): boolean;
  /** The list that the last line went into as plain moves. */
  running(): MoveList | undefined;
  add(placed: Placed): void;
  /** The list to judge, still unplayed if it is short. */
  end(): { end(): Outcome } | undefined;
}

export function openSection(task: Task, isAnswer: boolean): Section {
  /** The lines with anything on them. */
  let filled = 0;
  let positions: PositionList | undefined;
  let bestPositions: PositionList | undefined;

  function rankPlain(list: MoveList, billing: Billing): Rank {
    if (list.length < 2 && billing !== "answer" && !list.isCut && task.setup.disks > 1) return Rank.LoneMove;
    if (list.firstMove.form === Form.Target) return Rank.Loose;
    return billing === "illustration" ? Rank.Illustration : Rank.Plain;
  }

  /** One doubtful line among prose is prose. */
  function rankDoubtful(list: MoveList): Rank {
    if (list.length > 2) return Rank.Loose;
    return list.firstLine.doubt === Doubt.Guessed && filled <= list.length + 1 ? Rank.Mention : Rank.None;
  }

  function closePositions(): void {
    const isBetter =
      positions && positions.length > 2 && (task.list === "last" || (bestPositions?.length ?? 0) <= 2);
    if (isBetter || !bestPositions) bestPositions = positions;
    positions = undefined;
  }

  // For lines that are plainly moves, for doubtful ones, and for comments.
  const lanes = [
    rankPlain,
    rankDoubtful,
    (list: MoveList): Rank => (list.length > 2 ? Rank.Comments : Rank.None),
  ].map((rank) => openLane(task, isAnswer, rank));

  return {
    isFilled: () => filled > 0,
    running: lanes[0].running,
    add(placed) {
      const { line, number } = placed;
      const own = lanes[line.commented ? 2 : line.doubt ? 1 : 0];
      if (line.role !== Role.Blank) filled++;
      for (const lane of lanes) lane.add(placed, lane === own);
      if (line.role === Role.Restart) closePositions();
      if (line.entries[0] === Flaw.Ellipsis) positions?.add(undefined, number);
      // Beside a move, a position is only a picture of it.
      if (line.entries.length > 0 || line.commented) return;
      for (const position of line.positions) {
        positions ??= openPositionList(task, number);
        positions.add(position, number);
      }
      if (line.role === Role.Prose && line.text.trim().endsWith(":") && line.step === undefined)
        closePositions();
    },
    end() {
      closePositions();
      const rank = bestPositions
        ? bestPositions.length > 3
          ? Rank.ManyPositions
          : Rank.Positions
        : Rank.None;
      return [...lanes.map((lane) => lane.end()), { list: bestPositions, rank }].sort(
        (a, b) => b.rank - a.rank,
      )[0].list;
    },
  };
}
