import { type Entry, isWritten, type Line, type Written } from "../line/types.js";
import type { Suspect } from "./gap.js";
import type { MoveList } from "./list.js";

/** Where a suspect stands to a list's plain moves. */
export type Place = "before" | "within" | "after";

function isPrefix(line: Line, model: Line): boolean {
  return line.skeleton.length < model.skeleton.length && model.skeleton.startsWith(line.skeleton);
}

/** Whether a line begins as a line of the list does. */
export function resembles(line: Line, model: Line): boolean {
  const opening = (skeleton: string): string =>
    skeleton.split(" ", skeleton.startsWith("#") ? 3 : 2).join(" ");
  return opening(line.skeleton) === opening(model.skeleton) || isPrefix(line, model);
}

/** Whether a line is a line of the list with just one of its parts lost or changed. */
function isNearMiss(line: Line, model: Line, fewestParts: number): boolean {
  const [own, theirs] = [line.skeleton.split(" "), model.skeleton.split(" ")];
  const split = theirs.findIndex((part, index) => part !== own[index]);
  const rest = theirs.slice(split + 1).join();
  return (
    theirs.length >= fewestParts &&
    theirs[split] === "#" &&
    [split, split + 1].some((from) => own.slice(from).join() === rest)
  );
}

export function isHeading({ text }: Line): boolean {
  return /(?<!["']):[\s*_`]*$/.test(text.slice(-20));
}

/** The evidence that a suspect is one of the list's lines. */
interface Signs {
  readonly isAlike: boolean;
  readonly isNextStep: boolean;
  /** A move stands directly above it, and another directly below. */
  readonly isSandwiched: boolean;
  /** Not parted from the end of the list by a blank line. */
  readonly isNear: boolean;
}

/** A line that was read as a move, but with doubt. */
function doubtfulMove(
  { line, isAdrift, touchesAfter }: Suspect,
  move: Written,
  place: Place,
  signs: Signs,
): readonly Entry[] {
  if (isHeading(line)) return [];
  const fits = (signs.isAlike || signs.isNextStep) && signs.isNear;
  if (line.doubt !== "wordy") return fits ? ["broken"] : [];
  const leadsIn = place === "before" ? touchesAfter : place === "within" && !isAdrift;
  const namesDisk = move.disk !== undefined && move.form !== "target";
  return fits || signs.isNextStep || signs.isSandwiched || (namesDisk && leadsIn) ? line.entries : [];
}

/** Whether a line with no whole move in it was meant to be one. */
function isFailedMove({ line }: Suspect, place: Place, signs: Signs, isCut: boolean): boolean {
  const hasParts = line.entries.length > 0;
  const isShort = line.skeleton.split(" ").length < 4;
  if (isHeading(line) || (line.role === "subgoal" && /\b(?:disks|discs|tower)\b/i.test(line.text)))
    return false;
  if (signs.isAlike) return signs.isNear || isCut || hasParts;
  if (hasParts) return !line.doubt && signs.isNear && (place !== "before" || !/\p{L}/u.test(line.skeleton));
  if (line.role === "subgoal") return false;
  if (signs.isNextStep) return signs.isNear && (signs.isSandwiched || isShort);
  // A word or two between two moves is neither a comment nor a count.
  return (
    signs.isSandwiched && line.role === "prose" && isShort && !/\d/.test(line.text.replace(/^\W*\d+/, ""))
  );
}

/** What a line that is not plainly a move adds to a list: nothing, if it does not belong. */
export function contribution(suspect: Suspect, list: MoveList, place: Place): readonly Entry[] {
  const { line, touchesBefore, touchesAfter } = suspect;
  const model = list.firstLine.line;
  const [first] = line.entries;
  if (line.role === "count") {
    const isCount =
      place === "before" || Number(line.text) === list.length || !model.skeleton.startsWith("#");
    return isCount || !touchesBefore ? [] : ["cut"];
  }
  if (
    place === "before" ? !(touchesAfter || (suspect.isLast && first)) : place === "after" && suspect.isAdrift
  )
    return [];
  const isSandwiched = place === "within" && touchesBefore && touchesAfter;
  // "Total 7" is a near miss of "1 3", so at the ends of a list two parts are too few to go by.
  const isLike = (other: Line): boolean =>
    resembles(line, other) || isNearMiss(line, other, isSandwiched ? 2 : 3);
  const signs: Signs = {
    isAlike: (isLike(model) || isLike(list.latestLine)) && (line.opens !== true || first !== undefined),
    isNextStep: line.step !== undefined && line.step - 1 === list.lastStep,
    isSandwiched,
    isNear: touchesBefore || place !== "after",
  };
  if (isWritten(first)) return doubtfulMove(suspect, first, place, signs);
  const isCut = isPrefix(line, model) || first === "cut";
  return isFailedMove(suspect, place, signs, isCut) ? [isCut ? "cut" : "broken"] : [];
}
