// Moves as data: tallies, iterators, narrow disks and positions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { positionAfter, tower } from "../../src/tower/index.js";
import { positionFrom, recursion, replay, tower as towerOn } from "../support/oracles.js";

test("a tally counts what a loop counts, for any puzzle and slice", () => {
  const ends = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 7 });
  const puzzles = fc.oneof(
    fc.tuple(ends, fc.constantFrom("classic", "cyclic", "adjacent")).map(([pegs, rule]) => ({
      rule,
      from: positionFrom(pegs.map(([peg]) => peg)),
      to: positionFrom(pegs.map(([, peg]) => peg)),
    })),
    fc.record({ disks: fc.nat(40), pegs: fc.integer({ min: 4, max: 7 }) }),
    fc.record({ disks: fc.nat(5), pegs: fc.constant(4), rule: fc.constant("cyclic") }),
  );
  fc.assert(
    fc.property(puzzles, fc.nat(60), fc.integer({ min: -60, max: 3000 }), (puzzle, start, end) => {
      const slice = solve(puzzle).slice(start, end);
      const counts = new Map();
      for (const { disk, from, to } of slice) {
        const key = 256 * disk + 16 * from + to;
        counts.set(key, { disk, from, to, count: (counts.get(key)?.count ?? 0n) + 1n });
      }
      expect(slice.tally()).toEqual([...counts].sort(([a], [b]) => a - b).map(([, row]) => row));
    }),
    { numRuns: 400 },
  );
});

test("in 64 disks, each disk moves half as often as the one above it", () => {
  const totals = Array(64).fill(0n);
  for (const { disk, count } of solve(64).tally()) totals[disk - 1] += count;
  expect(totals).toEqual(totals.map((_, index) => 1n << BigInt(63 - index)));
});

test("every iterator inherits the runtime's helpers", () => {
  const standard = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const [solution, small] = [solve(3), tower(3)];
  const iterators = [solution, small].flatMap((moves) => [
    moves.values(),
    moves[Symbol.iterator](),
    moves.chunks(),
  ]);
  for (const iterator of [...iterators, solution.positions(), solution.runs({ from: new Uint8Array(1) })])
    expect(Object.prototype.isPrototypeOf.call(standard, iterator)).toBe(true);
  expect([[...solution.values()], [...small.values()]]).toEqual([recursion(3), recursion(3)]);
});

test.each([
  [2, Infinity],
  [-Infinity, 3],
  [Infinity, undefined],
  [0, -Infinity],
])("slice(%f, %f) is an array's", (start, end) => {
  for (const moves of [solve(3), tower(3)])
    expect([...moves.slice(start, end)]).toEqual(recursion(3).slice(start, end));
});

test("disks fit a byte each up to 255 of them", () => {
  expect([...solve(6).disks(new Uint8Array(99))]).toEqual(recursion(6).map(({ disk }) => disk));
  expect(() => solve(256).slice(0, 9).disks(new Uint8Array(9))).toThrow(/Uint16Array/);
});

test("the small entry's position is that of a replay", () => {
  for (const [from, to] of [
    [0, 2],
    [1, 0],
    [2, 1],
  ])
    for (let made = 0; made < 32; made++)
      expect(positionAfter(5, made, { from, to })).toEqual(
        replay(towerOn(5, from), recursion(5, from, to).slice(0, made)).position,
      );
  expect([positionAfter(2, 0, { from: 1, to: 1 }), positionAfter(64, 2n ** 64n - 1n)]).toEqual([
    towerOn(2, 1),
    towerOn(64, 2),
  ]);
  for (const made of [-1, 8]) expect(() => positionAfter(3, made)).toThrow(RangeError);
});

test("two streams of positions can take turns", async () => {
  const puzzles = [{ disks: 14 }, { disks: 100, pegs: 4 }];
  const texts = await Promise.all(
    puzzles.map((puzzle) => new Response(solve(puzzle).stream({ format: "states" })).text()),
  );
  const lineOf = (position) => `${position.map((stack) => `[${stack.join(", ")}]`).join(" ")}\n`;
  for (const [index, puzzle] of puzzles.entries())
    expect(texts[index] === Array.from(solve(puzzle).positions(), lineOf).join("")).toBe(true);
});

test("runs takes a byte for each disk, as disks() does", () => {
  const disks = new Uint8Array(100);
  const seen = [];
  for (const length of solve(9).runs({ disks })) seen.push(...disks.subarray(0, length));
  expect(seen).toEqual(recursion(9).map(({ disk }) => disk));
  expect(() => solve(256).runs({ disks })).toThrow(/Past 255 disks, disks must be a Uint16Array/);
});

test("a field of the puzzle among the options is shown the form that works", () => {
  expect(() => solve(3, { pegs: 4 })).toThrow("Write solve({ disks: 3, pegs: 4 }).");
});
