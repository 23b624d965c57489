import { clamp } from "../puzzle/validate.js";
import { counted, grouped } from "../text/messages.js";

/** Exact, because the counts are far beyond what a float holds. */
export interface Fraction {
  readonly over: bigint;
  readonly under: bigint;
}

/** A year is 365.25 days. */
export const SECONDS_IN = { year: 31_557_600n, day: 86_400n, hour: 3600n, minute: 60n, second: 1n } as const;

export function movesMade(count: bigint, rate: Fraction, seconds: Fraction): bigint {
  return clamp((rate.over * seconds.over) / (rate.under * seconds.under), count);
}

/** How long some moves take, to a tenth of the largest unit that fits: `584,542,044,590.6 years`. */
export function timeFor(moves: bigint, rate: Fraction): string {
  const over = moves * rate.under;
  const under = rate.over;
  if (over > 0n && over * 10n < under)
    return `${(Number((over * 10n ** 30n) / under) / 1e30).toPrecision(2)} seconds`;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => over >= size * under) ?? ["second", 1n];
  const tenths = (over * 20n + size * under) / (2n * size * under);
  const isWhole = tenths % 10n === 0n || tenths >= 10n ** 41n;
  return isWhole ? counted(tenths / 10n, unit) : `${grouped(tenths / 10n)}.${tenths % 10n} ${unit}s`;
}
