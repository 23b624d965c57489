import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { moveOfRecursion, positionFrom, recursion, sentence } from "../support/oracles.js";

const bytesOf = async (stream) => Buffer.from(await new Response(stream).arrayBuffer());
const pegsOf = (disks) =>
  fc.array(fc.nat(2), { minLength: disks, maxLength: disks }).map((pegs) => positionFrom(pegs));

const solutions = fc.oneof(
  fc.nat(12).map((disks) => solve(disks)),
  fc.record({ disks: fc.nat(7), rule: fc.constantFrom("cyclic", "adjacent") }).map((puzzle) => solve(puzzle)),
  fc.record({ disks: fc.nat(45), pegs: fc.constant(4) }).map((puzzle) => solve(puzzle)),
  fc.record({ disks: fc.nat(130), pegs: fc.integer({ min: 7, max: 16 }) }).map((puzzle) => solve(puzzle)),
  fc.record({ disks: fc.constant(11), from: pegsOf(11), to: pegsOf(11) }).map((puzzle) => solve(puzzle)),
  fc.constant(
    solve(5, {
      costs: [
        [0, 2, 2],
        [1, 0, 100],
        [1, 2, 0],
      ],
    }),
  ),
  // Where the move numbers gain a digit, and where the largest disk moves.
  fc.constantFrom(10n ** 18n, 2n ** 119n).map((middle) => solve(120).slice(middle - 400n, middle + 400n)),
);
const styles = fc.record(
  {
    format: fc.constantFrom(
      "sentence",
      "arrow",
      "csv",
      "pairs",
      "json",
      "jsonl",
      "{move}·{disk}{disk}→{to}{move}",
      "{to}",
    ),
    header: fc.constantFrom("", "ü {count}"),
    footer: fc.constantFrom("", "終 {disks}"),
    separator: fc.constantFrom("", "\r\n", " · "),
  },
  { requiredKeys: [] },
);

test("a size and a range agree with the text, for any puzzle, slice and style", async () => {
  const cuts = fc.tuple(fc.nat(300), fc.integer({ min: -50, max: 5000 }));
  const shares = fc.array(fc.double({ min: 0, max: 1.05, noNaN: true }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(
      solutions,
      fc.option(cuts),
      styles,
      fc.boolean(),
      shares,
      async (whole, cut, style, isNamed, shares) => {
        const solution = cut ? whole.slice(...cut) : whole;
        const names = isNamed
          ? whole.positionAfter(0).map((_, peg) => ["é", "塔,", "🗼🗼"][peg] ?? `p${peg}`)
          : undefined;
        const text = Buffer.from(solution.text({ ...style, names }));
        expect(solution.byteLength({ ...style, names })).toBe(BigInt(text.length));
        const [start, end] = shares.map((share) => Math.round(share * text.length)).sort((a, b) => a - b);
        for (const range of [{ start, end }, { start }, { end }, { start: -5 }, { start: end, end: start }]) {
          const bytes = await bytesOf(solution.stream({ ...style, names }, range));
          expect(bytes.equals(text.subarray(range.start, range.end))).toBe(true);
        }
      },
    ),
    { seed: 24, numRuns: 300 },
  );
});

test("every range of a short text is right", async () => {
  const text = Buffer.from(`move,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\nend\n`);
  for (let start = 0; start <= text.length; start++) {
    const bytes = await bytesOf(solve(2).stream({ format: "csv", footer: "end" }, { start, end: start + 3 }));
    expect(`${bytes}`).toBe(`${text.subarray(start, start + 3)}`);
  }
});

test("sizes and ranges reach anywhere in 64 disks", async () => {
  // A line takes 24 bytes, and one more for a disk above 9, which makes every 512th move.
  const sizeOf = (moves) => 24n * moves + moves / 512n;
  expect(solve(64).byteLength()).toBe(sizeOf(2n ** 64n - 1n));
  const line = `${sentence(moveOfRecursion(64, 10n ** 18n))}\n`;
  const start = sizeOf(10n ** 18n);
  expect(`${await bytesOf(solve(64).stream({}, { start, end: start + 24n }))}`).toBe(line);
  expect(solve(10_000).byteLength({ format: "arrow" })).toBe(5n * (2n ** 10_000n - 1n));
});

test("the bytes format has a size and ranges, and one with positions refuses both", async () => {
  expect(solve(3).byteLength({ format: "bytes" })).toBe(7n);
  expect([...(await bytesOf(solve(2).stream({ format: "bytes" }, { start: 1 })))]).toEqual([0x02, 0x12]);
  expect(() => solve(3).byteLength({ format: "states" })).toThrow(/prints positions/);
  expect(() => solve(3).stream({ format: "{position}" }, { start: 1 })).toThrow(RangeError);
  expect(() => solve(3).stream({}, { start: 0.5 })).toThrow(/start must be a whole number/);
  expect(() => solve(3).stream({}, { from: 1 })).toThrow(TypeError);
});

test("runs fills whichever columns it is lent", () => {
  const columns = { from: new Uint8Array(1000), to: new Uint8Array(1000), disks: new Uint16Array(777) };
  const moves = [];
  for (const length of solve(17).runs(columns))
    for (let at = 0; at < length; at++)
      moves.push({ disk: columns.disks[at], from: columns.from[at], to: columns.to[at] });
  expect(JSON.stringify(moves) === JSON.stringify(recursion(17))).toBe(true);
  const to = new Uint8Array(8);
  expect([[...solve(2).runs({ to })], [...to.subarray(0, 3)]]).toEqual([[3], [1, 2, 2]]);
  expect(() => solve(2).runs({})).toThrow(/needs an array/);
  expect(() => solve(2).runs({ from: [] })).toThrow(TypeError);
});
