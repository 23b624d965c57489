import { type Entry, hasNumber, isWritten } from "./types.js";
import { CUES } from "./vocabulary.js";

const MARKER = /^[([]?(?:(\p{L}{1,12}) ?)?#?(\d+)(?: ?([.):\]])(?!\d)| [-–—] (?=\p{L}{2}))\s*(?=[^\s,\]])/u;

/** "3.", "(3)", "Step 3:" or "Move 3:" at the start of a line. */
export interface StepMarker {
  readonly step: number;
  readonly length: number;
  readonly hasWord: boolean;
  /** "3:" and "Move 3:" could also give the disk. */
  readonly isSure: boolean;
}

export function readStepMarker(text: string): StepMarker | undefined {
  const [marker, word, digits, mark = ":"] = MARKER.exec(text) ?? [];
  const cue = word && CUES.get(word.toLowerCase());
  if (marker === undefined || (word && cue !== "step" && cue !== "move")) return undefined;
  return {
    step: Number(digits),
    length: marker.length,
    hasWord: Boolean(word),
    isSure: cue === "step" || mark !== ":",
  };
}

/** Gives the marker's number to the first move of its line. */
export function numbered(entries: readonly Entry[], { step, isSure }: StepMarker): readonly Entry[] {
  const [first, ...rest] = entries;
  if (!isWritten(first)) return entries;
  const isStep = isSure || hasNumber(first);
  return [isStep ? { ...first, step } : { ...first, lead: step, leadsLine: true }, ...rest];
}
