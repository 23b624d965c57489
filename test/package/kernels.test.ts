// A kernel that fails to start is replaced by plain code with the same results, so only its calls show that it runs.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { node } from "../support/process.js";

test.each([
  ["moves", "solve(20).bytes()"],
  ["format", "solve(12).text()"],
  ["scan", "check(solve(12).text({ format: 'arrow' }).replace('A', ' A'))"],
  ["advance", "solve({ from: [[12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2], [1], [], []] }).count"],
])("the kernel's function %s runs for %s", (name, code) => {
  const script = `const { check, solve } = require("./dist/index.cjs"); ${code}`;
  const { stdout } = node(["--require", resolve("test/support/kernel-calls.cjs"), "--eval", script]);
  expect(JSON.parse(stdout)).toContain(name);
});
