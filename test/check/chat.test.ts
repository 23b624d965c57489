// Answers as a model writes them in a chat. A pass must mean that the text ends with a whole, legal solution.
import { describe, expect, test } from "vitest";
import { check, checkStream, randomPuzzle, solve } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";

const arrow = ({ from, to }) => `${"ABC"[from]} -> ${"ABC"[to]}`;
const text = (...parts) => parts.flat().join("\n");
const numbered = (lines) => lines.map((line, index) => `${index + 1}. ${line}`);
const bulleted = (lines) => lines.map((line) => `- ${line}`);
const filled = (form, moves) =>
  moves.map(({ disk, from, to }, index) =>
    form
      .replace("$n", index + 1)
      .replace("$d", disk)
      .replace("$f", "ABC"[from])
      .replace("$t", "ABC"[to]),
  );
const statusOf = (answer, options = 3) => check(answer, options).status;
const RIGHT = recursion(3).map(sentence);
const SETTINGS = [(lines) => lines, numbered, bulleted];

describe.each([3, 6, 11])("with %i disks", (disks) => {
  const lines = recursion(disks).map(sentence);
  const half = lines.length >> 1;
  const inSections = (heading, last) =>
    text(
      "The plan:",
      numbered([
        `Move ${disks - 1} disks from A to B`,
        `Move disk ${disks} from A to C`,
        "Move the rest from B to C",
      ]),
      "",
      `Step 1: Move the top ${disks - 1} disks from A to B`,
      lines.slice(0, half),
      "",
      heading,
      "",
      `Step 3: Move the ${disks - 1} disks from B to C`,
      last,
      "",
      "That puts the tower on C.",
    );

  test.each([
    [[`### Step 2: Move disk ${disks} from A to C`]],
    [["**Phase 2: Move the largest disk from A to C**", lines[half]]],
    [[`Now move disk ${disks} from A to C:`, lines[half]]],
  ])("a plan and sections round %j are one solution, unless a move is missing", (heading) => {
    const last = lines.slice(half + 1);
    expect(check(inSections(heading, last), disks)).toMatchObject({ status: "solved", moves: lines.length });
    expect(statusOf(inSections(heading, last.slice(0, -1)), disks)).toBe("unfinished");
  });

  test("the last attempt is judged, or with list: first the first", async () => {
    const wrong = lines.toSpliced(1, 1);
    const mended = text(wrong, "", "Let me start again.", "", lines);
    const spoiled = text(lines, "", "Let me start again.", "", wrong);
    expect([mended, spoiled].map((answer) => statusOf(answer, disks))).toEqual(["solved", "illegal"]);
    const first = { disks, list: "first" };
    expect([mended, spoiled].map((answer) => statusOf(answer, first))).toEqual(["illegal", "solved"]);
    expect((await checkStream(spoiled.match(/.{1,100}/gs), disks)).status).toBe("illegal");
  });

  test("headings at any distance break nothing", () => {
    for (const every of [1, 5, 300]) {
      const answer = lines.flatMap((line, index) => (index % every ? line : ["", "## The next part", line]));
      expect(check(text(answer), disks)).toMatchObject({ status: "solved", moves: lines.length });
    }
  });
});

test.each([
  text("That was wrong. My final solution is:", filled("Move disk $d from $f to $t", recursion(2, 0, 1))),
  "moves = []",
  "Final:\nmoves = [",
  "moves = [[1, 0, 2], [2, 0, 1]",
  '{"moves": []}',
  "<answer>",
  "<answer> </answer>",
  "<answer>\nMove disk 1 fr",
])("a right draft does not stand in for the answer %j", (answer) => {
  expect(statusOf(text(RIGHT, "", answer))).not.toBe("solved");
});

test.each([
  "None",
  "So the tower goes from A to C in 7 moves.",
  "The format is moves = [[disk id, from peg, to peg], ...]",
  text("The idea:", numbered(["Move n-1 disks from A to B", "Move the largest disk from A to C"])),
  text("To check the start again:", RIGHT.slice(0, 2)),
])("a right list passes before %j", (after) => {
  for (const set of SETTINGS) expect(statusOf(text(set(RIGHT), "", after))).toBe("solved");
});

