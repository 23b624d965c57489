import { escapeMarkup, grouped } from "../../puzzle/messages.js";
import type { Groups } from "./groups.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 616, 60, 400];
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b8860b", "#56b4e9", "#333333", "#8a5cb8"];
const DASHES = ["none", "7 4", "2 3"];
const MAX_TICKS = 14;

/** The share solved against the last of the groups' fields, with a line for each value of the others. */
export function accuracyChart(groups: Groups): string {
  const axis = groups.fields.at(-1);
  const points = groups.summaries().flatMap(({ values, summary }) => {
    const at = Number(values.at(-1) ?? Number.NaN);
    return Number.isFinite(at)
      ? [
          {
            name:
              values
                .slice(0, -1)
                .map((value) => value ?? "none")
                .join(", ") || "all",
            at,
            ...summary,
          },
        ]
      : [];
  });
  if (points.length === 0)
    throw new RangeError(`No verdict has a number as ${axis}, so there is nothing to draw.`);
  const places = [...new Set(points.map(({ at }) => at))].sort((a, b) => a - b);
  const isLogarithmic = places[0] > 0 && places[places.length - 1] > 100 * places[0];
  const scaled = isLogarithmic ? Math.log : Number;
  const [first, last] = [scaled(places[0]), scaled(places[places.length - 1])];
  const x = (at: number): number =>
    Math.round(
      LEFT + 12 + (RIGHT - LEFT - 24) * (last > first ? (scaled(at) - first) / (last - first) : 0.5),
    );
  const y = (percent: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * percent) / 100);
  const grid = [0, 25, 50, 75, 100].map(
    (percent) =>
      `<path d="M${LEFT} ${y(percent)}H${RIGHT}" stroke="#e3e3e3"/><text x="${LEFT - 8}" y="${y(percent) + 4}" text-anchor="end">${percent}%</text>`,
  );
  const ticks: number[] = [];
  for (const at of places)
    if (ticks.length === 0 || x(at) - x(ticks[ticks.length - 1]) >= (RIGHT - LEFT) / (MAX_TICKS + 4))
      ticks.push(at);
  const labels = ticks.map(
    (at) =>
      `<text x="${x(at)}" y="${BOTTOM + 20}" text-anchor="middle">${at > 99999 ? at.toExponential(0) : at}</text>`,
  );
  const names = [...new Set(points.map(({ name }) => name))];
  if (names.length > COLOURS.length * DASHES.length)
    throw new RangeError(
      `The chart would have ${grouped(names.length)} lines, and can tell ${COLOURS.length * DASHES.length} apart. Give --by fewer fields, or leave out --svg.`,
    );
  const lines = names.map((name, index) => {
    const own = points.filter((point) => point.name === name);
    const trace = (list: typeof own, key: "solved" | "low" | "high"): string =>
      list.map((point) => `${x(point.at)},${y(point[key])}`).join(" ");
    const [colour, dash, row] = [
      COLOURS[index % COLOURS.length],
      DASHES[Math.floor(index / COLOURS.length) % DASHES.length],
      TOP + 18 * index,
    ];
    // Many bands would only hide each other.
    const band =
      names.length > 4
        ? ""
        : `<polygon points="${trace(own, "high")} ${trace([...own].reverse(), "low")}" stroke="none" opacity="0.12"/>`;
    const dots = own
      .map(
        (point) =>
          `<circle cx="${x(point.at)}" cy="${y(point.solved)}" r="2.5"><title>${point.solved.toFixed(0)}% of ${point.count}</title></circle>`,
      )
      .join("");
    const key = `<path d="M${RIGHT + 16} ${row}h24" stroke-width="2" stroke-dasharray="${dash}"/><text x="${RIGHT + 46}" y="${row + 4}" stroke="none" fill="#222">${escapeMarkup(name.slice(0, 70))}</text>`;
    return `<g stroke="${colour}" fill="${colour}">${band}<polyline points="${trace(own, "solved")}" fill="none" stroke-width="2" stroke-dasharray="${dash}"/>${dots}${key}</g>`;
  });
  const width = RIGHT + 66 + 7 * names.reduce((most, { length }) => Math.max(most, Math.min(70, length)), 0);
  const height = Math.max(BOTTOM + 52, TOP + 18 * names.length + 8);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#444" role="img">
<title>Solved against ${axis}</title>
<rect width="${width}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="28" font-size="16" font-weight="700" fill="#111">Solved${names.length > 4 ? "" : ", with 95% intervals"}</text>
${[...grid, ...labels, ...lines].join("\n")}
<text x="${(LEFT + RIGHT) / 2}" y="${BOTTOM + 40}" text-anchor="middle">${axis}${isLogarithmic ? ", on a logarithmic scale" : ""}</text>
</svg>
`;
}
