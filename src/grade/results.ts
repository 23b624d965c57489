import { verdictJson } from "../node/json.js";
import { table } from "../node/terminal.js";
import { csvCell } from "../text/csv.js";
import { counted, printable } from "../text/messages.js";
import { failureOf, feedback, hasEnded } from "./feedback.js";
import type { Grade, Run } from "./types.js";

function cellOf({ passes, status, verdict }: Run, { fixed }: Grade): string {
  if (passes) return verdict.notes.length > 0 ? "ok, noted" : "ok";
  if (fixed) return "fixed";
  return status !== "solved" ? status : verdict.notes.length > 0 ? "noted" : "long";
}

/** The column that says how each program takes its size, unless that was given. */
function inputCell(all: readonly Grade[], grade?: Grade): string[] {
  return all.some(({ input }) => input) ? [grade ? (grade.input ?? "") : "input"] : [];
}

export function asGrid(all: readonly Grade[]): string {
  const grid = table(
    [
      ["disks", ...all[0].runs.map(({ disks }) => `${disks}`), ...inputCell(all)],
      ...all.map((grade) =>
        [grade.file, ...grade.runs.map((run) => cellOf(run, grade)), ...inputCell(all, grade)].map(printable),
      ),
    ],
    Infinity,
  );
  const failed = all.filter(({ runs }) => runs.some(({ passes }) => !passes));
  const details = all.flatMap((grade) => {
    const lines = feedback(grade).map((line) => `  ${line}`);
    return lines.length > 0 ? [[grade.file, ...lines].map(printable).join("\n")] : [];
  });
  return [
    grid,
    ...details,
    `${all.length - failed.length} of ${counted(all.length, "program")} passed.`,
  ].join("\n\n");
}

export function asSheet(all: readonly Grade[]): string {
  const head = [
    "file",
    "result",
    "passed",
    "runs",
    ...all[0].runs.map(({ disks }) => counted(disks, "disk")),
    "feedback",
    ...inputCell(all),
  ];
  const rows = all.map((grade) => {
    const passed = grade.runs.filter(({ passes }) => passes).length;
    return [
      grade.file,
      passed === grade.runs.length ? "pass" : "fail",
      `${passed}`,
      `${grade.runs.length}`,
      ...grade.runs.map((run) => cellOf(run, grade)),
      feedback(grade).join(" "),
      ...inputCell(all, grade),
    ];
  });
  return [head, ...rows].map((row) => row.map((cell) => csvCell(printable(cell))).join()).join("\n");
}

export function asJsonLines(grade: Grade): string {
  const summary = feedback(grade).join("\n");
  const lines = grade.runs.map((run) => {
    const { disks, status, passes, verdict, ending } = run;
    const failure = hasEnded(run)
      ? {}
      : { status, optimal: false, score: 0, ending: ending.cause, stderr: ending.stderr.slice(0, 2000) };
    const advice = passes
      ? summary && { feedback: summary }
      : {
          cause: grade.cause ?? null,
          feedback: summary,
          message: grade.fixed ? summary : failureOf(run).join("\n"),
        };
    return verdictJson({
      file: grade.file,
      disks,
      seconds: Number(ending.seconds.toFixed(4)),
      passes,
      input: grade.input,
      fixed: grade.fixed?.disks,
      ...verdict,
      ...failure,
      ...advice,
    });
  });
  return lines.join("\n");
}
