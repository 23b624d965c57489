import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, check, solve } from "../../src/index.js";
import {
  allPositions,
  cheapestFrom,
  distance,
  distancesFrom,
  PAIRS,
  positionFrom,
  replay,
  tower,
} from "../support/oracles.js";

const GRAPHS = Array.from({ length: 64 }, (_, bits) => PAIRS.filter((_, index) => (bits >> index) & 1));
const digits = (text, pegs = 4) => positionFrom([...text].map(Number), pegs);
const costOf = (moves, costs) => [...moves].reduce((sum, { from, to }) => sum + costs[from][to], 0);

test.each([
  [undefined],
  [
    [
      [0, 0, 5],
      [3, 0, 0],
      [0, 1, 0],
    ],
  ],
  [
    [
      [0, 9, 1],
      [2, 0, 40],
      [1, 1, 0],
    ],
  ],
])("on all 64 graphs, between all positions of 3 disks, with costs %j, Dijkstra's search agrees", (costs) => {
  const prices = costs ?? Array(3).fill([1, 1, 1]);
  const faults = [];
  for (const rule of GRAPHS) {
    for (const from of allPositions(3)) {
      const cheapest = cheapestFrom(from, rule, prices);
      for (const to of allPositions(3)) {
        const best = cheapest.get(JSON.stringify(to));
        let found = "";
        try {
          const solution = solve({ from, to, rule }, { costs });
          const { position, legal } = replay(from, solution, rule);
          found = JSON.stringify([
            position,
            legal,
            Number(solution.count),
            Number(solution.cost),
            costOf(solution, prices),
          ]);
        } catch (error) {
          found = error.message.slice(0, 26);
        }
        if (
          found !==
          (best ? JSON.stringify([to, best[1], best[1], best[0], best[0]]) : "The goal cannot be reached")
        )
          faults.push({ rule, from, to, found });
      }
    }
  }
  expect(faults.slice(0, 1)).toEqual([]);
});

test.each([
  [
    "OEIS A026599",
    [
      [0, 1],
      [1, 2],
      [2, 0],
      [1, 0],
    ],
    1,
    0,
    [1, 3, 9, 23, 61],
  ],
  [
    "OEIS A026583",
    [
      [0, 1],
      [1, 2],
      [2, 0],
      [1, 0],
    ],
    1,
    2,
    [1, 4, 11, 30, 77],
  ],
  ["Mathar, against the ban", PAIRS.slice(0, 5), 2, 1, [2, 7, 19, 47, 113, 267, 629]],
  ["Mathar, beside it", PAIRS.slice(0, 5), 0, 1, [1, 4, 11, 28, 67, 160, 375]],
])("%s", (_, rule, from, to, counts) => {
  expect(counts.map((_, index) => Number(solve({ disks: index + 1, rule, from, to }).count))).toEqual(counts);
});

test("Codeforces 392B", () => {
  expect(
    solve(3, {
      costs: [
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 0],
      ],
    }).cost,
  ).toBe(7n);
  expect(
    solve(3, {
      costs: [
        [0, 2, 2],
        [1, 0, 100],
        [1, 2, 0],
      ],
    }).cost,
  ).toBe(19n);
});

test("under any rule and costs, a slice has the moves, position and cost of a plain replay", () => {
  const rules = fc.constantFrom(
    ...GRAPHS.filter(
      (rule) => distance(tower(3), tower(3, 2), rule) && distance(tower(3, 2), tower(3, 1), rule),
    ),
  );
  const table = fc.array(fc.array(fc.nat(5), { minLength: 3, maxLength: 3 }), { minLength: 3, maxLength: 3 });
  const ends = fc.array(fc.nat(8), { minLength: 4, maxLength: 11, size: "max" });
  fc.assert(
    fc.property(rules, table, ends, fc.nat(), (rule, costs, ends, pick) => {
      const [from, to] = [
        positionFrom(ends.map((end) => end % 3)),
        positionFrom(ends.map((end) => Math.floor(end / 3))),
      ];
      const solution = solve({ from, to, rule }, { costs });
      const moves = [...solution];
      const made = pick % (moves.length + 1);
      const { position } = replay(from, moves.slice(0, made), rule);
      expect(replay(from, moves, rule).position).toEqual(to);
      expect([solution.positionAfter(made), solution.movesTo(position), solution.at(made)]).toEqual([
        position,
        BigInt(made),
        moves[made],
      ]);
      expect(Number(solution.slice(made, made + 999).cost)).toBe(
        costOf(moves.slice(made, made + 999), costs),
      );
    }),
    { numRuns: 80 },
  );
});

