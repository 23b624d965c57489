import { letterNames } from "../../puzzle/names.js";
import { showPosition } from "../../puzzle/position.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";

/** A list of positions alone. Each move is the difference between two of them. */
export class PositionList {
  length = 0;
  readonly #task: Task;
  readonly #firstLine: number;
  #lastLine = 0;
  #replay: Replay | undefined;
  /** Most texts with positions also have moves, so playing waits until there are many or the list is chosen. */
  #waiting: [position: number[][] | "ellipsis", line: number][] = [];
  #isTopFirst: boolean | undefined;

  constructor(task: Task, line: number) {
    this.#task = task;
    this.#firstLine = line;
  }

  add(position: number[][] | "ellipsis", line: number): void {
    this.length++;
    this.#lastLine = line;
    if (this.#waiting.push([position, line]) === 64) this.#catchUp();
  }

  #catchUp(): Replay {
    this.#replay ??= new Replay(this.#task);
    const replay = this.#replay;
    replay.names = this.#task.names ?? letterNames(this.#task.setup.pegs);
    for (const [position, line] of this.#waiting.splice(0)) {
      if (replay.stopped) break;
      if (position === "ellipsis") replay.cut = true;
      else this.#play(replay, position, line);
    }
    return replay;
  }

  #play(replay: Replay, written: number[][], line: number): void {
    const disks = written.flat();
    if (replay.moves === 0) {
      replay.firstDisk = disks.includes(0) ? 0 : 1;
      replay.largest = Math.min(Math.max(replay.largest, disks.length), this.#task.setup.disks);
    }
    const tall = written.find((stack) => stack.length > 1);
    if (tall) this.#isTopFirst ??= tall[0] < tall[1];
    const next = written.map((stack) =>
      (this.#isTopFirst ? [...stack].reverse() : stack).map((disk) => disk + 1 - replay.firstDisk),
    );
    const here = replay.position();
    const from = here.findIndex((stack, peg) => next[peg].length === stack.length - 1);
    const to = here.findIndex((stack, peg) => next[peg].length === stack.length + 1);
    const disk = here[from]?.find((size, level) => next[from][level] !== size);
    const expected = here.map((stack, peg) =>
      peg === to ? [...stack, disk] : stack.filter((size) => size !== disk),
    );
    if (JSON.stringify(expected) !== JSON.stringify(next) || from < 0 !== to < 0) {
      const message = `no one move leads from ${showPosition(here).slice(0, 200)} to this position. Give every position, and the start with --from`;
      replay.stop("unreadable", "malformed", line, message);
    } else if (disk !== undefined) replay.play(disk, from, to, line);
  }

  end(): Outcome {
    return { replay: this.#catchUp(), lines: [this.#firstLine, this.#lastLine] };
  }
}
