import type { Placement } from "../puzzle/position.js";
import { allows, type Rule } from "../puzzle/rules.js";
import { move, type Plan, sequence, totalCount, tower, transfer } from "./plan.js";

/** Plans the move of the smallest `height` disks from one peg to another. */
type TowerPlanner = (height: number, from: number, to: number) => Plan;

/** One disk's way along `route`, with the smaller disks moved aside as a tower between its steps. */
function carry(planTower: TowerPlanner, disk: number, route: readonly number[]): Plan[] {
  const [first, second, third] = route;
  if (third === undefined) return [move(disk, first, second)];
  return [move(disk, first, second), planTower(disk - 1, third, first), move(disk, second, third)];
}

function shortRoute(rule: Rule, from: number, to: number): number[] {
  return allows(rule, from, to) ? [from, to] : [from, 3 - from - to, to];
}

/** Where the smaller disks must wait for a route's first step, and where they are after its last. */
const asideBefore = (route: readonly number[]): number => 3 - route[0] - route[1];
const asideAfter = (route: readonly number[]): number =>
  3 - route[route.length - 2] - route[route.length - 1];

export function towerPlanner(rule: Rule): TowerPlanner {
  if (rule === "classic") return (height, from, to) => transfer(0, height, from, 3 - from - to, to);
  // Moves for a tower whose largest disk takes one step, and for one whose largest takes two.
  const near = [0n];
  const far = [0n];
  const planTower: TowerPlanner = (height, from, to) => {
    for (let known = near.length - 1; known < height; known++) {
      const [short, long] = [near[known], far[known]];
      near.push(long + (rule === "cyclic" ? long : short) + 1n);
      far.push(2n * long + (rule === "cyclic" ? short : long) + 2n);
    }
    const count = (allows(rule, from, to) ? near : far)[height];
    return tower(0, height, from, to, rule === "cyclic" ? 1 : 2, count, () => {
      if (height === 0) return [];
      const route = shortRoute(rule, from, to);
      return [
        planTower(height - 1, from, asideBefore(route)),
        ...carry(planTower, height, route),
        planTower(height - 1, asideAfter(route), to),
      ];
    });
  };
  return planTower;
}

/** The shortest way between any two positions, under any rule. */
export function planThreePegs(rule: Rule, start: Placement, goal: Placement): Plan {
  const planTower = towerPlanner(rule);

  /** From the start, builds the smallest `height` disks into a tower on `peg`. */
  function gather(height: number, peg: number): Plan[] {
    const stages: Plan[][] = [];
    for (let disk = height; disk > 0; disk--) {
      if (start[disk - 1] === peg) continue;
      const route = shortRoute(rule, start[disk - 1], peg);
      stages.push([...carry(planTower, disk, route), planTower(disk - 1, asideAfter(route), peg)]);
      peg = asideBefore(route);
    }
    return stages.reverse().flat();
  }

  /** Deals a tower on `peg` out to the goal. */
  function scatter(height: number, peg: number): Plan[] {
    const parts: Plan[] = [];
    for (let disk = height; disk > 0; disk--) {
      if (goal[disk - 1] === peg) continue;
      const route = shortRoute(rule, peg, goal[disk - 1]);
      parts.push(planTower(disk - 1, peg, asideBefore(route)), ...carry(planTower, disk, route));
      peg = asideAfter(route);
    }
    return parts;
  }

  let largest = start.length;
  while (largest > 0 && start[largest - 1] === goal[largest - 1]) largest--;
  if (largest === 0) return sequence(start.length, []);
  const [from, to] = [start[largest - 1], goal[largest - 1]];
  const along = (route: readonly number[]): Plan[] => [
    ...gather(largest - 1, asideBefore(route)),
    ...carry(planTower, largest, route),
    ...scatter(largest - 1, asideAfter(route)),
  ];
  const usual = along(shortRoute(rule, from, to));
  // Only the classic rule gives the largest disk a choice, and two steps can beat one.
  const detour = rule === "classic" ? along([from, 3 - from - to, to]) : usual;
  return sequence(start.length, totalCount(detour) < totalCount(usual) ? detour : usual);
}
