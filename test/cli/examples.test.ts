import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { byIteration, byRecursion } from "../../examples/employee-importance.mjs";
import { randomPuzzle, solve } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";
import { hanoi, node, scratch } from "../support/process.js";

test("stream-to-file writes the moves of 16 disks", () => {
  const path = join(scratch(), "moves.txt");
  expect(node(["examples/stream-to-file.mjs", path, "16"]).status).toBe(0);
  expect(readFileSync(path, "utf8") === `${recursion(16).map(sentence).join("\n")}\n`).toBe(true);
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

test.each([
  ["3\n1 2\n1 3\n2 3\n", 42, /^solved/],
  ["4\n1 2\n1 3\n2 3\n", 43, /total/],
  ["2\n1 3\n1 3\n", 43, /^illegal/],
  ["", 43, /^unreadable/],
])("the Kattis validator, copied out, gives %j exit code %i", (input, status, message) => {
  const folder = scratch();
  writeFileSync(join(folder, "in"), "2\r\n");
  cpSync("dist/kattis-validator.js", join(folder, "validator.js"));
  expect(node(["validator.js", "in", "ans", folder], { input, cwd: folder }).status).toBe(status);
  expect(readFileSync(join(folder, "judgemessage.txt"), "utf8")).toMatch(message);
});

test("Gradescope gets a test for each size, with its own failure", () => {
  const input = hanoi("grade --no-sandbox --json --disks 1..3 examples/class/swapped.py").stdout;
  expect(JSON.parse(node(["examples/gradescope.mjs"], { input }).stdout)).toEqual({
    output: expect.stringMatching(/Likely cause/),
    tests: [
      { name: "1 disk", score: 1, max_score: 1, output: "Solved." },
      { name: "2 disks", score: 0, max_score: 1, output: expect.stringMatching(/fails with 2 disks/) },
      { name: "3 disks", score: 0, max_score: 1, output: expect.stringMatching(/fails with 3 disks/) },
    ],
  });
});

test("Gradescope gets no score when the grader itself could not run", () => {
  expect(node(["examples/gradescope.mjs"], { input: "" })).toMatchObject({ status: 1, stdout: "" });
});

test("Gradescope tells a student whose upload is misnamed", () => {
  const { stdout } = node(["examples/gradescope.mjs", join(scratch(), "hanoi.py")], { input: "" });
  expect(JSON.parse(stdout)).toEqual({ score: 0, output: expect.stringMatching(/no file called hanoi.py/) });
});

test("the game refuses a bad move, and is won by a shortest way", () => {
  const moves = solve(randomPuzzle({ seed: "1", disks: 3, distance: 5 })).text({ format: "{from}{to}" });
  const input = `AA\nhint\n${moves.replace("\n", "\nundo\nredo\n")}`;
  expect(node(["examples/game.mjs", "1"], { input }).stdout).toMatch(
    /5 to go\nNot allowed: same-peg.*4 to go.*5 to go.*Solved in 5 moves\n$/s,
  );
});
