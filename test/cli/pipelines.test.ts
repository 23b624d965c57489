// Rows, replies and endpoints as real pipelines have them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { CLI, hanoi, rowsOf, run, scratch } from "../support/process.js";

const jsonl = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const batch = (input) => hanoi("check --batch", { input });
const statuses = (input) => rowsOf(batch(input)).map(({ id, status }) => `${id} ${status}`);

test.each([null, undefined, 7, [{ role: "user", content: "A->C" }]])(
  "the reply %j counts against its size",
  (text) => {
    const input = batch(jsonl({ disks: 1, text: "A->C" }, { disks: 1, text })).stdout;
    expect(rowsOf(hanoi("report --by disks --json", { input }))).toMatchObject([
      { disks: 1, count: 2, solved: 50 },
    ]);
  },
);

const call = (id, from, to) => ({
  id,
  type: "function",
  function: { name: "move", arguments: JSON.stringify({ from, to }) },
});
const item = (from, to) => ({ type: "function_call", name: "move", arguments: JSON.stringify({ from, to }) });
const said = (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] });
const use = (id, from, to) => ({ type: "tool_use", id, name: "move", input: { from, to } });

const RIGHT = "A->B, A->C, B->C";
const PROVIDERS = {
  gemini: (thought, text) => ({
    sdkHttpResponse: { headers: {} },
    candidates: [
      {
        content: {
          parts: [{ text: thought, thought: true }, { executableCode: { code: "" } }, { text }],
          role: "model",
        },
      },
    ],
  }),
  geminiParts: (thought, text) => [{ text: thought, thought: true }, { text }],
  responses: (thought, text) => ({
    id: "resp_1",
    output: [
      { type: "reasoning", summary: [{ type: "summary_text", text: thought }] },
      { type: "web_search_call", action: { type: "search", query: "hanoi" } },
      { type: "code_interpreter_call", code: "solve()", outputs: [{ type: "logs", logs: thought }] },
      said(text),
    ],
  }),
  bedrock: (thought, text) => ({
    output: {
      message: {
        role: "assistant",
        content: [{ reasoningContent: { reasoningText: { text: thought } } }, { text }],
      },
    },
    stopReason: "end_turn",
  }),
  ollama: (thinking, response) => ({ model: "m", thinking, response, done_reason: "stop" }),
};

test.each([
  ["Assistant", 0],
  ["USER", 2],
])("moves in a message by %s exit %i", (role, status) => {
  const input = JSON.stringify([{ role, content: RIGHT }]);
  expect(hanoi("check --disks 2", { input }).status).toBe(status);
});

test("a reply that is cut short as a file is not judged by its reasoning", () => {
  const input = JSON.stringify(PROVIDERS.responses(RIGHT, "I cannot say."), null, 2).slice(0, -30);
  expect(hanoi("check --disks 2", { input })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/not whole JSON/),
  });
});

test.each([
  { reasoning: "Small disks first.", moves: RIGHT.split(", ") },
  { name: "hanoi", input: 2, moves: RIGHT.split(", ") },
  { pegs: [{ role: "source" }], moves: RIGHT.split(", ") },
])("%j is a list, not a reply", (fields) => {
  expect(hanoi("check --disks 2", { input: JSON.stringify(fields) }).status).toBe(0);
});

test("a report counts the verdicts that have a note", () => {
  const input = batch(
    jsonl({ disks: 2, text: RIGHT }, { disks: 2, text: "A->B\nA->C\nB->C\nTotal moves: 4" }),
  ).stdout;
  expect(rowsOf(hanoi("report --json", { input }))).toMatchObject([{ count: 2, solved: 100, noted: 1 }]);
  expect(hanoi("report", { input }).stdout).toMatch(/^count +unreadable +noted .*\n +2 +0 +1 /);
});

