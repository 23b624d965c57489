// The jobs that are timed as whole processes, start-up included.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bench } from "tinybench";
import { WrongOutputError } from "../verify.js";
import type { Job, Result } from "./jobs.js";
import { PROGRAM } from "./native.js";

const HANOI = '"$NODE" dist/cli.cjs';
const READLINE = '"$NODE" bench/node/readline-checker.mjs';

/** Throws unless the command exits 0. */
function shell(command: string, file = ""): string {
  // A bare environment: NODE_OPTIONS or extra certificates would pad the start-up of both sides.
  const env = { PATH: process.env.PATH, NODE: process.execPath, FILE: file };
  return execFileSync("sh", ["-c", command], { env, encoding: "utf8" });
}

/** Our speed over the peer's. They take turns, and the median counts, since a shared machine's speed drifts. */
async function speedOver(peer: string, ours: string, file?: string): Promise<number> {
  const ratios: number[] = [];
  for (const until = Date.now() + 3000; ratios.length < 5 || Date.now() < until; ) {
    const bench = new Bench({ time: 0, iterations: 1, warmup: false, throws: true });
    for (const [name, command] of Object.entries({ peer, ours }))
      bench.add(name, () => shell(command, file), { async: false });
    const [theirs, own] = (await bench.run()).map(({ result }) =>
      result.state === "completed" ? result.latency.mean : Number.NaN,
    );
    ratios.push(theirs / own);
  }
  return ratios.sort((a, b) => a - b)[ratios.length >> 1];
}

async function withFile(use: (file: string) => Promise<Result[]>): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  return use(join(folder, "moves")).finally(() => rmSync(folder, { recursive: true }));
}

/** Writes the sentences of 24 disks, and has the baseline checker verify them. */
function writeSentences(file: string): void {
  shell(`${HANOI} 24 > "$FILE" && ${READLINE} "$FILE" 24`, file);
}

export const PROCESS_JOBS: readonly Job[] = [
  {
    name: "hanoi 26 > /dev/null",
    async run(hasC) {
      if (!hasC) return [];
      const commands = [`${PROGRAM} printf 26`, `${HANOI} 26`];
      if (shell(`${commands[0]} | cksum`) !== shell(`${commands[1]} | cksum`))
        throw new WrongOutputError("The texts differ.");
      const ratio = await speedOver(`${commands[0]} > /dev/null`, `${commands[1]} > /dev/null`);
      return [{ peer: "printf in C", ratio, floor: 10, aim: 20 }];
    },
  },
  {
    name: "hanoi 3",
    async run() {
      shell(`${HANOI} 3 | ${READLINE} /dev/stdin 3`);
      return [
        {
          peer: "node -e 0",
          ratio: await speedOver('exec "$NODE" -e 0', `exec ${HANOI} 3`),
          floor: 1 / 1.5,
        },
      ];
    },
  },
  {
    name: "hanoi 24 | cat",
    run: () =>
      withFile(async (file) => {
        writeSentences(file);
        const ratio = await speedOver('cat "$FILE" | cat > /dev/null', `${HANOI} 24 | cat > /dev/null`, file);
        return [{ peer: "cat of the same bytes", ratio, aim: 0.9 }];
      }),
  },
  {
    name: "hanoi 26 > /dev/null, bytes a second",
    run: () =>
      withFile(async (file) => {
        const command = (format: string): string => `${HANOI} 26 --format ${format}`;
        const verifiedSize = (format: string): number => {
          shell(`${command(format)} > "$FILE" && ${HANOI} check --disks 26 --optimal "$FILE"`, file);
          return statSync(file).size;
        };
        const sentences = verifiedSize("sentence");
        const results: Result[] = [];
        for (const format of ["arrow", "csv", "pairs", "json", "jsonl"]) {
          const share = verifiedSize(format) / sentences;
          const ratio =
            share * (await speedOver(`${command("sentence")} > /dev/null`, `${command(format)} > /dev/null`));
          results.push({ peer: `${format} over sentence`, ratio, floor: 0.5 });
        }
        return results;
      }),
  },
  {
    name: "hanoi check, 24 disks",
    run: () =>
      withFile(async (file) => {
        writeSentences(file);
        const results: Result[] = [];
        for (const [format, floor] of Object.entries({ sentence: 8, csv: 3, json: 3 })) {
          shell(`${HANOI} 24 --format ${format} > "$FILE.own"`, file);
          const ratio = await speedOver(
            `${READLINE} "$FILE" 24`,
            `${HANOI} check --disks 24 --optimal "$FILE.own"`,
            file,
          );
          results.push({ peer: `readline; ours on ${format}`, ratio, floor });
        }
        return results;
      }),
  },
];