test.each([
  "Put disk 1 back on A",
  "Move disk 2 from None to B",
  "Move disk 1 from Z to B",
  "Move disk 1 to A",
  "Undo the last move",
])("the step %j is never dropped", (step) => {
  for (const at of [0, 3, 7])
    expect(statusOf(text(numbered(RIGHT.toSpliced(at, 0, step))))).not.toBe("solved");
});

test.each([
  "Move 3 from $f to $t",
  "Disk 3: $f->$t",
  "Move disk {n} from $f to $t",
  "Move disk undefined from $f to $t",
  "Move disk %d from $f to $t",
])("a program that prints %j has the disks wrong", (form) => {
  expect(statusOf(text(filled(form, recursion(3))))).not.toBe("solved");
});

test.each(["Move 1 disk from $f to $t", "n=3: $f -> $t", "Move the top disk from $f to $t"])(
  "%j names no disk",
  (form) => expect(statusOf(text(filled(form, recursion(3))))).toBe("solved"),
);

test.each([0, 2])("fields beside a list are no move, at an indent of %i", (indent) => {
  const ends = { source: "A", target: "C" };
  const statusWith = (fields, disks) => statusOf(JSON.stringify(fields, null, indent), disks);
  expect(statusWith({ moves: [], ...ends }, 1)).not.toBe("solved");
  expect(statusWith({ ...ends, moves: [] }, 1)).not.toBe("solved");
  expect(statusWith({ moves: RIGHT, ...ends }, 3)).toBe("solved");
});

test("without a number of disks, a stray move is not a one-disk solution", () => {
  const wrong = numbered(RIGHT.with(2, "Move disk 1 from C to A").slice(0, 6));
  expect(check(text(wrong, "", "Finally:", "Move disk 1 from A to C")).status).not.toBe("solved");
  expect(check("I would move the disk from A to C and be done.").status).toBe("unreadable");
  expect(check("Move disk 1 from A to C").status).toBe("solved");
});

test("an escaped arrow keeps its direction", () => {
  const statuses = ["$t &lt;- $f", "$f &lt;- $t"].map((form) => statusOf(text(filled(form, recursion(3)))));
  expect(statuses).toEqual(["solved", "illegal"]);
});

describe.each([sentence, arrow])("in the wording of %o", (wording) => {
  const lines = recursion(3).map(wording);

  test.each(["\x1b[2J\x1b[H", "\x1bc", "\x1b[1;1H\x1b[2J"])(
    "clearing the screen by %j does no harm",
    (code) => {
      expect(statusOf(code + text(lines))).toBe("solved");
      expect(statusOf(text(lines.map((line) => code + line)))).toBe("solved");
    },
  );

  test.each(["Start (A, B or C): Goal (A, B or C): ", "Source peg [A/B/C]?\nTarget peg [A/B/C]?\n"])(
    "the prompt %j is no move",
    (prompt) => expect(statusOf(prompt + text(lines))).toBe("solved"),
  );

  test("a move may be bold", () => {
    for (const at of [0, 6]) expect(statusOf(text(lines.with(at, `**${lines[at]}**`)))).toBe("solved");
  });
});

test.each(["$n. Move disk $d from peg $f to peg $t", "$n. $f -> $t", "Step $n: $f to $t"])(
  "in two moves set as %j, the step is not a peg",
  (form) => {
    for (let seed = 0; seed < 40; seed++) {
      const puzzle = randomPuzzle({ seed, disks: 3, distance: 2 });
      const answer = text(filled(form, [...solve(puzzle)])).replace(/\b[ABC]\b/g, (peg) =>
        "ABC".indexOf(peg),
      );
      expect(statusOf(answer, { ...puzzle, names: ["0", "1", "2"] }), answer).toBe("solved");
    }
  },
);