test("at 10,000 disks, a list of pairs gives what its named twin does, and seeks", () => {
  const from = positionFrom(Array.from({ length: 10000 }, (_, disk) => (disk * disk + (disk >> 3)) % 3));
  expect(
    solve({
      disks: 10000,
      rule: [
        [0, 1],
        [1, 0],
        [1, 2],
        [2, 1],
      ],
    }).count,
  ).toBe(3n ** 10000n - 1n);
  const solution = solve({ from, to: 1, rule: PAIRS.slice(0, 5) });
  const middle = solution.count / 3n;
  expect(
    replay(solution.positionAfter(middle), solution.slice(middle, middle + 50n), PAIRS.slice(0, 5)),
  ).toEqual({
    position: solution.positionAfter(middle + 50n),
    legal: 50,
  });
});

test.each([
  ["cyclic", 4],
  ["adjacent", 5],
  [
    [
      [0, 1],
      [1, 0],
      [0, 2],
      [2, 0],
      [3, 0],
    ],
    4,
  ],
])("the rule %j on %i pegs is solved as a plain search solves it", (rule, pegs) => {
  const from = digits("103", pegs);
  const distances = distancesFrom(from, rule);
  for (const to of allPositions(3, pegs)) {
    const legal = distances.get(JSON.stringify(to));
    if (legal === undefined) expect(() => solve({ from, to, rule })).toThrow(/cannot be reached/);
    else expect(replay(from, solve({ from, to, rule }), rule)).toEqual({ position: to, legal });
  }
});

test("where the goal cannot be reached, moves are still judged", () => {
  const puzzle = { disks: 2, rule: [[0, 1]] };
  expect(check([[0, 1]], puzzle)).toMatchObject({
    status: "unfinished",
    shortest: null,
    remaining: null,
    perfectMoves: null,
  });
  expect(check([[0, 2]], puzzle).error.reason).toBe("against-rule");
  expect(new Board(puzzle).move(0, 1)).toBe(1);
});

test("large disks in place do not count against the search", () => {
  const large = Array.from({ length: 99 }, (_, index) => 100 - index);
  expect(solve({ from: [[], [], [1], large] }).count).toBe(1n);
  expect(() => solve({ from: [large, [], [1], []] })).toThrow(/allows 16 disks, not 100/);
});

test.each([5, 6, 9])("on %i pegs, distances are proven within the search's reach", (pegs) => {
  expect(check([], { disks: 1, pegs })).toMatchObject({ shortest: 1n, remaining: 1n });
  expect(check([], { disks: 3, pegs }).shortest).toBe(
    BigInt(distance(tower(3, 0, pegs), tower(3, pegs - 1, pegs))),
  );
  expect(check(solve({ disks: 30, pegs }).slice(0, -2), { disks: 30, pegs })).toMatchObject({
    shortest: null,
    remaining: 2n,
  });
});

test("bad rules and costs are refused", () => {
  expect(() => solve({ disks: 1, rule: [[0, 3]] })).toThrow(/0 to 2/);
  expect(() => solve({ disks: 1, rule: [0, 1] })).toThrow(/pair/);
  expect(() => solve(1, { costs: Array(3).fill([0, -1, 1]) })).toThrow(/from 0/);
  expect(() => solve({ disks: 1, pegs: 4 }, { costs: Array(3).fill([0, 1, 1]) })).toThrow(/3 pegs/);
});
