// Sets tasks to a model behind any OpenAI-style endpoint, and appends its answers to a file. Run it again to resume.
//
//   hanoi tasks --count 50 > tasks.jsonl
//   node run-model.mjs --url URL --model NAME [--moves] [--turns 100] [--illegal end|retry] tasks.jsonl answers.jsonl
//   hanoi check --batch --keep model answers.jsonl | hanoi report --by model,disks
//
// URL is what comes before /chat/completions. A key is taken from MODEL_API_KEY. With --moves, the model plays move by
// move with a tool, for at most --turns replies. An illegal move then ends the episode and is scored as illegal, or
// with "--illegal retry" is refused, costs its turn, and is left out of the answer.
import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { check } from "hanoi-wasm";

const {
  values: flags,
  positionals: [tasksPath, answersPath],
} = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: "string" },
    model: { type: "string" },
    moves: { type: "boolean" },
    turns: { type: "string", default: "100" },
    illegal: { type: "string", default: "end" },
  },
});
if (
  !flags.url ||
  !flags.model ||
  !answersPath ||
  !(Number(flags.turns) >= 1) ||
  !/^(?:end|retry)$/.test(`${flags.illegal}`)
) {
  console.error(
    "Usage: run-model.mjs --url URL --model NAME [--moves] [--turns N] [--illegal end|retry] TASKS ANSWERS",
  );
  process.exit(2);
}

const MOVE_TOOL = {
  type: "function",
  function: {
    name: "move",
    description: "Moves the top disk of one peg to another. Pegs count from 0.",
    parameters: {
      type: "object",
      properties: { from: { type: "integer" }, to: { type: "integer" } },
      required: ["from", "to"],
    },
  },
};

const MAX_RETRIES = 6;
// These refuse one task, such as one that is too long. Any other failure would meet the later tasks too.
const TASK_REFUSALS = [400, 413, 422];

/** @param {object[]} messages @returns {Promise<any>} the model's next message */
async function ask(messages, retries = 0) {
  const key = process.env.MODEL_API_KEY;
  const response = await fetch(`${flags.url?.replace(/\/$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model: flags.model, messages, ...(flags.moves && { tools: [MOVE_TOOL] }) }),
  });
  const { status, headers } = response;
  const body = await response.text();
  if (response.ok) return JSON.parse(body).choices[0].message;
  if ((status !== 429 && status !== 503) || retries === MAX_RETRIES)
    throw new Error(`The endpoint said ${status}: ${JSON.stringify(body.slice(0, 300))}`, { cause: status });
  const seconds = Number.parseFloat(headers.get("retry-after") ?? "");
  await setTimeout(1000 * Math.min(seconds >= 0 ? seconds : 2 ** retries, 120));
  return ask(messages, retries + 1);
}

/** @param {any} call @returns {{ from: number, to: number }} with peg -1, which is illegal, for what is no number */
function moveOf(call) {
  try {
    const [from, to] = ["from", "to"].map((end) => `${JSON.parse(call.function.arguments)[end]}`);
    return { from: /^\d+$/.test(from) ? Number(from) : -1, to: /^\d+$/.test(to) ? Number(to) : -1 };
  } catch {
    return { from: -1, to: -1 };
  }
}

/** @param {any} task */
async function playMoveByMove({ prompt, from, to, rule }) {
  const puzzle = prompt.replace(/ End your answer with all the moves.*/s, "");
  /** @type {object[]} */
  const messages = [{ role: "user", content: `${puzzle}\n\nMake each move by calling the tool.` }];
  const episode = { moves: /** @type {{ from: number, to: number }[]} */ ([]), turns: 0, refused: 0 };
  while (episode.turns < Number(flags.turns)) {
    const message = await ask(messages);
    episode.turns++;
    messages.push(message);
    if (!message.tool_calls?.length) break;
    for (const call of message.tool_calls) {
      episode.moves.push(moveOf(call));
      const { status, position, error } = check(episode.moves, { from, to, rule });
      if (status === "solved" || (error && flags.illegal === "end")) return episode;
      if (error) {
        episode.moves.pop();
        episode.refused++;
      }
      messages.push({
        role: "tool",
        tool_call_id: call.id,
        content: JSON.stringify({ position, error: error?.message }),
      });
    }
  }
  return episode;
}

/** @param {string} text @returns {any[]} */
const rowsIn = (text) => text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line.trim())] : []));

// A run that was killed may have left half a line.
const saved = existsSync(answersPath) ? readFileSync(answersPath) : Buffer.alloc(0);
const whole = saved.subarray(0, saved.lastIndexOf("\n") + 1);
const answers = rowsIn(`${whole}`);
if (answers.some((row) => !row.mode))
  throw new Error(`${answersPath} is not a file of answers. Name another.`);
const mode = flags.moves ? "moves" : "one shot";
const done = new Set(
  answers.filter((row) => row.model === flags.model && row.mode === mode).map(({ id }) => id),
);
if (whole.length < saved.length) truncateSync(answersPath, whole.length);

for (const task of rowsIn(readFileSync(tasksPath, "utf8")).filter(({ id }) => !done.has(id))) {
  try {
    const answer = flags.moves
      ? await playMoveByMove(task)
      : { text: (await ask([{ role: "user", content: task.prompt }])).content };
    appendFileSync(answersPath, `${JSON.stringify({ ...task, model: flags.model, mode, ...answer })}\n`);
  } catch (error) {
    console.error(`Task ${task.id} has no answer. ${error}`);
    process.exitCode = 1;
    if (!TASK_REFUSALS.includes(Object(error).cause)) break;
  }
}
if (process.exitCode)
  console.error("The answers so far are saved. Run the same command to ask for the others.");
