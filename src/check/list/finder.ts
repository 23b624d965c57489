import type { LineReader } from "../line/line.js";
import { Role } from "../line/types.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import { isAtGoal, type Outcome } from "../verdict.js";
import type { MoveList } from "./list.js";
import { openSection, type Section } from "./section.js";

const TAG =
  /<(\/?)(think(?:ing)?|thoughts?|reasoning|scratchpad|(?:final[_ -]?)?answer|solution)(?: [^<>]{0,80})?>/gi;
// A second list may begin in the middle of a line.
const MID_LINE_LIST = /(?=\bmoves ?= ?\[)(?<=\][^[\]]{1,200})/;

export interface Finder {
  /** The list that the last line went into as plain moves. */
  running(): MoveList | undefined;
  add(text: string, number: number, isOpenEnded: boolean): void;
  end(): Outcome;
}

/** Finds the list in a whole answer: inside an answer tag if there is one, and never in a thinking section. */
export function findList(task: Task, reader: LineReader): Finder {
  let outside = openSection(task, false);
  let inside: Section | undefined;
  /** An answer tag counts so far. It may have no list. */
  let hasAnswer = false;
  let answer: ReturnType<Section["end"]>;
  let isThinking = false;
  let hasThought = false;

  function addText(text: string, number: number, isOpenEnded: boolean): void {
    if (isThinking) return;
    for (const part of text.includes("moves") ? text.split(MID_LINE_LIST) : [text]) {
      const line = reader.read(part);
      (inside ?? outside).add({ line, number, isOpenEnded });
      if (line.columns || (line.role === Role.Restart && line.entries.length === 0))
        reader.useColumns(line.columns);
    }
  }

  function closeAnswer(isClosed: boolean): void {
    const list = inside?.end();
    // An answer that gives up is the answer. A tag that is empty, or never closed and without moves, was only named.
    if (list || (isClosed && inside?.isFilled())) hasAnswer = true;
    if (list && !(answer && task.list === "first")) answer = list;
    inside = undefined;
  }

  function addTag(opens: boolean, isAnswer: boolean): void {
    if (isAnswer) {
      if (isThinking) return;
      closeAnswer(!opens);
      if (opens) inside = openSection(task, true);
    } else {
      // Some models leave the opening tag out: all before the closing one was thought.
      if (!opens && !hasThought) {
        outside = openSection(task, false);
        inside = answer = undefined;
        hasAnswer = false;
      }
      isThinking = opens;
      hasThought = true;
    }
    reader.useColumns(undefined);
  }

  return {
    running: () => (isThinking ? undefined : (inside ?? outside).running()),
    add(text, number, isOpenEnded) {
      let at = 0;
      for (const tag of text.includes("<") ? text.matchAll(TAG) : []) {
        const end = tag.index + tag[0].length;
        // A tag in backticks or quotes is being talked about.
        if (/[`"']{2}/.test(`${text[tag.index - 1]}${text[end]}`)) continue;
        if (tag.index > at) addText(text.slice(at, tag.index), number, false);
        addTag(!tag[1], /answer|solution/i.test(tag[2]));
        at = end;
      }
      if (at === 0 || at < text.length) addText(text.slice(at), number, isOpenEnded);
    },
    end() {
      closeAnswer(false);
      const list = hasAnswer ? answer : outside.end();
      if (list) return list.end();
      const replay = new Replay(task);
      if (task.infersDisks || !isAtGoal(replay)) {
        const where = hasAnswer ? " in the answer tag" : hasThought ? " outside the thinking" : "";
        replay.stop(
          "no-moves",
          null,
          `no moves were found${where}. Write them like "Move disk 1 from A to C" or "A->C"`,
        );
      }
      return { replay };
    },
  };
}
