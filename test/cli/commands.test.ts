import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recursion, sentence } from "../support/oracles.js";
import { hanoi } from "../support/process.js";

const ROD = "Removing Disk {disk} from rod{from} and placing on rod{to}";

test.each([
  ["3", `${recursion(3).map(sentence).join("\n")}\n`],
  ["0", ""],
  [["1", "--names", "left middle right"], "Move disk 1 from left to right\n"],
  ["1 --format csv --separator \\r\\n --footer end", "move,disk,from,to\r\n1,1,A,C\r\nend\r\n"],
  ["4 --from c --to A", `${recursion(4, 2, 0).map(sentence).join("\n")}\n`],
  ["2 --format arrow --separator ,", "A->B,A->C,B->C\n"],
  ["2 --format arrow --separator \\t", "A->B\tA->C\tB->C\n"],
  ["2 --format pairs", "3\n1 2\n1 3\n2 3\n"],
  ["2 --format bytes", "\x01\x02\x12"],
  [
    ["1", "--names", "1,2,3", "--format", ROD, "--footer", "Total for {disks} is {count}"],
    "Removing Disk 1 from rod1 and placing on rod3\nTotal for 1 is 1\n",
  ],
  [["--from", "[2] [1] []", "--format", "states"], "[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n"],
  ["1 --rule adjacent --format arrow", "A->B\nB->C\n"],
  [
    "64 --skip 999_999_999_999_999_999 --take 1 --format csv",
    "move,disk,from,to\n1000000000000000000,19,A,B\n",
  ],
  ["count 64", "18446744073709551615\n"],
  ["count 5 --rule A->B,B->C,C->A,B->A --from B --to A", "61\n"],
  ["count 3 --costs 0,2,2;1,0,100;1,2,0", "moves  11\ncost   19\n"],
  ["1 --costs [[0,1,9],[1,0,1],[1,1,0]] --format arrow", "A->B\nB->C\n"],
  [["count", "--from", "[] [] [1] [13,12,11,10,9,8,7,6,5,4,3,2]"], "1\n"],
  ["count 20 --pegs 4", "289\n"],
  ["count 1..3", "disks  moves\n    1      1\n    2      3\n    3      7\n"],
  ["count 10 --rate 0.5", "moves  1023\ntime   34.1 minutes\n"],
  ["at 3 5 --to B --json", '{"move":{"disk":1,"from":2,"to":0},"position":[[1],[3],[2]]}\n'],
  ["at 2 0 --json", '{"move":null,"position":[[2,1],[],[]]}\n'],
  [
    "at 2 1",
    "Move 1: disk 1 from A to B\n[2] [1] []\n\n  |      |      |\n==2==   =1=     |\n  A      B      C\n",
  ],
  ["index [[1],[3],[2]] --to B", "5\n"],
  ["index [] [2, 1] [3]", "4\n"],
  ["--version", `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`],
])("hanoi %s", (args, stdout) => {
  expect(hanoi(args)).toEqual({ status: 0, stdout, stderr: "" });
});

test("after 1,500 years the monks have 584,542,044,590.6 years to go", () => {
  expect(hanoi("count 64 --rate 1 --elapsed 1500y").stdout).toMatch(
    /made +47336400000\n.*18446744026373151615\n.*584,542,044,590\.6 years/,
  );
});

test.each([
  ["1e18", 10n ** 18n],
  ["2^63", 2n ** 63n],
  ["2^64-1", 2n ** 64n - 1n],
  ["1,000", 1000n],
  ["1 234", 1234n],
  ["2**64-1", 2n ** 64n - 1n],
  ["1.5e3", 1500n],
])("the number %s is exact", (typed, number) => {
  expect(hanoi(["at", "64", typed]).stdout).toMatch(new RegExp(`^Move ${number}:`));
});

test("a trace shows the pegs swapping roles", () => {
  expect(
    hanoi("trace 2")
      .stdout.replace(/(?<=\S) {2,}/g, "  ")
      .split("\n"),
  ).toEqual([
    "2 disks from A to C via B",
    "  1 disk from A to B via C",
    "    Move disk 1 from A to B  [2] [1] []",
    "  Move disk 2 from A to C  [] [1] [2]",
    "  1 disk from B to C via A",
    "    Move disk 1 from B to C  [] [] [2, 1]",
    "",
  ]);
});

test("a position off the route exits 1", () => {
  expect(hanoi("index [[2],[],[1]]")).toMatchObject({ status: 1, stdout: "" });
});

test("an unproven solution says so, on stderr", () => {
  expect(hanoi("count 10 --pegs 5")).toMatchObject({
    stdout: "31\n",
    stderr: expect.stringMatching(/not proven/),
  });
});

test.each([
  "--help",
  ...["count", "at", "index", "trace", "check", "grade", "tasks", "step", "report", "bench", "play"].map(
    (name) => `${name} --help`,
  ),
])("hanoi %s", (args) => {
  expect(hanoi(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^hanoi/) });
});

test.each([
  ["-3", /negative/],
  ["2.5", /whole number from 0 to 10000/],
  ["10001", /0 to 10000/],
  ["three", /Unknown command/],
  ["cuont 3", /Did you mean count/],
  ["3 4", /too many.*1_000/],
  [["count", "1 0"], /PowerShell/],
  ["3 --fromat csv", /Did you mean --format/],
  ["3 --format", /needs a value/],
  ["3 --format cvs", /sentence, arrow, csv/],
  ["3 --to 2", /A, B, C/],
  ["3 --to A --to B", /twice/],
  ["3 --shard 0/2", /i from 1 to m/],
  ["3 --skip 1,0", /whole number/],
  ["3 --skip 9^9999999999", /whole number/],
  ["--from [[1,2],[],[]]", /disk 2 is on top of disk 1 on peg A/],
  ["2 --rule A->B", /cannot be reached/],
  ["2 --rule A->Z", /moves like "A->B,B->C"/],
  ["2 --costs 1,2", /three rows/],
  ["--pegs 4", /disks is missing/],
  ["at 3 8", /0 to 7/],
  ["count 3 --elapsed 5", /1500y/],
  ["trace 3 --pegs 4", /3 pegs/],
  ["check missing.txt", /missing.txt: no such file/],
])("hanoi %s is refused in one line", (args, message) => {
  const { status, stdout, stderr } = hanoi(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^hanoi: .*\n$/);
  expect(stderr).toMatch(message);
});
