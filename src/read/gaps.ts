// What stands between and beside the moves of one form. `members` are the indexes of those moves in a `window`.
import { type Form, groupBy } from "./form.js";
import type { RecordAtLine, TextRecord } from "./types.js";

/** Equal for the lines of one print statement. */
export function lineShapeOf({ shape, words, dots }: TextRecord): string {
  // One that prints a peg's disks has any number of values.
  return `${words.length > 0 ? shape.replace(/#(?: #){2,}/g, "# # #") : shape} ${dots}`;
}

export function indexesOf({ model }: Form, window: readonly RecordAtLine[]): number[] {
  return [...window.keys()].filter((index) => window[index].record.skeleton === model.skeleton);
}

function gapsBetween(members: readonly number[], window: readonly RecordAtLine[]): TextRecord[][] {
  return members
    .slice(1)
    .map((end, index) => window.slice(members[index] + 1, end).map(({ record }) => record));
}

/** The line shapes that recur, if most moves have something between them. */
export function recurringBetween(members: readonly number[], window: readonly RecordAtLine[]): Set<string> {
  const gaps = gapsBetween(members, window).map((gap) => gap.filter(({ kind }) => kind !== "blank"));
  if (gaps.length < 2 || gaps.filter((gap) => gap.length > 0).length < 0.8 * gaps.length) return new Set();
  const shapes = groupBy(
    gaps.flatMap((gap) => [...new Set(gap.map(lineShapeOf))]),
    String,
  );
  return new Set(
    shapes.filter(({ length }) => length >= Math.max(2, gaps.length / 4)).map(([shape]) => shape),
  );
}

/** The records that no heading or fence parts from a move, nor more blank lines than the moves have between them. */
export function indexesTouching(
  members: readonly number[],
  window: readonly RecordAtLine[],
  recurring: ReadonlySet<string>,
): Map<number, "above" | "below"> {
  const blanks = gapsBetween(members, window).map((gap) => gap.filter(({ kind }) => kind === "blank").length);
  const spacing = blanks.length > 0 ? Math.min(...blanks) : 1;
  const touching = new Map<number, "above" | "below">();
  for (const [step, side] of [
    [-1, "above"],
    [1, "below"],
  ] as const) {
    for (const [order, member] of members.entries()) {
      for (
        let [index, left] = [member + step, spacing];
        window[index] && index !== members[order + step];
        index += step
      ) {
        const { record } = window[index];
        if (record.kind === "fence" || (record.kind === "blank" && left-- === 0)) break;
        touching.set(index, side);
        if (record.isHeading && !recurring.has(lineShapeOf(record))) break;
      }
    }
  }
  return touching;
}

/** Marks the chatter on each side of each move, up to the first record that is none. Positions stay, as claims. */
export function markChatter(
  members: readonly number[],
  window: readonly RecordAtLine[],
  isChatter: (record: TextRecord) => boolean,
): RecordAtLine[] {
  const usualGap = (members[members.length - 1] - members[0]) / (members.length - 1) || window.length;
  const marked = [...window];
  for (const member of members) {
    for (const step of [-1, 1]) {
      for (
        let index = member + step;
        window[index] && Math.abs(index - member) <= 2 * usualGap + 4;
        index += step
      ) {
        const { record, line } = window[index];
        if (record.kind === "blank" || record.kind === "position") continue;
        if (!isChatter(record)) break;
        marked[index] = {
          record: { ...record, kind: "chatter", skeleton: "", isHeading: false, dots: undefined },
          line,
        };
      }
    }
  }
  return marked;
}
