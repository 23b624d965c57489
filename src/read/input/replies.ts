// A model's reply as chat APIs give it, turned into the text to judge. Only what the assistant said and called counts.
import { describe } from "../../text/messages.js";
import { fieldOf } from "../words.js";

type Item = Readonly<Record<string, unknown>>;

interface Call {
  readonly name: unknown;
  /** As text where they are not JSON. */
  readonly arguments: unknown;
}

/** An item of a shape that is not known, such as a provider's own tool. It is no part of the answer. */
interface Unknown {
  readonly shape: string;
}

type Part = string | Call | Unknown;

const ASSISTANT = /^(?:assistant|model|ai)$/i;
/** The types of item that are no part of an answer, though they may hold text or arguments. */
const NO_ANSWER = /thinking|thought|reasoning|refusal|_output$|_result$|_request$|^(?:human|system|tool)$/;
/** The keys under which an item holds others, in the order that they were said. */
const NESTED = "output response body messages message content parts text tool_calls function_call".split(" ");
const HAND_IN = /moves|answer|solution/i;

export const isItem = (value: unknown): value is Item => typeof value === "object" && value !== null;

/** JSON's value, or else the same again. */
export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function isNoAnswer({ role, type, thought, channel }: Item): boolean {
  const isByOthers = Boolean(role) && !ASSISTANT.test(`${role}`);
  return isByOthers || NO_ANSWER.test(`${type}`) || thought === true || channel === "analysis";
}

function callIn(item: Item): Call | undefined {
  const call = [item.function, item.functionCall, item.toolUse].find(isItem) ?? item;
  const given = call.arguments ?? call.args ?? (call.name ? call.input : undefined);
  return given === undefined ? undefined : { name: call.name, arguments: parsed(given) };
}

function shapeOf(item: Item): string {
  if (item.type) return `an item with the type ${describe(item.type)}`;
  return `an item with the keys ${describe(Object.keys(item).join(", "))}`;
}

/** Its texts and calls, in order. */
function partsOf(item: unknown): Part[] {
  if (typeof item === "string") return [item];
  if (Array.isArray(item)) return item.flatMap(partsOf);
  if (item === null || item === undefined) return [];
  if (!isItem(item)) return [{ shape: `the value ${describe(item)}` }];
  if (isNoAnswer(item)) return [];
  const choices = item.choices ?? item.candidates;
  if (Array.isArray(choices)) return partsOf(choices[0]);
  const call = callIn(item);
  if (call) return [call];
  // A whole response has its settings under "text".
  const keys = item.output ? ["output"] : NESTED.filter((key) => key in item);
  return keys.length > 0 || item.role
    ? keys.flatMap((key) => partsOf(item[key]))
    : [{ shape: shapeOf(item) }];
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

/** The moves that calls make, one each. A call to the same tool that names no move stays in the list, as damage. */
function movesMadeBy(calls: readonly Call[]): string | undefined {
  const movers = new Set(calls.filter((call) => moveFields(call).length > 0).map(({ name }) => name));
  if (movers.size === 0) return undefined;
  return calls
    .filter(({ name }) => movers.has(name))
    .map((call) => JSON.stringify(Object.fromEntries(moveFields(call))))
    .join("\n");
}

/** The last list that a call hands in. */
function listHandedInBy(calls: readonly Call[]): string | undefined {
  const handedIn = calls.flatMap(({ arguments: given }) =>
    Object.entries(isItem(given) ? given : { [`${given}`]: given }).filter(([key]) => HAND_IN.test(key)),
  );
  const list = (handedIn.findLast(([, value]) => Array.isArray(value)) ?? handedIn.at(-1))?.[1];
  return typeof list === "string" ? list : JSON.stringify(list);
}

/**
 * Where calls make moves or hand in a list, that is the whole answer. Otherwise the texts are.
 *
 * @throws TypeError if the reply has only items that cannot be judged.
 */
export function textOfReply(reply: unknown): string {
  const parts = partsOf(reply);
  const texts = parts.filter((part) => typeof part === "string");
  const others = parts.filter((part) => typeof part !== "string");
  const calls = others.filter((part) => "arguments" in part);
  const list = movesMadeBy(calls) ?? listHandedInBy(calls);
  if (list !== undefined) return `<answer>${list}</answer>`;
  if (texts.length > 0 || others.length === 0) return texts.join("\n\n");
  const [first] = others;
  throw new TypeError(
    "shape" in first
      ? `the reply has no text, and a shape that is not known: ${first.shape}. Give its text as a string`
      : `the reply only calls ${describe(first.name)}, with no from and to, and no moves`,
  );
}
