// Matches a list's records against its wording, and tells the listener of each move, claim and stop.

import type { MoveListener, Stop } from "../puzzle/listener.js";
import { describe } from "../puzzle/messages.js";
import { MAX_DISKS } from "../puzzle/position.js";
import { DiskLocations } from "./disk-locations.js";
import { doubtOf } from "./doubts.js";
import { firstDiskOf, type Naming, settleNames } from "./names.js";
import type { Pattern } from "./pattern.js";
import { isDiskLabel } from "./record.js";
import type { ReadOptions, RecordAtLine, Value } from "./types.js";
import { omitsMoves, totalIn, Wording } from "./wording.js";

// So many moves settle how a list is read.
export const SAMPLE = 1024;
const OWN_JSON = /^\[\[\d+,\d+,\d+\]\]?$|^\{"disk":\d+,"from":\d+,"to":\d+\}$/;

/** The records of a gap that touch a list's end, nearest first. Among spaced moves, a blank line parts nothing. */
function touching(gap: readonly RecordAtLine[], wording: Wording): RecordAtLine[] {
  const end = gap.findIndex(({ record }) => record.kind === "blank" || record.kind === "fence");
  if (end < 0) return [...gap];
  const beyond = gap.slice(end).find(({ record }) => record.kind !== "blank");
  return [
    ...gap.slice(0, end),
    ...(beyond && wording.isSpaced && wording.resembles(beyond.record) ? [beyond] : []),
  ];
}

/** A list whose reading is settled. */
export class ListMatcher<Receiver extends MoveListener> {
  readonly listener: Receiver;
  readonly wording: Wording;
  readonly naming: Naming | undefined;
  readonly firstDisk: number;
  /** The latest move's code, if handing on that code was all that its record did. */
  lastCode: number | undefined;
  lastStep: Value | undefined;
  readonly doubt: string | undefined;
  firstLine: number | undefined;
  lastLine = 0;
  #locations: DiskLocations | undefined;
  /** A record that is no move. It is the list's cut-off end, unless a move follows it. */
  #fragment: RecordAtLine | undefined;
  /** What has come since the last move. It is judged once it is known whether the list goes on. */
  #waiting: RecordAtLine[];

  constructor(
    options: ReadOptions,
    listener: Receiver,
    before: readonly RecordAtLine[],
    sample: readonly RecordAtLine[],
    isWhole: boolean,
  ) {
    this.listener = listener;
    this.wording = new Wording(sample, options);
    const [labels, disks] = [[] as string[], [] as number[]];
    let [count, isIndirect] = [0, false];
    for (const { record } of sample) {
      const pattern = this.wording.patternOf(record, count === 0);
      if (!pattern) continue;
      count++;
      for (const index of [pattern.from, pattern.to]) {
        if (index === undefined || isDiskLabel(record.values[index].text)) isIndirect = true;
        else labels.push(record.values[index].text);
      }
      if (pattern.disk !== undefined) disks.push(Number(record.values[pattern.disk].text));
    }
    const [{ record: first, line }] = sample;
    const hasCount = isWhole && Number(before.at(-1)?.record.text) === count && /^\d+ \d+$/.test(first.text);
    const isOwnJson = OWN_JSON.test(first.text) || OWN_JSON.test(`[${first.template && first.text}`);
    const naming =
      count === 0 ? undefined : settleNames(options, labels, hasCount ? 1 : isOwnJson ? 0 : undefined, line);
    if (naming && "reason" in naming) listener.stop(naming);
    else this.naming = naming;
    this.firstDisk = firstDiskOf(disks, options.disks);
    if (isIndirect) this.#locations = new DiskLocations(options, this.firstDisk);
    this.doubt = doubtOf(sample, this.wording.model);
    this.#waiting = [...before];
    for (const placed of sample) this.add(placed);
  }

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  add(placed: RecordAtLine): void {
    const pattern = this.wording.patternOf(placed.record, this.firstLine === undefined);
    this.lastCode = undefined;
    if (!pattern) {
      if (this.#waiting.push(placed) > SAMPLE) this.#passBetween();
      return;
    }
    if (this.firstLine === undefined) this.#passEdge(this.#waiting.splice(0).reverse(), "before");
    else if (this.#waiting.length > 0) this.#passBetween();
    if (this.#fragment) this.#refuse(this.#fragment);
    this.firstLine ??= placed.line;
    this.lastLine = placed.line;
    this.#play(placed, pattern);
  }

  end(after: readonly RecordAtLine[]): void {
    const rest = [...this.#waiting.splice(0), ...after];
    const first = this.firstLine === undefined && rest.find(({ record }) => record.kind === "move");
    if (first) this.#refuse(first);
    this.#passEdge(rest, "after");
    if (this.#fragment) this.#cut(this.#fragment.line);
  }

  #stop(status: Stop["status"], reason: Stop["reason"], line: number, message: string): void {
    this.listener.stop({ status, reason, line, message });
    this.firstLine = Math.min(this.firstLine ?? line, line);
    this.lastLine = Math.max(this.lastLine, line);
  }

  #refuse({ record, line }: RecordAtLine): void {
    const message = `${describe(record.text.trim())} cannot be read as one move. Write it as the others are written, or take it out`;
    this.#stop("unreadable", "malformed", line, message);
  }

  #cut(line: number): void {
    this.#stop("unfinished", "malformed", line, "the list is cut off here");
  }

  #claimPosition({ record: { position }, line }: RecordAtLine, isBesideMove: boolean): void {
    if (!position) return;
    const shift = 1 - this.firstDisk;
    this.listener.claim({
      line,
      isBesideMove,
      position: shift ? position.map((stack) => stack.map((disk) => disk + shift)) : position,
    });
  }

  #passBetween(): void {
    const place = this.#waiting.some(({ record }) => record.kind === "blank") ? "apart" : "between";
    for (const placed of this.#waiting.splice(0)) {
      if (omitsMoves(placed.record)) this.#cut(placed.line);
      else if (!this.wording.isAside(placed.record, place)) this.#refuse(placed);
      else this.#claimPosition(placed, false);
    }
  }

