// Sums up verdicts by group, in memory that does not grow with their number.
import { toJson } from "../node/json.js";
import { describe } from "../text/messages.js";
import { copyOf, type Row } from "./rows.js";

const MAX_GROUPS = 100_000;
// The normal distribution's 97.5th percentile.
const Z = 1.959964;

export interface Summary {
  readonly count: number;
  readonly unreadable: number;
  /** Percentages of `count`, with Wilson's 95% interval for the solved. */
  readonly solved: number;
  readonly low: number;
  readonly high: number;
  readonly optimal: number;
  readonly score: number;
  /** The median number of the illegal move, among the answers that have one. */
  readonly firstWrong: number | null;
  /** The commonest first. */
  readonly reasons: Readonly<Record<string, number>>;
  /** How many verdicts have a note, whatever their status. */
  readonly noted: number;
}

export interface GroupSummary {
  /** What the group's rows have in the fields that they were grouped by. */
  readonly values: readonly unknown[];
  readonly summary: Summary;
}

function add<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function medianOf(counts: ReadonlyMap<number, number>): number | null {
  const sorted = [...counts].sort((a, b) => a[0] - b[0]);
  const total = sorted.reduce((sum, [, times]) => sum + times, 0);
  const at = (rank: number): number => {
    for (const [value, times] of sorted) {
      if (rank < times) return value;
      rank -= times;
    }
    return 0;
  };
  return total === 0 ? null : (at((total - 1) >> 1) + at(total >> 1)) / 2;
}

function scoreOf({ score, shortest, moves }: Row): number {
  // The oldest verdict rows have no score.
  if ((score ?? "") === "") return Math.min(1, Number(shortest ?? moves) / Number(moves) || 1);
  if (Number(score) >= 0 && Number(score) <= 1) return Number(score);
  throw new RangeError(
    `A solved verdict has the score ${describe(score)}. Make it a number from 0 to 1, or leave it out.`,
  );
}

function statusOf(row: Row): unknown {
  if (!isVerdict(row)) return "unreadable";
  // The grader fails some solutions, such as that of a program which ignores its input.
  const isFailedSolution = row.status === "solved" && `${row.passes}`.toLowerCase() === "false";
  if (!isFailedSolution) return row.status;
  return row.fixed ? "fixed" : "failed";
}

class Group {
  readonly values: readonly unknown[];
  readonly #statuses = new Map<unknown, number>();
  readonly #reasons = new Map<string, number>();
  readonly #wrongMoves = new Map<number, number>();
  #count = 0;
  #optimal = 0;
  #score = 0;
  #noted = 0;

  constructor(values: readonly unknown[]) {
    this.values = values;
  }

  add(row: Row): void {
    const { move, reason } = (row.error ?? {}) as Row;
    const status = statusOf(row);
    this.#count++;
    if (Array.isArray(row.notes) && row.notes.length > 0) this.#noted++;
    add(this.#statuses, status);
    if (status === "solved") {
      if (`${row.optimal}` === "true") this.#optimal++;
      this.#score += scoreOf(row);
    } else add(this.#reasons, isVerdict(row) ? `${reason ?? status}`.slice(0, 40) : "no-verdict");
    if (status === "illegal" && Number(move) > 0) add(this.#wrongMoves, Number(move));
  }

  summary(): Summary {
    const count = this.#count;
    const share = (this.#statuses.get("solved") ?? 0) / count;
    const centre = share + Z ** 2 / (2 * count);
    const scale = 100 / (1 + Z ** 2 / count);
    const margin = Z * Math.sqrt((share * (1 - share)) / count + Z ** 2 / (4 * count ** 2));
    const rounded = (value: number): number => Math.max(0, Number(value.toFixed(4)));
    return {
      count,
      unreadable: this.#statuses.get("unreadable") ?? 0,
      solved: rounded(100 * share),
      low: rounded((centre - margin) * scale),
      high: rounded((centre + margin) * scale),
      optimal: rounded((100 * this.#optimal) / count),
      score: rounded(this.#score / count),
      firstWrong: medianOf(this.#wrongMoves),
      reasons: Object.fromEntries([...this.#reasons].sort((a, b) => b[1] - a[1]).slice(0, 3)),
      noted: this.#noted,
    };
  }
}

export function isVerdict({ status }: Row): boolean {
  return (
    typeof status === "string" &&
    /^(?:solved|unfinished|illegal|unreadable|timeout|crashed|unbuilt)$/.test(status)
  );
}

/** The disks, the pegs and the distance can be worked out from a verdict, so a row need not have those fields. */
function impliedField({ position, shortest }: Row, name: string): unknown {
  if (name === "distance") return shortest;
  if (!Array.isArray(position) || position.length === 0) return null;
  if (name === "disks") return position.flat().length;
  return name === "pegs" ? position.length : null;
}

function fieldOf(row: Row, name: string): unknown {
  const own = Object.hasOwn(row, name) ? row[name] : undefined;
  const value = own ?? impliedField(row, name);
  if (typeof value === "object" && value !== null) return toJson(copyOf(value));
  if (typeof value !== "string") return value ?? null;
  const text = value.normalize("NFC").replace(/\s+/g, " ").trim();
  return /^(?:disks|pegs|distance|shortest)$/.test(name) && /^\d{1,15}$/.test(text) ? Number(text) : text;
}

export class Groups {
  readonly fields: readonly string[];
  readonly #groups = new Map<string, Group>();

  constructor(fields: readonly string[]) {
    this.fields = fields;
  }

  add(row: Row): void {
    const values = this.fields.map((name) => fieldOf(row, name));
    const key = JSON.stringify(values);
    const group = this.#groups.get(key) ?? new Group(values);
    if (this.#groups.set(key, group).size > MAX_GROUPS)
      throw new RangeError("--by gives over 100,000 groups. Use fields that more rows share.");
    group.add(row);
  }

  /** In the order of their values, with numbers by size. */
  summaries(): GroupSummary[] {
    const { compare } = new Intl.Collator("en", { numeric: true });
    const order = (a: unknown, b: unknown): number =>
      typeof a === "number" && typeof b === "number" ? a - b : compare(`${a}`, `${b}`);
    return [...this.#groups.values()]
      .sort((a, b) =>
        a.values.reduce((sign: number, value, index) => sign || order(value, b.values[index]), 0),
      )
      .map((group) => ({ values: group.values, summary: group.summary() }));
  }
}
