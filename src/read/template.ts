// The `pattern` option: a template, as `format` takes it, turned round for reading.

import { describe } from "../puzzle/messages.js";
import { numbersIn } from "../puzzle/parse.js";
import { TEMPLATES } from "../puzzle/templates.js";
import { BRACKETED_STACKS } from "./positions.js";
import { anyName, asciiNumber, literal } from "./tokens.js";
import type { Template, TextRecord, Value } from "./types.js";

const FIELD = /\{(move|disk|from|to|position|_)\}/;
const POSITION = "\\[?(?:\\[[\\d, ]*\\][, ]{0,2}){2,15}\\[[\\d, ]*\\]\\]?";
const NAME = "[\\p{L}\\p{N}\\p{M}\\p{Extended_Pictographic}]";
const MAX_IGNORED = 4;

export class UserTemplate implements Template {
  readonly lines: number;
  readonly #text: string;
  readonly #fields: readonly string[];
  readonly #words: readonly string[];
  readonly #expression: RegExp;

  constructor(pattern: unknown, names: readonly string[] | undefined) {
    if (typeof pattern !== "string")
      throw new TypeError(`pattern must be a string, not ${describe(pattern)}.`);
    this.#text = TEMPLATES.get(pattern) ?? pattern;
    // Text at the even places, the names of fields at the odd ones.
    const parts = this.#text.trim().split(FIELD);
    const fields = parts.filter((_, index) => index % 2 === 1);
    const has = (field: string): boolean => fields.includes(field);
    if (!has("position") && !(has("to") && (has("from") || has("disk")))) {
      throw new RangeError(
        `pattern needs {to} with {from} or {disk}, or else {position}, as in "{from}->{to}", not ${describe(pattern)}.`,
      );
    }
    if (fields.filter((field) => field === "_").length > MAX_IGNORED)
      throw new RangeError(
        `pattern may have {_} ${MAX_IGNORED} times at most. Let one cover more of the text.`,
      );
    const source = parts.map((part, index) => {
      if (index % 2 === 0)
        return literal(part).replace(/\s+/g, (space) => (space.includes("\n") ? "\\s+" : "[^\\S\\n]+"));
      const isLast = index === parts.length - 2 && parts[index + 1] === "";
      if (part === "_") return isLast ? "(.*)" : "(.{0,200}?)";
      if (part === "position") return `(${POSITION})`;
      if (part === "move" || part === "disk") return `(\\p{Nd}{1,${part === "disk" ? 5 : 5000}})`;
      const isGlued = (parts[index - 1] === "" && index > 1) || (parts[index + 1] === "" && !isLast);
      const any = isGlued ? NAME : `${NAME}(?:_?${NAME}){0,40}${isLast ? "" : "?"}`;
      return `(${names ? `${anyName(names, false)}|` : ""}${any})`;
    });
    this.lines = parts.join("").split("\n").length;
    this.#fields = fields;
    this.#words =
      parts
        .filter((_, index) => index % 2 === 0)
        .join(" ")
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [];
    this.#expression = new RegExp(source.join(""), "gu");
  }

  *matches(text: string): ReturnType<Template["matches"]> {
    for (const match of text.matchAll(this.#expression)) {
      const record = this.#recordOf(match);
      if (record) yield { start: match.index, end: match.index + match[0].length, record };
    }
  }

  /** Undefined where a field that stands twice has two values. */
  #recordOf(match: RegExpExecArray): TextRecord | undefined {
    const found = new Map<string, string>();
    for (const [index, field] of this.#fields.entries()) {
      if (field !== "_" && (found.get(field) ?? match[index + 1]) !== match[index + 1]) return undefined;
      found.set(field, match[index + 1]);
    }
    const values = (["disk", "from", "to"] as const).flatMap((cue): Value[] => {
      const text = found.get(cue);
      if (text === undefined) return [];
      return [
        {
          text: cue === "disk" ? asciiNumber(text) : text,
          kind: cue === "disk" ? "number" : "word",
          cue,
          start: 0,
          end: 0,
        },
      ];
    });
    const position = found.get("position")?.match(BRACKETED_STACKS)?.map(numbersIn);
    const kind = found.has("to") && values.length > 1 ? "move" : "position";

    return {
      text: match[0],
      kind,
      tokens: [],
      skeleton: "",
      values,
      words: this.#words,
      shape: "template",
      isDirected: true,
      position,
      template: this.#text,
    };
  }
}

/** Takes text a line or a piece at a time, and parts it into matches and all else. */
export class TemplateMatcher {
  /** The text that may yet be the start of a move. */
  held = "";
  #heldLine = 0;
  readonly #template: Template;
  readonly #onMatch: (record: TextRecord, line: number) => void;
  readonly #onOther: (text: string, line: number) => void;

  constructor(
    template: Template,
    onMatch: (record: TextRecord, line: number) => void,
    onOther: (text: string, line: number) => void,
  ) {
    this.#template = template;
    this.#onMatch = onMatch;
    this.#onOther = onOther;
  }

  add(added: string, line: number, isPiece: boolean): void {
    const template = this.#template;
    if (this.held === "") this.#heldLine = line;
    const text = this.held + added;
    const matches = [...template.matches(text)];
    // Where the line goes on, its last match may too.
    if (isPiece) matches.pop();
    let done = 0;
    for (const { start, end, record } of matches) {
      if (/[\p{L}\p{N}]/u.test(text.slice(done, start)))
        this.#onOther(text.slice(done, start), this.#heldLine);
      this.#onMatch(record, line - template.lines + 1);
      [done, this.#heldLine] = [end, line];
    }
    const rest = text.slice(done).split("\n");
    const isSpent = !isPiece && done > 0 && !/[\p{L}\p{N}…]|\.{3}/u.test(rest.join(""));
    const kept = isSpent
      ? []
      : rest.splice(Math.max(0, rest.length - (isPiece ? template.lines : template.lines - 1)));
    if (!isSpent && rest.length > 0) this.#onOther(rest.join("\n"), this.#heldLine++);
    this.held = kept.join("\n") + (kept.length > 0 && !isPiece ? "\n" : "");
  }

  flush(): void {
    if (this.held) this.#onOther(this.held, this.#heldLine);
    this.held = "";
  }
}
