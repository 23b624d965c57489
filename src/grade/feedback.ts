// What a student is told.
import { headline } from "../check/report.js";
import { counted } from "../text/messages.js";
import type { Grade, Run } from "./types.js";

const BUILD_ERROR = /\berror\b|undefined (?:reference|symbol)|multiple definition/i;
// These only say that there was an error above.
const BUILD_SUMMARY = /ld returned|linker command failed|^\d+ errors?\b/;
const RUN_ERROR = /error|exception|fault/i;

export const hasEnded = ({ status, verdict }: Run): boolean => status === verdict.status;

const linesOf = (text: string): string[] =>
  text.split("\n").flatMap((line) => line.trim().slice(0, 200) || []);

/** What the compiler or the program had to say, such as an error or a usage message. */
function lastWords(run: Run): string[] {
  const { status, verdict, ending, outputStart } = run;
  // A compiler names a file with all its folders, which leaves no room for the error.
  const lines = linesOf(status === "unbuilt" ? ending.stderr.replace(/^\/\S*\//gm, "") : ending.stderr);
  if (status === "unbuilt") {
    const errors = lines.filter((line) => BUILD_ERROR.test(line) && !BUILD_SUMMARY.test(line));
    return (errors.length > 0 ? errors : lines).slice(0, 2);
  }
  const hasNoMoves = verdict.error?.reason === "no-moves";
  if (hasEnded(run) && !hasNoMoves) return [];
  const error = lines.findLast((line) => RUN_ERROR.test(line));
  if (lines.length > 0) return error ? [error] : lines.slice(-2);
  return linesOf(hasNoMoves ? outputStart : "")
    .slice(0, 2)
    .map((line) => `It printed: ${line}`);
}

function outcomeOf(run: Run): string {
  const { status, verdict, ending, outputStart } = run;
  if (ending.kind === "crashed" && ending.exitCode !== undefined && verdict.status === "solved")
    return `its moves are right, but it ends with ${ending.cause}, where 0 means success`;
  if (!hasEnded(run)) return ending.kind === "crashed" ? `it crashed (${ending.cause})` : ending.cause;
  if (status === "unreadable" && outputStart.trim() === "")
    return "it prints nothing: is the function ever called?";
  return headline(verdict) + (verdict.error?.line ? ` (line ${verdict.error.line} of its output)` : "");
}

/** Why one run fails. `lead` is the sentence's start, up to the number of disks. */
export function failureOf(run: Run, lead = "It fails with", cause?: string): string[] {
  const { disks, status, verdict, ending } = run;
  const limit = ending.limit && !hasEnded(run) ? [`It met the limit of ${ending.limit}.`] : [];
  if (status === "unbuilt") return [`It does not build (${ending.cause}).`, ...limit, ...lastWords(run)];
  const { perfectMoves, moves, notes } = hasEnded(run)
    ? verdict
    : { perfectMoves: null, moves: 0, notes: [] };
  const strays = !cause && perfectMoves !== null && perfectMoves < moves;
  return [
    `${lead} ${counted(disks, "disk")}: ${outcomeOf(run)}.`.replace(/\?\.$/, "?"),
    ...limit,
    ...(cause ? [`Likely cause: ${cause}.`] : []),
    ...(strays ? [`Move ${perfectMoves + 1} is the first to leave the shortest way.`] : []),
    ...notes.map(({ message }) => `Note: ${message}.`),
    ...lastWords(run),
  ];
}

/** The first line says where a program first fails, and the next why. */
export function feedback({ runs, cause, fixed }: Grade): string[] {
  const run = runs.find(({ passes }) => !passes);
  if (fixed?.passes)
    return [
      `right, but always solves ${counted(fixed.disks, "disk")}.${run ? " It should take the number of disks as its input." : ""}`,
    ];
  if (fixed && fixed.disks > 1)
    return failureOf(
      { ...fixed, verdict: { ...fixed.verdict, assumed: {} } },
      "It ignores its input, and fails with its own",
      fixed.cause,
    );
  if (run) return failureOf(run, "It first fails with", cause);
  const noted = runs.find(({ verdict }) => verdict.notes.length > 0);
  return (
    noted?.verdict.notes.map(({ message }) => `Note, with ${counted(noted.disks, "disk")}: ${message}.`) ?? []
  );
}
