import type { StepMarker } from "./step.js";
import { Role } from "./types.js";

const RESTART =
  /\b(?:again|instead|wait|actually|oops|wrong|mistake|error|incorrect|correct\w*|redo|retry|restart|start over|try|attempt|revised?|fix\w*|final (?:list|sequence|moves)|complete|full|summary|answer|solution|alternative\w*|another|verif\w+|check|example|output)\b/i;
const SUBGOAL =
  /^(?:(?:step|phase|part|stage) ?\w{1,3}\b|(?:and )?(?:now|next|then|finally|lastly|continu\w+|after that)\b)/i;

/** The part that a line plays if it stands between two lines of moves. `isAside`: a comment, or a picture of pegs. */
export function roleOf(
  source: string,
  text: string,
  isAside: boolean,
  marker: StepMarker | undefined,
  summary: boolean | undefined,
): Role {
  // "## Final answer" is a heading, while a comment within a list says nothing about where the list ends.
  if (/^#{1,6} /.test(source) && /answer|solution|attempt/i.test(text)) return Role.Restart;
  if (isAside || !/[\p{L}\p{N}]/u.test(text) || /^\([^()]*\)\.?$/.test(text)) return Role.Quiet;
  if (/^\d+$/.test(text)) return Role.Count;
  // A numbered line that moves a tower, and is not a heading, is part of an outline of the method.
  if (summary && marker && !marker.hasWord && !text.endsWith(":")) return Role.Restart;
  if (RESTART.test(text)) return Role.Restart;
  return summary || SUBGOAL.test(text) ? Role.Subgoal : Role.Prose;
}
