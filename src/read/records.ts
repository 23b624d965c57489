// Turns lines into records: it follows tags and tables, joins what is spread out, and parts what is run together.

import type { MoveListener } from "../puzzle/listener.js";
import { LineJoiner } from "./line-joiner.js";
import { piecesOf } from "./line-splitter.js";
import type { Lists } from "./lists.js";
import { PatternFinder } from "./pattern-finder.js";
import { plainRecord, type RecordParser } from "./record.js";
import { type Table, tableUnder } from "./table.js";
import { TemplateMatcher } from "./template.js";
import { ToolCalls } from "./tool-calls.js";
import type { ReadOptions, RecordAtLine, TextRecord } from "./types.js";
import { TAG } from "./vocabulary.js";

const FENCE_ON_LINE = /^\s*```\w*(?=\W*\w)(?=.*[,>])|(?<=\S)\s*```\s*$/g;

export class Records<Receiver extends MoveListener> {
  readonly #options: ReadOptions;
  readonly #lists: Lists<Receiver>;
  readonly #calls: ToolCalls;
  readonly #joiner: LineJoiner;
  readonly #finder: PatternFinder;
  readonly #matcher: TemplateMatcher | undefined;
  #isThinking = false;
  #table: Table | undefined;
  /** A line that is a header only if a row follows it, and the rules and blank lines since. */
  #header: RecordAtLine[] = [];
  /** The pegs so far of a position that has a line for each. */
  #stacks: number[][] = [];

  constructor(options: ReadOptions, lists: Lists<Receiver>) {
    this.#options = options;
    this.#lists = lists;
    this.#finder = new PatternFinder(options, (record, line) => lists.add(record, line));
    this.#calls = new ToolCalls(this.parser);
    this.#joiner = new LineJoiner(
      this.parser,
      (text, line) => this.#line(text, line),
      () => lists.length > 2,
    );
    this.#matcher =
      options.template &&
      new TemplateMatcher(
        options.template,
        (record, line) => lists.add(record, line),
        (text, line) => this.#unmatchedText(text, line),
      );
  }

  get parser(): RecordParser {
    return this.#finder.parser;
  }

  /** Whether nothing is held back, so that the next line will be read as it was the last time. */
  get isIdle(): boolean {
    const isEmpty = this.#joiner.isEmpty && this.#finder.isEmpty && this.#calls.isEmpty;
    return isEmpty && !this.#isThinking && this.#header.length === 0 && this.unmatchedLength === 0;
  }

  get unmatchedLength(): number {
    return this.#matcher?.held.length ?? 0;
  }

  /** Takes a line, or with `isPiece` a part of a long one that has been cut already. */
  add(text: string, line: number, isPiece = false): void {
    for (let tag = text.includes("<") && TAG.exec(text); tag; tag = TAG.exec(text)) {
      if (tag.index > 0) this.#add(text.slice(0, tag.index), line, isPiece);
      this.#tag(tag[2] !== undefined, tag[1] === "", line);
      text = text.slice(tag.index + tag[0].length);
      if (text.trim() === "") return;
    }
    this.#add(text, line, isPiece);
  }

  /** Lets go of all that is held back. */
  flush(line: number): void {
    for (const call of this.#calls.add("", true)) this.#line(call, line);
    this.#joiner.add("", line);
    this.#joiner.flush();
    this.#settleHeader(false);
    this.#matcher?.flush();
    this.#finder.flush();
    this.#finder.restart();
  }

  #tag(isAnswer: boolean, opens: boolean, line: number): void {
    this.flush(line);
    if (isAnswer && !this.#isThinking) this.#lists.answerTag(opens);
    if (isAnswer) return;
    // Thinking may lack its opening tag.
    if (!opens && !this.#isThinking) this.#lists.forget();
    this.#isThinking = opens;
  }

  #add(text: string, line: number, isPiece: boolean): void {
    if (this.#isThinking) return;
    if (this.#matcher) this.#matcher.add(text, line, isPiece);
    else if (this.#takeCalls(text, line, isPiece)) return;
    else if (!isPiece) this.#joiner.add(text, line);
    else {
      this.#joiner.flush();
      this.#emit(this.parser.parse(text), line);
    }
  }

  /** Passes on the moves of any tool calls, and returns whether that is all that the text holds. */
  #takeCalls(text: string, line: number, isPiece: boolean): boolean {
    const wasActive = this.#calls.isActive;
    const calls = this.#calls.add(text);
    if (calls.length > 0 && !wasActive) {
      this.#joiner.flush();
      this.#finder.restart();
      this.#lists.forget();
    }
    for (const call of calls) this.#line(call, line);
    return this.#calls.isEnvelope(isPiece ? "" : text);
  }

  /** With a template, nothing else is a move, however much it looks like one. */
  #unmatchedText(text: string, line: number): void {
    for (const [index, part] of text.replace(/\n$/, "").split("\n").entries()) {
      const record = this.parser.parse(part);
      this.#emit(
        { ...record, kind: record.kind === "move" ? "prose" : record.kind, tokens: [] },
        line + index,
      );
    }
  }

  #line(raw: string, line: number): void {
    const text = raw.includes("```") ? raw.replace(FENCE_ON_LINE, "") : raw;
    const row = this.#table?.row(text, this.parser);
    const [header] = this.#header;
    if (header) {
      const record = this.parser.parse(text);
      if ((record.kind === "blank" || record.kind === "rule") && this.#header.length < 4) {
        this.#header.push({ record, line });
        return;
      }
      this.#settleHeader(
        row !== undefined && row.kind !== "prose" && record.skeleton !== header.record.skeleton,
      );
    }
    if (row && this.#table && (row.kind !== "prose" || !tableUnder(text, this.parser))) {
      // The header has said what each cell is, so there is nothing to infer.
      this.#emit({ ...row, tokens: [], skeleton: "" }, line);
      return;
    }
    const table = tableUnder(text, this.parser);
    if (table || /\p{L}{3}/u.test(text)) this.#table = table;
    if (table) this.#header.push({ record: this.parser.parse(text), line });
    else for (const piece of piecesOf(text, this.parser)) this.#emit(this.parser.parse(piece), line);
  }

  #settleHeader(isHeader: boolean): void {
    const [header, ...rest] = this.#header.splice(0);
    if (!header) return;
    if (isHeader) this.#emit({ ...plainRecord(header.record.text, "prose"), isHeading: true }, header.line);
    else this.#table = undefined;
    for (const { record, line } of isHeader ? rest : [header, ...rest]) this.#emit(record, line);
  }

  #emit(record: TextRecord, line: number): void {
    if (record.kind === "stack") {
      this.#stacks.push(...(record.position as number[][]));
      const isWhole = this.#stacks.length === this.#options.pegs;
      record = plainRecord(
        record.text,
        isWhole ? "position" : "rule",
        isWhole ? this.#stacks.splice(0) : undefined,
      );
    } else if (this.#stacks.length > 0 && record.kind !== "blank") this.#stacks = [];
    this.#finder.add({ record, line });
  }
}
