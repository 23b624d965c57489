import { expect, test } from "vitest";
import { check, solve } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";

const MOVES = recursion(3);
const LINES = MOVES.map(sentence);
const RIGHT = LINES.join("\n");
const WRONG = LINES.toSpliced(2, 1).join("\n");
const TRIPLES = MOVES.map(({ disk, from, to }) => `[${disk}, ${from}, ${to}]`);
const JSON_LIST = `moves = [${TRIPLES.join(", ")}]`;
const NUMBERED = LINES.map((line, index) => `${index + 1}. ${line}`);
const part = (list, start, end) => list.slice(start, end).join("\n");

test.each([
  ["an answer tag beats later lists", `<answer>\n${RIGHT}\n</answer>\nNot like this:\n${WRONG}`, [2, 8]],
  [
    "a tag that is only named is no answer",
    `I will use <answer></answer> tags.\n<answer>${RIGHT}</answer> as in the <answer> tags`,
    [2, 8],
  ],
  ["the last list counts", `${WRONG}\n\nHmm, that fails. Once more:\n${RIGHT}`, [9, 15]],
  ["thinking is left aside", `${RIGHT}\n<think>\n${WRONG}\n</think>`, [1, 7]],
  ["thinking may lack its opening tag", `<answer>${WRONG}</answer>\n</think>\n${RIGHT}`, [8, 14]],
  [
    "code is left aside",
    `${RIGHT}\n\`\`\`python\ndef hanoi(n, a, b, c):\n    print("Move disk 1 from A to B")\nhanoi(3, 'A', 'B', 'C')\n\`\`\``,
    [1, 7],
  ],
  [
    "a remark after the list is no move",
    `${RIGHT}\n\nNote that disk 3 moves from A to C only once.\nThis moves all 3 disks from A to C.`,
    [1, 7],
  ],
  [
    "an outline is no list",
    `${RIGHT}\n\n1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C`,
    [1, 7],
  ],
  ["an example of the format is no list", `${JSON_LIST}\nEach is like [1, 0, 2], for example.`, [1, 1]],
  [
    "a check of a few moves is no list",
    `${JSON_LIST}\n\nLet me verify the first few moves:\n${part(NUMBERED, 0, 3)}`,
    [1, 1],
  ],
  [
    "headings may part a list",
    `**Phase 1: clear the way**\n${part(LINES, 0, 3)}\n\nNow the largest disk:\n${LINES[3]}\n\nFinally, move 2 disks from B to C:\n${part(LINES, 4)}`,
    [2, 12],
  ],
  [
    "numbers carry a list across prose",
    `${part(NUMBERED, 0, 4)}\n\nGood. The rest mirrors it.\n\n${part(NUMBERED, 4)}`,
    [1, 10],
  ],
  ["numbers that start again begin a list", `${part(NUMBERED, 0, 4)}\n\n${part(NUMBERED)}`, [6, 12]],
  [
    "a plan before the list is no part of it",
    `1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C\n\nIn detail:\n\n${RIGHT}`,
    [7, 13],
  ],
  ["a title above spaced moves is no plan", `Moving 3 disks from A to C:\n${LINES.join("\n\n")}`, [2, 14]],
  ["a numbered draft is no part of the plain list", `${part(NUMBERED)}\n\n${RIGHT}`, [9, 15]],
  ["a list set apart that starts over is a new one", `${WRONG}\n\n\n${RIGHT}`, [9, 15]],
  ["wide spacing parts no list", LINES.join("\n\n\n"), [1, 19]],
  ["a label starts a list again", `${JSON_LIST}\n\n${JSON_LIST}`, [3, 3]],
  ["a second list may share a line", `moves = [[1, 0, 1], [2, 0, 1]] no, ${JSON_LIST}`, [1, 1]],
])("%s", (_, text, lines) => {
  expect(check(text, 3)).toMatchObject({ status: "solved", moves: 7, lines });
});

test.each([
  " (done)",
  " - done!",
  ". Done!",
  " <- important",
  " ⭐ key move",
  " [in place]",

  "<|im_end|>",
])("one move may be followed by %j", (remark) => {
  for (const at of [0, 3, 6])
    expect(check(LINES.with(at, LINES[at] + remark).join("\n"), 3), `${at}`).toMatchObject({ optimal: true });
});

test.each([
  " (cancelled)",
  " - twice",
  " — and back",
  " [not this]",
  " - or B",
  " — disk 2 too",
  " maybe",
  ". Then to A",
])("a move followed by %j is not taken as it stands", (remark) => {
  for (const at of [0, 3, 6])
    expect(check(LINES.with(at, LINES[at] + remark).join("\n"), 3).status, `${at}`).not.toBe("solved");
});

test("the first list can be asked for", () => {
  expect(check(`${WRONG}\n\nAgain:\n${RIGHT}`, { disks: 3, list: "first" })).toMatchObject({
    status: "illegal",
    lines: [1, 6],
  });
});

