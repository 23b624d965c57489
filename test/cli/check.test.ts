import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recursion, sentence } from "../support/oracles.js";
import { hanoi, node, rowsOf, scratch, shell } from "../support/process.js";

const RIGHT = recursion(2).map(sentence).join("\n");

test("an illegal move reads like a compiler's message", () => {
  const moves = [...recursion(5).slice(0, 14), { disk: 1, from: 2, to: 0 }, { disk: 5, from: 0, to: 2 }];
  const input = moves.map(({ disk, from, to }) => `[${disk}, ${from}, ${to}]`).join("\n");
  const { status, stdout } = hanoi("check --disks 5", { input });
  expect([status, ...stdout.split("\n").slice(0, 3)]).toEqual([
    1,
    "stdin:16: move 16 is illegal: disk 5 is under disk 1 on peg 0",
    "  [5, 1] [4, 3, 2] []",
    "  The first 14 moves were perfect. From here the best move is disk 1 from 0 to 1, with 17 to go.",
  ]);
});

test.each([
  ["check", RIGHT, 0, /solved in 3 moves, the fewest possible/],
  ["check", "A->B\nB->C", 0, /fewest possible is 1/],
  ["check --optimal", "A->B\nB->C", 1, /solved/],
  ["check", "A->C\nA->B\nC->B", 1, /whole on peg B.*--to B/],
  ["check --to B", "A->C\nA->B\nC->B", 0, /solved/],
  ["check --to any", "A->C\nA->B\nC->B", 0, /^stdin: solved.*\(assuming 2 disks\)/],
  ["check --strict", `${RIGHT}\nTotal: 4`, 1, /Note on line 4: the total/],
  ["check --pattern {to}{from}", "21\n31\n32", 0, /solved/],
  ["check --disks 3", "A->C\nC->B\nC->A", 1, /move 3 is illegal.*move 2 was legal but left/s],
  ["check", "Hello", 2, /no moves were found/],
  ["check --json", RIGHT, 0, /^\{"status":"solved".*"shortest":"3"/],
])("hanoi %s on %j exits %i", (args, input, status, message) => {
  expect(hanoi(args, { input })).toMatchObject({ status, stdout: expect.stringMatching(message) });
});

test.each(["17 --format bytes", "17 --format csv", "trace 6"])(
  "the output of hanoi %s passes through a pipe",
  (args) => {
    expect(shell(`hanoi ${args} | hanoi check --optimal`).status).toBe(0);
  },
);

test("echoed input has no control characters", () => {
  const { stdout } = hanoi("check", { input: "A->B\nA->\x1b]0;\x07\x9b\u202e\nB->C\n" });
  expect(stdout).toMatch(/^stdin:2: [ -~\n]+$/);
});

test("several files give a line each and a summary", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "good"), RIGHT);
  writeFileSync(join(cwd, "bad"), "B->C");
  const { status, stdout } = hanoi("check --disks 2 good bad lost", { cwd });
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /^good: solved.*\nbad:1: .*empty\nlost: unreadable.*\n3 files: 1 solved \(1 optimal\), 0 unfinished, 1 illegal, 1 unreadable\n$/,
  );
});

test("a batch gives each row a verdict, in order, whatever the row is", () => {
  const rows = [
    JSON.stringify({ id: "a", text: RIGHT, model: "ignored", pegs: null }),
    JSON.stringify({ id: 0, text: RIGHT, disks: 3 }),
    "",
    "not JSON",
    JSON.stringify({ id: "d", text: RIGHT, disks: -1 }),
    '{"id":12345678901234567891,"text":"x->y","disks":1,"to":1,"names":["x","y","z"]}',
  ];
  const { status, stdout, stderr } = hanoi("check --batch --disks 2", {
    input: `\ufeff${rows.join("\r\n")}`,
  });
  const verdicts = rowsOf({ stdout });
  expect(verdicts.map((verdict) => verdict.status)).toEqual([
    "solved",
    "unfinished",
    "unreadable",
    "unreadable",
    "solved",
  ]);
  expect(verdicts.slice(0, 4).map(({ id }) => id)).toEqual(["a", 0, undefined, "d"]);
  expect(stdout).toContain('"id":12345678901234567891,');
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^5 rows: 2 solved \(2 optimal\), 1 unfinished, 0 illegal, 2 unreadable\n.*2 rows had no puzzle/,
  );
});

