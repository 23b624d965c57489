// The jobs that are calls of the library.
import { deepStrictEqual } from "node:assert";
import { check, checkStream, type Puzzle, solve } from "../../src/index.js";
import { tower } from "../../src/tower/index.js";
import { bareCopy } from "../built-in.js";
import { writing } from "../contender.js";
import { blockCopy, recursion } from "../contenders/algorithms.js";
import { callback, generator, iterator, towerIterator } from "../contenders/deliveries.js";
import { readStream } from "../contenders/texts.js";
import { cyclic, fourPegs, intoArray, wrapping } from "../contenders/variants.js";
import type { Task } from "../measure.js";
import { UNWRITTEN, WrongOutputError } from "../verify.js";
import { type Job, versus } from "./job.js";
import { nativeEntry } from "./native.js";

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

const chunks: Job = {
  name: "solve(30).chunks(reuse), 64 KiB",
  async run(hasC) {
    const buffer = new Uint8Array(2 ** 16);
    if (!(await checkStream(solve(30).chunks(buffer), { disks: 30, format: "bytes" })).optimal)
      throw new WrongOutputError("chunks() is wrong.");
    // An even tower's last 16 disks go from peg 0 to peg 2, so that is what a reused buffer ends up holding.
    const peers = { recursion: verified(buffer.subarray(0, -1), () => wrapping(30, 0, 1, 2, buffer, 0)) };
    const inC = hasC ? nativeEntry("bit trick", 30, 16) : undefined;
    inC?.verify();
    const run = (): void => {
      for (const _ of solve(30).chunks(buffer));
    };
    return versus({ run }, inC ? { ...peers, "bit trick in C": inC } : peers, 3);
  },
};

const columns: Job = {
  name: "solve(28).runs({ from, to }), 64 KiB each",
  run() {
    const [from, to, expected] = [2 ** 16, 2 ** 16, 2 ** 28 - 1].map((size) => new Uint8Array(size));
    recursion(28, expected);
    let done = 0;
    for (const length of solve(28).runs({ from, to }))
      for (let at = 0; at < length; at++) if (16 * from[at] + to[at] === expected[done]) done++;
    if (done !== expected.length) throw new WrongOutputError("runs() is wrong.");
    const copies = [from, to].map(bareCopy);
    const ours = (): void => {
      for (const _ of solve(28).runs({ from, to }));
    };
    const bare = (): void => {
      for (let at = 0; at < expected.length; at += from.length) for (const copy of copies) copy();
    };
    return versus({ run: ours }, { "bare copy": { run: bare } });
  },
};

const spread: Job = {
  name: "[...solve(5)]",
  run() {
    deepStrictEqual([...solve(5)], intoArray(5, 0, 1, 2, []));
    return versus(
      { run: () => [...solve(5)] },
      { "recursion into an array": { run: () => intoArray(5, 0, 1, 2, []) } },
    );
  },
};

const checkBytes: Job = {
  name: "check, 26 disks of bytes",
  run() {
    const [bytes, out] = [new Uint8Array(2 ** 26 - 1), new Uint8Array(2 ** 26).fill(UNWRITTEN)];
    recursion(26, bytes);
    if (!check(bytes, 26).optimal) throw new WrongOutputError("check is wrong.");
    return versus({ run: () => check(bytes, 26) }, { "copying them": { run: () => out.set(bytes) } });
  },
};

function bareStream(block: Uint8Array, size: number): ReadableStream<Uint8Array> {
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    controller.enqueue(block.slice(0, size));
    size -= block.length;
    if (size <= 0) controller.close();
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** Each size makes 100 to 300 MB. */
function streamed([format, disks]: [string, number]): Job {
  return {
    name: `solve(${disks}).stream(), ${format}`,
    async run() {
      const stream = (): ReadableStream<Uint8Array> => solve(disks).stream({ format });
      if (!(await checkStream(stream(), disks)).optimal)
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

function variant(name: string, puzzle: Puzzle, recurse: (out: Uint8Array) => void): Job {
  return {
    name: `bytes(into), ${name}, ${puzzle.disks} disks`,
    run() {
      const out = new Uint8Array(Number(solve(puzzle).count));
      const [ours, theirs] = [() => solve(puzzle).bytes(out), () => recurse(out)].map((run) => {
        out.fill(UNWRITTEN);
        run();
        // Four pegs have many shortest solutions, so each is replayed instead of compared.
        if (!check(out, puzzle).optimal) throw new WrongOutputError(`A solver for ${name} is wrong.`);
        return { run };
      });
      return versus(ours, { "its own recursion": theirs });
    },
  };
}

export const LIBRARY_JOBS: readonly Job[] = [
  filling("tower(28).bytes(into)", 28, (out) => ({
    ours: () => tower(28).bytes(out),
    "bare copy": bareCopy(out),
    fill: () => out.fill(1),
  })),
  filling("solve(28).bytes(into)", 28, (out) => ({
    ours: () => solve(28).bytes(out),
    "bare copy": bareCopy(out),
  })),
  ...[5, 10, 15].map((disks) =>
    filling(`tower(${disks}).bytes(into)`, disks, (out) => ({
      ours: () => tower(disks).bytes(out),
      "block copy": () => blockCopy(disks, out),
    })),
  ),
  filling("solve(5).bytes(into)", 5, (out) => ({
    ours: () => solve(5).bytes(out),
    "block copy": () => blockCopy(5, out),
  })),
  chunks,
  columns,
  filling("for…of over tower(20)", 20, (out) => ({
    ours: () => towerIterator(tower(20), out),
    "for…of over solve(20)": () => iterator(solve(20), out),
    callback: () => callback(20, out),
    generator: () => generator(20, out),
  })),
  spread,
  ...Object.entries({ sentence: 23, arrow: 25, jsonl: 23, csv: 24, states: 21 }).map(streamed),
  variant("4 pegs", { disks: 268, pegs: 4 }, (out) => fourPegs(268, 0, 1, 2, 3, out, 0)),
  variant("cyclic", { disks: 18, rule: "cyclic" }, (out) => cyclic(18, 0, 1, 2, out, 0)),
  checkBytes,
];
