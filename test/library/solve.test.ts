import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, engine, solve } from "../../src/index.js";
import { bytesOf, codes, firstDifference, moveOfRecursion, PAIRS, recursion } from "../support/oracles.js";

test("the suite runs on the core that it was meant for", () => {
  expect(engine()).toBe(process.env.HANOI_TEST_CORE ?? "wasm");
});

test.each(PAIRS)("every tower from peg %i to peg %i is the recursion's, in every delivery", (from, to) => {
  for (const disks of [0, 1, 2, 3, 4, 5, 6, 11, 15, 16, 17, 18, 19]) {
    const expected = recursion(disks, from, to);
    const solution = solve({ disks, from, to });
    expect(solution.count).toBe(BigInt(expected.length));
    expect(firstDifference(codes(solution), codes(expected))).toBe(-1);
    expect(firstDifference(solution.bytes(), bytesOf(expected))).toBe(-1);
    expect(
      firstDifference(
        solution.disks(),
        expected.map(({ disk }) => disk),
      ),
    ).toBe(-1);
  }
});

test.each([
  [32, 4294967295n],
  [54, 18014398509481983n],
  [64, 18446744073709551615n],
  [65, 36893488147419103231n],
  [100, 1267650600228229401496703205375n],
  [10000, 2n ** 10000n - 1n],
])("the count of %i disks is exact, and builds no moves", (disks, count) => {
  expect(solve(disks).count).toBe(count);
});

test("move number 10^18 of 64 disks takes disk 19 from A to B", () => {
  expect(solve(64).at(10n ** 18n - 1n)).toEqual({ disk: 19, from: 0, to: 1 });
});

test("slices that cross any power of two equal the recursion", () => {
  for (const disks of [70, 71, 1000]) {
    for (const power of [15, 16, 17, 18, 24, 31, 32, 33, 40, 41, 53, 63, 64, disks - 1]) {
      const start = 2n ** BigInt(power) - 20n;
      const slice = solve(disks).slice(start, start + 40n);
      const expected = Array.from({ length: 40 }, (_, index) =>
        moveOfRecursion(disks, start + BigInt(index)),
      );
      expect([[...slice], slice.bytes(), slice.offset]).toEqual([expected, bytesOf(expected), start]);
    }
  }
});

test("a long slice keeps count of its blocks across 2^40 and 2^64", () => {
  for (const middle of [2n ** 40n, 2n ** 64n]) {
    const start = middle - 200_000n;
    const disks = solve(80)
      .slice(start, middle + 200_000n)
      .disks();
    for (let index = 199_999 % 2 ** 16; index < disks.length; index += 2 ** 16) {
      expect(disks[index]).toBe(moveOfRecursion(80, start + BigInt(index)).disk);
    }
  }
});

test("slice and at count as an array's do", () => {
  const expected = recursion(6);
  const index = fc.integer({ min: -80, max: 80 });
  fc.assert(
    fc.property(index, index, index, index, (a, b, c, d) => {
      const slice = solve(6).slice(a, b).slice(BigInt(c));
      expect([...slice]).toEqual(expected.slice(a, b).slice(c));
      expect(slice.at(d)).toEqual(expected.slice(a, b).slice(c).at(d));
    }),
  );
});

test.each([1, 7, 4095, 65535, 65536, 65537, 300_000])("chunks into a buffer of %i bytes join up", (size) => {
  const joined = Buffer.concat(Array.from(solve(17).chunks(new Uint8Array(size)), (chunk) => chunk.slice()));
  expect(firstDifference(joined, bytesOf(recursion(17)))).toBe(-1);
});

test("kept chunks stay intact, and changing one harms no later solution", () => {
  const chunks = [...solve(18).chunks()];
  solve({ disks: 18, to: 1 }).text();
  expect(firstDifference(Buffer.concat(chunks), bytesOf(recursion(18)))).toBe(-1);
  for (const chunk of [...chunks, solve(4).bytes()]) chunk.fill(0);
  expect(firstDifference(solve(18).bytes(), bytesOf(recursion(18)))).toBe(-1);
  expect(solve(4).bytes()).toEqual(bytesOf(recursion(4)));
});

