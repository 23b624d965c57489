// The figures of a row, as people say them.
import { sizeInWords } from "../src/text/messages.js";
import type { Row } from "./types.js";

/** `1,230`, `12.3`, `0.0123` */
export function rounded(value: number, digits = 3): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: digits });
}

/** `81 M`, `12.3 G` */
export function speedInWords(movesPerSecond: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(movesPerSecond * 1.0005) / 3)));
  return `${rounded(movesPerSecond / 1000 ** power)} ${["", "k", "M", "G"][power]}`.trim();
}

type Timed = Pick<Row, "disks" | "movesPerSecond">;

/** The whole tower's seconds as a power of ten, which a number can hold for any tower. */
export function logSeconds({ disks, movesPerSecond }: Timed): number {
  return disks * Math.log10(2) + Math.log10((1 - 2 ** -disks) / movesPerSecond);
}

/** `3.21e+2995`, from its power of ten. */
export function scientific(power: number, decimals: number): string {
  const [digits, carry] = (10 ** (power - Math.floor(power))).toExponential(decimals).split("e");
  const exponent = Math.floor(power) + Number(carry);
  return `${digits}e${exponent < 0 ? "" : "+"}${exponent}`;
}

const UNITS = Object.entries({
  year: 31_557_600,
  day: 86_400,
  hour: 3600,
  minute: 60,
  s: 1,
  ms: 1e-3,
  µs: 1e-6,
  ns: 1e-9,
});

/** `48 ms`, `3.2 hours`, `6,600 years` */
export function timeInWords(row: Timed): string {
  const power = logSeconds(row);
  const [unit, size] = UNITS.find(([, size]) => power >= Math.log10(0.995 * size)) ?? UNITS[UNITS.length - 1];
  const inUnits = power - Math.log10(size);
  const amount = inUnits < 15 ? rounded(10 ** inUnits, 2) : scientific(inUnits, 1);
  return `${amount} ${unit}${size > 1 && amount !== "1" ? "s" : ""}`;
}

export const secondsInWords = (seconds: number): string =>
  timeInWords({ disks: 1, movesPerSecond: 1 / seconds });

export const COLUMNS = [
  "time",
  "ns/move",
  "moves/s",
  "ratio",
  "range",
  "first call",
  "stack depth",
  "extra memory",
];
export const PROJECTED_MARK = "~";

export function timeOf(row: Row): string {
  if (!row.movesPerSecond) return row.unavailable ?? "stack overflow";
  return `${row.beatsFill ? "!" : ""}${row.projected ? PROJECTED_MARK : ""}${timeInWords(row)}`;
}

/** A cell for each of the columns. */
export function cellsOf(row: Row): string[] {
  const { movesPerSecond: speed, ratio, ratioRange, firstCallSeconds, stackDepth, extraBytes } = row;
  return [
    timeOf(row),
    speed ? rounded(1e9 / speed, 2) : "",
    speed ? speedInWords(speed) : "",
    ratio ? `${rounded(ratio)}×` : "",
    ratio && row.name !== "recursion" ? ratioRange.map((end) => rounded(end, 2)).join("–") : "",
    firstCallSeconds ? secondsInWords(firstCallSeconds) : "",
    stackDepth === null ? "" : rounded(stackDepth, 5),
    extraBytes === null ? "" : sizeInWords(extraBytes),
  ];
}

/** The slowest and the fastest that a row may be, in moves a second. Without recursion's rounds, its margin tells. */
export function speedRange({ movesPerSecond, ratio, ratioRange, marginOfError }: Row): number[] {
  const factor = 1 + marginOfError / 100;
  return (ratio ? ratioRange.map((end) => end / ratio) : [1 / factor, factor]).map(
    (share) => share * movesPerSecond,
  );
}

/** Where a speed lies, from 0 to 1, on a logarithmic scale that holds all these rows. Also the scale's powers of ten. */
export function speedScale(
  rows: readonly Row[],
  others: readonly number[] = [],
): { place: (speed: number) => number; ticks: number[] } {
  const powers = rows
    .filter(({ movesPerSecond }) => movesPerSecond > 0)
    .flatMap(speedRange)
    .concat(others)
    .map(Math.log10);
  const low = Math.floor(powers.reduce((a, b) => Math.min(a, b), 12) - 0.1);
  const high = Math.ceil(powers.reduce((a, b) => Math.max(a, b), low + 1));
  return {
    place: (speed) => Math.max(0, (Math.log10(speed) - low) / (high - low)),
    ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
  };
}
