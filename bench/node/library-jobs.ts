import { checkStream, solve } from "../../src/index.js";
import { tower } from "../../src/tower/index.js";
import { writing } from "../contender.js";
import { blockCopy } from "../contenders/algorithms.js";
import * as byHand from "../contenders/by-hand.js";
import { readStream } from "../contenders/texts.js";
import { bareCopy } from "../entries.js";
import type { Task } from "../measure.js";
import { WrongOutputError } from "../verify.js";
import { type Job, versus } from "./job.js";

/** A task that has been seen to fill `out` with the solution. */
function verified(out: Uint8Array, run: () => unknown): Task {
  const entry = writing(`${run}`, out, run);
  entry.verify();
  return entry;
}

/** A job that fills a buffer. `tasks` gives ours, and then the peers by name. */
function filling(
  name: string,
  disks: number,
  tasks: (out: Uint8Array) => Record<string, () => unknown>,
): Job {
  return {
    name,
    run() {
      const out = new Uint8Array(2 ** disks - 1);
      const isLimit = (peer: string): boolean => peer === "bare copy" || peer === "fill";
      const { ours, ...peers } = Object.fromEntries(
        Object.entries(tasks(out)).map(([peer, run]) => [peer, isLimit(peer) ? { run } : verified(out, run)]),
      );
      return versus(ours, peers);
    },
  };
}

function bareStream(block: Uint8Array, size: number): ReadableStream<Uint8Array> {
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    controller.enqueue(block.slice(0, size));
    size -= block.length;
    if (size <= 0) controller.close();
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

async function* movesInNpy(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const file = new Uint8Array(await new Response(stream).arrayBuffer());
  const start = file.indexOf(10) + 1;
  yield new Uint8Array((file.length - start) / 3).map(
    (_, move) => 16 * file[start + 3 * move + 1] + file[start + 3 * move + 2],
  );
}

/** Each size makes 100 to 300 MB. */
function streamed([format, disks]: [string, number]): Job {
  return {
    name: `solve(${disks}).stream(), ${format}`,
    async run() {
      const stream = (): ReadableStream<Uint8Array> => solve(disks).stream({ format });
      const moves = format === "npy" ? movesInNpy(stream()) : stream();
      if (!(await checkStream(moves, disks)).optimal)
        throw new WrongOutputError(`The ${format} stream is wrong.`);
      let size = 0;
      await readStream(stream(), ({ length }) => {
        size += length;
      });
      const block = new Uint8Array(2 ** 17).fill(1);
      const reading = (open: typeof stream): Task => ({
        run: () => readStream(open(), () => {}),
        isAsync: true,
      });
      return versus(reading(stream), { "bare copy": reading(() => bareStream(block, size)) });
    },
  };
}

/** A small job, beside ten lines that do the same. */
function small(name: string, ours: () => unknown, theirs: () => unknown): Job {
  return {
    name,
    run() {
      if (JSON.stringify(ours()) !== JSON.stringify(theirs()))
        throw new WrongOutputError(`${name} is wrong.`);
      return versus({ run: ours }, { "by hand": { run: theirs } });
    },
  };
}

/** Reading a character makes the engine join a string that it had kept in pieces. */
function joined(text: string): string {
  text.charCodeAt(0);
  return text;
}

export const LIBRARY_JOBS: readonly Job[] = [
  filling("solve(28).bytes(into)", 28, (out) => ({
    ours: () => solve(28).bytes(out),
    "bare copy": bareCopy(out),
    fill: () => out.fill(1),
  })),
  filling("solve(5).bytes(into)", 5, (out) => ({
    ours: () => solve(5).bytes(out),
    "tower(5)": () => tower(5).bytes(out),
    "block copy": () => blockCopy(5, out),
  })),
  small(
    "solve(6).text(), csv",
    () => joined(solve(6).text({ format: "csv" })),
    () => joined(byHand.csv(6)),
  ),
  small(
    "solve(16).text(), with {position}",
    () => joined(solve(16).text({ format: "{position}" })),
    () => joined(byHand.positionLines(16)),
  ),
  small(
    "[...solve(8)]",
    () => [...solve(8)],
    () => byHand.moves(8),
  ),
  small(
    "[...solve(8).positions()]",
    () => [...solve(8).positions()],
    () => byHand.positions(8),
  ),
  ...Object.entries({ sentence: 23, npy: 26, csv: 24, states: 21 }).map(streamed),
];
