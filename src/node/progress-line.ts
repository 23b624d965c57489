import { timeFor } from "../solution/durations.js";
import { printable } from "../text/messages.js";
import { isTerminal, printToStderr } from "./terminal.js";

const FIRST_PAUSE = 500;
const PAUSE = 100;

/** A line of progress on stderr, for long work, and only on a terminal. */
export class ProgressLine {
  readonly #started = Date.now();
  /** Other output to the same terminal would break into the progress line. */
  readonly #printsMeanwhile: boolean;
  #due: number;
  #isShown = false;

  constructor(printsMeanwhile: boolean, firstPause = FIRST_PAUSE) {
    this.#due = this.#started + firstPause;
    this.#printsMeanwhile = printsMeanwhile;
  }

  /** `total` is 0 where it is unknown; then `label` is all that shows. */
  update(label: string, done: number, total: bigint): void {
    const now = Date.now();
    if (now < this.#due) return;
    if (!isTerminal(2) || (this.#printsMeanwhile && isTerminal(1))) {
      this.#due = Infinity;
      return;
    }
    this.#due = now + PAUSE;
    this.#isShown = true;
    let text = printable(label);
    if (total > done && done > 0) {
      const rate = { over: BigInt(done) * 1000n, under: BigInt(now - this.#started) };
      text += `  ${(BigInt(done) * 100n) / total}%, ${timeFor(total - BigInt(done), rate)} left`;
    }
    printToStderr(`\r\x1b[K${text.slice(-(process.stderr.columns || 80) + 1)}`);
  }

  clear(): void {
    if (this.#isShown) printToStderr("\r\x1b[K");
    this.#isShown = false;
  }
}
