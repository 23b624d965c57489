// Draws rows as an SVG file: dots with their ranges for one size, and lines for a sweep.
import { counted } from "../src/text/messages.js";
import { COLOURS, label, lineChart, type Point, svg, TOP } from "../src/text/svg.js";
import { rowsToAnswer } from "./answer.js";
import { disturbanceOf } from "./comparison.js";
import { rounded, speedInWords, speedRange, speedScale, timeOf } from "./figures.js";
import type { Row } from "./types.js";

const WIDTH = 900;
const ROW_HEIGHT = 22;
const FIGURES_WIDTH = 190;
const KINDS = {
  recursive: "recursive",
  blocks: "copies blocks",
  iterative: "iterative",
  limit: "a limit",
  yours: "yours",
};
const KEY =
  "A full dot is warm, with its range. A hollow dot is a first call, which counts loading and a new buffer. ~ marks a projected time.";

const colourOf = (kind: string): string => COLOURS[Object.keys(KINDS).indexOf(kind)] ?? "#333";
const dot = (x: number, y: number, colour: string, fill = colour): string =>
  `<circle cx="${x}" cy="${y}" r="5" stroke="${colour}" fill="${fill}"/>`;
const firstCallSpeeds = ({ moves, firstCallSeconds }: Row): number[] =>
  firstCallSeconds ? [moves / firstCallSeconds] : [];

function marksOf(row: Row, x: (speed: number) => number, y: number): string {
  if (!row.movesPerSecond) return "";
  const colour = colourOf(row.kind);
  const [low, high] = speedRange(row).map(x);
  const range = `<path d="M${low} ${y - 4}v8m0-4H${high}m0-4v8" stroke="#111" fill="none"/>`;
  // Threads have no warm time: their one time is that of a first call.
  const warm = row.firstCallSeconds === row.seconds ? "" : dot(x(row.movesPerSecond), y, colour);
  return (
    range +
    firstCallSpeeds(row)
      .map((speed) => dot(x(speed), y, colour, "#fff"))
      .join("") +
    warm
  );
}

function figuresOf(row: Row): string {
  const ratio = row.ratio ? `${rounded(row.ratio)}×, ` : "";
  return `${ratio}${timeOf(row)}${row.startUp?.isLeftOut === false ? ", with start-up" : ""}`;
}

function dotChart(rows: readonly Row[], caption: string): string {
  const left = Math.min(400, 24 + 7 * Math.max(...rows.map(({ name }) => name.length)));
  const bottom = TOP + ROW_HEIGHT * rows.length;
  const { place, ticks } = speedScale(rows, rows.flatMap(firstCallSpeeds));
  const x = (speed: number): number => Math.round(left + (WIDTH - FIGURES_WIDTH - left) * place(speed));
  const grid = ticks.map(
    (speed) =>
      `<path d="M${x(speed)} ${TOP}V${bottom}" stroke="#e3e3e3"/>${label(x(speed), bottom + 12, speedInWords(speed), "middle")}`,
  );
  const drawn = rows.map((row, index) => {
    const y = TOP + ROW_HEIGHT * (index + 0.5);
    return (
      label(left - 8, y, row.name, "end") +
      label(WIDTH - FIGURES_WIDTH + 10, y, figuresOf(row)) +
      marksOf(row, x, y)
    );
  });
  const kinds = Object.entries(KINDS).filter(([kind]) => rows.some((row) => row.kind === kind));
  const legend = kinds.map(
    ([kind, text], index) =>
      dot(24 + 120 * index, bottom + 40, colourOf(kind)) + label(34 + 120 * index, bottom + 40, text),
  );
  const key = [KEY, "The scale is logarithmic, and ratios are to recursion."].map((text, line) =>
    label(16, bottom + 62 + 18 * line, text),
  );
  const title = `Moves a second for ${counted(rows[0].disks, "disk")}`;
  return svg(title, caption, WIDTH, bottom + 98, [...grid, ...drawn, ...legend, ...key]);
}

function sweepChart(rows: readonly Row[], caption: string): string {
  const { place, ticks } = speedScale(rows);
  const lines = new Map<string, Point[]>();
  const timed = rows.filter(({ movesPerSecond }) => movesPerSecond > 0).sort((a, b) => a.disks - b.disks);
  for (const { name, disks, movesPerSecond, projected } of timed)
    lines.set(name, [
      ...(lines.get(name) ?? []),
      { x: disks, y: place(movesPerSecond), isEstimate: projected },
    ]);
  const levels = ticks.map((speed) => [place(speed), speedInWords(speed)] as const);
  const note = rows.some(({ projected }) => projected) ? " A faint line with no dots is projected." : "";
  return lineChart(
    { title: "Moves a second against disks", caption: `${caption} Warm.${note}`, axis: "disks" },
    levels,
    lines,
  );
}

/** `runs` has the rows of each run apart, and `rows` those to draw. */
export function chart(rows: readonly Row[], runs: readonly (readonly Row[])[], machine: string): string {
  const wasDisturbed = runs.some((run) => disturbanceOf(rowsToAnswer(run)));
  const caption = `${wasDisturbed ? "The machine was too busy to tell. " : ""}${machine}.`;
  return rows.every(({ disks }) => disks === rows[0].disks)
    ? dotChart(rows, caption)
    : sweepChart(rows, caption);
}
