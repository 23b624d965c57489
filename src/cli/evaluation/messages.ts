// A reply as chat APIs log it. Only what the assistant said and called counts.

import { parserFor } from "../../read/record.js";
import { ToolCalls } from "../../read/tool-calls.js";
import type { Row } from "../rows.js";

const listOf = (value: unknown): Row[] =>
  [value].flat().filter((item) => typeof item === "object" && item !== null) as Row[];

function textsOf({ content }: Row): string[] {
  if (typeof content === "string") return [content];
  return listOf(content).flatMap(({ type, text }) =>
    typeof text === "string" && /text$/.test(`${type}`) ? [text] : [],
  );
}

/** The arguments of each call, as JSON. */
function callsOf({ content, tool_calls, function_call }: Row): string[] {
  const calls = [
    ...listOf(content).filter(({ type }) => type === "tool_use"),
    ...listOf(tool_calls),
    ...listOf(function_call),
  ];
  return calls.map((call) => {
    const { arguments: given, input, args } = listOf(call.function)[0] ?? call;
    const value = given ?? input ?? args ?? {};
    return typeof value === "string" ? value.replace(/\s+/g, " ") : JSON.stringify(value);
  });
}

export function isChat(value: unknown): boolean {
  return listOf(value).some((message) => "role" in message);
}

/** Where the calls are moves, they are the whole answer. Another call may hand in a list. */
export function textOfChat(chat: unknown, pegs: number, names: readonly string[] | undefined): string {
  const messages = listOf(chat).filter(({ role }) => role === "assistant" || role === "model");
  const log = messages
    .flatMap(callsOf)
    .map((call) => `{"arguments": ${JSON.stringify(call)}}\n`)
    .join("");
  if (new ToolCalls(parserFor(pegs, names)).add(log, true).length > 0) return log;
  const handedIn = (message: Row): string[] => callsOf(message).filter((call) => /^\{ ?"moves"/.test(call));
  return messages.flatMap((message) => [...textsOf(message), ...handedIn(message)]).join("\n\n");
}
