// What programs and models put round their moves: prompts, titles, traces, drawings and other runs.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, checkStream, solve } from "../../src/index.js";
import { recursion, replay, sentence, tower } from "../support/oracles.js";
import { lines, SENTENCE } from "../support/spellings.js";

const MOVES = recursion(3);
const LINES = MOVES.map(sentence);
const RIGHT = LINES.join("\n");
const positionsOf = (moves, disks = 3) =>
  [0, ...moves].map((_, made) => replay(tower(disks), moves.slice(0, made)).position);
/** Move 3 lays disk 3 on a smaller one. */
const ILLEGAL = MOVES.with(2, { disk: 3, from: 0, to: 1 });

test.each([
  ["Move S to D / Move S to A / Move S to D / Move A to D", 2, "illegal"],
  ["source to target / source to auxiliary / source to auxiliary", 1, "illegal"],
  ["Number of disks B -> A / A -> B / A -> C / B -> C", 2, "illegal"],
  [`Number of disks Move disk 2 from A to B / ${RIGHT}`, 3, "illegal"],
  [LINES.toSpliced(3, 0, "* Now only move disk 3 from A to B").join("\n"), 3, "illegal"],
  [LINES.toSpliced(3, 0, "(note: move disk 3 from A to B)").join("\n"), 3, "illegal"],
  [`${RIGHT} / This means we move disk 3 from C to B`, 3, "illegal"],
  [RIGHT.replace("\n", " (then 3 to B)\n"), 3, "unreadable"],
  [`${RIGHT} (and the big one to B)`, 3, "unreadable"],
  ["1 -2 / 1 3 / 2 3", 2, "unreadable"],
])("%j with %i disks is %s", (text, disks, status) => {
  expect(check(text.replaceAll(" / ", "\n"), disks).status).toBe(status);
});

const TEMPLATES = [
  SENTENCE,
  "Move $f to $t",
  "Move disk from $f to $t",
  "$f to $t",
  "$f -> $t",
  "$f $t",
  "$f,$t",
  "$f: $t",
  "$n $d $f $t",
  "($d, $f, $t)",
  "Step $n: $f => $t",
  "Siirrä levy $d tangosta $f tankoon $t",
];

test("renaming the pegs changes no verdict, once the names are given", () => {
  const names = fc
    .oneof(
      fc.shuffledSubarray([..."SADTFNXIOEHRPsadtfniox"], { minLength: 3, maxLength: 3 }),
      fc.shuffledSubarray(
        "source target spare src dst aux left middle right start goal temp first end via only pas".split(" "),
        { minLength: 3, maxLength: 3 },
      ),
    )
    .filter((names) => new Set(names.map((name) => name.toLowerCase())).size === 3);
  const lists = fc.constantFrom(
    [1, recursion(1)],
    [2, recursion(2)],
    [3, MOVES],
    [3, ILLEGAL],
    [3, MOVES.slice(0, 2)],
    [3, [MOVES[0], ...MOVES]],
    [1, [...recursion(1), MOVES[1]]],
  );
  fc.assert(
    fc.property(fc.constantFrom(...TEMPLATES), names, lists, (template, names, [disks, moves]) => {
      const { status, moves: legal } = check(moves, disks);
      expect(check(lines(template, names.join(" "))(moves), { disks, names })).toMatchObject({
        status,
        moves: legal,
      });
    }),
    { numRuns: 1500 },
  );
});

