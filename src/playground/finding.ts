import { report } from "../check/report.js";
import type { CheckOptions } from "../index.js";
import { type Judged, judgeList } from "../player/playback.js";
import { letterNames } from "../puzzle/names.js";
import { countPegs } from "../puzzle/puzzle.js";
import type { Position } from "../puzzle/types.js";
import { Template } from "../read/moves/template.js";
import type { Span } from "../read/types.js";
import { counted, describe } from "../text/messages.js";

/** A list's verdict, and its words. */
export interface Finding {
  readonly judged: Judged;
  readonly lines: readonly string[];
  /** Where the failing move stands in its line, if that line has others. */
  readonly span: Span | undefined;
}

const pegsInWords = (position: Position, names: readonly string[]): string =>
  position.map((stack, peg) => `${names[peg]} has ${stack.join(", ") || "no disk"}`).join("; ");

/** The moves before the failing one are counted off by the list's own pattern. */
function failingMove(
  list: string,
  { options, verdict: { error, lines, assumed } }: Judged,
): (Span & { text: string }) | undefined {
  if (
    !error?.line ||
    !error.move ||
    !lines ||
    !/\{from\}.*\{to\}|\{to\}.*\{from\}/.test(assumed.pattern ?? "")
  )
    return undefined;
  const template = new Template(assumed.pattern, options.names);
  const texts = list.split(/\r*\n|\r/, error.line).slice(lines[0] - 1);
  const line = texts.pop() ?? "";
  const spans = template.spansIn(line);
  if (spans.length < 2) return undefined;
  const index = texts.reduce((left, text) => left - template.spansIn(text).length, error.move - 1);
  const gap = { start: spans[index - 1]?.end ?? 0, end: spans[index]?.start ?? line.length };
  const span = error.reason === "malformed" ? gap : spans[index];
  return span && { ...span, text: line.slice(span.start, span.end) };
}

function endInWords(end: number | Position | "any", names: readonly string[]): string {
  if (end === "any") return "any other peg";
  return typeof end === "number" ? names[end] : `where ${pegsInWords(end, names).slice(0, 200)}`;
}

function puzzleInWords({ options, verdict: { position, assumed } }: Judged): string {
  const { from = 0, to = position.length - 1, rule = "classic" } = options;
  const names = options.names ?? assumed.names ?? letterNames(position.length);
  const disks = position.flat().length;
  if (disks === 0) return "";
  const [start, goal] = [from, to].map((end) => endInWords(end, names));
  const pegs = position.length > 3 ? ` on ${position.length} pegs` : "";
  const under = rule === "classic" ? "" : `, under the ${typeof rule === "string" ? rule : "given"} rule`;
  let size = "";
  if (assumed.disks !== undefined)
    size = " The number of disks is inferred from the list. When grading, set it above.";
  else if (typeof from === "number" && typeof to !== "object") size = " The number of disks is set above.";
  return `The puzzle is ${counted(disks, "disk")}${pegs} from ${start} to ${goal}${under}.${size}`;
}

export function findingOn(list: string | Uint8Array, given: CheckOptions): Finding {
  // Bytes have no names for the pegs, so they get those of the page.
  const letters = typeof list === "string" ? undefined : letterNames(countPegs({ ...given, to: undefined }));
  const options = { ...given, names: given.names ?? letters };
  const judged = judgeList(list, options);
  const { error } = judged.verdict;
  // A template is for programmers.
  const shown = { ...judged.shown, assumed: { ...judged.shown.assumed, pattern: undefined } };
  const [headline, ...details] = report(
    shown,
    options,
    () => "tick “any peg”",
    (...pegs) => `At that point, ${pegsInWords(...pegs)}.`,
  );
  const span = typeof list === "string" ? failingMove(list, judged) : undefined;
  const lines = [
    error?.line ? `Line ${error.line}: ${headline}` : headline,
    span ? `That move is ${describe(span.text)}, at column ${span.start + 1}.` : "",
    puzzleInWords(judged),
    ...details,
  ];
  return { judged, lines: lines.filter(Boolean), span };
}
