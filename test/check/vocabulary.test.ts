// A text for each rule of the vocabulary that no other test depends on.
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";

const LINES = recursion(3).map(sentence);
const RIGHT = LINES.join("\n");
const part = (start, end) => LINES.slice(start, end).join("\n");
const SOLVED = { status: "solved", moves: 7 };

test.each([
  ["ANSWERS", `${RIGHT}\n\nActually, my final answer:\n\n${part(0, 2)}`, { status: "unfinished", moves: 2 }],
  ["REVIEWS", `${RIGHT}\n\nTo verify the ending\n\n${part(5, 7)}`, SOLVED],
  ["CONTINUES", `${part(0, 6)}\n\nFinally:\n\n${part(6)}`, SOLVED],
  ["MINIMA", `${part(0, 3)}\nMinimum number of moves: 7`, { status: "unfinished", notes: [] }],
  ["REPEATS", `${RIGHT} Repeat forever`, { status: "unreadable" }],
  ["TOWER_SIZE", `Move 3 disks from A to C\n${RIGHT}`, SOLVED],
  [
    "STATES",
    `${RIGHT}\nState: [1] [1] [3, 2]`,
    { notes: [{ message: expect.stringMatching(/the position is/) }] },
  ],
  ["ANSWER_LABEL", "moves = [[1, 0, 1]]\nmoves = [[1, 0, 2], [2, 0, 1]]", { status: "unfinished", moves: 2 }],
  ["OTHER_FIGURE", `${RIGHT}\nTotal time: 12`, { ...SOLVED, notes: [] }],
  ["AND_SO_ON", `${RIGHT}\nand so on`, { status: "unfinished" }],
  ["ASKS_FOR_SIZE", `Enter the number of disks to move from A to C: ${LINES.join(", ")}`, SOLVED],
  ["ASKED_LETTER", "Enter N Move disk 1 from rod a to rod c", { status: "unfinished", moves: 1 }],
  ["WAITS_FOR_KEY", `${RIGHT}\nPress a key for more...`, SOLVED],
  [
    "NO_COMMENT",
    LINES.map((line) => `# ${line}`)
      .slice(0, 2)
      .join("\n"),
    { status: "unfinished", moves: 2 },
  ],
  [
    "STEP_COLUMN",
    "| # | Move | Cost |\n| 1 | 0 2 | 2 |\n| 2 | 0 1 | 2 |",
    { status: "unfinished", moves: 2 },
  ],
  [
    "MOVE_COLUMN",
    "| Step | Action | Cost |\n| 1 | 0 2 | 2 |\n| 2 | 0 1 | 2 |",
    { status: "unfinished", moves: 2 },
  ],
])("%s", (_, text, verdict) => {
  expect(check(text, 3)).toMatchObject(verdict);
});
