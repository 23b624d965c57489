// Tells a file that holds a model's reply, as its API gave it, from one that holds moves in JSON.
// A reply must never be read as plain text, because its prompt and its hidden reasoning may hold moves too.
import { messageOf } from "../../text/messages.js";
import { fieldOf } from "../words.js";
import { isItem, parsed, textOfReply } from "./replies.js";

// A reply shows itself within so many characters. It is parsed whole, and so has a limit.
const HEAD_LENGTH = 1 << 16;
const MAX_LENGTH = 1 << 26;

const FIRST_KEY = /^(?:\s*```\w*)?[\s[]*\{\s*"([^"]*)/;
const FENCES = /^\s*```\w*|```\s*$/g;
const SIGNS_OF_REPLY = [
  /"role"\s*:\s*"(?:assistant|model|ai|user|system|developer|tool)"/i,
  /"(?:choices|candidates)"\s*:\s*\[\s*\{/,
  /"type"\s*:\s*"(?:reasoning|thinking|thought|\w+_call|\w*tool_use)"/,
  /"object"\s*:\s*"(?:response|chat\.completion)"/,
  /"thought"\s*:\s*true|"(?:reasoningContent|reasoning_content|done_reason)"\s*:/,
];
// Bare tool calls have none of those signs, but other JSON may have these keys too.
const FIRST_KEY_OF_CALLS =
  /^(?:type|id|object|model|messages|content|function(?:Call)?|toolUse|name|output)$/;
const ARGUMENTS = /"(?:arguments|input|args)"\s*:/;
// Behind a long text, the signs may be still to come.
const LONG_STRING = /":\s*"(?:[^"\\]|\\.){2000}/;

const isReply = (text: string): boolean => SIGNS_OF_REPLY.some((sign) => sign.test(text));
const firstKeyOf = (text: string): string | undefined => FIRST_KEY.exec(text)?.[1];
const mayBeCalls = (text: string): boolean =>
  FIRST_KEY_OF_CALLS.test(`${firstKeyOf(text)}`) && ARGUMENTS.test(text);

/** Whether a file that begins like this may be a reply. A list in JSON Lines begins with a field of a move. */
export function mayBeginReply(head: string): boolean {
  const key = firstKeyOf(head);
  return key !== undefined && (key === "id" || !fieldOf(key));
}

/** Whether a whole text is a reply, or may be. */
export function mayBeReply(text: string): boolean {
  return mayBeginReply(text) && (isReply(text) || mayBeCalls(text));
}

/** The items of one JSON value, or of JSON Lines. */
function itemsOf(file: string): unknown[] {
  const json = file.replace(FENCES, "").trim();
  const whole = parsed(json);
  const items = isItem(whole)
    ? [whole]
    : json.split(/[\r\n]+/).flatMap((line) => (line.trim() ? [parsed(line)] : []));
  if (items.every(isItem)) return items;
  throw new TypeError(
    "this begins as a model's reply, but is not whole JSON. Save it again, or give its text alone",
  );
}

export type Content =
  /** The file's own text, or what the assistant answered in it. */
  { readonly text: string; readonly isReply: boolean } | { readonly refusal: string };

/** Holds a text for as long as it may be a reply. */
export class HeldText {
  #text = "";

  /** Returns what the file holds as soon as it need be held no longer. */
  add(piece: string): Content | undefined {
    const wasShort = this.#text.length < HEAD_LENGTH;
    this.#text += piece;
    if (this.#text.length > MAX_LENGTH)
      return { refusal: "a log of messages may have 64 MB at most. Give the moves alone" };
    if (!wasShort || this.#text.length < HEAD_LENGTH) return undefined;
    const head = this.#text.slice(0, HEAD_LENGTH);
    return mayBeReply(head) || LONG_STRING.test(head) ? undefined : { text: this.#text, isReply: false };
  }

  end(): Content {
    const text = this.#text;
    try {
      return mayBeReply(text)
        ? { text: textOfReply(itemsOf(text)), isReply: true }
        : { text, isReply: false };
    } catch (error) {
      return isReply(text) ? { refusal: messageOf(error) } : { text, isReply: false };
    }
  }
}
