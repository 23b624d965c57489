// Puts a move or a position that is spread over several lines, as in indented JSON or YAML, back on one.

import type { RecordParser } from "./record.js";
import { SpreadPositions } from "./spread-positions.js";
import { FIELD_LINE } from "./vocabulary.js";

// No one move or position is spread wider than this.
const MAX_LINES = 64;
const MAX_CHARACTERS = 2048;

function nesting(code: number): number {
  return code === 40 || code === 91 || code === 123 ? 1 : code === 41 || code === 93 || code === 125 ? -1 : 0;
}

/** Where the last bracket that is still open begins, or -1. */
function lastOpen(text: string): number {
  for (let index = text.length - 1, depth = 0; index >= Math.max(0, text.length - MAX_CHARACTERS); index--) {
    depth += nesting(text.charCodeAt(index));
    if (depth > 0) return index;
  }
  return -1;
}

export class LineJoiner {
  readonly #held: { text: string; readonly line: number }[] = [];
  readonly #parser: RecordParser;
  readonly #emit: (text: string, line: number) => void;
  /** Once a text has shown moves and no stacks, its lines are not held back to look for them. */
  readonly #hasMoves: () => boolean;
  readonly #positions: SpreadPositions;

  constructor(parser: RecordParser, emit: (text: string, line: number) => void, hasMoves: () => boolean) {
    this.#hasMoves = hasMoves;
    this.#parser = parser;
    this.#positions = new SpreadPositions(parser.pegs);
    this.#emit = emit;
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  add(text: string, line: number): void {
    this.#held.push({ text, line });
    this.#release(false);
  }

  flush(): void {
    this.#release(true);
  }

  #release(isLast: boolean): void {
    const held = this.#held;
    while (held.length > 0) {
      const [{ text, line }] = held;
      const joined = this.#join(text);
      if (joined === undefined && !isLast && held.length < 2 * MAX_LINES) return;
      held.shift();
      this.#emit(joined ?? text, line);
    }
  }

  /** Undefined where it cannot be told yet which lines belong to the first. */
  #join(first: string): string | undefined {
    const open = lastOpen(first);
    if (open >= 0) return this.#closeBracket(first, open);
    const key = FIELD_LINE.exec(first)?.[1];
    if (key && !this.#parser.names.has(key.toLowerCase())) return this.#gatherFields(first);
    if (this.#hasMoves() && !this.#positions.hasFound) return first;
    const found = this.#positions.find(this.#held.map(({ text }) => text));
    if (found) this.#held.splice(1, found.lines - 1);
    return found === null ? first : found?.text;
  }

  #gatherFields(first: string): string | undefined {
    const keys: string[] = [];
    for (const { text } of this.#held) {
      const key = FIELD_LINE.exec(text)?.[1].toLowerCase();
      if (key && !keys.includes(key)) keys.push(key);
      else if (keys.length < 2) return first;
      else {
        const fields = [this.#held[0], ...this.#held.splice(1, keys.length - 1)];
        return fields.map((field) => field.text.replace(/^[\s-]+|,\s*$/g, "")).join(", ");
      }
    }
    return undefined;
  }

  #closeBracket(first: string, open: number): string | undefined {
    const held = this.#held;
    let depth = 1;
    let joined = first.slice(open);
    for (let index = 1; index < held.length; index++) {
      const text = held[index].text.trimStart();
      for (let at = 0; at < text.length; at++) {
        depth += nesting(text.charCodeAt(at));
        // Deeper than a position within an object: this is the list itself, or junk.
        if (depth > 3 || joined.length + at > MAX_CHARACTERS) return first;
        if (depth > 0) continue;
        joined += ` ${text.slice(0, at + 1)}`;
        const { kind, values, ignored = [] } = this.#parser.parse(joined);
        const isOne =
          kind === "position"
            ? values.length === 0
            : kind === "move" && values.length < (joined[0] === "{" ? 6 : 4);
        if (!isOne || (ignored.length > 0 && /#|\/\//.test(joined))) return first;
        held[index].text = text.slice(at + 1);
        held.splice(1, /^[\s,]*$/.test(held[index].text) ? index : index - 1);
        return first.slice(0, open) + joined;
      }
      joined += ` ${text}`;
      if (index === MAX_LINES) return first;
    }
    return undefined;
  }
}
