// What a list claims that is not so. It changes no status.

import type { Claim } from "../puzzle/listener.js";
import { unpackMove } from "../puzzle/move-code.js";
import { shiftDisk, showPosition } from "../puzzle/position.js";
import type { Position } from "../puzzle/types.js";
import { counted, describe, grouped } from "../text/messages.js";
import type { Verdict } from "./types.js";

type Total = Extract<Claim, { total: number }>;

type Note = Verdict["notes"][number];

// A note's fields are public and saved, so its kind is kept beside it.
const wrongTotals = new WeakSet<Note>();

export const isWrongTotal = (note: Note): boolean => wrongTotals.has(note);

/** A peg may be written from the top or from the bottom. */
function agree(claimed: Position, actual: Position): boolean {
  return actual.every((stack, peg) => {
    const other = claimed[peg];
    return (
      other?.length === stack.length &&
      (stack.every((disk, level) => disk === other[level]) ||
        stack.every((disk, level) => disk === other.at(-1 - level)))
    );
  });
}

/** Says which lines hold moves that are not in the judged list. */
export function leftOutNote(spans: readonly (readonly [number, number])[]): Verdict["notes"] {
  const ranges = [...spans]
    .sort((a, b) => a[0] - b[0])
    .map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  const [last, ...others] = [...new Set(ranges)].reverse();
  if (last === undefined) return [];
  const lines =
    others.length > 0
      ? `lines ${others.reverse().join(", ")} and ${last}`
      : `line${last.includes("to") ? "s" : ""} ${last}`;
  return [
    { line: Number.parseInt(ranges[0], 10), message: `the moves on ${lines} were left out of the list` },
  ];
}

export class Notes {
  /** False once part of the list went unread, so that its length is unknown. */
  isListWhole = true;
  readonly #totals: Total[] = [];
  /** Only the first, since one wrong position is nearly always followed by more. */
  #wrongPosition: Note | undefined;

  #remark: Note | undefined;

  /** The number that stands alone above the list, or 0. */
  get countAbove(): number {
    return this.#totals.find(({ isBare }) => isBare)?.total ?? 0;
  }

  remark(line: number, text: string): void {
    this.#remark ??= { line, message: `the remark ${describe(text)} was not judged` };
  }

  total(claim: Total): void {
    this.#totals.push(claim);
  }

  /** `latest` is the code of the move that led to `actual`. */
  position(
    { line, position, isBesideMove }: Extract<Claim, { position: unknown }>,
    actual: number[][],
    latest: number,
  ): void {
    if (this.#wrongPosition || agree(position, actual)) return;
    const message = `the position is ${showPosition(actual).slice(0, 200)}, not ${showPosition(position).slice(0, 200)}`;
    // A position on a move's own line may be the one before that move.
    const { from, to } = unpackMove(latest);
    if (isBesideMove && actual[to].length > 0) shiftDisk(actual, to, from);
    if (!agree(position, actual)) this.#wrongPosition = { line, message };
  }

  all(listed: number, disks: number): Note[] {
    const wrong = this.#totals.filter(
      ({ total, isBare }) => this.isListWhole && total !== listed && !(isBare && total === disks),
    );
    const notes = wrong.map(({ line, total }) => ({
      line,
      message: `the total is given as ${grouped(total)}, but the list has ${counted(listed, "move")}`,
    }));
    for (const note of notes) wrongTotals.add(note);
    return [this.#wrongPosition, ...notes, this.#remark].filter((note) => note !== undefined);
  }
}
