import { grouped } from "../text/messages.js";
import { lineChart, MOST_LINES, type Point } from "../text/svg.js";
import type { Groups } from "./groups.js";

// More bands would only hide each other.
const MOST_BANDS = 4;

/** The share solved against the last of the groups' fields, with a line for each value of the others. */
export function accuracyChart(groups: Groups): string {
  const axis = `${groups.fields.at(-1)}`;
  const lines = new Map<string, Point[]>();
  for (const { values, summary } of groups.summaries()) {
    const name =
      values
        .slice(0, -1)
        .map((value) => value ?? "none")
        .join(", ") || "all";
    const point: Point = {
      x: Number(values.at(-1) ?? Number.NaN),
      y: summary.solved / 100,
      band: [summary.low / 100, summary.high / 100],
    };
    if (Number.isFinite(point.x) && !lines.get(name)?.push(point)) lines.set(name, [point]);
  }
  if (lines.size === 0)
    throw new RangeError(`No verdict has a number as ${axis}, so there is nothing to draw.`);
  if (lines.size > MOST_LINES)
    throw new RangeError(
      `The chart would have ${grouped(lines.size)} lines, and can tell ${MOST_LINES} apart. Give --by fewer fields, or leave out --svg.`,
    );
  const hasBands = lines.size <= MOST_BANDS;
  if (!hasBands)
    for (const [name, points] of lines)
      lines.set(
        name,
        points.map(({ x, y }) => ({ x, y })),
      );
  const levels = [0, 25, 50, 75, 100].map((percent) => [percent / 100, `${percent}%`] as const);
  return lineChart(
    { title: `Solved against ${axis}`, caption: hasBands ? "The bands are 95% intervals." : "", axis },
    levels,
    lines,
  );
}
