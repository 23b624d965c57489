import { letterNames } from "../../puzzle/names.js";
import { showPosition } from "../../puzzle/position.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";

/** A list of positions alone. Each move is the difference between two of them. */
export interface PositionList {
  length: number;
  /** With no position, the line is an ellipsis. */
  add(position: number[][] | undefined, line: number): void;
  end(): Outcome;
}

export function openPositionList(task: Task, firstLine: number): PositionList {
  /** Most texts with positions also have moves, so playing waits until there are many or the list is chosen. */
  const waiting: [position: number[][] | undefined, line: number][] = [];
  let started: Replay | undefined;
  let lastLine = 0;
  let isTopFirst: boolean | undefined;

  function play(replay: Replay, written: number[][], line: number): void {
    const disks = written.flat();
    if (replay.moves === 0) {
      replay.firstDisk = disks.includes(0) ? 0 : 1;
      replay.largest = Math.min(Math.max(replay.largest, disks.length), task.setup.disks);
    }
    const tall = written.find((stack) => stack.length > 1);
    if (tall) isTopFirst ??= tall[0] < tall[1];
    const next = written.map((stack) =>
      (isTopFirst ? [...stack].reverse() : stack).map((disk) => disk + 1 - replay.firstDisk),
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
      replay.stop("malformed", line, message);
    } else if (disk) replay.play(disk, from, to, line);
  }

  function catchUp(): Replay {
    started ??= new Replay(task);
    started.names = task.names ?? letterNames(task.setup.pegs);
    for (const [position, line] of waiting.splice(0)) {
      if (started.stopped) break;
      if (position) play(started, position, line);
      else started.cut = true;
    }
    return started;
  }

  return {
    length: 0,
    add(position, line) {
      this.length++;
      lastLine = line;
      if (waiting.push([position, line]) === 64) catchUp();
    },
    end: () => ({ replay: catchUp(), lines: [firstLine, lastLine] }),
  };
}
