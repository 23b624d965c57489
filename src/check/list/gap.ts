import { type Line, Role } from "../line/types.js";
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
  readonly isAdrift?: boolean;
}

/** What has stood between the last line of a list and here. */
export interface Gap {
  lines: number;
  readonly suspects: Suspect[];
  hasBlank?: boolean;
  hasProse?: boolean;
  /** Something says that what follows is a list of its own. */
  restarts?: boolean;
  opens?: boolean;
  /** The latest line of prose or heading. */
  heading?: Line;
  /** A number alone on the latest line. */
  count?: number;
}

export function emptyGap(): Gap {
  return { lines: 0, suspects: [] };
}

export function widen(gap: Gap, { line, number, isOpenEnded }: Placed): void {
  const { suspects } = gap;
  const { role } = line;
  const last = suspects.at(-1);
  if (last) last.touchesAfter = false;
  if (last && role !== Role.Blank) last.isLast = false;
  if (!line.commented && (line.entries.length > 0 || (line.skeleton && line.positions.length === 0))) {
    if (suspects.length === MOST_SUSPECTS) suspects.pop();
    suspects.push({
      line,
      number,
      isOpenEnded,
      touchesBefore: gap.lines === 0,
      touchesAfter: true,
      isLast: true,
      isAdrift: gap.hasProse,
    });
  }
  gap.lines++;
  if (role === Role.Blank) gap.hasBlank = true;
  if (role === Role.Prose || role === Role.Restart) gap.hasProse = true;
  if (role === Role.Restart) gap.restarts = true;
  if (line.opens || line.columns) gap.opens = true;
  gap.count = role === Role.Count ? Number(line.text) : undefined;
  if (line.skeleton && role !== Role.Quiet && role !== Role.Count) gap.heading = line;
}
