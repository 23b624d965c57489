import type { StepMarker } from "./step.js";
import type { Line } from "./types.js";

const RESTART =
  /\b(?:again|instead|wait|actually|oops|wrong|mistake|error|incorrect|correct\w*|redo|retry|restart|start over|try|attempt|revised?|fix\w*|final (?:list|sequence|moves)|complete|full|summary|answer|solution|alternative\w*|another|verif\w+|check|example|output)\b/i;
const SUBGOAL =
  /^(?:(?:step|phase|part|stage) ?\w{1,3}\b|(?:and )?(?:now|next|then|finally|lastly|continu\w+|after that)\b)/i;

interface Traits {
  readonly source: string;
  readonly text: string;
  readonly commented: boolean;
  readonly showsPegs: boolean;
  readonly marker: StepMarker | undefined;
  readonly summary: boolean | undefined;
}

/** The part that a line plays if it stands between two lines of moves. */
export function roleOf({ source, text, commented, showsPegs, marker, summary }: Traits): Line["role"] {
  // "## Final answer" is a heading, while a comment within a list says nothing about where the list ends.
  if (/^#{1,6} /.test(source) && /answer|solution|attempt/i.test(text)) return "restart";
  if (commented || showsPegs || !/[\p{L}\p{N}]/u.test(text) || /^\([^()]*\)\.?$/.test(text)) return "quiet";
  if (/^\d+$/.test(text)) return "count";
  // A numbered line that moves a tower, and is not a heading, is part of an outline of the method.
  if (summary && marker && !marker.hasWord && !text.endsWith(":")) return "restart";
  if (RESTART.test(text)) return "restart";
  return summary || SUBGOAL.test(text) ? "subgoal" : "prose";
}
