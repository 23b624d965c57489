import type { LineReader } from "../line/line.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import { isAtGoal, type Outcome } from "../verdict.js";
import type { MoveList } from "./list.js";
import { Section } from "./section.js";

const TAG =
  /<(\/?)(think(?:ing)?|thoughts?|reasoning|scratchpad|(?:final[_ -]?)?answer|solution)(?: [^<>]{0,80})?>/gi;
// A second list may begin in the middle of a line.
const MID_LINE_LIST = /(?=\bmoves ?= ?\[)(?<=\][^[\]]{1,200})/;

/** Finds the list in a whole answer: inside an answer tag if there is one, and never in a thinking section. */
export class Finder {
  readonly #task: Task;
  readonly #reader: LineReader;
  #outside: Section;
  #inside: Section | undefined;
  /** The answer tag that counts so far, and its list if it has one. */
  #answer: { list: ReturnType<Section["end"]> } | undefined;
  #isThinking = false;
  #hasThought = false;

  constructor(task: Task, reader: LineReader) {
    this.#task = task;
    this.#reader = reader;
    this.#outside = new Section(task, false);
  }

  /** The list that the last line went into as plain moves. */
  get running(): MoveList | undefined {
    return this.#isThinking ? undefined : (this.#inside ?? this.#outside).plain.running;
  }

  add(text: string, number: number, isOpenEnded: boolean): void {
    let at = 0;
    for (const tag of text.includes("<") ? text.matchAll(TAG) : []) {
      // A tag in backticks or quotes is being talked about.
      if (/[`"']/.test(text[tag.index - 1] ?? "") && /[`"']/.test(text[tag.index + tag[0].length] ?? ""))
        continue;
      if (tag.index > at) this.#addText(text.slice(at, tag.index), number, false);
      this.#addTag(tag[1] === "", /answer|solution/i.test(tag[2]));
      at = tag.index + tag[0].length;
    }
    if (at === 0 || at < text.length) this.#addText(text.slice(at), number, isOpenEnded);
  }

  #addText(text: string, number: number, isOpenEnded: boolean): void {
    if (this.#isThinking) return;
    for (const part of text.includes("moves") ? text.split(MID_LINE_LIST) : [text]) {
      const line = this.#reader.read(part);
      (this.#inside ?? this.#outside).add({ line, number, isOpenEnded });
      if (line.columns || (line.role === "restart" && line.entries.length === 0))
        this.#reader.useColumns(line.columns);
    }
  }

  #addTag(opens: boolean, isAnswer: boolean): void {
    if (isAnswer) {
      if (this.#isThinking) return;
      this.#closeAnswer(!opens);
      if (opens) this.#inside = new Section(this.#task, true);
    } else {
      // Some models leave the opening tag out: all before the closing one was thought.
      if (!opens && !this.#isThinking && !this.#hasThought) {
        [this.#outside, this.#inside, this.#answer] = [new Section(this.#task, false), undefined, undefined];
      }
      [this.#isThinking, this.#hasThought] = [opens, true];
    }
    this.#reader.useColumns(undefined);
  }

  #closeAnswer(isClosed: boolean): void {
    const section = this.#inside;
    const list = section?.end();
    // An answer that gives up is the answer. A tag that is empty, or never closed and without moves, was only named.
    const counts = list !== undefined || (isClosed && (section?.filled ?? 0) > 0 && !this.#answer?.list);
    if (counts && !(this.#answer?.list && this.#task.list === "first")) this.#answer = { list };
    this.#inside = undefined;
  }

  end(): Outcome {
    this.#closeAnswer(false);
    const list = this.#answer ? this.#answer.list : this.#outside.end();
    if (list) return list.end();
    const replay = new Replay(this.#task);
    if (this.#task.infersDisks || !isAtGoal(replay)) {
      const where = this.#answer ? " in the answer tag" : this.#hasThought ? " outside the thinking" : "";
      replay.stop(
        "unreadable",
        "no-moves",
        null,
        `no moves were found${where}. Write them like "Move disk 1 from A to C" or "A->C"`,
      );
    }
    return { replay };
  }
}