test.each([
  [
    "solved",
    [
      { role: "user", content: "Like B->A, B->A" },
      { role: "assistant", content: "A->B, A->C, B->C" },
    ],
  ],
  [
    "solved",
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "C->A" },
        { type: "text", text: "A->B, A->C, B->C" },
      ],
    },
  ],
  [
    "solved",
    [
      { role: "assistant", content: "I move disk 1 from A to B.", tool_calls: [call("c1", "A", "B")] },
      { role: "tool", content: "Moved disk 1 from A to B" },
      { role: "assistant", content: null, tool_calls: [call("c2", "A", "C"), call("c3", "B", "C")] },
    ],
  ],
  ["solved", [{ role: "assistant", content: [use("t1", 0, 1), use("t2", 0, 2), use("t3", 1, 2)] }]],
  [
    "solved",
    [
      {
        role: "assistant",
        tool_calls: [{ function: { arguments: '{"moves": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}' } }],
      },
    ],
  ],
  ["illegal", [{ role: "assistant", content: "A->B, A->C, B->C", tool_calls: [call("c1", "B", "C")] }]],
  [
    "unfinished",
    [
      { role: "assistant", content: "A->B" },
      { role: "user", content: "A->C, B->C" },
    ],
  ],
  [
    "solved",
    [item("A", "B"), { type: "function_call_output", output: "C->A" }, item("A", "C"), item("B", "C")],
  ],
  [
    "illegal",
    { output: [{ type: "reasoning" }, item("B", "C"), said("A->B, A->C, B->C")], text: { format: {} } },
  ],
  ["solved", { choices: [{ message: { role: "assistant", content: "A->B, A->C, B->C" } }] }],
  [
    "solved",
    [{ type: "function_call", name: "submit", arguments: '{"why":"C->A","moves":["A->B","A->C","B->C"]}' }],
  ],
  [
    "illegal",
    [{ type: "function_call", name: "submit", arguments: '{"moves":["B->C"]}' }, said("A->B, A->C, B->C")],
  ],
  ...Object.values(PROVIDERS).flatMap((replyOf) => [
    ["solved", replyOf("Perhaps C->A, C->B.", RIGHT)],
    ["unreadable", replyOf(RIGHT, "I cannot say.")],
    ["unreadable", replyOf(`${"Hmm. ".repeat(20_000)}\n${RIGHT}`, "I cannot say.")],
  ]),
  ["solved", { role: "assistant", content: [{ toolUse: { name: "submit", input: { moves: RIGHT } } }] }],
  ["unreadable", { role: "assistant", reasoning_content: RIGHT, content: [{ type: "audio" }] }],
  ["unreadable", [item("A", "B"), { ...item(), arguments: '{"fr' }, item("A", "C"), item("B", "C")]],
])("reply %# is %s, in a row and as a file", (status, text) => {
  expect(rowsOf(batch(jsonl({ disks: 2, text })))[0].status).toBe(status);
  for (const input of [JSON.stringify(text, null, 2), jsonl(...[text].flat())])
    expect(rowsOf(hanoi("check --disks 2 --json", { input }))[0].status).toBe(status);
});

test("a reply of an unknown shape is named as such", () => {
  const [{ error }] = rowsOf(batch(jsonl({ disks: 1, text: { generation: "A->C" } })));
  expect(error.message).toMatch(/shape that is not known.*generation/);
});

test("Python's NaN does no harm, in a field or in a string", () => {
  const { stdout } = hanoi("check --batch --keep loss", {
    input: '{"id":"NaN","loss":NaN,"x":[-Infinity],"disks":1,"text":"A->C"}',
  });
  expect(JSON.parse(stdout)).toMatchObject({ id: "NaN", loss: null, status: "solved" });
});

test("a damaged array is refused whole, and a cut-off line costs only its own row", () => {
  const rows = [1, 2].map((id) => ({ id, disks: 1, text: "A->C" }));
  expect(batch(JSON.stringify(rows, null, 2).replace("1,", "1"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^1 row: .*neither JSON Lines nor one JSON value/s),
  });
  for (const cut of ['{"id":0,"text":[{"role":', '  {"id":0,"text":"A'])
    expect(statuses(`${cut}\n${jsonl(...rows)}`)).toEqual(["undefined unreadable", "1 solved", "2 solved"]);
});

