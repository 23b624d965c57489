import type { LineReader } from "../line/line.js";
import { isWritten } from "../line/types.js";

// No one move or position is spread wider than this.
const MOST_LINES = 64;
const MOST_CHARACTERS = 2048;
// "from: A" on a line of its own, as in YAML.
const FIELD =
  /^[\s-]*(step|move|dis[ck]|from|to|source|target|destination)(?:[_ ]?\w{1,6})? ?[:=] ?["']?\w+(?: \w)?["']?,?\s*$/i;

interface Held {
  text: string;
  readonly number: number;
}

function nesting(mark: string): number {
  if (mark === "[" || mark === "(" || mark === "{") return 1;
  return mark === "]" || mark === ")" || mark === "}" ? -1 : 0;
}

/** Where the last bracket that is still open begins, or -1. */
function lastOpen(text: string): number {
  if (!/[[({]/.test(text)) return -1;
  for (let index = text.length - 1, depth = 0; index >= Math.max(0, text.length - MOST_CHARACTERS); index--) {
    depth += nesting(text[index]);
    if (depth > 0) return index;
  }
  return -1;
}

/** Puts a move or a position that is spread over several lines, as in indented JSON, back on one. */
export class Joiner {
  readonly #reader: LineReader;
  readonly #emit: (text: string, number: number) => void;
  readonly #held: Held[] = [];

  constructor(reader: LineReader, emit: (text: string, number: number) => void) {
    this.#reader = reader;
    this.#emit = emit;
  }

  get isEmpty(): boolean {
    return this.#held.length === 0;
  }

  add(text: string, number: number): void {
    this.#held.push({ text, number });
    while (!this.isEmpty && this.#release(this.#held.length >= 2 * MOST_LINES)) {}
  }

  flush(): void {
    while (!this.isEmpty) this.#release(true);
  }

  /** Passes on the first line, joined with any that belong to it. False if that cannot be told yet. */
  #release(isForced: boolean): boolean {
    const [{ text, number }] = this.#held;
    const open = lastOpen(text);
    const joined = open >= 0 ? this.#closeBracket(open) : FIELD.test(text) ? this.#gatherFields() : text;
    if (joined === undefined && !isForced) return false;
    this.#held.shift();
    this.#emit(joined ?? text, number);
    return true;
  }

  #gatherFields(): string | undefined {
    const held = this.#held;
    const keys = new Set<string>();
    for (const [index, { text }] of held.entries()) {
      const key = FIELD.exec(text)?.[1].toLowerCase();
      if (key !== undefined && !keys.has(key)) keys.add(key);
      else if (index < 2) return held[0].text;
      else
        return `{${[held[0], ...held.splice(1, index - 1)].map((field) => field.text.replace(/^[\s-]+|,\s*$/g, "")).join(", ")}}`;
    }
    return undefined;
  }

  #closeBracket(open: number): string | undefined {
    const held = this.#held;
    const first = held[0].text;
    let [depth, joined] = [1, first.slice(open)];
    for (let index = 1; index < held.length; index++) {
      const text = held[index].text.trimStart();
      for (let at = 0; at < text.length; at++) {
        if (joined.length + at > MOST_CHARACTERS) return first;
        depth += nesting(text[at]);
        // Deeper than a position within an object: this is the list itself, or junk.
        if (depth > 3) return first;
        if (depth > 0) continue;
        joined += `\n${text.slice(0, at + 1)}`;
        const { entries, positions } = this.#reader.read(joined);
        const isOne =
          entries.length === 1
            ? !isWritten(entries[0]) || /bracket|object/.test(entries[0].form)
            : entries.length === 0 && positions.length === 1;
        if (!isOne) return first;
        held.splice(1, index - 1);
        held[1].text = text.slice(at + 1);
        if (/^[\s,]*$/.test(held[1].text)) held.splice(1, 1);
        return first.slice(0, open) + joined;
      }
      joined += `\n${text}`;
      if (index === MOST_LINES) return first;
    }
    return undefined;
  }
}
