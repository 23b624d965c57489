// What the text round a list's moves means for the list: damage, cut-offs, positions, totals and remarks.
import type { Claim, Stop } from "../../puzzle/listener.js";
import { describe } from "../../text/messages.js";
import { statementOf } from "../moves/matcher.js";
import type { PlacedLine } from "../types.js";
import { NEGATION, OMITS, PLACEHOLDER_DISK } from "../words.js";
import { Neighbour, PRINTED_NOTHING } from "./damage.js";
import { isWord, MoveModel, promptOf, remarkOf, totalIn } from "./likeness.js";
import { isAboutSeveralDisks, type Mention, speaks } from "./mention.js";
import { isBoundary } from "./runs.js";

export type Finding = Claim | Stop;

// As in "Disks (not over 20):".
const PROMPT_ASIDE = /\([^()]*\) ?[:?]/;
const PUNCTUATION = /[,;.|]/;
const BARE_NUMBER = /^\s*\d+\s*$/;
const CLOSING_BRACKET = /^\s*\]/;
// A total stands within so many lines of the last move.
const LINES_TO_TOTAL = 2;

export function cutOffAt(line: number): Stop {
  return { status: "unfinished", reason: "malformed", line, message: "the list is cut off here" };
}

export function damageAt({ line: { text }, number: line }: PlacedLine): Stop {
  const message = `${describe(text.trim())} cannot be read as one move. Write it as the others are written, or take it out`;
  return { status: "unreadable", reason: "malformed", line, message };
}

function positionIn({ line: { position }, number: line }: PlacedLine, isBesideMove = false): Claim[] {
  return position ? [{ line, position, isBesideMove }] : [];
}

const omits = ({ line }: PlacedLine): boolean => OMITS().test(line.text);

/** The lines that follow a move with no more space between them than is usual, up to a fence or a bracket. */
function touchingBelow(move: Mention, lines: readonly PlacedLine[]): readonly PlacedLine[] {
  const end = lines.findIndex((placed) => placed.blanks > move.conventions.spacing || isBoundary(placed));
  return end < 0 ? lines : lines.slice(0, end);
}

/** The same above a move, the nearest first. A position ends them too. */
function touchingAbove(move: Mention): PlacedLine[] {
  const touching: PlacedLine[] = [];
  let below: PlacedLine = move;
  for (const placed of move.above.toReversed()) {
    if (below.blanks > move.conventions.spacing || isBoundary(placed) || placed.line.position) break;
    touching.push(placed);
    below = placed;
  }
  return touching;
}

/** Of lines that run away from a move, those up to the first that a reader would stop at. */
function nearest(move: Mention, lines: readonly PlacedLine[]): readonly PlacedLine[] {
  const first = lines.findIndex(({ line }) => speaks(line, move.conventions));
  return first < 0 ? lines : lines.slice(0, first + 1);
}

/** The line under a move that has the next step number, and so is a step, though it is no move. */
function unreadNextStep(
  move: Mention,
  lines: readonly PlacedLine[],
  isSequence: boolean,
): PlacedLine | undefined {
  const next = move.step === undefined ? undefined : nearest(move, lines).at(-1);
  if (!next || next.line.position || isAboutSeveralDisks(next.line)) return undefined;
  const neighbour = new Neighbour(next, move);
  // Headings and outlines are numbered too, and go on past their last move.
  const mustBeStep = (isSequence && !move.setting.isHeading) || neighbour.speaksOfMoving;
  return neighbour.hasStep(1) && mustBeStep ? next : undefined;
}

/** What a move's own line says before the move is made. */
export function beforeMove(move: Mention, isFirst: boolean, hasPattern: boolean): Stop[] {
  const { line, match } = move;
  const upToEnd = line.text.slice(0, match.end);
  const isNegated = !hasPattern && NEGATION.test(upToEnd.replace(PROMPT_ASIDE, ""));
  if (isNegated || (!hasPattern && !match.disk && PLACEHOLDER_DISK.test(upToEnd))) return [damageAt(move)];
  const prompt = promptOf(line);
  const hasMore = [...prompt, ...remarkOf(line)].some(
    ({ kind, shape }) => kind !== "mark" || !PUNCTUATION.test(shape),
  );
  if (hasMore && new MoveModel(line, move.conventions.labels).isInDoubt) return [damageAt(move)];
  return !isFirst && prompt.some(({ shape }) => shape === "...") ? [cutOffAt(move.number)] : [];
}

function remarkText({ line, match }: Mention): string {
  return (line.tokens.at(-1)?.start ?? 0) < match.end ? "" : line.text.slice(match.end).trim();
}

