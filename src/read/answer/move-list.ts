// One list of moves. It waits until it can tell what its labels mean, and then passes everything to a listener.
import type { Claim, MoveListener, Progress, ReadResult, Stop } from "../../puzzle/listener.js";
import { describe } from "../../puzzle/messages.js";
import { MAX_DISKS } from "../../puzzle/position.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import { DiskLocations, isDiskLabel } from "../moves/implied-pegs.js";
import type { Match, PlacedLine, ReadOptions } from "../types.js";
import { firstDiskOf, type Naming, settleNames } from "./peg-names.js";
import { damageAt } from "./surroundings.js";

const NUMBER_OR_LETTER = unicodePattern(String.raw`^(?:\d+|\p{L})$`);

// So many moves a peg show all the labels.
const SAMPLE = 24;
const OWN_JSON = /\[\[\d+,\d+,\d+\]|^\{"disk":\d+,"from":\d+,"to":\d+\}/;

export const matchOf = ({ line }: PlacedLine): Match => line.match as Match;

export function patternOf(placed: PlacedLine): string {
  const { start, end, from, to, disk, step } = matchOf(placed);
  const fields = Object.entries({ from, to, disk, move: step }).flatMap(([name, at]) =>
    at ? [{ name, at }] : [],
  );
  let text = placed.line.text.slice(0, end);
  for (const { name, at } of fields.sort((a, b) => b.at.start - a.at.start))
    text = `${text.slice(0, at.start)}{${name}}${text.slice(at.end)}`;
  return text.slice(start);
}

export class MoveList {
  length = 0;
  last: PlacedLine;
  /** The latest move's code, if handing on that code was all that its line did. */
  lastCode: number | undefined;
  readonly lines: [first: number, last: number];
  /** It is there once the labels are settled. */
  listener: MoveListener | undefined;
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #first: PlacedLine;
  /** The largest that any move of the text names, in this list or not. */
  readonly #largestDisk: number;
  readonly #waiting: (PlacedLine | Claim | Stop)[] = [];
  #naming: Naming | undefined;
  #firstDisk = 1;
  #locations: DiskLocations | undefined;

  constructor(options: ReadOptions, newListener: () => MoveListener, first: PlacedLine, largestDisk: number) {
    this.#options = options;
    this.#newListener = newListener;
    this.#first = first;
    this.#largestDisk = largestDisk;
    this.last = first;
    this.lines = [first.number, first.number];
  }

  /** Whether it is known that no later move can be played. */
  get isStopped(): boolean {
    return this.listener?.isStopped ?? false;
  }

  progress(): Progress {
    return (this.listener ?? this.#settle()).progress();
  }

  /** A list that goes on from where this one is, to try moves on. */
  fork(): MoveList {
    const fork = new MoveList(this.#options, this.#newListener, this.last, this.#largestDisk);
    fork.listener = (this.listener ?? this.#settle()).fork();
    fork.#naming = this.#naming;
    fork.#firstDisk = this.#firstDisk;
    fork.#locations = this.#locations?.copy();
    return fork;
  }

  addMove(placed: PlacedLine): void {
    this.length++;
    this.last = placed;
    this.lines[1] = placed.number;
    this.#pass(placed);
  }

  add(finding: Claim | Stop): void {
    if ("status" in finding && finding.line !== null) {
      this.lines[0] = Math.min(this.lines[0], finding.line);
      this.lines[1] = Math.max(this.lines[1], finding.line);
    }
    this.#pass(finding);
  }

  #pass(item: PlacedLine | Claim | Stop): void {
    const { listener } = this;
    this.lastCode = undefined;
    if (!listener) {
      if (this.#waiting.push(item) > SAMPLE * this.#options.pegs) this.#settle();
    } else if ("status" in item) listener.stop(item);
    else if ("number" in item) this.#play(listener, item);
    else if (!("position" in item) || this.#firstDisk === 1) listener.claim(item);
    else listener.claim({ ...item, position: item.position.map((stack) => stack.map((disk) => disk + 1)) });
  }

  #settle(): MoveListener {
    const matches = this.#waiting.flatMap((item) => ("number" in item ? [matchOf(item)] : []));
    const labels = matches.flatMap(({ from, to }) => [from?.text, to.text]);
    const pegs = labels.filter((label): label is string => label !== undefined && !isDiskLabel(label));
    // Our own formats count pegs from 0 or from 1, even where the list does not show it.
    const { text } = this.#first.line;
    const hasCount = this.#waiting.some(
      (item) => "total" in item && item.isBare && item.total === this.length,
    );
    const ownFirst = OWN_JSON.test(text) ? 0 : hasCount && /^\d+ \d+$/.test(text) ? 1 : undefined;
    const naming = settleNames(this.#options, pegs, ownFirst, this.#first.number);
    this.#firstDisk = firstDiskOf(
      matches.flatMap(({ disk }) => (disk ? [+disk.text] : [])),
      this.#options.disks,
    );
    if (pegs.length < labels.length) this.#locations = new DiskLocations(this.#options, this.#firstDisk);
    this.listener = this.#newListener();
    if (this.#largestDisk > 0)
      this.listener.claim({ line: this.#first.number, leastDisks: this.#largestDisk + 1 - this.#firstDisk });
    if ("reason" in naming) this.listener.stop(naming);
    else this.#naming = naming;
    for (const item of this.#waiting.splice(0)) this.#pass(item);
    return this.listener;
  }

  #play(listener: MoveListener, placed: PlacedLine): void {
    const { from, to, disk: written } = matchOf(placed);
    const [naming, locations, line] = [this.#naming, this.#locations, placed.number];
    if (!naming) return;
    const disk = written && Number(written.text) + 1 - this.#firstDisk;
    const pegs = [from ? naming.pegOf(from.text) : 0, naming.pegOf(to.text)];
    const stranger = [from, to].find(
      (label, end) => pegs[end] < 0 && !(locations && isDiskLabel(label?.text ?? "")),
    );
    const found = locations && disk && !stranger ? locations.resolve(disk, from?.text, to.text, pegs) : pegs;
    if (disk !== undefined && !Number.isInteger(disk)) listener.stop(damageAt(placed));
    else if (stranger) {
      const status = NUMBER_OR_LETTER().test(stranger.text) ? "illegal" : "unreadable";
      const message = `there is no peg ${describe(stranger.text)}; the pegs are ${naming.names.join(", ")}`;
      listener.stop({ status, reason: "unknown-peg", line, message });
    } else if (typeof found === "string")
      listener.stop({ status: "illegal", reason: "not-on-top", line, message: found });
    else {
      listener.move(disk, found[0], found[1], line);
      if (!locations && (disk === undefined || (disk > 0 && disk <= MAX_DISKS)))
        this.lastCode = ((disk ?? 0) << 8) | (pegs[0] << 4) | pegs[1];
    }
  }

  result(): ReadResult {
    const listener = this.listener ?? this.#settle();
    const { lines } = this;
    return {
      listener,
      lines,
      names: this.#naming?.names,
      firstDisk: this.#firstDisk,
      pattern: patternOf(this.last),
    };
  }
}
