// The jobs that are timed as whole processes, start-up included.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { measure } from "../measure.js";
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

async function secondsFor(command: string, file?: string): Promise<number> {
  return (await measure(() => shell(command, file), false, 2000)).seconds;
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
      const ratio =
        (await secondsFor(`${commands[0]} > /dev/null`)) / (await secondsFor(`${commands[1]} > /dev/null`));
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
          ratio: (await secondsFor('"$NODE" -e 0')) / (await secondsFor(`${HANOI} 3`)),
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
        const peer = await secondsFor('cat "$FILE" | cat > /dev/null', file);
        return [
          {
            peer: "cat of the same bytes",
            ratio: peer / (await secondsFor(`${HANOI} 24 | cat > /dev/null`)),
            aim: 0.9,
          },
        ];
      }),
  },
  {
    name: "hanoi 26 > /dev/null, bytes a second",
    run: () =>
      withFile(async (file) => {
        const speedOf = async (format: string): Promise<number> => {
          const command = `${HANOI} 26 --format ${format}`;
          shell(`${command} > "$FILE" && ${HANOI} check --disks 26 --optimal "$FILE"`, file);
          return statSync(file).size / (await secondsFor(`${command} > /dev/null`));
        };
        const sentence = await speedOf("sentence");
        const results: Result[] = [];
        for (const format of ["arrow", "csv", "pairs", "json", "jsonl"]) {
          results.push({
            peer: `${format} over sentence`,
            ratio: (await speedOf(format)) / sentence,
            floor: 0.5,
          });
        }
        return results;
      }),
  },
  {
    name: "hanoi check, 24 disks",
    run: () =>
      withFile(async (file) => {
        writeSentences(file);
        const peer = await secondsFor(`${READLINE} "$FILE" 24`, file);
        const results: Result[] = [];
        for (const [format, floor] of Object.entries({ sentence: 8, csv: 3, json: 3 })) {
          shell(`${HANOI} 24 --format ${format} > "$FILE"`, file);
          const ours = await secondsFor(`${HANOI} check --disks 24 --optimal "$FILE"`, file);
          results.push({ peer: `readline; ours on ${format}`, ratio: peer / ours, floor });
        }
        return results;
      }),
  },
];
