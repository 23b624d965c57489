// A model's reply as chat APIs give it, turned into the text to judge. Only what the assistant said and called counts.
import { describe } from "../../text/messages.js";
import { fieldOf } from "../words.js";

type Item = Readonly<Record<string, unknown>>;

interface Call {
  readonly name: unknown;
  /** As text where they are not JSON. */
  readonly arguments: unknown;
}

const ASSISTANT = /^(?:assistant|model|ai)$/;
/** The types of item that are no part of an answer. */
const NO_ANSWER = /thinking|reasoning|refusal|_output$|_result$|^(?:human|system|tool)$/;
/** The keys under which an item holds others, in the order that they were said. */
const NESTED = ["output", "messages", "message", "content", "parts", "text", "tool_calls", "function_call"];
const HAND_IN = /moves|answer|solution/i;

const isItem = (value: unknown): value is Item => typeof value === "object" && value !== null;

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Its texts and calls, in order. */
function partsOf(item: unknown): (string | Call)[] {
  if (typeof item === "string") return [item];
  if (Array.isArray(item)) return item.flatMap(partsOf);
  if (!isItem(item)) return [];
  const { role, type = "", choices = item.candidates } = item;
  if ((role && !ASSISTANT.test(`${role}`)) || NO_ANSWER.test(`${type}`) || item.thought === true) return [];
  if (Array.isArray(choices)) return partsOf(choices[0]);
  const call = [item.function, item.functionCall].find(isItem) ?? item;
  const given = call.arguments ?? call.args ?? (call.name ? call.input : undefined);
  if (given !== undefined) return [{ name: call.name, arguments: parsed(given) }];
  // A whole response has its settings under "text".
  const keys = item.output ? ["output"] : NESTED.filter((key) => key in item);
  if (keys.length > 0 || role) return keys.flatMap((key) => partsOf(item[key]));
  const shape = type ? `the type ${describe(type)}` : `the keys ${describe(Object.keys(item).join(", "))}`;
  throw new TypeError(
    `the reply has a shape that is not known: an item with ${shape}. Give its text as a string`,
  );
}

/** The arguments that say which move a call makes. None if it makes none. */
function moveFields(call: Call): [string, unknown][] {
  const entries = Object.entries(isItem(call.arguments) ? call.arguments : {});
  const fields = entries.filter(([key]) => fieldOf(key) && fieldOf(key) !== "step");
  const isMove = fields.some(([key, value]) =>
    fieldOf(key) === "move" ? typeof value !== "number" : fieldOf(key) === "to",
  );
  return isMove ? fields : [];
}

/** Where calls make moves, they are the whole answer. Failing that, the last call that hands in a list is. */
export function textOfReply(reply: unknown): string {
  const parts = partsOf(reply);
  const calls = parts.filter((part) => typeof part !== "string");
  const movers = new Set(calls.filter((call) => moveFields(call).length > 0).map(({ name }) => name));
  if (movers.size > 0) {
    // A call to the same tool that names no move is damage, and stays in the list to stop it.
    const lines = calls
      .filter(({ name }) => movers.has(name))
      .map((call) => Object.fromEntries(moveFields(call)));
    return `<answer>${lines.map((fields) => JSON.stringify(fields)).join("\n")}</answer>`;
  }
  const handedIn = calls.flatMap(({ arguments: given }) =>
    Object.entries(isItem(given) ? given : { [`${given}`]: given }).filter(([key]) => HAND_IN.test(key)),
  );
  const list = (handedIn.findLast(([, value]) => Array.isArray(value)) ?? handedIn.at(-1))?.[1];
  if (list !== undefined) return `<answer>${typeof list === "string" ? list : JSON.stringify(list)}</answer>`;
  const texts = parts.filter((part) => typeof part === "string");
  if (texts.length > 0 || calls.length === 0) return texts.join("\n\n");
  throw new TypeError(`the reply only calls ${describe(calls[0].name)}, with no from and to, and no moves`);
}

/** How a file that may be a log of messages or tool calls begins. */
export const LOG_START = /^\W*"(?:role|type|id|object|model|choices|messages|content|function|name|output)"/;
const LOG_KEY = /"(?:role|arguments|input|args|choices)"\s*:/;

export const isLog = (head: string): boolean => LOG_KEY.test(head);

/** The text to judge in a log, which is one JSON value or JSON Lines. Undefined if it is neither. */
export function textOfLog(log: string): string | undefined {
  const whole = parsed(log);
  const items = isItem(whole) ? [whole] : log.trim().split(/\s*\n/).map(parsed);
  try {
    return items.every(isItem) ? textOfReply(items) : undefined;
  } catch {
    return undefined;
  }
}
