import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { type Candidate, Lane } from "./lane.js";
import type { Placed } from "./list.js";
import { PositionList } from "./position-list.js";

/** Which kind of list is judged where a text has several kinds. */
const RANK = {
  none: 0,
  mention: 1,
  positions: 2,
  comments: 3,
  loneMove: 4,
  manyPositions: 5,
  loose: 6,
  illustration: 7,
  plain: 8,
};

/** A stretch of text that is searched for a list: an answer tag, or all that is outside tags. */
export class Section {
  /** The lines with anything on them. */
  filled = 0;
  /** Lines that are plainly moves. */
  readonly plain: Lane;
  readonly #task: Task;
  readonly #lanes: readonly Lane[];
  #positions: PositionList | undefined;
  #bestPositions: PositionList | undefined;

  constructor(task: Task, isAnswer: boolean) {
    const rankPlain = ({ list, billing }: Candidate): number => {
      if (list.length < 2 && billing !== "answer" && !list.isCut && task.setup.disks > 1)
        return RANK.loneMove;
      if (list.firstMove.form === "target") return RANK.loose;
      return billing === "illustration" ? RANK.illustration : RANK.plain;
    };
    // One doubtful line among prose is prose.
    const rankDoubtful = ({ list }: Candidate): number =>
      list.length > 2
        ? RANK.loose
        : list.firstLine.line.doubt === "guessed" && this.filled <= list.length + 1
          ? RANK.mention
          : RANK.none;
    this.#task = task;
    this.plain = new Lane(task, isAnswer, (line) => !line.commented && !line.doubt, rankPlain);
    this.#lanes = [
      this.plain,
      new Lane(task, isAnswer, (line) => !line.commented && line.doubt !== undefined, rankDoubtful),
      new Lane(
        task,
        isAnswer,
        (line) => line.commented === true,
        ({ list }) => (list.length > 2 ? RANK.comments : RANK.none),
      ),
    ];
  }

  add(placed: Placed): void {
    const { line, number } = placed;
    if (line.role !== "blank") this.filled++;
    for (const lane of this.#lanes) lane.add(placed);
    if (line.role === "restart") this.#closePositions();
    if (line.entries[0] === "ellipsis") this.#positions?.add("ellipsis", number);
    // Beside a move, a position is only a picture of it.
    if (line.entries.length > 0 || line.commented) return;
    for (const position of line.positions) {
      this.#positions ??= new PositionList(this.#task, number);
      this.#positions.add(position, number);
    }
    if (line.role === "prose" && line.text.trim().endsWith(":") && line.step === undefined)
      this.#closePositions();
  }

  #closePositions(): void {
    const [list, best] = [this.#positions, this.#bestPositions];
    if (list && (!best || (list.length > 2 && (best.length <= 2 || this.#task.list === "last"))))
      this.#bestPositions = list;
    this.#positions = undefined;
  }

  /** The list to judge, still unplayed if it is short. */
  end(): { end(): Outcome } | undefined {
    this.#closePositions();
    const list = this.#bestPositions;
    const found = this.#lanes.map((lane) => lane.end());
    const positions = list && { list, rank: list.length > 3 ? RANK.manyPositions : RANK.positions };
    return [...found, positions].sort((a, b) => (b?.rank ?? 0) - (a?.rank ?? 0))[0]?.list;
  }
}
