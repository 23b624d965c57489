import type { LineReader } from "../line/line.js";
import { Form, isWritten } from "../line/types.js";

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
  return "[({".includes(mark) ? 1 : "])}".includes(mark) ? -1 : 0;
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

export interface Joiner {
  isEmpty(): boolean;
  add(text: string, number: number, isLast?: boolean): void;
}

/** Puts a move or a position that is spread over several lines, as in indented JSON, back on one. */
export function joinLines(reader: LineReader, emit: (text: string, number: number) => void): Joiner {
  const held: Held[] = [];

  function gatherFields(first: string): string | undefined {
    const keys: string[] = [];
    for (const { text } of held) {
      const key = FIELD.exec(text)?.[1].toLowerCase();
      if (key && !keys.includes(key)) keys.push(key);
      else if (keys.length < 2) return first;
      else
        return `{${[held[0], ...held.splice(1, keys.length - 1)].map((field) => field.text.replace(/^[\s-]+|,\s*$/g, "")).join(", ")}}`;
    }
    return undefined;
  }

  function closeBracket(first: string, open: number): string | undefined {
    let depth = 1;
    let joined = first.slice(open);
    for (let index = 1; index < held.length; index++) {
      const text = held[index].text.trimStart();
      for (let at = 0; at < text.length; at++) {
        depth += nesting(text[at]);
        // Deeper than a position within an object: this is the list itself, or junk.
        if (depth > 3 || joined.length + at > MOST_CHARACTERS) return first;
        if (depth > 0) continue;
        joined += `\n${text.slice(0, at + 1)}`;
        const { entries, positions } = reader.read(joined);
        const isOne =
          entries.length === 1
            ? !isWritten(entries[0]) || entries[0].form === Form.Bracket || entries[0].form === Form.Object
            : entries.length === 0 && positions.length === 1;
        if (!isOne) return first;
        held[index].text = text.slice(at + 1);
        held.splice(1, /^[\s,]*$/.test(held[index].text) ? index : index - 1);
        return first.slice(0, open) + joined;
      }
      joined += `\n${text}`;
      if (index === MOST_LINES) return first;
    }
    return undefined;
  }

  return {
    isEmpty: () => held.length === 0,
    add(newest, place, isLast) {
      held.push({ text: newest, number: place });
      while (held.length > 0) {
        const [{ text, number }] = held;
        const open = lastOpen(text);
        // Undefined where it cannot be told yet which lines belong to this one.
        const joined = open >= 0 ? closeBracket(text, open) : FIELD.test(text) ? gatherFields(text) : text;
        if (joined === undefined && !isLast && held.length < 2 * MOST_LINES) return;
        held.shift();
        emit(joined ?? text, number);
      }
    },
  };
}
