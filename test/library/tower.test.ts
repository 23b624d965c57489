import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { tower } from "../../src/tower/index.js";
import { bytesOf, codes, firstDifference, moveOfRecursion, PAIRS, recursion } from "../support/oracles.js";

const rangeOfRecursion = (disks, start, count, from, to) =>
  Array.from({ length: count }, (_, index) => moveOfRecursion(disks, start + BigInt(index), from, to));

/** Ranges at both ends of a tower, round its powers of two, and anywhere in it. */
const ranges = fc
  .record({
    disks: fc.oneof(fc.constantFrom(63, 64), fc.integer({ min: 1, max: 64 })),
    ends: fc.constantFrom(...PAIRS),
    centre: fc.oneof(
      fc.constantFrom(0n, 2n ** 53n, 2n ** 63n, 2n ** 64n - 1n),
      fc.bigInt(0n, 63n).map((power) => 2n ** power),
      fc.bigInt(0n, 2n ** 48n - 1n).map((block) => block << 16n),
      fc.bigInt(0n, 2n ** 64n - 1n),
    ),
    before: fc.bigInt(0n, 400n),
    count: fc.nat(800),
  })
  .map(({ disks, ends: [from, to], centre, before, count }) => {
    const total = 2n ** BigInt(disks) - 1n;
    const start = (centre & total) > before ? (centre & total) - before : 0n;
    const expected = rangeOfRecursion(disks, start, Math.min(count, Number(total - start)), from, to);
    return { disks, from, to, start, count, expected };
  });

describe.runIf(process.env.HANOI_TEST_CORE !== "js")("tower.wasm", () => {
  const binary = readFileSync("dist/tower.wasm");
  function start() {
    const { memory, buffer, moves } = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
    const written = (...args) => new Uint8Array(memory.buffer, buffer.value, moves(...args, buffer.value));
    return { memory, buffer: buffer.value, moves, written };
  }

  test("is at most 1,024 bytes, imports nothing, and exports what it promises", () => {
    const module = new WebAssembly.Module(binary);
    expect(binary.length).toBeLessThanOrEqual(1024);
    expect(WebAssembly.Module.imports(module)).toEqual([]);
    expect(
      WebAssembly.Module.exports(module)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["buffer", "memory", "moves"]);
  });

  test("equals the recursion on any three pegs, and writes nothing past the end", () => {
    const { memory, buffer, moves } = start();
    fc.assert(
      fc.property(fc.nat(15), fc.uniqueArray(fc.nat(15), { minLength: 3, maxLength: 3 }), (disks, pegs) => {
        const out = new Uint8Array(memory.buffer, buffer, 2 ** disks).fill(255);
        expect(moves(disks, ...pegs, 0n, 65536, buffer)).toBe(2 ** disks - 1);
        const expected = recursion(disks).map(({ from, to }) => 16 * pegs[from] + pegs[to]);
        expect(firstDifference(out, [...expected, 255])).toBe(-1);
      }),
    );
  });

  test("any range of 64 disks equals the recursion's", () => {
    const { written } = start();
    fc.assert(
      fc.property(ranges, ({ disks, from, to, start, count, expected }) => {
        expect(written(disks, from, 3 - from - to, to, start, count)).toEqual(bytesOf(expected));
      }),
    );
    expect([
      written(64, 0, 1, 2, 2n ** 64n - 1n, 9).length,
      written(3, 0, 1, 2, 2n ** 63n, 9).length,
    ]).toEqual([0, 0]);
  });

  test("fills memory that the host has grown", () => {
    const { memory, written } = start();
    memory.grow(3);
    expect(firstDifference(written(18, 0, 1, 2, 5n, 4 * 65536), bytesOf(recursion(18).slice(5)))).toBe(-1);
  });

  test("gives -1 for a bad argument, and writes nothing", () => {
    const { memory, buffer, moves } = start();
    const before = memory.buffer.slice(0);
    const good = [20, 0, 1, 2, 0n, 1000, buffer];
    const bad = [
      [65, -1],
      [1, 2, 16, -1],
      [0, 2, 16],
      [0, 1, 16],
      [],
      [-1, 65537, 2 ** 31 - 1],
      [0, buffer - 1, buffer + 65000, -1, -500],
    ];
    for (const [index, values] of bad.entries())
      for (const value of values) expect(moves(...good.with(index, value))).toBe(-1);
    expect(Buffer.from(memory.buffer).equals(Buffer.from(before))).toBe(true);
  });
});