test("an array with a field to a line and no indentation is read whole", () => {
  const rows = [1, 2].map((id) => ({
    id,
    disks: 1,
    text: [{ role: "user" }, { role: "assistant", content: "A->C" }],
  }));
  expect(statuses(JSON.stringify(rows, null, 1).replace(/^ +/gm, ""))).toEqual(["1 solved", "2 solved"]);
});

test("bytes that are not UTF-8 get a warning with their line, and are refused in a prompt", () => {
  const row = (id) => jsonl({ id, disks: 1, text: "A->C" });
  const { stderr } = batch(Buffer.concat([Buffer.from(row("\ufffd")), Buffer.from(row("José"), "latin1")]));
  expect(stderr.match(/stdin:\d is not UTF-8/g)).toEqual(["stdin:2 is not UTF-8"]);
  const path = join(scratch(), "prompt");
  writeFileSync(path, "Déplacez {from}", "latin1");
  expect(hanoi(["tasks", "--prompt", path])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not UTF-8/),
  });
});

test("rows may be gzipped, and a whole score is written as a float", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "rows.gz"), gzipSync(jsonl({ id: { score: 1, a: 1 }, disks: 1, text: "A->C" })));
  expect(hanoi("check --batch rows.gz", { cwd }).stdout).toMatch(
    /^\{"id":\{"score":1,"a":1\},.*"score":1\.0,/,
  );
});

test("a junk line of spaces and a deeply nested id end no run", () => {
  const deep = `{"id":${"[".repeat(1e5)}${"]".repeat(1e5)},"disks":1,"text":"A->C"}`;
  const input = `x${" ".repeat(1e6)}x\n${deep}\n${jsonl({ id: 3, disks: 1, text: "A->C" })}`;
  expect(statuses(input)).toEqual(["undefined unreadable", "null solved", "3 solved"]);
});

test("a chart of more lines than can be told apart is refused", () => {
  const input = jsonl(...Array.from({ length: 25 }, (_, model) => ({ model, disks: 1, status: "solved" })));
  expect(hanoi("report --by model --svg chart.svg", { input, cwd: scratch() }).stderr).toMatch(/25 lines/);
});

test("tasks that are rare repeat, as promised", () => {
  expect(rowsOf(hanoi("tasks --count 9 --disks 100 --rule 0->1"))).toHaveLength(9);
});

test("step takes named pegs, blank lines, and its own reply back", () => {
  const task = { disks: 2, from: [[2, 1], [], []] };
  const [first] = rowsOf(
    hanoi("step", { input: `\n${jsonl({ ...task, move: { from: "A", to: "B" } })} \r\n` }),
  );
  const rest = rowsOf(
    hanoi("step", {
      input: jsonl({ ...task, ...first, move: [0, 2] }, { ...task, position: null, error: {} }),
    }),
  );
  expect([first, ...rest].map(({ position }) => position)).toEqual([[[2], [1], []], [[], [1], [2]], null]);
});