test("the score script counts matches and fails on a wrong pass", () => {
  const file = join(scratch(), "rows.jsonl");
  writeFileSync(
    file,
    ["solved", "illegal"]
      .map((status) => JSON.stringify({ text: RIGHT, disks: 2, expected: { status } }))
      .join("\n"),
  );
  expect(node(["scripts/score.mjs", file])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/1 of 2 match \(50.0%\), 1 wrong/),
  });
});

const ROW = { text: RIGHT, disks: 2 };
test.each([
  ["one array", JSON.stringify([ROW, ROW])],
  ["an indented array", JSON.stringify([{ ...ROW, note: '"}\\' }, ROW], null, 2)],
  [
    "a fenced, commented file",
    `# answers\n\`\`\`jsonl\n${JSON.stringify(ROW)},\n// second\n${JSON.stringify(ROW)}\n\`\`\``,
  ],
  [
    "numbers as text",
    JSON.stringify([
      { ...ROW, disks: "2", pegs: "3", to: "2" },
      { ...ROW, to: "C", rule: "" },
    ]),
  ],
  [
    "moves",
    JSON.stringify([
      { disks: 2, moves: recursion(2) },
      { disks: 2, to: "any", moves: ["A->C", "A->B", "C->B"] },
    ]),
  ],
])("a batch may be %s", (_, input) => {
  expect(hanoi("check --batch", { input }).stderr).toMatch(/^2 rows: 2 solved/);
});

test("a row that was cut short takes no other with it", () => {
  const input = `{"id": 1, "text": "A->\n{"id": 2,\n${JSON.stringify(ROW)}\n`;
  expect(hanoi("check --batch", { input }).stderr).toMatch(/^3 rows: 1 solved/);
});

test.each([
  ['{"text":"A->C"}', "", 2, "unreadable"],
  ['{"text":"A->C"}', " --disks 1", 0, "solved"],
  ['{"text":"no idea","disks":3,"from":"C"}', "", 2, "unreadable"],
  ['{"text":"C->A","disks":1,"to":"A"}', " --from C", 0, "solved"],
  ['{"text":"no idea","disks":3}', "", 0, "unreadable"],
  ['{"disks":3}', "", 0, "unreadable"],
])("the row %s with flags %j exits %i, and is %s", (input, flags, status, verdict) => {
  const result = hanoi(`check --batch${flags}`, { input });
  expect([result.status, rowsOf(result)[0].status]).toEqual([status, verdict]);
});

test.each([
  ["check --disks 3 --from C", /Give the goal/],
  ["check --batch --optimal", /do nothing with --batch/],
  ["check --batch --strict", /do nothing with --batch/],
])("hanoi %s is refused", (args, message) => {
  expect(hanoi(args, { input: "no idea" })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("files of different sizes get no verdict without --disks", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "two"), RIGHT);
  writeFileSync(join(cwd, "one"), "A->C");
  expect(hanoi("check two one", { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/--disks/),
  });
  expect(hanoi("check two two", { cwd }).status).toBe(0);
});

test("long numbers keep their digits, each in its own field", () => {
  const fields = '"id":1234567890123456790,"task":[{"n":-1234567890123456789}]';
  const input = `{"other":1234567890123456789,${fields},"disks":1,"text":"A->C"}`;
  expect(hanoi("check --batch --keep task", { input }).stdout).toContain(`{${fields},`);
  expect(hanoi("step", { input }).stdout).toContain('{"id":1234567890123456790,');
});

test("a report refuses a score that is no number, and joins names that look alike", () => {
  const rows = ["Zoé B", " Zoe\u0301  B\u00a0"].map((model) =>
    JSON.stringify({ model, status: "solved", score: 1 }),
  );
  const report = (input) => hanoi("report --by model --json", { input });
  expect(rowsOf(report(rows.join("\n")))).toMatchObject([{ model: "Zoé B", count: 2 }]);
  expect(report(rows[0].replace(":1", ':"n/a"'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"n\/a"/),
  });
});
