import { report } from "../check/report.js";
import type { CheckOptions } from "../index.js";
import { type Judged, judgeList } from "../player/playback.js";
import { forVisitors } from "../player/visitor-words.js";
import { counted } from "../puzzle/messages.js";
import { letterNames } from "../puzzle/names.js";
import { showPosition } from "../puzzle/position.js";

/** A list's verdict, and its words. */
export interface Finding {
  readonly judged: Judged;
  readonly lines: readonly string[];
}

function puzzleInWords({ options, verdict: { position, assumed } }: Judged): string {
  const { from = 0, to = position.length - 1, rule = "classic" } = options;
  const names = options.names ?? assumed.names ?? letterNames(position.length);
  const disks = position.flat().length;
  if (disks === 0) return "";
  const [start, goal] = [from, to].map((end) =>
    end === "any" ? "any other peg" : typeof end === "number" ? names[end] : showPosition(end).slice(0, 200),
  );
  const pegs = position.length > 3 ? ` on ${position.length} pegs` : "";
  const under = rule === "classic" ? "" : `, under the ${typeof rule === "string" ? rule : "given"} rule`;
  const size =
    assumed.disks !== undefined
      ? " The number of disks is inferred from the list. When grading, set it above."
      : typeof from === "number" && typeof to !== "object"
        ? " The number of disks is set above."
        : "";
  return `The puzzle is ${counted(disks, "disk")}${pegs} from ${start} to ${goal}${under}.${size}`;
}

export function findingOn(list: string | Uint8Array, options: CheckOptions): Finding {
  const judged = judgeList(list, options);
  const { error } = judged.verdict;
  const [headline, ...details] = report(judged.verdict, options, () => "tick “any peg”").map(forVisitors);
  const lines = [
    error?.line ? `Line ${error.line}: ${headline}` : headline,
    puzzleInWords(judged),
    ...details,
  ];
  return { judged, lines: lines.filter(Boolean) };
}
