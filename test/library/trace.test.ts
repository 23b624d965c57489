import { expect, test } from "vitest";
import { trace } from "../../src/index.js";
import { tower } from "../support/oracles.js";

test("a trace is what an instrumented recursion does", () => {
  const position = tower(5, 1);
  const expected = [];
  const recurse = (depth, disks, from, via, to) => {
    const note = (kind) =>
      expected.push({ kind, depth, disks, from, via, to, position: structuredClone(position) });
    note("call");
    if (disks > 1) recurse(depth + 1, disks - 1, from, to, via);
    position[to].push(position[from].pop());
    note("move");
    if (disks > 1) recurse(depth + 1, disks - 1, via, from, to);
    note("return");
  };
  recurse(0, 5, 1, 2, 0);
  expect([...trace({ disks: 5, from: 1, to: 0 })]).toEqual(expected);
});

test("a trace is empty at 0 disks, lazy at 10,000, and only for the classic puzzle", () => {
  expect([...trace(0)]).toEqual([]);
  expect(trace(10000).next().value).toMatchObject({ kind: "call", disks: 10000 });
  expect(() => trace({ disks: 3, pegs: 4 })).toThrow(RangeError);
});
