// What the classic script pays for its size, beside the module.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import * as library from "../../src/index.js";
import { measure } from "../measure.js";
import { UNWRITTEN, WrongOutputError } from "../verify.js";
import type { Job } from "./jobs.js";

type Library = typeof library;

const DISKS = 17;

function loadScript(): Library {
  return runInThisContext(`${readFileSync("dist/hanoi.min.js", "utf8")};Hanoi`);
}

/** `prepare` gives the work to time, which returns what `isRight` verifies. */
function beside<Output>(
  name: string,
  prepare: (entry: Library) => () => Output,
  isRight: (output: Output) => boolean | null,
): Job {
  return {
    name: `script: ${name}, ${DISKS} disks`,
    async run() {
      const seconds: number[] = [];
      for (const entry of [library, loadScript()]) {
        const work = prepare(entry);
        if (!isRight(work())) throw new WrongOutputError(`${name} is wrong.`);
        seconds.push((await measure(work)).seconds);
      }
      return [{ peer: "the module", ratio: seconds[0] / seconds[1] }];
    },
  };
}

const solves = (moves: string | Uint8Array): boolean | null => library.check(moves, DISKS).optimal;

export const SCRIPT_JOBS: readonly Job[] = [
  beside(
    "bytes(into)",
    (entry) => {
      const into = new Uint8Array(2 ** DISKS - 1).fill(UNWRITTEN);
      return () => entry.solve(DISKS).bytes(into);
    },
    solves,
  ),
  ...["sentence", "csv"].flatMap((format) => [
    beside(`text(), ${format}`, (entry) => () => entry.solve(DISKS).text({ format }), solves),
    beside(
      `check(), ${format}`,
      (entry) => {
        const text = library.solve(DISKS).text({ format });
        return () => entry.check(text, DISKS);
      },
      (verdict) => verdict.optimal,
    ),
  ]),
];
