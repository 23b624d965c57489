import type { Verdict } from "../../judge/types.js";
import type { Ending } from "../../node/runner.js";
import { table } from "../../node/terminal.js";
import { counted, csvCell, printable } from "../../puzzle/messages.js";
import { verdictJson } from "../checking.js";
import { failureOf, feedback, hasEnded } from "./feedback.js";

export interface Run {
  readonly disks: number;
  readonly status: Verdict["status"] | "timeout" | "crashed" | "unbuilt";
  readonly passes: boolean;
  readonly verdict: Verdict;
  readonly ending: Ending;
  /** The start of its output. */
  readonly opening: string;
}

export interface Marked {
  readonly file: string;
  readonly runs: readonly Run[];
  readonly cause?: string;
  /** How it was found to take its size. */
  readonly input?: string;
  /** For a program that always solves one size, its run as judged at that size. */
  readonly fixed?: Run;
}

function cellOf({ passes, status, verdict }: Run, { fixed }: Marked): string {
  if (passes) return "ok";
  if (fixed) return "fixed";
  return status !== "solved" ? status : verdict.notes.length > 0 ? "noted" : "long";
}

/** The column that says how each program takes its size, unless that was given. */
function inputCell(all: readonly Marked[], marked?: Marked): string[] {
  return all.some(({ input }) => input) ? [marked ? (marked.input ?? "") : "input"] : [];
}

export function asGrid(all: readonly Marked[]): string {
  const grid = table(
    [
      ["disks", ...all[0].runs.map(({ disks }) => `${disks}`), ...inputCell(all)],
      ...all.map((marked) =>
        [marked.file, ...marked.runs.map((run) => cellOf(run, marked)), ...inputCell(all, marked)].map(
          printable,
        ),
      ),
    ],
    Infinity,
  );
  const failed = all.filter(({ runs }) => runs.some(({ passes }) => !passes));
  const details = all
    .filter((marked) => feedback(marked).length > 0)
    .map((marked) => [marked.file, ...feedback(marked).map((line) => `  ${line}`)].map(printable).join("\n"));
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
    ...inputCell(all),
  ];
  const rows = all.map((marked) => {
    const passed = marked.runs.filter(({ passes }) => passes).length;
    return [
      marked.file,
      passed === marked.runs.length ? "pass" : "fail",
      `${passed}`,
      `${marked.runs.length}`,
      ...marked.runs.map((run) => cellOf(run, marked)),
      feedback(marked).join(" "),
      ...inputCell(all, marked),
    ];
  });
  return [head, ...rows].map((row) => row.map((cell) => csvCell(printable(cell))).join()).join("\n");
}

export function asJsonLines(marked: Marked): string {
  const lines = marked.runs.map((run) => {
    const { disks, status, passes, verdict, ending } = run;
    const failure = hasEnded(run)
      ? {}
      : { status, optimal: false, score: 0, ending: ending.cause, stderr: ending.stderr.slice(0, 2000) };
    const lines = feedback(marked).join("\n");
    const advice = passes
      ? marked.fixed && { feedback: lines }
      : {
          cause: marked.cause ?? null,
          feedback: lines,
          message: marked.fixed ? lines : failureOf(run).join("\n"),
        };
    return verdictJson({
      file: marked.file,
      disks,
      seconds: Number(ending.seconds.toFixed(4)),
      passes,
      input: marked.input,
      fixed: marked.fixed?.disks,
      ...JSON.parse(JSON.stringify(verdict)),
      ...failure,
      ...advice,
    });
  });
  return lines.join("\n");
}