/** What it says after that. */
export function afterMove(move: Mention): Finding[] {
  const findings: Finding[] = positionIn(move, true);
  const remark = remarkText(move);
  if (remark === "") return findings;
  if (OMITS().test(remark)) findings.push(cutOffAt(move.number));
  else if (totalIn(remark) === undefined && remarkOf(move.line).some(isWord))
    findings.push({ line: move.number, remark });
  return findings;
}

/** What stands above a list's first move. A line about several disks is its title. */
export function aboveList(first: Mention): Finding[] {
  // What stands above a label is no part of its list.
  const touching = touchingAbove(first).filter(
    ({ number }) => !first.opensLabelledList || number === first.number,
  );
  const near = nearest(first, touching);
  const hasWords = first.line.tokens.some(isWord);
  return touching.flatMap((placed): Finding | [] => {
    const isNear = near.includes(placed);
    if (isNear && !hasWords && BARE_NUMBER.test(placed.line.text))
      return { line: placed.number, total: Number(placed.line.text), isBare: true };
    if (isAboutSeveralDisks(placed.line)) return placed.number === first.number ? damageAt(placed) : [];
    const neighbour = new Neighbour(placed, first);
    const isStep =
      isNear && (neighbour.isDamagedStep(false) || (neighbour.hasStep(-1) && neighbour.speaksOfMoving));
    return isStep || neighbour.isBrokenMove ? damageAt(placed) : [];
  });
}

/** The faults among the lines under a list's last move. */
export function faultsBelow(last: Mention, lines: readonly PlacedLine[], isSequence: boolean): Finding[] {
  const touching = touchingBelow(last, lines);
  const near = nearest(last, lines);
  const nextStep = unreadNextStep(last, lines, isSequence);
  return lines.flatMap((placed, index): Finding | Finding[] => {
    const isNear = near.includes(placed);
    const reaches = index <= touching.length;
    if (isNear && reaches && omits(placed)) return cutOffAt(placed.number);
    if (index >= touching.length && placed !== nextStep) return [];
    if (placed.line.position) return isNear ? positionIn(placed) : [];
    // Under a move that is itself a numbered heading, a line about several disks is the next heading.
    if (last.step !== undefined && !isSequence && isAboutSeveralDisks(placed.line)) return [];
    const neighbour = new Neighbour(placed, last);
    const isInBrackets = CLOSING_BRACKET.test(lines[index + 1]?.line.text ?? "");
    const isEntry = isInBrackets && PRINTED_NOTHING.test(placed.line.text);
    const isDamage =
      isEntry || placed === nextStep || neighbour.isBrokenMove || (isNear && neighbour.isDamagedStep(false));
    if (!isDamage) return [];
    return neighbour.isCutShort ? cutOffAt(placed.number) : damageAt(placed);
  });
}

/** The totals on a list's last line, and just under it. */
export function totalsBelow(last: Mention, lines: readonly PlacedLine[]): Claim[] {
  const worded = lines
    .filter(({ line }) => line.tokens.some(({ kind }) => kind !== "mark"))
    .slice(0, LINES_TO_TOTAL);
  const texts = worded
    .filter(({ line }) => !last.conventions.recurring.has(statementOf(line.tokens)))
    .map(({ line, number }) => ({ text: line.text, line: number }));
  return [...texts, { text: remarkText(last), line: last.number }].flatMap(({ text, line }) => {
    const total = totalIn(text);
    return total === undefined ? [] : { line, total, isBare: false };
  });
}

/** What stands between two moves of the text, both of which are in the list. */
export function betweenMoves(previous: Mention, next: Mention, isSequence: boolean): Finding[] {
  const lines = next.above;
  const isDamage = (placed: PlacedLine): boolean => {
    const ofPrevious = new Neighbour(placed, previous);
    if (ofPrevious.recurs) return ofPrevious.isBrokenMove;
    const underPrevious = nearest(previous, touchingBelow(previous, lines)).includes(placed);
    const overNext = nearest(next, touchingAbove(next)).includes(placed);
    const isInRun = underPrevious && overNext && previous.setting.style === next.setting.style;
    if (isAboutSeveralDisks(placed.line)) return isInRun && ofPrevious.isDamagedStep(false);
    const takesStep =
      next.step !== (previous.step ?? 0) + 1 && placed === unreadNextStep(previous, lines, isSequence);
    if (ofPrevious.isBrokenMove || takesStep) return true;
    if (isInRun && speaks(placed.line, next.conventions) && ofPrevious.isStrayStep) return true;
    return (
      (underPrevious && ofPrevious.isDamagedStep(false)) ||
      (overNext && new Neighbour(placed, next).isDamagedStep(true))
    );
  };
  return lines.flatMap((placed): Finding | Finding[] => {
    if (placed.line.position) return positionIn(placed);
    if (omits(placed)) return cutOffAt(placed.number);
    return isDamage(placed) ? damageAt(placed) : [];
  });
}
