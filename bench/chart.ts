// Draws rows as an SVG file: bars for one size, and lines for a sweep.
import { counted, escapeMarkup } from "../src/puzzle/messages.js";
import { rounded, speedInWords, speedRange, speedScale, timeOf } from "./figures.js";
import type { Row } from "./types.js";

const [WIDTH, TOP, LINE] = [900, 64, 22];
const KIND_COLOURS = {
  recursive: "#3b6fb6",
  iterative: "#2a8a6e",
  blocks: "#c8410b",
  limit: "#767676",
  yours: "#8a5cb8",
};
const LINE_COLOURS = [
  "#111",
  "#3b6fb6",
  "#9a7b12",
  "#2a8a6e",
  "#c8410b",
  "#8a5cb8",
  "#3f8fa3",
  "#b0538b",
  "#66752b",
];
const MAX_TICKS = 16;

function label(x: number, y: number, text: string, anchor = "start"): string {
  return `<text x="${x}" y="${y + 4}" text-anchor="${anchor}" stroke="none">${escapeMarkup(text)}</text>`;
}

function svg(title: string, caption: string, height: number, parts: readonly string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#444" role="img">
<title>${title}</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="700" fill="#111">${title}</text>
${[label(16, 40, caption), ...parts].join("\n")}
</svg>
`;
}

function bars(rows: readonly Row[], caption: string): string {
  const left = Math.min(400, 24 + 7 * Math.max(...rows.map(({ name }) => name.length)));
  const bottom = TOP + LINE * rows.length;
  const { place, ticks } = speedScale(rows);
  const x = (speed: number): number => Math.round(left + (WIDTH - 190 - left) * place(speed));
  const grid = ticks.map(
    (speed) =>
      `<path d="M${x(speed)} ${TOP}V${bottom}" stroke="#e3e3e3"/>${label(x(speed), bottom + 12, speedInWords(speed), "middle")}`,
  );
  const drawn = rows.map((row, index) => {
    const y = TOP + LINE * (index + 0.5);
    const [low, high] = row.overflowed ? [left, left] : speedRange(row).map(x);
    const bar = `<rect x="${left}" y="${y - 7}" width="${x(row.movesPerSecond) - left}" height="14" fill="${KIND_COLOURS[row.kind]}" opacity="${row.projected ? 0.5 : 0.85}"/>`;
    const range = `<path d="M${low} ${y - 4}v8m0-4H${high}m0-4v8" stroke="#111" fill="none"/>`;
    const figures = row.ratio ? `${rounded(row.ratio)}×, ${timeOf(row)}` : timeOf(row);
    return label(left - 8, y, row.name, "end") + bar + range + label(high + 8, y, figures);
  });
  const title = `Moves a second for ${counted(rows[0].disks, "disk")}`;
  return svg(
    title,
    `${caption}. Logarithmic, with each bar's range and its ratio to recursion.`,
    bottom + 32,
    [...grid, ...drawn],
  );
}

function lines(rows: readonly Row[], caption: string): string {
  const series = [...new Set(rows.map(({ name }) => name))].map((name, order) => ({
    points: rows.filter((row) => row.name === name).sort((a, b) => a.disks - b.disks),
    colour: LINE_COLOURS[order % LINE_COLOURS.length],
  }));
  const sizes = [...new Set(rows.map(({ disks }) => disks))].sort((a, b) => a - b);
  const [left, right, bottom] = [64, 640, TOP + Math.max(388, 15 * series.length)];
  const { place, ticks } = speedScale(rows);
  const x = (disks: number): number =>
    Math.round(left + ((right - left) * (disks - sizes[0])) / (sizes[sizes.length - 1] - sizes[0] || 1));
  const y = (speed: number): number => Math.round(bottom - (bottom - TOP) * place(speed));
  const pointOf = (row: Row): string => `${x(row.disks)} ${y(row.movesPerSecond)}`;
  const parts = [
    ...ticks.map(
      (speed) =>
        `<path d="M${left} ${y(speed)}H${right}" stroke="#e3e3e3"/>${label(left - 8, y(speed), speedInWords(speed), "end")}`,
    ),
    ...sizes
      .filter((_, index) => index % Math.ceil(sizes.length / MAX_TICKS) === 0)
      .map((disks) => label(x(disks), bottom + 14, `${disks}`, "middle")),
    label((left + right) / 2, bottom + 34, "disks", "middle"),
  ];
  const lastOf = ({ points }: (typeof series)[number]): Row => points[points.length - 1];
  let labelY = 0;
  for (const [index, line] of series
    .sort((a, b) => lastOf(b).movesPerSecond - lastOf(a).movesPerSecond)
    .entries()) {
    const { points, colour } = line;
    const firstProjected = points.findIndex(({ projected }) => projected);
    const path = (part: readonly Row[], dashes: string): string =>
      `<polyline points="${part.map(pointOf).join(" ")}" fill="none" stroke-width="2"${dashes}/>`;
    const solid = path(firstProjected < 0 ? points : points.slice(0, firstProjected), "");
    const dashed =
      firstProjected < 0
        ? ""
        : path(points.slice(Math.max(0, firstProjected - 1)), ' stroke-dasharray="5 4"');
    // Labels keep their order, stay apart, and leave room for those below.
    labelY = Math.min(
      Math.max(labelY + 15, y(lastOf(line).movesPerSecond)),
      bottom - 15 * (series.length - 1 - index),
    );
    const pointer = `<path d="M${pointOf(lastOf(line))}L${right + 26} ${labelY}" stroke-width="0.5"/>`;
    parts.push(
      `<g stroke="${colour}" fill="${colour}">${solid}${dashed}${pointer}${label(right + 30, labelY, lastOf(line).name)}</g>`,
    );
  }
  return svg(
    "Moves a second against disks",
    `${caption}. Dashed lines are projected from the opening moves.`,
    bottom + 48,
    parts,
  );
}

export function chart(rows: readonly Row[], caption: string): string {
  const isSweep = rows.some(({ disks }) => disks !== rows[0].disks);
  return isSweep
    ? lines(
        rows.filter(({ overflowed }) => !overflowed),
        caption,
      )
    : bars(rows, caption);
}