test("text glued before the first move or after the last loses none", () => {
  const heads = [
    "",
    "Number of disks ",
    "Enter the number of disks",
    "Disks [1-9] ",
    "How many (at most 20)? ",
    "円盤の枚数を入力してください",
    "Solution with this many ",
  ];
  const feet = ["", " All disks moved", "Done", " Total moves: 99", " 完了", ". Finished!"];
  const templates = [
    SENTENCE,
    "Move $f to $t",
    "$f -> $t",
    "$f $t",
    "($d, $f, $t)",
    "円盤$dを$fから$tへ移動",
  ];
  fc.assert(
    fc.property(
      ...[templates, heads, feet, ["\n", "\n\n"], [1, 2, 3, 5]].map((list) => fc.constantFrom(...list)),
      (template, head, foot, between, disks) => {
        const write = lines(template, undefined, { head, foot, between });
        const moves = recursion(disks);
        expect(check(write(moves), disks)).toMatchObject({ status: "solved", moves: moves.length });
        const extra = { disk: 1, from: 1, to: 0 };
        for (const wrong of [
          [extra, ...moves],
          [...moves, extra],
        ])
          expect(check(write(wrong), disks).status).not.toBe("solved");
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  { names: ["S", "A", "D"], format: "Move disk from {from} to {to}" },
  { names: ["left", "middle", "right"], format: "{move} {disk} {from} {to}" },
  { format: "{move} {disk} {from} {to}", footer: "Total = 2^3 - 1 = 7" },
  { format: "{move} {disk} {from} {to}", names: ["1", "2", "3"], footer: "Total = 2^3 - 1 = 7" },
  { header: "A = source, B = auxiliary, C = destination" },
  { header: "A = source, B = auxiliary, C = destination", format: "{from} {to}" },
  { header: "Homework 2, problem 3", format: "{from} {to}", names: ["1", "2", "3"] },
  { header: "(move-all 3 1 3 2)", format: "move {from} to {to}", names: ["1", "2", "3"] },
  { header: "(move-all 3 1 3 2)", format: "({from} {to})", names: ["1", "2", "3"] },
  { header: "hanoi(3, A, C, B)", format: "{from}{to}", footer: "O(2^n)" },
  { format: "Disk {disk} from {from} to {to} using X" },
  { format: "Pas {move}: muta discul {disk} de pe {from} pe {to}" },
  { format: "Shift disk{disk} from{from}To{to}" },
])("what the style %j writes is solved", (style) => {
  for (const disks of [1, 2, 3, 4, 11])
    expect(check(solve(disks).text(style), disks), `${disks}`).toMatchObject({ optimal: true });
});

describe.each([SENTENCE, "$f -> $t", "$n. disk $d: $f to $t"])(
  "between every two moves written %j",
  (template) => {
    const across = (position, cell) =>
      [2, 1, 0].map((level) => position.map((stack) => cell(stack[level])).join("  ")).join("\n");
    test.each([
      [
        "a drawing",
        (position) => `\n${across(position, (disk) => "#".repeat(disk ?? 0).padEnd(3, "|"))}\nA    B    C\n`,
      ],
      [
        "a drawing with numbers",
        (position) => `${across(position, (disk) => (disk ? `<${2 * disk + 1}>` : " | "))}\n=1=  =2=  =3=`,
      ],
      [
        "a call",
        (_, { disk, from, to }) => `hanoi(${disk}, ${"ABC"[from]}, ${"ABC"[to]}, ${"ABC"[3 - from - to]})`,
      ],
      [
        "a heading and a count",
        (position) => `Towers now:\nheights ${position.map(({ length }) => length).join(" ")}`,
      ],
      [
        "a trace",
        (_, { disk, from, to }) =>
          `Solving for ${disk} disks from ${"ABC"[from]} to ${"ABC"[to]}\n  depth ${disk}`,
      ],
    ])("may stand %s", (_, chatter) => {
      const write = (moves) => {
        const positions = positionsOf(moves);
        return lines(template)(moves)
          .split("\n")
          .map((line, index) => `${line}\n${chatter(positions[index + 1], moves[index])}`)
          .join("\n");
      };
      expect(check(write(MOVES), 3)).toMatchObject({ status: "solved", moves: 7 });
      expect(check(write(ILLEGAL), 3)).toMatchObject({ status: "illegal", moves: 2 });
      expect(
        check(write(MOVES).replace(/\n(?=.*(?:to|->) B\n)/, "\nMove disk 3 from A to ?\n"), 3).status,
      ).not.toBe("solved");
    });
  },
);

test.each([
  [
    [1, 2, 3].map((disks) => `n = ${disks}\n${lines("$f -> $t", "1 2 3")(recursion(disks))}`).join("\n"),
    [8, 14],
    /2 and 4 to 6/,
  ],
  [
    [2, 3].map((disks) => `Case ${disks}\n${lines(SENTENCE)(recursion(disks))}`).join("\n"),
    [6, 12],
    /2 to 4/,
  ],
  [
    [2, 3].map((disks) => lines(`$n. ${SENTENCE}`)(recursion(disks))).join("\nNow 3 disks:\n"),
    [5, 11],
    /1 to 3/,
  ],
  [
    `${JSON.stringify(MOVES.map(Object.values))}\n\nEach entry is [disk, from, to], e.g. [1, 0, 2] moves disk 1 from peg 0 to peg 2.`,
    [1, 1],
    /line 3/,
  ],
  [
    `${lines("[$d, $f, $t]", "0 1 2")(MOVES)}\n\nEach entry is [disk, from, to], e.g. [1, 0, 2] moves disk 1 from peg 0 to peg 2.`,
    [1, 7],
    /line 9/,
  ],
])("of %j, one list is judged, and a note names the rest", (text, lines, message) => {
  expect(check(text, 3)).toMatchObject({
    status: "solved",
    lines,
    notes: [{ message: expect.stringMatching(message) }],
  });
});

const padded = (stack, disks) => Array.from({ length: disks }, (_, level) => stack[level] ?? 0);

test.each([
  ["an arrow", (position) => position.map((stack, peg) => `${"ABC"[peg]}=> ${stack.join(" ")}`).join("\n")],
  ["a bar", (position) => position.map((stack) => `| ${stack.join(" ")}`).join("\n")],
  [
    "a tab",
    (position) => `${position.map((stack, peg) => `${"ABC"[peg]}:\t${stack.join("\t")}`).join("\n")}\n`,
  ],
  [
    "any word",
    (position) =>
      `Tila:\n${position.map((stack, peg) => `${["Vasen", "Keski", "Oikea"][peg]}: ${stack.join(", ")}`).join("\n")}`,
  ],
  ["zeros", (position, disks) => `${position.map((stack) => padded(stack, disks).join(" ")).join("\n")}\n`],
  [
    "labels and zeros",
    (position, disks) =>
      position.map((stack, peg) => `Peg ${peg + 1}: ${padded(stack, disks).join(" ")}`).join("\n"),
  ],
  [
    "zeros on one line",
    (position, disks) => position.map((stack) => `[${padded(stack, disks).join(", ")}]`).join(" "),
  ],
  [
    "columns",
    (position, disks) =>
      `${padded([], disks)
        .map((_, row) => position.map((stack) => stack[disks - 1 - row] ?? 0).join(" "))
        .join("\n")}\n`,
  ],
  [
    "columns with bars",
    (position, disks) =>
      `${padded([], disks)
        .map((_, row) => position.map((stack) => stack[disks - 1 - row] ?? "|").join("\t"))
        .join("\n")}\nA\tB\tC`,
  ],
])("positions alone are read with %s", (_, write) => {
  for (const disks of [2, 3, 4, 7]) {
    const positions = positionsOf(recursion(disks), disks).map((position) => write(position, disks));
    expect(check(positions.join("\n"), disks), `${disks}`).toMatchObject({ optimal: true });
    expect(check(positions.toSpliced(2, 1).join("\n"), disks).status).toBe("unreadable");
  }
});

describe("a model's tool calls", () => {
  const input = ({ from, to }) => ({ from: "ABC"[from], to: "ABC"[to] });
  const openAi = (move, index) => ({
    id: `call_${index}B2c`,
    type: "function",
    function: { name: "move_disk", arguments: JSON.stringify(input(move)) },
  });
  const anthropic = (move, index) => ({
    type: "tool_use",
    id: `toolu_0${index}A`,
    name: "move",
    input: input(move),
  });
  const conversation = (moves, call) => [
    { role: "user", content: "Solve it. For example: A -> B, then A -> C." },
    ...moves.flatMap((move, index) => [
      { role: "assistant", content: null, tool_calls: [call(move, index)] },
      { role: "tool", tool_call_id: `call_${index}`, content: `${sentence(move)}: ok` },
    ]),
  ];
  test.each([openAi, anthropic])("are read as %o logs them", async (call) => {
    const logs = [
      (moves) => moves.map((move, index) => JSON.stringify(call(move, index))).join("\n"),
      (moves) =>
        conversation(moves, call)
          .map((message) => JSON.stringify(message))
          .join("\n"),
      (moves) => JSON.stringify(conversation(moves, call)),
      (moves) => JSON.stringify(conversation(moves, call), null, 2),
    ];
    for (const log of logs) {
      for (const disks of [1, 3, 11])
        expect(await checkStream([log(recursion(disks))], disks)).toMatchObject({ optimal: true });
      expect(check(log(ILLEGAL), 3)).toMatchObject({ status: "illegal", moves: 2 });
      expect(check(log([...MOVES, { from: 1, to: 7 }]), 3).status).toBe("unreadable");
    }
  });
});

test.each([
  [
    positionsOf(MOVES)
      .map(
        (position) =>
          `${[2, 1, 0].map((level) => position.map((stack) => "=".repeat(stack[level] ?? 0).padEnd(4, "|")).join(" ")).join("\n")}\n1    2    3\n`,
      )
      .join("\n"),
    /drawing/,
  ],
  [
    positionsOf(MOVES)
      .map((position) =>
        position.map((stack) => `|${stack.map((disk) => "*".repeat(disk)).join(" ")}`).join("\n"),
      )
      .join("\n\n"),
    /drawing/,
  ],
  [lines("Move disk $d")(MOVES), /list of disks/],
  [lines("$n $d")(MOVES), /list of disks/],
  [lines("$d", undefined, { between: " " })(MOVES), /list of disks/],
  [
    Buffer.from(
      lines("\xb5\xda$n\xb2\xbd $d \xb4\xd3$f\xb5\xbd$t", "\xbc\xd7 \xd2\xd2 \xb1\xfb")(MOVES),
      "latin1",
    ),
    /UTF-8/,
  ],
])("%j is unreadable, with the cause", (text, message) => {
  expect(check(text, { disks: 3, format: "text" })).toMatchObject({
    status: "unreadable",
    error: { message: expect.stringMatching(message) },
  });
});

test.each([
  ["a last word after moves that open with a filler", `${lines("第$n步: $f -> $t")(MOVES)} Done`],
  [
    "a sentence about the goal",
    `The goal is to get everything from A to C.\n\n${lines("- Disk $d, $f → $t")(MOVES)}`,
  ],
  [
    "a comment that restates each move",
    lines("# Move disk $d from peg $f to peg $t\n[$d, $f, $t],", "0 1 2")(MOVES),
  ],
  ["a prompt with a negation", `Disks (not over 20): ${RIGHT}`],
  ["a comment between moves", LINES.toSpliced(3, 0, "# second half").join("\n")],
  [
    "moves that are each worded in their own way",
    `Start by lifting disk 1 from A to C.
Now carry disk 2 from A over to B.
Drop disk 1 from C to B.

Slide the heavy disk 3 from A to C.
Return disk 1 from B to A.
Bring disk 2 from B to C.
Finish with disk 1 from A to C.`,
  ],
  [
    "a prompt that has the pattern in it",
    `Enter the number of disks to move from A to C: ${lines("Move from $f to $t")(MOVES)}`,
  ],
  [
    "a prompt on the base case's wording",
    `How many discs? ${RIGHT.replaceAll("Move disk 1", "Take the top one")}`,
  ],
  ["a prompt on a table's header", `Disks: to,from,disk\n${lines("$t,$f,$d")(MOVES)}`],
  [
    "a legend with commas above moves with commas",
    `Source: A, Auxiliary: B, Destination: C\n${lines("move($d, $f, $t).")(MOVES)}`,
  ],
  [
    "a title with numbers above arrows",
    `Homework 2, problem 3\n${MOVES.map(({ from, to }) => `${from + 1} -> ${to + 1}`).join("\n")}`,
  ],
  [
    "the pegs in brackets after the last move",
    `${RIGHT}\n([], 'source') ([], 'helper') ([3, 2, 1], 'target')`,
  ],
])("%s changes no verdict", (_, text) => {
  expect(check(text, 3)).toMatchObject({ status: "solved", moves: 7 });
});

test.each([
  "**Step 2: Move disk 3 from A to C**",
  "### Move the largest disk from A to C",
  "Step 2: Move disk 3 from A to C",
])("the heading %j may restate the move under it, or be that move", (heading) => {
  const items = LINES.map((line, index) => `${index + 1}. ${line}`);
  const staged = (middle) =>
    [
      "**Step 1: Move the top 2 disks from A to B**",
      ...items.slice(0, 3),
      "",
      heading,
      ...middle,
      "",
      "**Step 3: Move 2 disks from B to C**",
      ...items.slice(4),
    ].join("\n");
  for (const middle of [[items[3]], []])
    expect(check(staged(middle), 3)).toMatchObject({ status: "solved", moves: 7 });
  expect(check(staged([items[3], items[3]]), 3)).toMatchObject({ status: "illegal", moves: 4 });
});

test.each([
  "- The largest disk goes from A to C",
  "Note: disk 3 moves only once, from A to C.",
  "The key step is moving disk 3 from A to C.",
])("the closing remark %j neither spoils a list nor finishes it", (remark) => {
  for (const lines of [LINES, LINES.map((line, index) => `${index + 1}. ${line}`)]) {
    expect(check([...lines, "", remark].join("\n"), 3)).toMatchObject({ status: "solved", moves: 7 });
    expect(check([...lines.slice(0, 6), "", remark].join("\n"), 3)).toMatchObject({
      status: "unfinished",
      moves: 6,
    });
  }
});

test.each(["Now move disk 3 from A to C.", "### Move the largest disk from A to C"])(
  "%j is a move where the list goes on after it",
  (move) => {
    const text = LINES.with(3, `\n${move}\n`).join("\n");
    expect(check(text, 3)).toMatchObject({ status: "solved", moves: 7 });
  },
);

test.each([" - this frees disk 3", ". Peg C is now free.", " (so disk 3 can move to C)"])(
  "the remark %j gets a note",
  (remark) => {
    expect(check(LINES.with(1, LINES[1] + remark).join("\n"), 3)).toMatchObject({
      status: "solved",
      notes: [{ line: 2, message: expect.stringContaining("remark") }],
    });
  },
);

test.each([
  "1 3 / 1 2 / -3 2 / 1 3 / 2 1 / 2 3 / 1 3",
  "n? 5 1 / 1 3 / 1 2 / 3 2 / 1 3 / 2 1 / 2 3 / 1 3",
  `${lines("Disk $d: $f->$t", undefined, { between: " " })(MOVES)} Disk 1: C->?`,
  `Move disk 1 from A to ? / some words / ${RIGHT}`,
  "DB / AC / AB / CB / AC / BA / BC / AC",
  JSON.stringify(MOVES.toSpliced(2, 0, {})),
  JSON.stringify(MOVES.toSpliced(2, 0, {}), null, 2),
  `${lines("円盤$dを$fから$tへ")(MOVES)} / 円盤1をCから?へ`,
  lines("$ $f \\leftarrow $t $")(MOVES),
])("%j is no pass", (text) => {
  expect(check(text.replaceAll(" / ", "\n"), 3).status).not.toBe("solved");
});

test("positions in a form that is not known are unreadable", () => {
  for (const disks of [2, 3, 4]) {
    const states = positionsOf(recursion(disks), disks).map((position) =>
      position.map((stack, peg) => `/\\ t${peg} = <<${stack.join(", ")}>>`).join("\n"),
    );
    expect(check(states.join("\nState\n"), disks).status).toBe("unreadable");
  }
});

test("a list that opens with the count of a larger tower is unfinished", () => {
  const cut = solve(4).text({ format: "pairs" }).split("\n").slice(0, 4).join("\n");
  expect(check(cut)).toMatchObject({ status: "unfinished", assumed: { disks: 4 } });
});

test.each(["\n\n1. Moves 1-7 move the top 3 disks", " (7 moves)", "\nTotal: 7 moves"])(
  "%j after a list is no cause for a note",
  (foot) => {
    expect(check(RIGHT + foot, 3)).toMatchObject({ status: "solved", notes: [] });
  },
);

test("any number of blank lines may part two moves", async () => {
  expect(await checkStream(["A->B\nA->C", ...Array(20).fill("\n".repeat(50_000)), "B->C"], 2)).toMatchObject({
    moves: 3,
    lines: [1, 1_000_002],
  });
});

test("where the word for a disk stands before a peg, the list is read if no move stays in place", () => {
  expect(check(lines("Move disc $f to $t", "1 2 3")(MOVES), 3).status).toBe("solved");
  expect(check(lines("Move disc $d to $t", "1 2 3")(MOVES), 3).status).toBe("unreadable");
});
