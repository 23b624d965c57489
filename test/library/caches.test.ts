// A cached block or table serves only the puzzles that it is right for, and a full cache still gives right moves.
import { expect, test } from "vitest";
import { decode, solve } from "../../src/index.js";
import { cheapestFrom, firstDifference, replay, sentence, tower } from "../support/oracles.js";

/** Each move's disk, found by playing the bytes. */
function movesByPlaying(disks, pegs, bytes) {
  const position = tower(disks, 0, pegs);
  return Array.from(bytes, (byte) => {
    const from = byte >> 4;
    const to = byte & 15;
    const disk = position[from].pop();
    position[to].push(disk);
    return { disk, from, to };
  });
}

test("the text of 150 disks on 4 pegs names the disks that move, where a block recurs with larger ones", () => {
  const solution = solve({ disks: 150, pegs: 4 }).slice(0, 900_000);
  const expected = movesByPlaying(150, 4, solution.bytes()).map(sentence);
  expect(firstDifference(solution.text().trimEnd().split("\n"), expected)).toBe(-1);
});

test("the objects of 600 disks on 5 pegs are a legal solution", () => {
  const solution = solve({ disks: 600, pegs: 5 });
  const { position, legal } = replay(tower(600, 0, 5), solution);
  expect([legal, position]).toEqual([Number(solution.count), tower(600, 4, 5)]);
});

test("costs that were used for 1 disk give the cheapest way for more", () => {
  const costs = [
    [0, 7, 7],
    [7, 0, 7],
    [7, 7, 0],
  ];
  solve(1, { costs });
  const { count, cost } = solve(12, { costs });
  expect([count, cost]).toEqual([4095n, 7n * 4095n]);
  const [cheapest, moves] = cheapestFrom(tower(4), "classic", costs).get(JSON.stringify(tower(4, 2)));
  expect(solve(4, { costs })).toMatchObject({ cost: BigInt(cheapest), count: BigInt(moves) });
});

test("slices from all over 10,000 disks on 5 pegs have the moves that seeking finds", () => {
  const solution = solve({ disks: 10_000, pegs: 5 });
  // They cover more orders of the pegs than there is room to keep blocks for.
  for (let part = 0n; part < 1009n; part += 3n) {
    const start = (solution.count * part) / 1009n;
    const slice = solution.slice(start, start + 70_000n);
    const bytes = slice.bytes();
    for (const index of [0, 33_333, 69_999]) expect(slice.at(index)).toMatchObject(decode(bytes[index]));
  }
});