test.each(PAIRS)("tower from peg %i to peg %i is the recursion's, in every delivery", (from, to) => {
  for (const disks of [0, 1, 2, 3, 11, 12, 13, 16, 17, 18]) {
    const [expected, moves] = [recursion(disks, from, to), tower(disks, { from, to })];
    expect(moves.count).toBe(BigInt(expected.length));
    expect(firstDifference(codes(moves), codes(expected))).toBe(-1);
    expect(firstDifference(moves.bytes(), bytesOf(expected))).toBe(-1);
    expect(firstDifference(Buffer.concat([...moves.chunks()]), bytesOf(expected))).toBe(-1);
  }
});

test("any slice of 64 disks equals the same range of the recursion", () => {
  fc.assert(
    fc.property(ranges, ({ disks, from, to, start, count, expected }) => {
      const slice = tower(disks, { from, to }).slice(start, start + BigInt(count));
      const chunks = Array.from(slice.chunks(new Uint8Array(97)), (chunk) => [...chunk]);
      expect([codes(slice), slice.bytes(), chunks.flat()]).toEqual([
        codes(expected),
        bytesOf(expected),
        [...bytesOf(expected)],
      ]);
      expect(slice.at(-1)).toEqual(expected.at(-1));
    }),
  );
});

test("a slice of several blocks is right at every block's edge, past 2^63", () => {
  const start = 2n ** 63n - 200_000n;
  const bytes = tower(64)
    .slice(start, start + 400_000n)
    .bytes();
  for (let index = 199_990 % 4096; index < bytes.length - 20; index += 4096)
    expect(bytes.slice(index, index + 20)).toEqual(bytesOf(rangeOfRecursion(64, start + BigInt(index), 20)));
});

test("slice and at count as an array's do", () => {
  const index = fc.integer({ min: -80, max: 80 });
  fc.assert(
    fc.property(index, index, index, index, (a, b, c, d) => {
      const [slice, expected] = [tower(6).slice(a, b).slice(BigInt(c)), recursion(6).slice(a, b).slice(c)];
      expect([[...slice], slice.at(d)]).toEqual([expected, expected.at(d)]);
    }),
  );
});

test("what a caller changes harms no later tower, and into is filled no further than the moves", () => {
  for (const bytes of [tower(4).bytes(), tower(16).bytes(), ...tower(17).chunks()]) bytes.fill(0);
  expect(firstDifference(tower(17).bytes(), bytesOf(recursion(17)))).toBe(-1);
  const whole = runInNewContext("new Uint8Array(20).fill(9)");
  expect(tower(4).bytes(whole.subarray(3)).length).toBe(15);
  expect([...whole]).toEqual([9, 9, 9, ...bytesOf(recursion(4)), 9, 9]);
  expect([tower(3), tower(3).at(0)].every(Object.isFrozen)).toBe(true);
});

test.each([tower, solve])("%o takes the ends beside the disks", (make) => {
  expect([...make(3, { from: 1, to: 0 })]).toEqual(recursion(3, 1, 0));
  expect([make(3, { from: 2 }).count, make(3, { to: 0 }).bytes().length]).toEqual([0n, 0]);
});

test.each([
  [(make) => make(-1), RangeError],
  [(make) => make(2.5), RangeError],
  [(make) => make("3"), TypeError],
  [(make) => make(3, { to: 3 }), RangeError],
  [(make) => make(3, { from: "A" }), TypeError],
  [(make) => make(3, { pegs: 4 }), TypeError],
  [(make) => make(3, null), TypeError],
  [(make) => make(3).at(2 ** 60), RangeError],
  [(make) => make(3).slice("1"), TypeError],
  [(make) => make(64).bytes(), RangeError],
  [(make) => make(3).bytes(new Uint8Array(6)), RangeError],
  [(make) => make(3).bytes([]), TypeError],
  [(make) => make(3).chunks(new Uint8Array(0)), RangeError],
  [(make) => make(3).chunks(null), TypeError],
])("tower and solve throw the same kind of error: %s", (call, type) => {
  expect(() => call(tower)).toThrow(type);
  expect(() => call(solve)).toThrow(type);
});

test("past 64 disks, the error points to solve", () => {
  expect(() => tower(65)).toThrow(/0 to 64.*use solve/);
});
