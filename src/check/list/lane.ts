import { isWritten, type Line, type Written } from "../line/types.js";
import type { Task } from "../task.js";
import { Gap } from "./gap.js";
import { MoveList, type Placed } from "./list.js";
import { contribution, isHeading, type Place, resembles } from "./suspect.js";

const ANNOUNCES = /answer|final|(?<!this )solution|correct(?:ed)?\b/i;
const ILLUSTRATES =
  /verif|check|example|first (?:few|\d+|\w+ moves)|last (?:few|\d+)|pattern|explan|notice|key (?:move|step)/i;

/** A list, and how sure we are that it is the one that its writer meant. */
export interface Candidate {
  readonly list: MoveList;
  /** Introduced as the answer, or as a mere illustration. */
  readonly billing: "answer" | "illustration" | undefined;
}

/** Gathers lines of one kind into lists, and keeps the best. */
export class Lane {
  readonly #task: Task;
  readonly #owns: (line: Line) => boolean;
  readonly #rank: (candidate: Candidate) => number;
  /** Within an answer tag, prose does not part two lists. */
  readonly #isAnswer: boolean;
  #current: Candidate | undefined;
  #gap = new Gap();
  #answerForm: Written["form"] | undefined;
  #best: { list: MoveList; rank: number } | undefined;

  constructor(
    task: Task,
    isAnswer: boolean,
    owns: (line: Line) => boolean,
    rank: (candidate: Candidate) => number,
  ) {
    this.#task = task;
    this.#isAnswer = isAnswer;
    this.#owns = owns;
    this.#rank = rank;
  }

  /** The list that the very last line went into. */
  get running(): MoveList | undefined {
    return this.#gap.lines === 0 ? this.#current?.list : undefined;
  }

  add(placed: Placed): void {
    const { line } = placed;
    const gap = this.#gap;
    const move = line.entries.find(isWritten);
    let list = this.#current?.list;
    if (list && line.entries[0] === "ellipsis" && !gap.hasProse) this.#admit(list, "after");
    else if (!move || !this.#owns(line)) {
      gap.note(placed);
      return;
    } else if (list && this.#continues(list, line, move)) this.#admit(list, "within");
    else list = this.#open(placed);
    for (const entry of line.entries) list.add(entry, placed);
    if (gap.lines > 0) this.#gap = new Gap();
  }

  #admit(list: MoveList, place: Place): void {
    for (const suspect of this.#gap.suspects) {
      for (const entry of contribution(suspect, list, place)) list.add(entry, suspect);
    }
  }

  #continues(list: MoveList, line: Line, move: Written): boolean {
    const gap = this.#gap;
    const { firstMove, lastStep } = list;
    const model = list.firstLine.line;
    const step = list.stepOf(move);
    const isSameForm = move.form === firstMove.form;
    if (isSameForm && lastStep !== undefined && step === lastStep + 1) return true;
    if (line.opens || gap.opens) return false;
    if (line.doubt === "guessed" && !resembles(line, model)) return false;
    // "From: A, To: C" above moves that name their disks is a title.
    const namesDisk = ({ disk, lead }: Written): boolean => (disk ?? lead) !== undefined;
    const isTitle = list.length === 1 && !firstMove.cells && !namesDisk(firstMove) && namesDisk(move);
    if (isTitle && line.skeleton.split(" ")[0] !== model.skeleton.split(" ")[0]) return false;
    if (gap.lines === 0) return true;
    if (!isSameForm && (gap.hasBlank || gap.hasProse)) return false;
    if (this.#isAnswer) return true;
    const isSubgoal = gap.heading?.role === "subgoal";
    if (gap.restarts) return false;
    if (step !== undefined && step <= 1 && (lastStep !== step || gap.hasProse)) return isSubgoal;
    if (!gap.hasProse || list.isCut || isSubgoal) return true;
    // A broken move in a list is no reason to begin another.
    if (
      gap.suspects.every((suspect) => contribution(suspect, list, "within").length > 0) &&
      gap.suspects.length > 0
    )
      return true;
    return !gap.hasBlank && gap.heading !== undefined && !isHeading(gap.heading);
  }

  #open(placed: Placed): MoveList {
    this.#close();
    const { heading, opens, count } = this.#gap;
    const list = new MoveList(this.#task, placed, count);
    const words = heading?.text.slice(-200) ?? "";
    let billing: Candidate["billing"] =
      opens || placed.line.opens || ANNOUNCES.test(words) ? "answer" : undefined;
    if (
      ILLUSTRATES.test(words) &&
      !placed.line.opens &&
      !opens &&
      !/answer|final|correct|complete|full/i.test(words)
    )
      billing = "illustration";
    this.#current = { list, billing };
    this.#admit(list, "before");
    return list;
  }

  #close(): void {
    if (!this.#current) return;
    const { list, billing } = this.#current;
    this.#admit(list, "after");
    // Once the answer stands, a list in another form is its explanation, unless it too is called the answer.
    const explains = this.#answerForm !== undefined && this.#answerForm !== list.firstMove.form && !billing;
    if (billing === "answer" && list.length > 1) this.#answerForm = list.firstMove.form;
    // Whatever it is called, a list that is about as long as the one before is a new attempt.
    const isExcerpt = 2 * list.length <= (this.#best?.list.length ?? Infinity);
    const illustrates = (explains || billing === "illustration") && isExcerpt;
    const rank = this.#rank({
      list,
      billing: illustrates ? "illustration" : billing === "answer" ? billing : undefined,
    });
    const held = this.#best?.rank ?? 0;
    if (rank > held || (rank > 0 && rank === held && this.#task.list === "last")) this.#best = { list, rank };
    this.#current = undefined;
  }

  end(): { list: MoveList; rank: number } | undefined {
    this.#close();
    return this.#best;
  }
}
