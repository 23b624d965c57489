import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { distance, replay } from "../support/oracles.js";
import { hanoi, rowsOf, scratch } from "../support/process.js";

const linesOf = (rows) =>
  rows.map((row) => `${typeof row === "string" ? row : JSON.stringify(row)}\n`).join("");

test("tasks are spread evenly, are as far as they say, and pass as batch rows", () => {
  const tasks = rowsOf(hanoi("tasks --count 48 --seed s --disks 3..4 --pegs 3,4 --distance 2..5 --answers"));
  const kinds = tasks.map(({ disks, pegs, shortest }) => [disks, pegs, shortest].join());
  expect([...new Set(kinds)].map((kind) => kinds.filter((other) => other === kind).length)).toEqual(
    Array(16).fill(3),
  );
  for (const { from, to, shortest, prompt } of tasks) {
    expect(Number(shortest)).toBe(distance(from, to));
    expect(prompt.replaceAll(" ", "")).toContain(`Start:${JSON.stringify(from)}\nGoal:${JSON.stringify(to)}`);
  }
  const input = linesOf(tasks.map((task) => ({ ...task, text: `${task.prompt}\n\n${task.answer}` })));
  expect(hanoi("check --batch", { input }).stderr).toMatch(/48 solved \(48 optimal\)/);
});

test.each([
  ["--disks 2", 9 * 8],
  ["--disks 3 --distance 1", 2 * 39],
  ["--disks 1..2 --towers", 12],
])("tasks %s repeat only after all %i", (flags, count) => {
  const run = hanoi(`tasks --count ${count + 1} ${flags}`);
  expect(
    new Set(
      rowsOf(run)
        .slice(0, count)
        .map(({ from, to }) => JSON.stringify([from, to])),
    ).size,
  ).toBe(count);
  expect(run.stderr).toContain(`only ${count} such`);
});

test("training rows have every best move, and a prompt may be one's own", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "prompt"), "\ufeff{disks} {other}\r\n{from}\r\n");
  const rows = rowsOf(hanoi("tasks --count 1 --disks 3 --pegs 4 --towers --steps --prompt prompt", { cwd }));
  expect(rows.map(({ best }) => best.length)).toEqual([2, 1, 1, 1, 1]);
  for (const { from, to, best, shortest, prompt } of rows) {
    expect(prompt).toBe(`3 {other}\n${JSON.stringify(from).replaceAll(",", ", ")}`);
    for (const [disk, a, b] of best)
      expect(distance(replay(from, [{ disk, from: a, to: b }]).position, to)).toBe(shortest - 1);
  }
  expect(hanoi("tasks --disks 3 --distance 9")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/greatest distance is 7/),
  });
});

test("step answers every line, good or bad", () => {
  const from = [[2], [1], []];
  const moves = [
    undefined,
    [0, 2],
    [1, 1, 2],
    "I move disk 2 from A to C.",
    "move = [1, 1, 2]",
    [0, 1],
    "A->C, B->C",
    "pass",
  ];
  const input = linesOf([
    ...moves.map((move, id) => ({ id, from, move })),
    "{",
    "",
    { from: [[], [1], [2]], move: [1, 2] },
  ]);
  const replies = rowsOf(hanoi("step", { input }));
  expect(replies[0]).toEqual({
    id: 0,
    position: from,
    legal: [
      [2, 0, 2],
      [1, 1, 0],
      [1, 1, 2],
    ],
    best: [[2, 0, 2]],
    remaining: "2",
    solved: false,
    error: null,
  });
  expect(replies.map(({ error, remaining }) => error?.reason ?? remaining).join()).toBe(
    "2,1,3,1,3,larger-on-smaller,ambiguous,no-moves,malformed,0",
  );
  expect([replies[5].position, replies[9].solved]).toEqual([from, true]);
});

test("a report has the published interval, counts the unreadable, and keeps names as text", () => {
  const model = "=<b>";
  const texts = [...Array(7).fill("A->C"), "A->B, B->C", "A->B, A->C", "what?"];
  const input = hanoi("check --batch --keep model", {
    input: linesOf(texts.map((text) => ({ model, disks: 1, text }))),
  }).stdout;
  const cwd = scratch();
  const [row] = rowsOf(hanoi("report --by model,disks --json --svg chart.svg", { input, cwd }));
  expect(row).toMatchObject({
    model,
    disks: 1,
    count: 10,
    unreadable: 1,
    solved: 80,
    optimal: 70,
    score: 0.75,
    firstWrong: 2,
    reasons: { "empty-peg": 1, "no-moves": 1 },
  });
  // Wilson's interval for 8 of 10.
  expect([row.low.toFixed(1), row.high.toFixed(1)]).toEqual(["49.0", "94.3"]);
  expect(readFileSync(join(cwd, "chart.svg"), "utf8")).toContain("=&#60;b&#62;");
  expect(hanoi("report --by model --csv", { input: `${input}junk\n` }).stdout).toMatch(
    /\n"'=<b>",10,1,80,.*\n,1,1,0,/,
  );
  expect(hanoi("report --by size", { input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--keep size/),
  });
});
