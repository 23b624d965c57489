import type { Line } from "../line/types.js";
import type { Placed } from "./list.js";

const MOST_SUSPECTS = 64;

/** A line that may be one of the list's moves, gone wrong or wrapped in talk. */
export interface Suspect extends Placed {
  /** Nothing stands between it and the move before, or the move after. */
  readonly touchesBefore: boolean;
  touchesAfter: boolean;
  /** Nothing but blank lines follows it in the gap. */
  isLast: boolean;
  /** Prose stands between it and the move before. */
  readonly isAdrift: boolean;
}

/** What has stood between the last line of a list and here. */
export class Gap {
  lines = 0;
  hasBlank = false;
  hasProse = false;
  /** Something says that what follows is a list of its own. */
  restarts = false;
  opens = false;
  /** The latest line of prose or heading. */
  heading: Line | undefined;
  /** A number alone on the latest line. */
  count: number | undefined;
  readonly suspects: Suspect[] = [];

  note(placed: Placed): void {
    const { line } = placed;
    const last = this.suspects.at(-1);
    if (last) last.touchesAfter = false;
    if (last && line.role !== "blank") last.isLast = false;
    const isSuspect =
      !line.commented &&
      (line.entries.length > 0 ||
        (line.role !== "blank" && line.skeleton !== "" && line.positions.length === 0));
    if (isSuspect) {
      if (this.suspects.length === MOST_SUSPECTS) this.suspects.pop();
      this.suspects.push({
        line,
        number: placed.number,
        isOpenEnded: placed.isOpenEnded,
        touchesBefore: this.lines === 0,
        touchesAfter: true,
        isLast: true,
        isAdrift: this.hasProse,
      });
    }
    this.lines++;
    this.hasBlank ||= line.role === "blank";
    this.hasProse ||= line.role === "prose" || line.role === "restart";
    this.restarts ||= line.role === "restart";
    this.opens ||= line.opens === true || line.columns !== undefined;
    this.count = line.role === "count" ? Number(line.text) : undefined;
    if (line.skeleton && line.role !== "quiet" && line.role !== "count") this.heading = line;
  }
}
