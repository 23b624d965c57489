// What programs and people print beside a list, crossed with the ways to write its moves.
import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";

const peg = (index) => "ABC"[index];
const WORDED = [
  sentence,
  (m) => `${peg(m.from)} -> ${peg(m.to)}`,
  (m) => `Mover disco ${m.disk} de ${peg(m.from)} a ${peg(m.to)}`,
];
const NUMBERS = [(m) => `${m.from + 1} ${m.to + 1}`, (m) => `[${m.disk}, ${m.from}, ${m.to}]`];
const LETTERS = [
  (m) => `${peg(m.from)} ${peg(m.to)}`,
  (m) => `${peg(m.from)}${peg(m.to)}`,
  (m) => `(${peg(m.from)}, ${peg(m.to)})`,
  (m) => `${m.disk} ${peg(m.from)} ${peg(m.to)}`,
];
const ALL = [...WORDED, ...NUMBERS, ...LETTERS];

const linesOf = (write) => recursion(3).map(write);
const statusOf = (lines) => check(lines.join("\n"), 3).status;

/** The statuses of each spelling with `line` above it, and below it. */
const beside = (line, spellings) =>
  spellings.map(linesOf).flatMap((lines) => [statusOf([line, ...lines]), statusOf([...lines, line])]);

describe("a line that names no peg changes nothing", () => {
  test.each([
    ...["OK", "OK!", "GO", "HI", "NO", "ID 12345", "10:30 AM", "12 MB", "Memory 1024 KB"],
    ...["v1.0", "Q2", "0.003s", "user 0m0.001s", "k=7", "#7", "100%", "=== 7 ===", "7/7"],
    ...["#t", "T", "=> nil", "=> 7", "Q.E.D.", "Mon Jan 5 10:30:00 2024"],
  ])("%s", (line) => {
    expect(beside(line, ALL)).toEqual(Array(2 * ALL.length).fill("solved"));
  });

  test.each(["Name: A. Student", "Written by Jo B. Smith", "C program", "Part A"])("%s", (line) => {
    expect(beside(line, WORDED)).toEqual(Array(2 * WORDED.length).fill("solved"));
  });
});

test.each([
  ...[
    "BA",
    "AD",
    "1 BA",

    "B ?",
    "B",
    "=> B",
    "B -> ?",
    "from B",
    "peg B",
    "big disk C",
    "put it on C",
  ],
  "then B and A",
])("the broken move %j beside a list never passes", (line) => {
  expect(beside(line, [WORDED[1], ...LETTERS])).not.toContain("solved");
});

test("a letter with the list's own words is a broken move, in any language", () => {
  const finnish = (m) => `Siirrä levy ${m.disk} tangosta ${peg(m.from)} tankoon ${peg(m.to)}`;
  expect(beside("Iso levy tankoon C", [finnish])).toEqual(["unreadable", "unreadable"]);
});

describe.each(["", "Solution: ", "Enter number of disks: "])("after the opening %j", (opening) => {
  const withTail = (write, tail) => {
    const [first, ...rest] = linesOf(write);
    return statusOf([`${opening}${first} ${tail}`, ...rest]);
  };

  test.each(["(then B to A)", "(move B to A too)", "(and disk 2 from B to A)", "(and move the big disk)"])(
    "a second move cannot hide in %j",
    (tail) => expect(ALL.map((write) => withTail(write, tail))).not.toContain("solved"),
  );

  test("the same move in letters is a remark", () => {
    expect(NUMBERS.map((write) => withTail(write, "(move from A to C)"))).toEqual(["solved", "solved"]);
  });
});

test.each(["Solution: ", "Enter number of disks: "])("a move cannot hide between two of %j", (prompt) => {
  const statuses = ALL.map((write) => {
    const [first, ...rest] = linesOf(write);
    return statusOf([`${prompt}${write({ disk: 2, from: 1, to: 0 })} ${prompt}${first}`, ...rest]);
  });
  expect(statuses).not.toContain("solved");
});
