// Sets tasks to a model behind any OpenAI-style endpoint, and appends its answers to a file. Run it again to resume.
//
//   hanoi tasks --count 50 > tasks.jsonl
//   node run-model.mjs --url URL --model NAME [--moves] [--turns 100] [--illegal end|retry] tasks.jsonl answers.jsonl
//   hanoi check --batch --keep model answers.jsonl | hanoi report --by model,disks
//
// URL is what comes before /chat/completions. A key is taken from MODEL_API_KEY. With --moves, the model plays move by
// move with a tool, for at most --turns replies. An illegal move then ends the episode and is scored as illegal, or
// with "--illegal retry" is refused, costs its turn, and is left out of the answer. --timeout is the seconds
// that one reply may take, an hour by default.
import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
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
    timeout: { type: "string", default: "3600" },
  },
});
if (
  !flags.url ||
  !flags.model ||
  !answersPath ||
  !(Number(flags.turns) >= 1) ||
  !(Number(flags.timeout) > 0 && Number(flags.timeout) <= 1e6) ||
  !/^(?:end|retry)$/.test(`${flags.illegal}`)
) {
  console.error(
    "Usage: run-model.mjs --url URL --model NAME [--moves] [--turns N] [--illegal end|retry] [--timeout S] TASKS ANSWERS",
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
// These refuse one task, such as one that is too long.
const TASK_REFUSALS = [400, 413, 422];

/** @param {unknown} failure a status, or the code of a network error */
const mayPass = (failure) => /^(?:408|429|5\d\d|ECONNRESET|EPIPE|ETIMEDOUT)$/.test(`${failure}`);

/** A wrong key or address, or a quota that is used up, would meet the later tasks too. @param {any} failure */
const concernsOneTask = (failure) =>
  TASK_REFUSALS.includes(failure) || failure === "TIMEOUT" || (failure !== 429 && mayPass(failure));

/**
 * Node's `fetch` gives up after 300 s, and a model may think for longer.
 *
 * @param {object} payload @returns {Promise<{ failure?: number | string, body: string, retryAfter?: string }>}
 */
async function post(payload) {
  const url = new URL(`${flags.url?.replace(/\/$/, "")}/chat/completions`);
  const key = process.env.MODEL_API_KEY;
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const signal = AbortSignal.timeout(Math.ceil(1000 * Number(flags.timeout)));
  try {
    const request = (url.protocol === "https:" ? https : http).request(url, {
      method: "POST",
      headers,
      signal,
    });
    const response = await new Promise((resolve, reject) =>
      request.on("response", resolve).on("error", reject).end(JSON.stringify(payload)),
    );
    const failure = response.statusCode === 200 ? undefined : response.statusCode;
    return { failure, body: await text(response), retryAfter: response.headers["retry-after"] };
  } catch (error) {
    if (signal.aborted)
      return { failure: "TIMEOUT", body: `no reply in ${flags.timeout} s. Raise --timeout` };
    return { failure: Object(error).code ?? "ERROR", body: `${error}` };
  }
}

/** @param {object[]} messages @returns {Promise<{ message: any, finish_reason?: string }>} the model's next choice */
async function ask(messages) {
  for (let retries = 0; ; retries++) {
    const reply = await post({ model: flags.model, messages, ...(flags.moves && { tools: [MOVE_TOOL] }) });
    const choice = reply.failure ? undefined : JSON.parse(reply.body).choices?.[0];
    if (choice?.message) return choice;
    // A gateway that has already sent its 200 reports a failure in the body.
    const failure = reply.failure ?? 502;
    if (!mayPass(failure) || retries === MAX_RETRIES)
      throw new Error(`The request failed with ${failure}: ${JSON.stringify(reply.body.slice(0, 300))}`, {
        cause: failure,
      });
    const seconds = Number.parseFloat(reply.retryAfter ?? "");
    await setTimeout(1000 * Math.min(seconds >= 0 ? seconds : 2 ** retries, 120));
  }
}

/** @param {any} task */
async function answerInOneReply({ prompt }) {
  const { message, finish_reason = null } = await ask([{ role: "user", content: prompt }]);
  return { text: message.content, finish_reason };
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
  const episode = {
    moves: /** @type {{ from: number, to: number }[]} */ ([]),
    turns: 0,
    refused: 0,
    finish_reason: /** @type {string | null} */ (null),
  };
  while (episode.turns < Number(flags.turns)) {
    const { message, finish_reason = null } = await ask(messages);
    episode.finish_reason = finish_reason;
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

/** @param {string} lines @returns {any[]} */
const rowsIn = (lines) => lines.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line.trim())] : []));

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
    const answer = await (flags.moves ? playMoveByMove(task) : answerInOneReply(task));
    if (answer.finish_reason === "length")
      console.error(
        `The reply to task ${task.id} was cut off at the model's limit, as its finish_reason says.`,
      );
    appendFileSync(answersPath, `${JSON.stringify({ ...task, model: flags.model, mode, ...answer })}\n`);
  } catch (error) {
    console.error(`Task ${task.id} has no answer. ${error}`);
    process.exitCode = 1;
    if (!concernsOneTask(Object(error).cause)) break;
  }
}
if (process.exitCode)
  console.error("The answers so far are saved. Run the same command to ask for the others.");