test("iterators can be interleaved", () => {
  const iterators = PAIRS.map(([from, to]) => solve({ disks: 17, from, to })[Symbol.iterator]());
  const seen = PAIRS.map(() => []);
  for (let turn = 1; turn < 2 ** 17; turn++)
    iterators.forEach((moves, index) => void seen[index].push(moves.next().value));
  for (const [index, [from, to]] of PAIRS.entries()) {
    expect(firstDifference(codes(seen[index]), codes(recursion(17, from, to)))).toBe(-1);
    expect(iterators[index].next()).toEqual({ done: true, value: undefined });
  }
});

test("into is filled from its own start and no further, also from another realm", () => {
  const whole = runInNewContext("new Uint8Array(10).fill(9)");
  expect(solve(2).bytes(whole.subarray(3)).length).toBe(3);
  expect([...whole]).toEqual([9, 9, 9, 1, 2, 18, 9, 9, 9, 9]);
});

test("golden: a byte is from << 4 | to", () => {
  expect(Buffer.from(solve(3).bytes()).toString("hex")).toBe("02012102101202");
  expect([...solve({ disks: 1, pegs: 16, from: 15, to: 10 }).bytes()]).toEqual([0xfa]);
  expect(decode(0xfa)).toEqual({ from: 15, to: 10 });
});

test.each([
  [() => solve(-1), RangeError, /disks must be a whole number from 0 to 10,000/],
  [() => solve(2.5), RangeError, /disks/],
  [() => solve(Number.NaN), RangeError, /disks/],
  [() => solve(10001), RangeError, /10,000/],
  [() => solve("3"), TypeError, /disks/],
  [() => solve(null), TypeError, /disks/],
  [() => solve({}), TypeError, /disks is missing/],
  [() => solve({ discs: 3 }), TypeError, /"discs".*disks/],
  [() => solve({ disks: 3, to: 3 }), RangeError, /to must be .* 0 to 2/],
  [() => solve({ disks: 3, pegs: 17 }), RangeError, /3 to 16/],
  [() => solve({ disks: 3, pegs: 4, rule: "spiral" }), RangeError, /classic, cyclic, adjacent/],
  [() => solve({ from: [[3, 1], [], []] }), RangeError, /disk 2 is missing/],
  [() => solve({ from: [[2, 1], [1], []] }), RangeError, /disk 1 is on peg 0 and again on peg 1/],
  [() => solve({ from: [[], [1, 2], []] }), RangeError, /disk 2 is on top of disk 1 on peg 1/],
  [() => solve(64).bytes(), RangeError, /18,446,744,073,709,551,615 moves.*chunks\(\)/],
  [() => solve(64).text(), RangeError, /stream\(\)/],
  [() => solve(64).at(2 ** 60), RangeError, /bigint/],
  [() => solve(3).bytes(new Uint8Array(6)), RangeError, /room for 6 of 7/],
  [() => solve(3).bytes([]), TypeError, /Uint8Array/],
  [() => solve(3).chunks(new Uint8Array(0)), RangeError, /reuse/],
  [() => solve(3).positionAfter(8), RangeError, /0 to 7/],
  [() => decode(256), RangeError, /byte/],
])("bad input is refused by name: %s", (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test("runs fills both arrays in step, by the shorter", () => {
  const [bytes, disks, moves] = [new Uint8Array(1000), new Uint16Array(777), []];
  for (const length of solve(12).slice(5).runs({ bytes, disks })) {
    for (let index = 0; index < length; index++)
      moves.push({ disk: disks[index], from: bytes[index] >> 4, to: bytes[index] & 15 });
  }
  expect(moves).toEqual(recursion(12).slice(5));
  expect(() => solve(3).runs({ bytes, disks: new Int32Array(7) })).toThrow(/disks must be a Uint16Array/);
});
