import { expect, test } from "vitest";
import { Board, IllegalMoveError } from "../../src/index.js";
import { allPositions, distance, tower } from "../support/oracles.js";

test("a board plays, remembers and undoes", () => {
  const board = new Board(2);
  expect([board.move(0, 1), board.move(0, 2), board.solved, board.move(1, 2), board.solved]).toEqual([
    1,
    2,
    false,
    1,
    true,
  ]);
  expect(board.hint()).toBeUndefined();
  expect(board.undo()).toEqual({ disk: 1, from: 1, to: 2 });
  expect(board.position).toEqual([[], [1], [2]]);
  expect(board.history).toEqual([
    { disk: 1, from: 0, to: 1 },
    { disk: 2, from: 0, to: 2 },
  ]);
  expect(new Board(2).undo()).toBeUndefined();
});

test.each([
  [2, 0, "empty-peg"],
  [0, 1, "larger-on-smaller"],
  [0, 0, "same-peg"],
  [0, 3, "unknown-peg"],
  [0, 2, "against-rule"],
])("the forbidden move %i to %i changes nothing, and is %s", (from, to, reason) => {
  const board = new Board({ from: [[2], [1], []], rule: "adjacent" });
  expect(board.canMove(from, to)).toBe(false);
  expect(() => board.move(from, to)).toThrow(IllegalMoveError);
  expect(() => board.move(from, to)).toThrow(expect.objectContaining({ reason }));
  expect([board.position, board.history]).toEqual([[[2], [1], []], []]);
});

test.each([
  ["classic", 3],
  ["cyclic", 3],
  ["adjacent", 3],
  ["classic", 4],
])("%s, %i pegs: from any position, hints reach the goal in the fewest moves", (rule, pegs) => {
  for (const from of allPositions(3, pegs)) {
    const board = new Board({ from, rule });
    for (let hint = board.hint(); hint; hint = board.hint())
      expect(board.move(hint.from, hint.to)).toBe(hint.disk);
    expect(board.history.length).toBe(distance(from, tower(3, pegs - 1, pegs), rule));
  }
});

test("hints follow a tower that is too large to search", () => {
  const board = new Board({ disks: 20, pegs: 4 });
  for (let hint = board.hint(); hint; hint = board.hint()) board.move(hint.from, hint.to);
  expect([board.solved, board.history.length]).toEqual([true, 289]);
});
