import { Doubt, type Entry, Flaw, Form, isWritten, type Line, Role } from "../line/types.js";
import type { Suspect } from "./gap.js";
import type { MoveList } from "./list.js";

/** Where a suspect stands to a list's plain moves. */
export enum Place {
  Before,
  Within,
  After,
}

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

/** What a line that is not plainly a move adds to a list: nothing, if it does not belong. */
export function contribution(suspect: Suspect, list: MoveList, place: Place): readonly Entry[] {
  const { line, touchesBefore, touchesAfter, isAdrift } = suspect;
  const model = list.firstLine;
  const [first] = line.entries;
  if (line.role === Role.Count) {
    const isCount =
      place === Place.Before || Number(line.text) === list.length || !model.skeleton.startsWith("#");
    return isCount || !touchesBefore ? [] : [Flaw.Cut];
  }
  const isApart =
    place === Place.Before ? !(touchesAfter || (suspect.isLast && first)) : place === Place.After && isAdrift;
  if (isApart || isHeading(line)) return [];

  const isSandwiched = place === Place.Within && touchesBefore && touchesAfter;
  // "Total 7" is a near miss of "1 3", so at the ends of a list two parts are too few to go by.
  const isLike = (other: Line): boolean =>
    resembles(line, other) || isNearMiss(line, other, isSandwiched ? 2 : 3);
  const isAlike = (isLike(model) || isLike(list.latestLine)) && (!line.opens || first);
  const isNextStep = line.step !== undefined && line.step - 1 === list.lastStep;
  // Not parted from the end of the list by a blank line.
  const isNear = touchesBefore || place !== Place.After;

  // A line that was read as a move, but with doubt.
  if (isWritten(first)) {
    const fits = (isAlike || isNextStep) && isNear;
    if (line.doubt !== Doubt.Wordy) return fits ? [Flaw.Broken] : [];
    const leadsIn = place === Place.Before ? touchesAfter : place === Place.Within && !isAdrift;
    const namesDisk = first.disk !== undefined && first.form !== Form.Target;
    return fits || isNextStep || isSandwiched || (namesDisk && leadsIn) ? line.entries : [];
  }

  const isCut = isPrefix(line, model) || first === Flaw.Cut;
  const isShort = line.skeleton.split(" ").length < 4;
  const wasMeantAsMove = (): boolean => {
    if (line.role === Role.Subgoal && /\b(?:disks|discs|tower)\b/i.test(line.text)) return false;
    if (isAlike) return isNear || isCut || first !== undefined;
    if (first) return !line.doubt && isNear && (place !== Place.Before || !/\p{L}/u.test(line.skeleton));
    if (line.role === Role.Subgoal) return false;
    if (isNextStep) return isNear && (isSandwiched || isShort);
    // A word or two between two moves is neither a comment nor a count.
    return (
      isSandwiched && line.role === Role.Prose && isShort && !/\d/.test(line.text.replace(/^\W*\d+/, ""))
    );
  };
  return wasMeantAsMove() ? [isCut ? Flaw.Cut : Flaw.Broken] : [];
}
