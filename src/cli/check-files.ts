// Judges files of moves, and prints a verdict for each.
import { checkStream } from "../check/check.js";
import { readCheckOptions } from "../check/options.js";
import { headline, mixedSizes, report } from "../check/report.js";
import { StatusCounts } from "../evaluate/status-counts.js";
import type { Verdict } from "../judge/types.js";
import { noVerdict } from "../judge/verdict.js";
import { readInput } from "../node/files.js";
import { verdictJson } from "../node/json.js";
import { ProgressLine } from "../node/progress-line.js";
import { printIfRead, warn } from "../node/terminal.js";
import { messageOf, printable } from "../text/messages.js";
import type { CheckSettings } from "./checking.js";

interface Result {
  readonly path: string;
  readonly verdict: Verdict;
  /** The verdict in words. */
  readonly lines: readonly string[];
}

async function verdictOn(path: string, { options }: CheckSettings): Promise<Verdict> {
  try {
    return await checkStream(readInput(path, new ProgressLine(false)), options);
  } catch (error) {
    const hint = /^\d+$/.test(path) ? ` For the number of disks, use --disks ${path}.` : "";
    throw new Error(messageOf(error) + hint);
  }
}

/** A file among several gets one line, also if it cannot be opened. */
async function judgeInBrief(path: string, settings: CheckSettings): Promise<Result> {
  try {
    const verdict = await verdictOn(path, settings);
    return { path, verdict, lines: [headline(verdict)] };
  } catch (error) {
    const message = messageOf(error);
    return { path, verdict: noVerdict(message), lines: [`unreadable: ${message}`] };
  }
}

function asText({ path, verdict, lines: [first, ...details] }: Result): string {
  const name = path === "-" ? "stdin" : path;
  const place = verdict.error?.line ? `${name}:${verdict.error.line}` : name;
  return [`${place}: ${first}`, ...details.map((line) => `  ${line}`)].map(printable).join("\n");
}

function refuseMixedSizes(results: readonly Result[]): void {
  const sizes = mixedSizes(results.map(({ path, verdict }) => ({ name: path, verdict })));
  if (sizes) throw new RangeError(`${sizes} Give the number that was asked for with --disks.`);
}

async function checkOne(path: string, settings: CheckSettings, asJson: boolean): Promise<Verdict> {
  const verdict = await verdictOn(path, settings);
  const acceptPeg = (peg: number): string => `give --to ${settings.names[peg]} or --to any`;
  const lines = report(verdict, settings.options, acceptPeg);
  printIfRead(asJson ? verdictJson({ ...verdict }) : asText({ path, verdict, lines }));
  return verdict;
}

async function checkSeveral(
  paths: readonly string[],
  settings: CheckSettings,
  asJson: boolean,
): Promise<Verdict[]> {
  const results: Result[] = [];
  for (const path of paths) results.push(await judgeInBrief(path, settings));
  if (readCheckOptions(settings.options).task.infersDisks) refuseMixedSizes(results);
  const counts = new StatusCounts();
  for (const result of results) {
    printIfRead(asJson ? verdictJson({ file: result.path, ...result.verdict }) : asText(result));
    counts.add(result.verdict);
  }
  if (asJson) warn(counts.summary("file"));
  else printIfRead(counts.summary("file"));
  return results.map(({ verdict }) => verdict);
}

export async function checkFiles(
  paths: readonly string[],
  settings: CheckSettings,
  asJson: boolean,
): Promise<Verdict[]> {
  // Bad options are refused before any input is waited for.
  readCheckOptions(settings.options);
  return paths.length === 1
    ? [await checkOne(paths[0], settings, asJson)]
    : checkSeveral(paths, settings, asJson);
}
