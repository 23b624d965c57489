import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { byIteration, byRecursion } from "../../examples/employee-importance.mjs";
import { recursion, replay, sentence, tower } from "../support/oracles.js";
import { node, scratch } from "../support/process.js";

test("stream-to-file writes the moves of 20 disks", () => {
  const path = join(scratch(), "moves.txt");
  expect(node(["examples/stream-to-file.mjs", path]).status).toBe(0);
  expect(readFileSync(path, "utf8") === `${recursion(20).map(sentence).join("\n")}\n`).toBe(true);
});

test("training-rows pairs each position with its move", () => {
  const moves = recursion(3);
  const after = (made) => replay(tower(3), moves.slice(0, made)).position;
  const rows = node(["examples/training-rows.mjs", "3"]).stdout.trim().split("\n");
  expect(rows.map((row) => JSON.parse(row))).toEqual(
    moves.map(({ disk, from, to }, made) => ({
      position: after(made),
      move: [disk, from, to],
      next: after(made + 1),
    })),
  );
});

test("judge lists a small solution and only counts a large one", () => {
  expect(node(["examples/judge.mjs"], { input: "2\n" }).stdout).toBe("3\n1 2\n1 3\n2 3\n");
  expect(node(["examples/judge.mjs"], { input: "100\n" }).stdout).toBe(`${2n ** 100n - 1n}\n`);
});

test.each([byRecursion, byIteration])("employee-importance totals, and reports bad data: %o", (total) => {
  const staff = (...lists) => lists.map((subordinates, id) => ({ id, importance: 10 ** id, subordinates }));
  expect(total(staff([1, 2], [3], [3], []), 0)).toBe(1111);
  expect(total(staff([1, 2], [3], [3], []), 2)).toBe(1100);
  expect(() => total(staff([7]), 0)).toThrow(/no employee with the id 7/);
  expect(() => total(staff([1], [2], [1]), 0)).toThrow(/cycle/);
});

test("employee-importance shows where recursion overflows", () => {
  expect(node(["examples/employee-importance.mjs"]).stdout).toMatch(
    /11 by iteration, 11 by recursion.*100000 by iteration, but recursion overflows/s,
  );
});
