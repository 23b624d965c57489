// Positions as points of Sierpiński's triangle. Each corner weighs 2^n - 1 less the distance to its tower.
import type { Placement } from "../../puzzle/position.js";
import { allows, type Rule } from "../../puzzle/rules.js";

export type Point = readonly [x: number, y: number];

/** Some disks of a puzzle, from `low + 1` to `high`, drawn as a triangle of their own. */
export interface Frame {
  readonly low: number;
  readonly high: number;
  readonly corners: readonly Point[];
}

export function cornersAt(left: number, bottom: number, side: number): Point[] {
  return [
    [left, bottom],
    [left + side / 2, bottom - (side * Math.sqrt(3)) / 2],
    [left + side, bottom],
  ];
}

/** For each corner, the peg on which the next disk is nearest to it. */
type Turn = readonly number[];

/** Within the copy at one corner, the other two change places. */
function turnedAt(turn: Turn, corner: number): Turn {
  return turn.map((peg, other) => (other === corner ? peg : turn[3 - corner - other]));
}

/** The larger disks turn a frame, so that it lies as it does within the whole. */
export function turnOf(placement: Placement, { high }: Frame): Turn {
  return placement
    .subarray(high)
    .reduceRight<Turn>((turn, peg) => turnedAt(turn, turn.indexOf(peg)), [0, 1, 2]);
}

export function pointOf(placement: Placement, frame: Frame): Point {
  const { low, high, corners } = frame;
  let x = 0;
  let y = 0;
  let turn = turnOf(placement, frame);
  for (let disk = high; disk > low; disk--) {
    const corner = turn.indexOf(placement[disk - 1]);
    x = 2 * x + corners[corner][0];
    y = 2 * y + corners[corner][1];
    turn = turnedAt(turn, corner);
  }
  const weight = 2 ** (high - low) - 1;
  return weight === 0 ? corners[0] : [x / weight, y / weight];
}

export function pathThrough(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/** Every move between a frame's positions: three smaller copies, and a bridge between two if the rule allows it. */
export function latticeOf({ low, high, corners }: Frame, rule: Rule, outermost: Turn): string {
  const weight = 2 ** (high - low) - 1;
  const at = ([x, y]: Point, corner: number, times: number): Point => [
    x + (corners[corner][0] * times) / weight,
    y + (corners[corner][1] * times) / weight,
  ];
  const copy = (origin: Point, size: number, turn: Turn): string => {
    if (size < 1) return "";
    const parts = [0, 1, 2].map((a) => {
      const b = (a + 1) % 3;
      const isAllowed = allows(rule, turn[a], turn[b]) || allows(rule, turn[b], turn[a]);
      const bridge = [at(at(origin, a, size), b, size - 1), at(at(origin, b, size), a, size - 1)];
      return (isAllowed ? pathThrough(bridge) : "") + copy(at(origin, a, size), size / 2, turnedAt(turn, a));
    });
    return parts.join("");
  };
  return copy([0, 0], 2 ** (high - low - 1), outermost);
}
