import { expect, test } from "vitest";
import { Board, IllegalMoveError } from "../../src/index.js";
import { allPositions, distance, distancesFrom, legalMoves, replay, tower } from "../support/oracles.js";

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

test.each([
  ["classic", 3, 3],
  ["cyclic", 3, 3],
  ["classic", 4, 3],
  ["classic", 5, 2],
])(
  "%s, %i pegs: legal moves, best moves and what remains are those of a plain search",
  (rule, pegs, disks) => {
    const positions = allPositions(disks, pegs);
    const tables = new Map(positions.map((from) => [JSON.stringify(from), distancesFrom(from, rule)]));
    const between = (from, to) => tables.get(JSON.stringify(from)).get(JSON.stringify(to));
    for (const from of positions) {
      for (const to of positions.filter((_, index) => index % 5 === 0)) {
        const board = new Board({ from, to, rule });
        const legal = legalMoves(from, rule);
        const best = legal.filter(
          (move) => between(replay(from, [move], rule).position, to) === between(from, to) - 1,
        );
        expect([board.legalMoves(), board.bestMoves(), board.remaining, board.goal]).toEqual([
          legal,
          best,
          BigInt(between(from, to)),
          to,
        ]);
      }
    }
  },
);

test("redo, reset and clone, and a snapshot that changes only with the board", () => {
  const board = new Board(2);
  const first = board.snapshot;
  expect(() => board.move(1, 2)).toThrow();
  expect(board.snapshot).toBe(first);
  expect(() => first.position[0].pop()).toThrow(TypeError);
  board.move(0, 1);
  board.move(0, 2);
  board.undo();
  const clone = board.clone();
  expect([board.redo(), board.redo()]).toEqual([{ disk: 2, from: 0, to: 2 }, undefined]);
  expect(board.snapshot).toEqual({ position: [[], [1], [2]], moves: 2, solved: false });
  clone.move(1, 2);
  expect([clone.redo(), clone.position, clone.hint()]).toEqual([
    undefined,
    [[2], [], [1]],
    { disk: 1, from: 2, to: 1 },
  ]);
  board.reset();
  expect([board.snapshot, board.redo(), board.history]).toEqual([first, undefined, []]);
});

test("golden: a saved board opens whole, and a damaged one is refused", () => {
  const saved =
    '{"version":1,"puzzle":{"disks":2,"pegs":3,"from":[[2],[1],[]],"to":2,"rule":[[0,2],[1,2]]},"moves":[[0,2]],"undone":[[1,2]]}';
  const board = Board.from(JSON.parse(saved));
  expect([JSON.stringify(board), JSON.stringify(Board.from(saved))]).toEqual([saved, saved]);
  expect([board.redo(), board.solved]).toEqual([{ disk: 1, from: 1, to: 2 }, true]);
  expect(() => Board.from(saved.replace('"version":1', '"version":2'))).toThrow(/version 2/);
  expect(() => Board.from(saved.replace('"undone":[[1,2]]', '"undone":[[1,0]]'))).toThrow(/move 2.*illegal/);
  for (const junk of [null, {}, "{", { version: 1, puzzle: {}, moves: [1], undone: [] }])
    expect(() => Board.from(junk)).toThrow(TypeError);
});

test("a board tells its listeners of each change, and takes a hint as a move", () => {
  const board = new Board(2);
  const seen = [];
  const { subscribe } = board;
  const stop = subscribe(() => seen.push(board.snapshot.moves));
  while (!board.solved) board.move(board.hint());
  expect(() => board.move(board.hint())).toThrow(TypeError);
  expect(() => board.move({ disk: 2, from: 2, to: 0 })).toThrow(/disk 2/);
  board.undo();
  board.redo();
  board.reset();
  board.reset();
  stop();
  board.move(0, 1);
  expect(seen).toEqual([1, 2, 3, 2, 3, 0]);
});