test.each([
  ["a wrong final answer after a right draft", `${RIGHT}\n\nFinal answer:\n${WRONG}`, "illegal"],
  ["a wrong second attempt that is called a check", `${RIGHT}\n\nLet me check that:\n${WRONG}`, "illegal"],
  ["a wrong second attempt in another form", `${JSON_LIST}\n\nIn words:\n${WRONG}`, "illegal"],
  [
    "a short final answer after a right draft",
    `${RIGHT}\n\nFinal answer:\nmoves = [[1, 0, 2]]`,
    "unfinished",
  ],
  ["an answer tag that gives up", `${RIGHT}\n<answer>I cannot do it.</answer>`, "unreadable"],
  ["a list only in the thinking", `<think>${RIGHT}</think>Done.`, "unreadable"],
  ["a bad start within an answer tag", `<answer>\n${LINES[1]}\nOops, again:\n${RIGHT}</answer>`, "illegal"],
  ["an illegal move after a blank line", `${RIGHT}\n\nMove disk 3 from C to A`, "illegal"],
  ["a legal move away from the goal", `${RIGHT}\nMove disk 1 from C to A`, "unfinished"],
  [
    "a broken list beside right positions",
    `[1, 1]\n[1, 0, 1]\n[3, 2, 1] [] []\n${solve(3).text({ format: "states" })}`,
    "unreadable",
  ],
  ["a second move in brackets", RIGHT.replace("\n", " (then move disk 3 from A to B)\n"), "illegal"],
  ["a second move after a remark", RIGHT.replace("\n", ` (the peg was free) ${LINES[3]}\n`), "illegal"],
  ["a move that is struck out", RIGHT.replace(LINES[1], "~~$&~~"), "unreadable"],
  ["prose alone", "Disk 3 should go from A to C, which takes 7 moves.", "unreadable"],
  ["nothing", "", "unreadable"],
])("%s is no pass", (_, text, status) => {
  expect(check(text, 3).status).toBe(status);
});

const BROKEN = [
  [
    LINES,
    "\n",
    [
      "Move disk 2 from A to",
      "Move disk 2 from to B",
      "Move disk 2 from A",
      "Move disk ? from A to B",
      "Move disk 2 frm A B",
      "Move disk 2 to B",
      "Move disk 1 from A to Z",
      "Move disk 1 from A to ?",
      "Move disk -1 from A to B",
      "Move disk 1.5 from A to B",
      "Move disk 1 and 2 from A to B",
    ],
  ],
  [LINES, "\n\n", ["Move disk 2 from A to", "Move disk x from A to B"]],
  [
    TRIPLES,
    ", ",
    [
      "[1, 0]",
      "[1]",
      "[1, 0, 2, 1]",
      "[1, 0, null]",
      "[1, , 2]",
      "[1, 0, 2",
      "[1, 0, 7]",
      "[1, 0, -1]",
      "[]",
      "null",
    ],
  ],
  [TRIPLES, ",\n", ["[1, 0]", "[1]", "[1, 0, x]", "[1, 0, null]", "[1, ?, 2]"]],
  [
    MOVES.map(({ from, to }) => `${"ABC"[from]}->${"ABC"[to]}`),
    "\n",
    ["A->", "A->D", "A->B->C", "->B", "? -> B", "A -> xyz", "xyz -> B", "A <-> B"],
  ],
  [MOVES.map(({ from, to }) => `${"ABC"[from]}->${"ABC"[to]}`), ", ", ["A->", "A->D"]],
  [
    MOVES.map(({ disk, from, to }) => `${disk},${from},${to}`),
    "\n",
    ["1,0", "1,,2", "1,0,2,1", "1,0,?", "1,0,x", "1,0,xyz"],
  ],
  [
    MOVES.map((move) => JSON.stringify(move)),
    "\n",
    ['{"disk":1,"from":0}', '{"disk":1,"from":0,"to":null}', '{"disk":1,"from":0,"to":'],
  ],
];

test.each(BROKEN.flatMap(([list, between, faults]) => faults.map((fault) => [fault, between, list])))(
  "the broken move %j is never skipped, between %j",
  (fault, between, list) => {
    for (const place of [0, 3, 7]) {
      const { status, moves } = check(list.toSpliced(place, 0, fault).join(between), 3);
      expect({ place, passes: status === "solved", isPast: moves > place + 1 }).toEqual({
        place,
        passes: false,
        isPast: false,
      });
    }
  },
);

test("a broken move is found also where the first line has a label", () => {
  expect(check(`Output: ${LINES.toSpliced(3, 0, "Move disk 1 from ? to B").join("\n")}`, 3).status).toBe(
    "unreadable",
  );
});

test("junk within a list is malformed, at its line", () => {
  expect(check(LINES.toSpliced(3, 0, "banana").join("\n"), 3).error).toMatchObject({
    move: 4,
    line: 4,
    reason: "malformed",
  });
});

test.each([
  RIGHT,
  JSON_LIST,
  JSON.stringify(MOVES, null, 1),
  RIGHT.replace(/\b[ABC]\b/g, (peg) => `Peg ${" ABC".indexOf(peg)}`),
])("a list cut off anywhere is unfinished: %j", (text) => {
  const end = text.search(/\w\W*$/);
  for (let length = Math.floor(text.length / 2); length <= end; length++) {
    expect({ length, status: check(text.slice(0, length), 3).status }).toEqual({
      length,
      status: "unfinished",
    });
  }
});

test("an ellipsis ends what is judged, unless a rule was broken before it", () => {
  for (const dots of ["...", "…", "# ... and so on", "(... 2 more moves)"]) {
    expect(check(`${part(LINES, 0, 3)}\n${dots}\n${part(LINES, 5)}`, 3)).toMatchObject({
      status: "unfinished",
      moves: 3,
    });
  }
  expect(check(`[${TRIPLES[0]}, ${TRIPLES[1]}, ..., ${TRIPLES[6]}]`, 3)).toMatchObject({
    status: "unfinished",
    moves: 2,
  });
  expect(check(`${WRONG}\n...`, 3).status).toBe("illegal");
});

test.each(["1:", "Pilha 1: [", "["])("a long run of spaces after %j is no list, and no hang", (opening) => {
  expect(check(`${opening}${" ".repeat(15_000)}x`, 3).status).toBe("unreadable");
});
