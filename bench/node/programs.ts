// Contenders that are whole programs, whose moves come through a pipe.

import { Checker } from "../../src/check/check.js";
import { headline } from "../../src/check/report.js";
import { fillWords, type Runner } from "../../src/grade/run/runner.js";
import type { Job, RunOutcome } from "../../src/grade/run/types.js";
import { maxOutputBytes } from "../../src/grade/trial.js";
import { splitCommand } from "../../src/node/shell-words.js";
import { counted } from "../../src/text/messages.js";
import type { Contender } from "../contender.js";
import { now } from "../measure.js";
import { medianOf } from "../statistics.js";
import { WrongOutputError } from "../verify.js";

const LONGEST_RUN = 600;
// A run must take so many start-ups before its own is taken off, or what is left would be noise.
const START_UPS_IF_WHOLE = 2;
// A projection multiplies that noise, so it needs more.
const START_UPS_IF_PROJECTED = 4;

/** A program, tried on one disk for its start-up and for whether it writes text. */
async function program(
  runner: Runner,
  name: string,
  kind: Contender["kind"],
  words: readonly string[],
): Promise<Contender & { isText: boolean }> {
  const jobFor = (disks: number): Pick<Job, "words" | "input" | "seconds"> => ({
    words: fillWords(words, { disks }),
    input: `${disks}\n`,
    seconds: LONGEST_RUN,
  });
  const refuseIfFailed = (disks: number, { kind, cause, stderr }: RunOutcome): void => {
    if (kind === "absent") throw new RangeError(`--exec: ${cause}.`);
    if (kind !== "done")
      throw new WrongOutputError(
        `${name} failed on ${counted(disks, "disk")}: ${cause}. ${stderr.slice(-300)}`.trim(),
      );
  };
  let isText = false;
  const time = async (disks: number): Promise<number> => {
    const started = now();
    // No move on three pegs has a byte above 0x21, and any text does.
    const receive = (chunk: Uint8Array): void => {
      isText ||= chunk.subarray(0, 64).some((byte) => byte > 0x21);
    };
    refuseIfFailed(disks, await runner.run({ ...jobFor(disks), maxBytes: Infinity, receive }));
    return now() - started;
  };
  const startUp = medianOf([await time(1), await time(1), await time(1)]);
  return {
    name,
    kind,
    language: "program",
    delivery: "pipe",
    isText,
    enter({ disks, size }) {
      let isLeftOut = false;
      return {
        run: async () => Math.max((await time(size)) - (isLeftOut ? startUp : 0), startUp / 10),
        isAsync: true,
        timesItself: true,
        async verify() {
          const options = { disks: size, to: "any" } as const;
          const checker = new Checker(options);
          const receive = (chunk: Uint8Array): void => checker.write(chunk);
          refuseIfFailed(
            size,
            await runner.run({ ...jobFor(size), maxBytes: maxOutputBytes(options), receive }),
          );
          const verdict = checker.end();
          if (!verdict.optimal)
            throw new WrongOutputError(
              `${name} is wrong for ${counted(size, "disk")}: ${headline(verdict)}.`,
            );
          // On a busy machine any one run may be slow, and start-up may have changed since it was timed.
          const least = size === disks ? START_UPS_IF_WHOLE : START_UPS_IF_PROJECTED;
          const outlastsStartUp = async (): Promise<boolean> => {
            const seconds = await time(size);
            return seconds > least * startUp && seconds > least * (await time(1));
          };
          isLeftOut = (await outlastsStartUp()) && (await outlastsStartUp());
          return { startUp: { seconds: startUp, isLeftOut } };
        },
      };
    },
  };
}

/** The user's programs, then our own command through the same pipe, in each form that they wrote. */
export async function programs(
  runner: Runner,
  commands: readonly string[],
  cli: string,
): Promise<Contender[]> {
  const all = [];
  for (const text of new Set(commands))
    all.push(await program(runner, text, "yours", splitCommand("--exec", text)));
  for (const isText of [...new Set(all.map((one) => one.isText))].sort()) {
    const words = [process.execPath, cli, "{disks}", "--format", isText ? "sentence" : "bytes"];
    all.push(await program(runner, `hanoi-wasm piped ${isText ? "text" : "bytes"}`, "blocks", words));
  }
  return all;
}
