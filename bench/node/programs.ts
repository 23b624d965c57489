// Contenders that are whole programs, whose moves come through a pipe.
import { headline } from "../../src/check/report.js";
import { fillWords, type Runner } from "../../src/cli/programs/runner.js";
import { tryProgram } from "../../src/cli/programs/trial.js";
import { splitCommand } from "../../src/cli/words.js";
import { counted } from "../../src/puzzle/messages.js";
import { timingOf } from "../measure.js";
import type { Contender } from "../roster.js";
import { WrongOutputError } from "../verify.js";

const LONGEST_RUN = 600;
const LEAST_RUNS = 3;
const LEAST_SECONDS = 0.5;

/** `command` gives its words for a size. `verified` hears whether the output was text. */
function program(
  runner: Runner,
  name: string,
  command: (disks: number) => string[],
  verified?: (isText: boolean) => void,
): Contender {
  const jobFor = (disks: number): { words: string[]; input: string; seconds: number } => ({
    words: command(disks),
    input: `${disks}\n`,
    seconds: LONGEST_RUN,
  });
  async function samples(disks: number): Promise<number[]> {
    const times: number[] = [];
    while (times.length < LEAST_RUNS || times.reduce((sum, time) => sum + time) < LEAST_SECONDS) {
      const started = performance.now();
      const { kind, cause } = await runner.run({ ...jobFor(disks), mostBytes: Infinity, receive() {} });
      if (kind !== "done")
        throw new WrongOutputError(`${name} failed on ${counted(disks, "disk")}: ${cause}.`);
      times.push((performance.now() - started) / 1000);
    }
    return times;
  }
  return {
    name,
    language: "program",
    delivery: "pipe",
    async race({ disks }) {
      const { verdict, ending } = await tryProgram(runner, jobFor(disks), { disks, to: "any" });
      if (ending.kind === "absent") throw new RangeError(`--exec: ${ending.cause}.`);
      if (ending.kind !== "done")
        throw new WrongOutputError(
          `${name} failed on ${counted(disks, "disk")}: ${ending.cause}. ${ending.stderr.slice(-300)}`.trim(),
        );
      if (!verdict.optimal)
        throw new WrongOutputError(`${name} is wrong for ${counted(disks, "disk")}: ${headline(verdict)}.`);
      verified?.(verdict.lines !== null);
      const [startUp, whole] = [timingOf(await samples(1)).seconds, timingOf(await samples(disks))];
      // Where start-up is most of the run, what is left after it would be noise.
      const isLeftOut = whole.seconds > 2 * startUp;
      const seconds = whole.seconds - (isLeftOut ? startUp : 0);
      return {
        seconds,
        marginOfError: (whole.marginOfError * whole.seconds) / seconds,
        moves: 2 ** disks - 1,
        startUp: { seconds: startUp, isLeftOut },
      };
    },
  };
}

/** The user's programs, then our own command through the same pipe, in each form that they wrote. */
export function programs(runner: Runner, commands: readonly string[], cli: string): Contender[] {
  const forms = new Set<string>();
  const theirs = [...new Set(commands)].map((text) => {
    const words = splitCommand("--exec", text);
    return program(
      runner,
      text,
      (disks) => fillWords(words, { disks }),
      (isText) => forms.add(isText ? "sentence" : "bytes"),
    );
  });
  const ours = ["bytes", "sentence"].map((format) => ({
    ...program(runner, `hanoi-wasm piped ${format === "bytes" ? "bytes" : "text"}`, (disks) => [
      process.execPath,
      cli,
      `${disks}`,
      "--format",
      format,
    ]),
    isWanted: () => forms.has(format),
  }));
  return [...theirs, ...ours];
}
