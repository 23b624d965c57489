import fc from "fast-check";
import { expect, test } from "vitest";
import { check, checkStream, solve } from "../../src/index.js";
import { positionFrom, recursion, replay, sentence, tower } from "../support/oracles.js";

const FORMATS = ["sentence", "arrow", "csv", "pairs", "json", "jsonl", "states", "bytes"];

function* cut(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const end = at + sizes[turn % sizes.length];
    yield bytes.slice(at, end);
    at = end;
  }
}

const printed = async (puzzle, style) =>
  new Uint8Array(await new Response(solve(puzzle).stream(style)).arrayBuffer());

test("whatever we print is accepted, however it is cut into chunks", async () => {
  const placed = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 6 });
  const puzzles = fc.oneof(
    fc.tuple(placed, fc.constantFrom("classic", "cyclic", "adjacent")).map(([ends, rule]) => ({
      rule,
      from: positionFrom(ends.map(([peg]) => peg)),
      to: positionFrom(ends.map(([, peg]) => peg)),
    })),
    fc
      .tuple(fc.integer({ min: 4, max: 16 }), fc.nat(25), fc.nat(15), fc.nat(15))
      .map(([pegs, disks, from, to]) => ({ pegs, disks, from: from % pegs, to: to % pegs })),
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(puzzles, fc.constantFrom(...FORMATS), sizes, async (puzzle, format, sizes) => {
      // Past three pegs, a few move bytes can also be text.
      const options = format === "bytes" && puzzle.pegs ? { ...puzzle, format } : puzzle;
      const verdict = await checkStream(cut(await printed(puzzle, { format }), sizes), options);
      expect(verdict).toMatchObject({ status: "solved", moves: Number(solve(puzzle).count) });
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ...FORMATS.map((format) => ({ format })),
  ...[",", " ", "; ", "\r\n", "\r", "\t"].flatMap((separator) =>
    ["sentence", "arrow"].map((format) => ({ format, separator })),
  ),
  {
    format: "Step {move}: disk {disk}, {from} to {to}",
    header: "{disks} disks",
    footer: "Total: {count} moves",
  },
  { format: "| {move} | {from} | {to} |" },
  { format: "csv", names: ["=a", 'b,"c"', "左 塔"] },
  { format: "json", names: ["x", "y", "z"] },
])("a long list in the style %j is accepted", async (style) => {
  const verdict = await checkStream(cut(await printed(14, style), [4099, 1, 70001]), { names: style.names });
  expect(verdict).toMatchObject({ optimal: true, moves: 2 ** 14 - 1, assumed: { disks: 14 } });
});

test("one changed move is judged as a plain replay judges it, also deep in a long list", () => {
  const spellings = [
    (moves) => [moves.map(sentence).join("\n"), 1, 1],
    (moves) => [
      `move,disk,from,to\n${moves.map(({ disk, from, to }, index) => [index + 1, disk, from, to]).join("\n")}`,
      2,
      1,
    ],
    (moves) => [JSON.stringify(moves.map(({ disk, from, to }) => [disk, from, to])), 1, 0],
  ];
  const changed = fc.record({ disk: fc.integer({ min: 1, max: 4 }), from: fc.nat(2), to: fc.nat(2) });
  fc.assert(
    fc.property(
      fc.constantFrom(4, 13),
      fc.nat(),
      changed,
      fc.constantFrom(...spellings),
      (disks, pick, move, spell) => {
        const moves = recursion(disks).with(pick % (2 ** disks - 1), move);
        const { legal, position } = replay(tower(disks), moves);
        const [text, firstLine, stride] = spell(moves);
        const verdict = check(text, disks);
        const ending = position[2].length === disks ? "solved" : "unfinished";
        expect(verdict).toMatchObject({
          status: legal < moves.length ? "illegal" : ending,
          moves: legal,
          position,
        });
        if (legal < moves.length) expect(verdict.error.line).toBe(firstLine + legal * stride);
      },
    ),
    { numRuns: 150 },
  );
});

test("long checks can be interleaved", async () => {
  const names = [
    ["A", "B", "C"],
    ["C", "A", "B"],
  ];
  const verdicts = await Promise.all(
    names.map((names) => checkStream(solve(16).stream({ names }), { names })),
  );
  expect(verdicts.map(({ optimal }) => optimal)).toEqual([true, true]);
});

test("text chunks may part a surrogate pair", async () => {
  const names = ["🍎", "🍐", "🍊"];
  expect((await checkStream(solve(3).text({ names }).split(""), { names })).optimal).toBe(true);
});

test("mutated text always gets a verdict, and the same one in chunks", async () => {
  const seeds = FORMATS.slice(0, -1).map((format) => solve(3).text({ format }));
  const bits = fc.constantFrom(
    ...'[](){},;:|#-.\n\r\0 09AZ"',
    "...",
    "<answer>",
    "</think>",
    "```",
    "->",
    " from ",
    " to ",
    "disk ",
    "1e999",
    "9".repeat(30),
    "\ud800",
    "\ue001",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), bits), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...seeds),
      edits,
      fc.constantFrom(3, undefined),
      async (seed, edits, disks) => {
        const text = edits.reduce(
          (text, [at, drop, bit]) =>
            text.slice(0, at % (text.length || 1)) + bit + text.slice((at % (text.length || 1)) + drop),
          seed,
        );
        const verdict = check(text, disks);
        expect(verdict.error === null).toBe(["solved", "unfinished"].includes(verdict.status));
        expect(verdict.position.flat().length).toBe(disks ?? verdict.assumed.disks ?? 0);
        if (verdict.error) expect(verdict.error.message).toMatch(/^[^\n\0]+$/);
        expect(await checkStream(cut(text, [3]), { disks, format: "text" })).toEqual(verdict);
      },
    ),
    { numRuns: 3000 },
  );
});

test.each([
  "[",
  "[\n",
  "(",
  "1",
  "1 ",
  "a",
  " ",
  "A",
  "[1,",
  "from ",
  "<think ",
  "\\a{",
  "A: ",
  "[]",
  ">",
  "#",
  "\0",
  "-",
])("half a megabyte of %j gets a verdict", (unit) => {
  expect(check(unit.repeat(500_000 / unit.length).concat("!"), 3).status).not.toBe("solved");
});

test("an endless line is refused without reading it all", async () => {
  function* endless() {
    for (;;) yield "x".repeat(1 << 16);
  }
  expect((await checkStream(endless(), 3)).error).toMatchObject({ reason: "malformed", line: 1 });
});

test("endless binary junk is refused too", async () => {
  function* endless() {
    for (;;) yield Uint8Array.from({ length: 256 }, (_, index) => index * 7 + 3);
  }
  expect((await checkStream(endless(), 3)).error.message).toMatch(/binary data/);
});
