// What the puzzle asks for: its goal, and its rule.
import { positionOf, showPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { allows, pairsOf, type Rule } from "../puzzle/rules.js";
import type { Position } from "../puzzle/types.js";
import { draw, make } from "./dom.js";

export function goalInWords(setups: readonly Setup[], names: readonly string[]): string {
  const [{ to, disks, pegs }] = setups;
  if (typeof to !== "number")
    return `The goal is ${showPosition(positionOf(to, disks, pegs)).slice(0, 400)}, bottom first.`;
  return `The goal is a tower on peg ${setups
    .map((setup) => names[setup.to as number])
    .reverse()
    .join(" or ")}.`;
}

/** Under each peg, the disks that it must end with. Their outlines alone could be hidden behind other disks. */
export function goalLabels([{ to, disks, pegs }]: readonly Setup[]): HTMLElement | undefined {
  if (typeof to === "number") return undefined;
  const label = (stack: readonly number[]): string =>
    `goal: ${stack.slice(0, 24).join(" ") || "empty"}${stack.length > 24 ? " …" : ""}`;
  return make(
    "div",
    { className: "aims", ariaHidden: "true" },
    ...positionOf(to, disks, pegs).map((stack) => make("span", { part: "aim" }, label(stack))),
  );
}

/** A remark on a whole tower that is not the goal. */
export function wrongTower(setups: readonly Setup[], position: Position, names: readonly string[]): string {
  const [{ from, disks, rule }] = setups;
  const peg = position.findIndex((stack) => stack.length === disks);
  // Under other rules the shortest way itself may pass such a tower.
  if (peg < 0 || peg === from || !rule.isClassic || setups.some(({ to }) => to === peg)) return "";
  return `The tower is whole, but on peg ${names[peg]}. ${goalInWords(setups, names)}`;
}

/** The allowed moves as arrows under the pegs: a row for each span, in which arrows that would overlap part ways. */
export function ruleArrows(rule: Rule, names: readonly string[]): HTMLElement | undefined {
  if (rule.isClassic) return undefined;
  const pairs = pairsOf(rule);
  const rows: number[] = [];
  const arrows = pairs
    .filter(([from, to]) => from < to || !allows(rule, to, from))
    .sort((a, b) => Math.abs(a[0] - a[1]) - Math.abs(b[0] - b[1]))
    .map(([from, to]) => {
      const left = Math.min(from, to);
      const span = Math.abs(from - to);
      const gaps = ((1 << span) - 1) << left;
      const free = rows.findIndex((used) => (used & gaps) === 0);
      const row = free < 0 ? rows.length : free;
      rows[row] |= gaps;
      const head = (path: string): SVGElement =>
        draw("svg", { viewBox: "0 0 10 10" }, draw("path", { d: path }));
      const start = allows(rule, left + span, left) ? [head("M10 0L0 5L10 10Z")] : [];
      const end = allows(rule, left, left + span) ? [head("M0 0L10 5L0 10Z")] : [];
      const arrow = make("div", { part: "arrow" }, ...start, make("span"), ...end);
      arrow.style.gridArea = `${row + 1} / ${2 * left + 2} / auto / span ${2 * span}`;
      return arrow;
    });
  const listed = pairs.map(([from, to]) => `from ${names[from]} to ${names[to]}`).join(", ");
  const element = make(
    "div",
    {
      part: "rule",
      role: "img",
      ariaLabel: listed ? `A disk may move only ${listed}.` : "No move is allowed.",
    },
    ...arrows,
  );
  element.style.gridTemplateColumns = `repeat(${2 * names.length}, minmax(0, 1fr))`;
  return element;
}
