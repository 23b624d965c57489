// The frame of every chart, and the one line chart.
import { escapeMarkup } from "./markup.js";

export const TOP = 64;
export const COLOURS = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#b8860b",
  "#56b4e9",
  "#333333",
  "#8a5cb8",
];
const DASHES = ["none", "7 4", "2 3"];
export const MOST_LINES = COLOURS.length * DASHES.length;
const LEFT = 64;
const RIGHT = 640;
const BOTTOM = 420;
const TICK_SPACING = 32;

/** `y`, and the ends of its `band`, run from 0 at the bottom to 1 at the top. An estimate gets no dot, and a faint line. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly band?: readonly [low: number, high: number];
  readonly isEstimate?: boolean;
}

export function label(x: number, y: number, text: string, anchor = "start"): string {
  return `<text x="${x}" y="${y + 4}" text-anchor="${anchor}" stroke="none">${escapeMarkup(text)}</text>`;
}

export function svg(
  title: string,
  caption: string,
  width: number,
  height: number,
  parts: readonly string[],
): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#444" role="img">
<title>${escapeMarkup(title)}</title>
<rect width="${width}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="700" fill="#111">${escapeMarkup(title)}</text>
${[label(16, 40, caption), ...parts].join("\n")}
</svg>
`;
}

export function lineChart(
  { title, caption, axis }: Readonly<Record<"title" | "caption" | "axis", string>>,
  levels: readonly (readonly [y: number, text: string])[],
  lines: ReadonlyMap<string, readonly Point[]>,
): string {
  const places = [...new Set([...lines.values()].flat().map(({ x }) => x))].sort((a, b) => a - b);
  const isLogarithmic = places[0] > 0 && places[places.length - 1] > 100 * places[0];
  const scaled = isLogarithmic ? Math.log : Number;
  const first = scaled(places[0]);
  const last = scaled(places[places.length - 1]);
  const across = (x: number): number =>
    Math.round(LEFT + (RIGHT - LEFT) * (last > first ? (scaled(x) - first) / (last - first) : 0.5));
  const down = (y: number): number => Math.round(BOTTOM - (BOTTOM - TOP) * y);
  const parts = levels.map(
    ([y, text]) =>
      `<path d="M${LEFT} ${down(y)}H${RIGHT}" stroke="#e3e3e3"/>${label(LEFT - 8, down(y), text, "end")}`,
  );
  let tick = -Infinity;
  for (const x of places) {
    if (across(x) - tick < TICK_SPACING) continue;
    tick = across(x);
    parts.push(label(tick, BOTTOM + 16, x > 99999 ? x.toExponential(0) : `${x}`, "middle"));
  }
  parts.push(
    label(
      (LEFT + RIGHT) / 2,
      BOTTOM + 36,
      `${axis}${isLogarithmic ? ", on a logarithmic scale" : ""}`,
      "middle",
    ),
  );
  for (const [index, [name, points]] of [...lines].entries()) {
    const colour = COLOURS[index % COLOURS.length];
    const row = TOP + 18 * index;
    const stroke = `stroke-width="2" stroke-dasharray="${DASHES[Math.floor(index / COLOURS.length) % DASHES.length]}"`;
    const trace = (part: readonly Point[], end?: 0 | 1): string[] =>
      part.map(({ x, y, band }) => `${across(x)},${down(end === undefined ? y : (band?.[end] ?? y))}`);
    const measured = points.filter(({ isEstimate }) => !isEstimate);
    const line = (part: readonly Point[], opacity: number): string =>
      `<polyline points="${trace(part).join(" ")}" fill="none" opacity="${opacity}" ${stroke}/>`;
    const drawn = (measured.length < points.length ? line(points, 0.3) : "") + line(measured, 1);
    const band = points[0].band
      ? `<polygon points="${[...trace(points, 1), ...trace(points, 0).reverse()].join(" ")}" stroke="none" opacity="0.12"/>`
      : "";
    const dots = measured.map(({ x, y }) => `<circle cx="${across(x)}" cy="${down(y)}" r="2.5"/>`);
    const key = `<path d="M${RIGHT + 16} ${row}h24" ${stroke}/>${label(RIGHT + 46, row, name.slice(0, 70))}`;
    parts.push(`<g stroke="${colour}" fill="${colour}">${band}${drawn}${dots.join("")}${key}</g>`);
  }
  const width = RIGHT + 66 + 7 * Math.min(70, Math.max(24, ...[...lines.keys()].map(({ length }) => length)));
  return svg(title, caption, width, Math.max(BOTTOM + 52, TOP + 18 * lines.size + 8), parts);
}
