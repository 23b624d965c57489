// Takes the moves out of a model's tool calls, as APIs log them. The messages round them hold no moves.
import type { RecordParser } from "./record.js";
import { CALL_KEY, MESSAGE_KEY } from "./vocabulary.js";

// The arguments are JSON in a string, or an object.
const ARGUMENTS = /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\})/;
const LONGEST_ARGUMENTS = 1000;
const PART_OF_JSON = /^\s*(?:[[\]{},\s]*$|")/;

function unquoted(value: string): string {
  const text =
    value[0] === "{"
      ? value
      : value
          .slice(1, -1)
          .replace(/\\u[\da-f]{4}|\\./gi, (escaped) =>
            escaped.length > 2 ? JSON.parse(`"${escaped}"`) : /[nrt]/.test(escaped) ? " " : escaped[1],
          );
  return text.replace(/\s+/g, " ");
}

export class ToolCalls {
  /** Whether some call has been a move. From then on, the calls are the list. */
  isActive = false;
  readonly #parser: RecordParser;
  /** The text from the start of some arguments that have not ended yet, or that may hold the start of their key. */
  #held = "";
  #isInArguments = false;

  constructor(parser: RecordParser) {
    this.#parser = parser;
  }

  get isEmpty(): boolean {
    return !this.isActive && !this.#isInArguments;
  }

  /** The arguments of each call that ends in this text and names a peg. `isLast` gives up waiting for an end. */
  add(text: string, isLast = false): string[] {
    if (this.isEmpty && !CALL_KEY.test(text)) return [];
    const found: string[] = [];
    this.#held += text;
    for (;;) {
      if (!this.#isInArguments) {
        const key = CALL_KEY.exec(this.#held);
        this.#held = this.#held.slice(key ? key.index + key[0].length : -40);
        if (!key) return found;
      }
      const head = this.#held.slice(0, LONGEST_ARGUMENTS);
      const whole = ARGUMENTS.exec(head)?.[0];
      this.#isInArguments = whole === undefined && head.length < LONGEST_ARGUMENTS && !isLast;
      if (this.#isInArguments) return found;
      const call = unquoted(whole ?? head);
      const { kind, isDirected } = this.#parser.parse(call);
      this.#held = this.#held.slice(whole?.length ?? 1);
      this.isActive ||= kind === "move" && isDirected === true;
      if (this.isActive && (isDirected || kind === "move" || whole === undefined)) found.push(call);
    }
  }

  /** Whether a line belongs to the messages round the calls. */
  isEnvelope(text: string): boolean {
    return this.isActive && (PART_OF_JSON.test(text) || MESSAGE_KEY.test(text) || CALL_KEY.test(text));
  }
}
