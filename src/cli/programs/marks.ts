// What grading found, as a grid with feedback, a sheet, or a line of JSON a run.
import { headline } from "../../check/report.js";
import type { Verdict } from "../../judge/types.js";
import type { Ending } from "../../node/runner.js";
import { table, toJson } from "../../node/terminal.js";
import { counted, csvCell, printable } from "../../puzzle/messages.js";

export interface Run {
  readonly disks: number;
  readonly status: Verdict["status"] | "timeout" | "crashed" | "unbuilt";
  readonly passes: boolean;
  readonly verdict: Verdict;
  readonly ending: Ending;
}

export interface Marked {
  readonly file: string;
  readonly runs: readonly Run[];
  readonly cause: string | undefined;
}

const hasEnded = ({ status, verdict }: Run): boolean => status === verdict.status;

function cellOf({ passes, status, verdict }: Run): string {
  if (passes) return "ok";
  return status !== "solved" ? status : verdict.notes.length > 0 ? "noted" : "long";
}

/** The first line says where a program first fails, and the next why. */
export function feedback({ runs, cause }: Marked): string[] {
  const run = runs.find(({ passes }) => !passes);
  if (!run) return [];
  const { disks, status, verdict, ending } = run;
  const lastWords = hasEnded(run) ? [] : ending.stderr.split("\n").filter((line) => line.trim());
  const told = lastWords.filter((line) => /error|exception|fault/i.test(line));
  const said = (
    told.length > 0 ? told.slice(status === "unbuilt" ? 0 : -1).slice(0, 2) : lastWords.slice(-2)
  ).map((line) => line.trim().slice(0, 200));
  if (status === "unbuilt") return [`It does not build (${ending.cause}).`, ...said];
  const line = verdict.error?.line ? ` (line ${verdict.error.line} of its output)` : "";
  const what = hasEnded(run)
    ? headline(verdict) + line
    : status === "crashed"
      ? `it crashed (${ending.cause})`
      : ending.cause;
  const notes = hasEnded(run) ? verdict.notes.map(({ message }) => `Note: ${message}.`) : [];
  const strays =
    !cause && hasEnded(run) && verdict.perfectMoves !== null && verdict.perfectMoves < verdict.moves;
  return [
    `It first fails with ${counted(disks, "disk")}: ${what}.`,
    ...(cause ? [`Likely cause: ${cause}.`] : []),
    ...(strays
      ? [`Move ${(verdict.perfectMoves as number) + 1} is the first to leave the shortest way.`]
      : []),
    ...notes,
    ...said,
  ];
}

export function asGrid(all: readonly Marked[]): string {
  const grid = table(
    [
      ["disks", ...all[0].runs.map(({ disks }) => `${disks}`)],
      ...all.map(({ file, runs }) => [printable(file), ...runs.map(cellOf)]),
    ],
    Infinity,
  );
  const failed = all.filter(({ runs }) => runs.some(({ passes }) => !passes));
  const details = failed.map((marked) =>
    [marked.file, ...feedback(marked).map((line) => `  ${line}`)].map(printable).join("\n"),
  );
  return [
    grid,
    ...details,
    `${all.length - failed.length} of ${counted(all.length, "program")} passed.`,
  ].join("\n\n");
}

export function asSheet(all: readonly Marked[]): string {
  const head = [
    "file",
    "result",
    "passed",
    "runs",
    ...all[0].runs.map(({ disks }) => counted(disks, "disk")),
    "feedback",
  ];
  const rows = all.map((marked) => {
    const passed = marked.runs.filter(({ passes }) => passes).length;
    return [
      marked.file,
      passed === marked.runs.length ? "pass" : "fail",
      `${passed}`,
      `${marked.runs.length}`,
      ...marked.runs.map(cellOf),
      feedback(marked).join(" "),
    ];
  });
  return [head, ...rows].map((row) => row.map((cell) => csvCell(printable(cell))).join()).join("\n");
}

export function asJsonLines(marked: Marked): string {
  const lines = marked.runs.map((run) => {
    const { disks, status, passes, verdict, ending } = run;
    const failure = hasEnded(run)
      ? {}
      : { status, optimal: false, score: 0, ending: ending.cause, stderr: ending.stderr };
    const advice = passes ? {} : { cause: marked.cause ?? null, feedback: feedback(marked).join("\n") };
    return toJson({
      file: marked.file,
      disks,
      seconds: Number(ending.seconds.toFixed(4)),
      passes,
      ...JSON.parse(JSON.stringify(verdict)),
      ...failure,
      ...advice,
    });
  });
  return lines.join("\n");
}