/** Runs the example against a mock that gives `replies` in turn, and then fails. */
async function runModel(cwd, replies, ...flags) {
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    const message =
      request.url === "/v1/chat/completions" && messages[0].content.includes("Hanoi") && replies.shift();
    if (message === "silence") return;
    const status = typeof message === "number" ? message : message ? 200 : 500;
    const choice = { message, finish_reason: message?.finish_reason };
    response.writeHead(status, { "retry-after": "0" }).end(JSON.stringify({ choices: [choice] }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const files = ["tasks", "answers"].map((name) => join(cwd, name));
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const child = spawn(process.execPath, [
    "examples/run-model.mjs",
    "--url",
    url,
    "--model",
    "mock",
    ...flags,
    ...files,
  ]);
  return (await once(child, "exit"))[0];
}

function withTasks(count) {
  const cwd = scratch();
  const task = {
    disks: 1,
    from: [[1], [], []],
    to: [[], [], [1]],
    rule: "classic",
    names: ["0", "1", "2"],
    prompt: "Hanoi",
  };
  writeFileSync(join(cwd, "tasks"), jsonl(...Array.from({ length: count }, (_, id) => ({ id, ...task }))));
  return cwd;
}

test("a model's run resumes after a failure, and ends in a report", async () => {
  const cwd = withTasks(2);
  expect(await runModel(cwd, [{ content: "moves = [[1, 0, 2]]" }])).toBe(1);
  appendFileSync(join(cwd, "answers"), '{"id":1,"dis');
  expect(await runModel(cwd, [{ content: null }])).toBe(0);
  const input = hanoi("check --batch --keep model answers", { cwd }).stdout;
  expect(rowsOf(hanoi("report --by model,disks --json", { input }))).toMatchObject([
    { model: "mock", count: 2, solved: 50 },
  ]);
});

test("a busy endpoint is asked again, and a task that is refused blocks no other", async () => {
  const cwd = withTasks(2);
  expect(await runModel(cwd, [400, 429, 429, { content: "moves = [[1, 0, 2]]" }])).toBe(1);
  expect(statuses(readFileSync(join(cwd, "answers")))).toEqual(["1 solved"]);
});

test("a failing server is asked again, a slow task blocks no other, and a cut-off is saved as one", async () => {
  const cwd = withTasks(3);
  const replies = [
    "silence",
    500,
    502,
    529,
    { content: "moves = [[1, 0, 2]]" },
    { content: "moves = [", finish_reason: "length" },
  ];
  expect(await runModel(cwd, replies, "--timeout", "2")).toBe(1);
  expect(rowsOf(hanoi("check --batch --keep finish_reason answers", { cwd }))).toMatchObject([
    { id: 1, status: "solved", finish_reason: null },
    { id: 2, score: 0, finish_reason: "length" },
  ]);
});

test("a wrong key ends the run", async () => {
  const replies = [401, { content: "A->C" }];
  expect([await runModel(withTasks(2), replies), replies.length]).toEqual([1, 1]);
});

test.each([
  [["--illegal", "end"], "illegal", 1],
  [["--illegal", "retry"], "solved", 2],
  [["--illegal", "retry", "--turns", "1"], "unfinished", 1],
])("move by move with %j, a slip and then the right move is %s", async (flags, status, turns) => {
  const cwd = withTasks(1);
  const replies = [call("a", 1, 2), call("b", 0, 2)].map((one) => ({ role: "assistant", tool_calls: [one] }));
  expect(await runModel(cwd, replies, "--moves", ...flags)).toBe(0);
  expect(rowsOf(hanoi("check --batch --keep turns answers", { cwd }))).toMatchObject([{ status, turns }]);
  expect(readFileSync(join(cwd, "answers"), "utf8").split("\n")).toHaveLength(2);
});

const python = process.env.RESEARCH_PYTHON;
if (!python && process.env.REQUIRE_ALL_TESTS) throw new Error("RESEARCH_PYTHON is not set.");

test.runIf(python)(
  "hanoi.py and verdicts work with pandas, Gymnasium and datasets",
  { timeout: 180_000 },
  () => {
    const path = join(scratch(), "verdicts.jsonl");
    const texts = [...Array(20).fill("A->C"), "A->B, B->C", "B->C\nTotal moves: 4", null];
    writeFileSync(path, batch(jsonl(...texts.map((text, id) => ({ id: `${id}`, disks: 1, text })))).stdout);
    const env = {
      ...process.env,
      PYTHONPATH: "examples",
      HANOI: `"${process.execPath}" "${CLI}"`,
      HF_HUB_OFFLINE: "1",
      HF_DATASETS_OFFLINE: "1",
    };
    const { stdout, stderr } = run(python, ["-B", "test/support/integrations.py", path], { env });
    expect(stdout, stderr).toBe("ok\n");
  },
);
