// Draws rows as an SVG file: dots with their ranges for one size, and lines for a sweep.
import { counted } from "../src/puzzle/messages.js";
import { rounded, speedInWords, speedRange, speedScale, timeOf } from "./figures.js";
import { COLOURS, label, lineChart, type Point, svg, TOP } from "./svg.js";
import type { Row } from "./types.js";

const [WIDTH, LINE] = [900, 22];
const KINDS = {
  recursive: "recursive",
  blocks: "copies blocks",
  iterative: "iterative",
  limit: "a limit",
  yours: "yours",
};

const colourOf = (kind: string): string => COLOURS[Object.keys(KINDS).indexOf(kind)] ?? "#333";
const dot = (x: number, y: number, colour: string, isHollow = false): string =>
  `<circle cx="${x}" cy="${y}" r="5" stroke="${colour}" fill="${isHollow ? "#fff" : colour}"/>`;

function dots(rows: readonly Row[], caption: string): string {
  const left = Math.min(400, 24 + 7 * Math.max(...rows.map(({ name }) => name.length)));
  const bottom = TOP + LINE * rows.length;
  const coldOf = ({ moves, firstCallSeconds }: Row): number[] =>
    firstCallSeconds ? [moves / firstCallSeconds] : [];
  const { place, ticks } = speedScale(rows, rows.flatMap(coldOf));
  const x = (speed: number): number => Math.round(left + (WIDTH - 190 - left) * place(speed));
  const grid = ticks.map(
    (speed) =>
      `<path d="M${x(speed)} ${TOP}V${bottom}" stroke="#e3e3e3"/>${label(x(speed), bottom + 12, speedInWords(speed), "middle")}`,
  );
  const drawn = rows.map((row, index) => {
    const [y, colour] = [TOP + LINE * (index + 0.5), colourOf(row.kind)];
    const figures = `${row.ratio ? `${rounded(row.ratio)}×, ` : ""}${timeOf(row)}${row.startUp?.isLeftOut === false ? ", with start-up" : ""}`;
    const texts = label(left - 8, y, row.name, "end") + label(WIDTH - 180, y, figures);
    if (!row.movesPerSecond) return texts;
    const [low, high] = speedRange(row).map(x);
    const range = `<path d="M${low} ${y - 4}v8m0-4H${high}m0-4v8" stroke="#111" fill="none"/>`;
    return (
      texts +
      range +
      coldOf(row)
        .map((speed) => dot(x(speed), y, colour, true))
        .join("") +
      dot(x(row.movesPerSecond), y, colour)
    );
  });
  const kinds = Object.entries(KINDS).filter(([kind]) => rows.some((row) => row.kind === kind));
  const legend = kinds.map(
    ([kind, text], index) =>
      dot(24 + 120 * index, bottom + 40, colourOf(kind)) + label(34 + 120 * index, bottom + 40, text),
  );
  const key =
    "A full dot is warm, with its range, and leaves start-up out unless it says so. A hollow dot is a first call, which counts start-up and allocation.";
  const title = `Moves a second for ${counted(rows[0].disks, "disk")}`;
  return svg(
    title,
    `${caption}. The scale is logarithmic, and ratios are to recursion.`,
    WIDTH,
    bottom + 80,
    [...grid, ...drawn, ...legend, label(16, bottom + 62, key)],
  );
}

export function chart(rows: readonly Row[], caption: string): string {
  if (rows.every(({ disks }) => disks === rows[0].disks)) return dots(rows, caption);
  const { place, ticks } = speedScale(rows);
  const lines = new Map<string, Point[]>();
  for (const { name, disks, movesPerSecond, projected } of [...rows].sort((a, b) => a.disks - b.disks))
    if (movesPerSecond)
      lines.set(name, [
        ...(lines.get(name) ?? []),
        { x: disks, y: place(movesPerSecond), isFaint: projected },
      ]);
  const note = `${caption}. Warm, without start-up. Hollow dots are projected from the opening moves.`;
  const levels = ticks.map((speed) => [place(speed), speedInWords(speed)] as const);
  return lineChart({ title: "Moves a second against disks", caption: note, axis: "disks" }, levels, lines);
}
