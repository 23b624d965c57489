import { check } from "../check/check.js";
import { readCheckOptions } from "../check/options.js";
import { asLines, isTextItem } from "../check/text-items.js";
import type { CheckOptions, MoveLike } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import { noVerdict } from "../judge/verdict.js";
import { verdictJson } from "../node/json.js";
import { ProgressLine } from "../node/progress-line.js";
import { Printer, printToStderr, warn } from "../node/terminal.js";
import { findPeg } from "../puzzle/names.js";
import { PUZZLE_FIELDS, parseGoalOrAny } from "../puzzle/parse.js";
import { textOfReply } from "../read/input/replies.js";
import { counted, describe } from "../text/messages.js";
import { copyOf, type Parsed, type Row, readRows } from "./rows.js";
import { StatusCounts } from "./status-counts.js";

/** Spreadsheets and data frames write numbers as text. */
export function withNumbers(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.map((item) =>
    typeof item === "string" && /^\d+$/.test(item) ? Number(item) : withNumbers(item),
  );
}

/** A row's puzzle. A field that is null or empty is left to the flags. */
export function optionsOf(row: Row, defaults: CheckOptions): CheckOptions {
  const fields: Row = { ...defaults };
  for (const key of [...PUZZLE_FIELDS, "pattern"])
    if ((row[key] ?? "") !== "") fields[key] = key === "names" ? row[key] : withNumbers(row[key]);
  if (Array.isArray(fields.names))
    fields.names = fields.names.map((name) => (Number.isInteger(name) ? `${name}` : name));
  const { puzzle, names } = parseGoalOrAny(fields, "", true);
  for (const end of [fields.from, fields.to]) {
    const peg = typeof end === "string" ? findPeg(end.trim(), names) : -1;
    if (peg >= 0 && Number(end) < names.length && Number(end) !== peg)
      throw new RangeError(
        `${describe(end)} may be a peg's name or its number from 0. Give the number without quotes.`,
      );
  }
  return { ...fields, ...puzzle, names: fields.names === undefined ? undefined : names };
}

/** An array's moves count pegs from 0, unless it spells them as text. */
function movesOf({ text = null, moves = null }: Row): string | Iterable<MoveLike> {
  if (text === null && Array.isArray(moves))
    return moves.some(isTextItem) ? `<answer>${asLines(moves)}</answer>` : moves;
  const given = text ?? moves;
  if (typeof given === "string") return given;
  if (typeof given === "object" && given !== null) return textOfReply(given);
  throw new TypeError(
    `the row needs a string or a model's reply as text, or an array as moves, not ${describe(given)}`,
  );
}

export function attempt<Result>(answer: () => Result, onBadRow: (message: string) => Result): Result {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return onBadRow(error.message);
  }
}

/** Only a row without a puzzle gets no position. One without an answer keeps it, so that a report counts it there. */
function judgeRow(parsed: Parsed, defaults: CheckOptions): Verdict {
  if ("problem" in parsed) return noVerdict(parsed.problem);
  return attempt(() => {
    const options = optionsOf(parsed.row, defaults);
    if (readCheckOptions(options).task.infersDisks)
      throw new RangeError("the row states no puzzle. Give it disks or a position, or give --disks");
    return attempt(
      () => check(movesOf(parsed.row), options),
      (message) => {
        const { position, shortest, remaining } = check("", options);
        return { ...noVerdict(message), shortest, remaining, position };
      },
    );
  }, noVerdict);
}

/** Judges rows of answers, and writes a verdict for each. Returns the exit code. */
export async function runBatch(
  paths: readonly string[],
  defaults: CheckOptions,
  keep: readonly string[],
): Promise<number> {
  // A task's `shortest` is the verdict's too.
  const kept = [...new Set(["id", ...keep])].filter((key) => key !== "shortest" && key !== "");
  const taken = kept.find((key) => Object.hasOwn(noVerdict(""), key));
  if (taken)
    throw new RangeError(
      `--keep cannot copy ${describe(taken)}, since a verdict has that field. Rename it in the rows.`,
    );
  const counts = new StatusCounts();
  const printer = new Printer();
  let number = 0;
  let badRows = 0;
  let firstFault = "";
  for (const path of paths) {
    for await (const rows of readRows(path, new ProgressLine(true))) {
      for (const parsed of rows) {
        const verdict = judgeRow(parsed, defaults);
        const row = "row" in parsed ? parsed.row : {};
        const copied = kept.filter((key) => Object.hasOwn(row, key)).map((key) => [key, copyOf(row[key])]);
        printer.print(verdictJson({ ...Object.fromEntries(copied), ...verdict }));
        counts.add(verdict);
        number++;
        if (verdict.position.length === 0 && badRows++ === 0)
          firstFault = `row ${number}: ${verdict.error?.message}`;
      }
      printer.flush();
    }
  }
  printToStderr(`${counts.summary("row")}\n`);
  if (badRows > 0)
    warn(`${counted(badRows, "row")} had no puzzle to be judged by. The first is ${firstFault}`);
  return badRows > 0 ? 2 : 0;
}
