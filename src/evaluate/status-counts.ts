import type { Verdict } from "../judge/types.js";
import { counted, grouped } from "../text/messages.js";

/** Counts verdicts for a summary. */
export class StatusCounts {
  readonly #counts = { solved: 0, unfinished: 0, illegal: 0, unreadable: 0 };
  #optimal = 0;

  add({ status, optimal }: Verdict): void {
    this.#counts[status]++;
    if (optimal) this.#optimal++;
  }

  summary(noun: string): string {
    const total = Object.values(this.#counts).reduce((sum, count) => sum + count);
    const parts = Object.entries(this.#counts).map(([status, count]) => `${grouped(count)} ${status}`);
    parts[0] += ` (${grouped(this.#optimal)} optimal)`;
    return `${counted(total, noun)}: ${parts.join(", ")}`;
  }
}
