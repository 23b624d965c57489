// One list of moves. It waits until it can tell what its labels mean, and then passes everything to a listener.
import type { Claim, MoveListener, ReadResult, Stop } from "../../puzzle/listener.js";
import { hasCode, packMove } from "../../puzzle/move-code.js";
import { describe } from "../../text/messages.js";
import { unicodePattern } from "../../text/unicode-pattern.js";
import { DiskLocations, isDiskLabel } from "../moves/implied-pegs.js";
import type { Field, Match, PlacedLine, ReadOptions } from "../types.js";
import { firstDiskOf, type Naming, settleNames } from "./peg-names.js";
import { damageAt } from "./surroundings.js";

const NUMBER_OR_LETTER = unicodePattern(String.raw`^(?:\d+|\p{L})$`);

// So many moves a peg show all the labels.
const SAMPLE = 24;
const OWN_JSON = /\[\[\d+,\d+,\d+\]|^\{"disk":\d+,"from":\d+,"to":\d+\}/;

const OWN_PAIR = /^\d+ \d+$/;

export const matchOf = ({ line }: PlacedLine): Match => line.match as Match;

function patternOf(placed: PlacedLine): string {
  const { start, end, from, to, disk, step } = matchOf(placed);
  const fields: [string, Field | undefined][] = [
    ["from", from],
    ["to", to],
    ["disk", disk],
    ["move", step],
  ];
  const present = fields.filter((field): field is [string, Field] => field[1] !== undefined);
  let pattern = "";
  let at = start;
  for (const [name, field] of present.sort((a, b) => a[1].start - b[1].start)) {
    pattern += `${placed.line.text.slice(at, field.start)}{${name}}`;
    at = field.end;
  }
  return pattern + placed.line.text.slice(at, end);
}

/** A number or a letter is a wrong move, and any other label a line that was misread. */
function unknownPeg(label: string, { names }: Naming, line: number): Stop {
  const status = NUMBER_OR_LETTER().test(label) ? "illegal" : "unreadable";
  const message = `there is no peg ${describe(label)}; the pegs are ${names.join(", ")}`;
  return { status, reason: "unknown-peg", line, message };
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

  /** How many of its moves could be played. */
  get legal(): number {
    return this.#settled().legal;
  }

  isSolved(): boolean {
    return this.#settled().isSolved();
  }

  #settled(): MoveListener {
    return this.listener ?? this.#settle();
  }

  /** A list that goes on from where this one is, to try moves on. */
  fork(): MoveList {
    const fork = new MoveList(this.#options, this.#newListener, this.last, this.#largestDisk);
    fork.listener = this.#settled().fork();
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

  /** Our own formats count pegs from 0 or from 1, even where the list does not show it. */
  #ownFirstPeg(): number | undefined {
    const { text } = this.#first.line;
    if (OWN_JSON.test(text)) return 0;
    const isCount = (item: PlacedLine | Claim | Stop): boolean =>
      "total" in item && item.isBare && item.total === this.length;
    return OWN_PAIR.test(text) && this.#waiting.some(isCount) ? 1 : undefined;
  }

  #settle(): MoveListener {
    const pegs: string[] = [];
    const disks: number[] = [];
    let hasImpliedPegs = false;
    for (const item of this.#waiting) {
      if (!("number" in item)) continue;
      const { from, to, disk } = matchOf(item);
      if (disk) disks.push(Number(disk.text));
      for (const label of [from, to]) {
        if (label && !isDiskLabel(label.text)) pegs.push(label.text);
        else hasImpliedPegs = true;
      }
    }
    const line = this.#first.number;
    const naming = settleNames(this.#options, pegs, this.#ownFirstPeg(), line);
    this.#firstDisk = firstDiskOf(disks, this.#options.disks);
    if (hasImpliedPegs) this.#locations = new DiskLocations(this.#options, this.#firstDisk);
    const listener = this.#newListener();
    this.listener = listener;
    if (this.#largestDisk > 0) listener.claim({ line, leastDisks: this.#largestDisk + 1 - this.#firstDisk });
    if ("reason" in naming) listener.stop(naming);
    else this.#naming = naming;
    for (const item of this.#waiting.splice(0)) this.#pass(item);
    return listener;
  }

  /** The label that names neither a peg nor, where that may be, a disk. */
  #unknownLabel({ from, to }: Match, naming: Naming): Field | undefined {
    const isUnknown = ({ text }: Field): boolean =>
      naming.pegOf(text) < 0 && !(this.#locations && isDiskLabel(text));
    if (from && isUnknown(from)) return from;
    return isUnknown(to) ? to : undefined;
  }

  #play(listener: MoveListener, placed: PlacedLine): void {
    const naming = this.#naming;
    if (!naming) return;
    const match = matchOf(placed);
    const line = placed.number;
    const disk = match.disk && Number(match.disk.text) + 1 - this.#firstDisk;
    const from = match.from ? naming.pegOf(match.from.text) : 0;
    const to = naming.pegOf(match.to.text);
    const unknown = from < 0 || to < 0 ? this.#unknownLabel(match, naming) : undefined;
    if (disk !== undefined && !Number.isInteger(disk)) listener.stop(damageAt(placed));
    else if (unknown) listener.stop(unknownPeg(unknown.text, naming, line));
    else if (this.#locations && disk) {
      const pegs = this.#locations.resolve(disk, match.from?.text, match.to.text, [from, to]);
      if (typeof pegs === "string")
        listener.stop({ status: "illegal", reason: "not-on-top", line, message: pegs });
      else listener.move(disk, pegs[0], pegs[1], line);
    } else {
      listener.move(disk, from, to, line);
      if (hasCode(disk, from, to) && !this.#locations) this.lastCode = packMove(disk ?? 0, from, to);
    }
  }

  result(leftOut: ReadResult["leftOut"]): ReadResult {
    const listener = this.#settled();
    const { lines } = this;
    return {
      listener,
      lines,
      leftOut,
      names: this.#naming?.names,
      firstDisk: this.#firstDisk,
      pattern: patternOf(this.last),
    };
  }
}