  /** `gap` runs away from the list. */
  #passEdge(gap: readonly RecordAtLine[], place: "before" | "after"): void {
    const near = touching(gap, this.wording);
    const next = gap.find(({ record }) => record.kind === "prose" || record.kind === "fence");
    const isEnd = place === "after";
    if (isEnd && next && omitsMoves(next.record)) near.push(next);
    for (const placed of near) {
      const { record } = placed;
      if (isEnd && omitsMoves(record)) this.#cut(placed.line);
      // Beside a doubtful list, another move may be the real one.
      else if (this.doubt && record.kind === "move") this.#refuse(placed);
      else if (this.wording.isAside(record, place)) {
        // What stands beyond a heading belongs to something else.
        if (record.isHeading) break;
        if (isEnd) this.#claimPosition(placed, false);
      } else if (isEnd && this.wording.isCutShort(record)) this.#fragment ??= placed;
      else if (!this.#fragment) this.#refuse(placed);
    }
    for (const { record, line } of gap.filter(({ record }) => record.kind === "prose").slice(0, 2)) {
      const isBare =
        record.shape === "#" &&
        this.wording.model.words.length === 0 &&
        !isEnd &&
        /^\s*\d+\s*$/.test(record.text);
      const total = isBare ? Number(record.text) : totalIn(record);
      if (total !== undefined) this.listener.claim({ line, total, isBare });
    }
  }

  #play(placed: RecordAtLine, pattern: Pattern): void {
    const { naming, listener } = this;
    const { record, line } = placed;
    const { values, dots } = record;
    if (!naming) return;
    // Where every move trails off, as in "Moving disk 1 from A to C...", the dots are a habit.
    const hasDots = dots !== undefined && dots !== this.wording.model.dots;
    if (hasDots && dots === "before") this.#cut(line);
    const [from, to] = [
      pattern.from === undefined ? undefined : values[pattern.from].text,
      values[pattern.to].text,
    ];
    const disk =
      pattern.disk === undefined ? undefined : Number(values[pattern.disk].text) + 1 - this.firstDisk;
    let [source, target] = [from === undefined ? 0 : naming.pegOf(from), naming.pegOf(to)];
    const stranger = [source < 0 && from, target < 0 && to].find(
      (label) => label && !(this.#locations && isDiskLabel(label)),
    );
    if (disk !== undefined && !Number.isInteger(disk)) this.#refuse(placed);
    else if (stranger) {
      const isSlip = /^(?:-?\d+|\p{L})$/u.test(stranger);
      if (target < 0 && record.text.endsWith(to) && this.wording.isCutShort(record)) this.#fragment = placed;
      else
        this.#stop(
          isSlip ? "illegal" : "unreadable",
          "unknown-peg",
          line,
          `there is no peg ${describe(stranger)}; the pegs are ${naming.names.join(", ")}`,
        );
    } else {
      const resolved =
        disk === undefined ? undefined : this.#locations?.resolve(disk, from, to, source, target);
      if (typeof resolved === "string") this.#stop("illegal", "not-on-top", line, resolved);
      else if (resolved) [source, target] = resolved;
      listener.move(disk, source, target, line);
      this.lastStep = pattern.step === undefined ? undefined : values[pattern.step];
      const isPlain =
        !resolved && !hasDots && !record.position && (disk === undefined || (disk > 0 && disk <= MAX_DISKS));
      if (isPlain && record.shape === this.wording.model.shape)
        this.lastCode = ((disk ?? 0) << 8) | (source << 4) | target;
      this.#claimPosition(placed, true);
    }
    if (hasDots) this.#cut(line);
  }
}
