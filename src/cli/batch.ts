import { check } from "../check/check.js";
import { readCheckOptions } from "../check/options.js";
import { asLines, isTextItem } from "../check/text-items.js";
import type { CheckOptions, MoveLike } from "../check/types.js";
import type { Verdict } from "../judge/types.js";
import { noVerdict, withToJson } from "../judge/verdict.js";
import { ProgressLine } from "../node/progress-line.js";
import { Printer, printToStderr, toJson } from "../node/terminal.js";
import { describe } from "../puzzle/messages.js";
import { findPeg, letterNames } from "../puzzle/names.js";
import { parsePosition, parseRule, splitNames } from "../puzzle/parse.js";
import { verdictJson } from "./checking.js";
import { isChat, textOfChat } from "./evaluation/messages.js";
import { jsonOf, type Parsed, type Row, readRows } from "./rows.js";
import { Tally } from "./tally.js";

/** A field as JSON. A whole number too long for a float keeps its digits. */
export function fieldAsJson({ row, text }: { row: Row; text: string }, key: string): string {
  const value = row[key];
  const isRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  const spellings = isRounded ? [...text.matchAll(/(?<!\\)"\s*:\s*(-?\d+)\s*[,}]/g)] : [];
  return spellings.find(([, digits]) => Number(digits) === value)?.[1] ?? jsonOf(value);
}

export function withNumbers(list: unknown): unknown {
  return Array.isArray(list)
    ? list.map((item) => (typeof item === "string" && /^\d+$/.test(item) ? Number(item) : item))
    : list;
}

/** Spreadsheets and data frames write numbers as text, and null or nothing for a field that a row lacks. */
export function optionsOf(row: Row, defaults: CheckOptions): CheckOptions {
  const given = (value: unknown, fallback: unknown): unknown => ((value ?? "") === "" ? fallback : value);
  const options: Row = {
    disks: given(row.disks, defaults.disks),
    pegs: given(row.pegs, defaults.pegs),
    from: given(row.from, defaults.from),
    to: given(row.to, defaults.to),
    rule: given(row.rule, defaults.rule),
    names: given(row.names, defaults.names),
    pattern: given(row.pattern, defaults.pattern),
    list: defaults.list,
    format: defaults.format,
  };
  if (typeof options.names === "string") options.names = splitNames(options.names);
  const names = Array.isArray(options.names)
    ? options.names.map((name) => (typeof name === "number" ? `${name}` : name))
    : undefined;
  if (names) options.names = names;
  if (typeof options.rule === "string")
    options.rule = parseRule("rule", options.rule, names?.map(String) ?? letterNames(16), true);
  for (const key of ["disks", "pegs", "from", "to"]) {
    const value = options[key];
    if (Array.isArray(value) && value.some((stack) => typeof stack?.[0] === "string"))
      options[key] = value.map(withNumbers);
    if (typeof value !== "string") continue;
    const isEnd = key === "from" || key === "to";
    const named =
      isEnd && (names ?? []).every((name) => typeof name === "string")
        ? findPeg(value.trim(), names ?? letterNames(16))
        : -1;
    const number = /^\s*\d+(?:\.0*)?\s*$/.test(value) ? Number(value) : undefined;
    if (named >= 0 && number !== undefined && number !== named && number < (names?.length ?? 0))
      throw new RangeError(
        `${key} is ${describe(value)}, which may be a peg's name or its number from 0. Give the number without quotes.`,
      );
    options[key] =
      named >= 0 ? named : (number ?? (isEnd && /^\s*\[/.test(value) ? parsePosition(key, value) : value));
  }
  return options;
}

/** An array's moves count pegs from 0, unless it spells them as text. */
function movesOf({ text, moves }: Row, options: CheckOptions): string | Iterable<MoveLike> {
  const given = text ?? moves;
  if (typeof given === "string") return given;
  if (isChat(text)) {
    const { pegs, names } = readCheckOptions(options).reading;
    return textOfChat(text, pegs, names);
  }
  if (!Array.isArray(moves) || (text ?? undefined) !== undefined)
    throw new TypeError(
      `the row needs a string or chat messages as text, or an array as moves, not ${describe(given)}`,
    );
  return moves.some(isTextItem) ? `<answer>${asLines(moves)}</answer>` : moves;
}

export function attempt<Result>(answer: () => Result, onBadRow: (message: string) => Result): Result {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return onBadRow(error.message);
  }
}

/** A row without a usable answer keeps its puzzle, so that a report counts it where it belongs. */
function judgeRow(parsed: Parsed, defaults: CheckOptions): Verdict {
  if ("problem" in parsed) return noVerdict(parsed.problem);
  return attempt(() => {
    const options = optionsOf(parsed.row, defaults);
    return attempt(
      () => check(movesOf(parsed.row, options), options),
      (message) => {
        const { position, shortest, remaining } = check("", options);
        return withToJson({
          ...noVerdict(message),
          shortest,
          remaining,
          position: position.flat().length > 0 || shortest !== null ? position : [],
        });
      },
    );
  }, noVerdict);
}

/** Judges rows of answers, and writes a verdict for each. */
export async function runBatch(
  paths: readonly string[],
  defaults: CheckOptions,
  keep: readonly string[],
): Promise<void> {
  // A task's `shortest` is the verdict's too.
  const kept = [...new Set(["id", ...keep])].filter((key) => key !== "shortest" && key !== "");
  const taken = kept.find((key) => Object.hasOwn(noVerdict(""), key));
  if (taken)
    throw new RangeError(
      `--keep cannot copy ${describe(taken)}, since a verdict has that field. Rename it in the rows.`,
    );
  const tally = new Tally();
  const printer = new Printer();
  const copiedFrom = (parsed: Parsed): string[] =>
    "row" in parsed
      ? kept
          .filter((key) => Object.hasOwn(parsed.row, key))
          .map((key) => `${toJson(key)}:${fieldAsJson(parsed, key)},`)
      : [];
  for (const path of paths) {
    for await (const rows of readRows(path, new ProgressLine(true))) {
      for (const parsed of rows) {
        const verdict = judgeRow(parsed, defaults);
        tally.add(verdict);
        printer.print(`{${copiedFrom(parsed).join("")}${verdictJson(verdict).slice(1)}`);
      }
      printer.flush();
    }
  }
  printToStderr(`${tally.summary("row")}\n`);
}
