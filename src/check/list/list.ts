import type { Scanner } from "../../core/scanner.js";
import { describe } from "../../puzzle/input.js";
import { type Entry, isWritten, type Line, type Written } from "../line/types.js";
import { PEG_WORDS } from "../line/vocabulary.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { firstDiskOf, leadsAreSteps, withoutRoleHeader } from "./columns.js";
import { type Naming, settleNames } from "./naming.js";

// A list's reading is settled on this many entries, and the rest is played as it comes.
const SAMPLE = 1024;
const OWN_JSON = /^(?:\[(?:\[\d+,\d+,\d+\],?)+\]?|\{"disk":\d+,"from":\d+,"to":\d+\})\r?$/;

/** A line and where it stands. */
export interface Placed {
  readonly line: Line;
  readonly number: number;
  /** The input ends on this line, with no line break. */
  readonly isOpenEnded: boolean;
}

const isDiskLabel = (label: string): boolean => /^d\d+$/.test(label);

/** As "from left to ri" and "from Peg 1 to P" do, where the input stops there. */
function endsInMidWord({ text }: Line, { to }: Written, first: Written): boolean {
  const isKnown = (label: string): boolean => PEG_WORDS.has(label.toLowerCase()) || !/\p{L}{2}/u.test(label);
  return text.endsWith(to) && isKnown(first.to) && (!isKnown(to) || (/\d/.test(first.to) && /\D/.test(to)));
}

/** One list of moves: it settles how to read them, and plays them. */
export class MoveList {
  readonly task: Task;
  readonly firstLine: Placed;
  readonly firstMove: Written;
  lastLine: number;
  /** The latest line with a whole move. The first may differ from the rest, as after "Output:". */
  latestLine: Line;
  /** Its moves, whole or not. */
  length = 0;
  lastStep: number | undefined;
  /** It has an ellipsis, or ends in mid-move. */
  isCut = false;
  /** The code of the latest entry, if playing that code is all that the entry did. */
  lastCode: number | undefined;
  /** The count on the line before, as in our `pairs` format. */
  readonly #count: number | undefined;
  #startLine: number;
  #sample: { entry: Entry; placed: Placed }[] = [];
  #replay: Replay | undefined;
  #naming: Naming | undefined;
  #leadsAreSteps = false;
  /** Half a move: the end of a list that was cut off, unless more follows. */
  #fragment: Placed | undefined;

  constructor(task: Task, placed: Placed, count: number | undefined) {
    this.task = task;
    this.firstLine = placed;
    this.firstMove = placed.line.entries.find(isWritten) as Written;
    this.lastLine = placed.number;
    this.#startLine = placed.number;
    this.latestLine = placed.line;
    this.#count = count;
  }

  /** The step that a move gives itself, as far as can be told yet. */
  stepOf({ step, lead, leadsLine }: Written): number | undefined {
    return (
      step ?? (this.#leadsAreSteps || (!this.#replay && leadsLine && (lead ?? 0) > 3) ? lead : undefined)
    );
  }

  /** A move that lacks a part which the first one has is not one to be lenient with. */
  #conformed(entry: Entry, { line, isOpenEnded }: Placed): Entry {
    if (!isWritten(entry))
      return entry === "broken" &&
        isOpenEnded &&
        line.entries.length < 2 &&
        /[\w ]$/.test(line.text.slice(-1))
        ? "cut"
        : entry;
    const first = this.firstMove;
    if (isOpenEnded && entry === line.entries.at(-1) && endsInMidWord(line, entry, first)) return "cut";
    if (entry.cells && first.cells && entry.cells !== first.cells) {
      return entry.cells < first.cells && entry.form === "row" ? "cut" : "broken";
    }
    if (entry.form === "target" && first.form !== "target") return "broken";
    if (first.disk === undefined || (entry.disk ?? entry.lead) !== undefined) return entry;
    const opening = this.firstLine.line.skeleton.split("#")[0];
    return opening && line.skeleton.startsWith(opening) ? "broken" : entry;
  }

  add(given: Entry, placed: Placed): void {
    // Where even the first line is one move and dots, as in "Moving disk 1 from A to C...", they are a habit.
    const isHabit = ({ line }: Placed): boolean =>
      line.entries.length === 2 && line.entries[1] === "ellipsis";
    if (
      given === "ellipsis" &&
      isHabit(placed) &&
      isHabit(this.firstLine) &&
      this.firstMove.form === "sentence"
    )
      return;
    const entry = this.#conformed(given, placed);
    this.#startLine = Math.min(this.#startLine, placed.number);
    this.lastLine = placed.number;
    this.lastCode = undefined;
    this.isCut ||= entry === "ellipsis" || entry === "cut";
    if (entry !== "ellipsis") this.length++;
    if (isWritten(entry)) {
      this.latestLine = placed.line;
      this.lastStep = this.stepOf(entry);
    }
    if (this.#replay) this.#play(this.#replay, entry, placed);
    else if (this.#sample.push({ entry, placed }) === SAMPLE) this.#settle();
  }

  /** Plays the codes of lines that repeat earlier ones. */
  addScanned(scanner: Scanner, count: number, line: number, stride: number): void {
    this.#replay?.playAll(scanner.codes, count, line, stride, scanner);
    this.length += count;
    this.lastLine = line + (count - 1) * stride;
    if (this.lastStep !== undefined) this.lastStep += count;
  }

  #ownFirstPeg(): number | undefined {
    const { line, isOpenEnded } = this.firstLine;
    if (this.#count === this.length && /^\d+ \d+\r?$/.test(line.text)) return 1;
    return OWN_JSON.test(line.text) && !isOpenEnded ? 0 : undefined;
  }

  #settle(): Replay {
    const replay = new Replay(this.task);
    const sample = withoutRoleHeader(this.#sample);
    const moves = sample.map(({ entry }) => entry).filter(isWritten);
    const labels = new Map<string, number>();
    for (const { from, to } of moves) {
      for (const label of from === undefined ? [to] : [from, to])
        labels.set(label, (labels.get(label) ?? 0) + 1);
    }
    for (const label of labels.keys()) if (isDiskLabel(label)) labels.delete(label);
    const naming = settleNames(this.task, labels, this.#ownFirstPeg());
    if ("reason" in naming) replay.stop("unreadable", naming.reason, this.firstLine.number, naming.message);
    else [this.#naming, replay.names] = [naming, naming.names];
    this.#leadsAreSteps = leadsAreSteps(moves);
    replay.firstDisk = firstDiskOf(
      moves.map((move) => this.#diskOf(move)).filter((disk) => disk !== undefined),
      this.task.setup.disks,
    );
    [this.#replay, this.#sample] = [replay, []];
    for (const { entry, placed } of sample) this.#play(replay, entry, placed);
    return replay;
  }

  #diskOf({ disk, lead }: Written): number | undefined {
    return disk ?? (this.#leadsAreSteps ? undefined : lead);
  }

  #play(replay: Replay, entry: Entry, placed: Placed): void {
    const broken = entry === "broken" ? (this.#fragment ?? placed) : this.#fragment;
    this.#fragment = entry === "cut" ? placed : undefined;
    if (entry === "ellipsis") replay.cut ||= !replay.fault;
    else if (broken) {
      const message = `${describe(broken.line.text.trim())} has a move that cannot be read. Write it as the others are written`;
      replay.stop("unreadable", "malformed", broken.number, message);
    }
    if (!isWritten(entry) || !this.#naming) return;
    const written = this.#diskOf(entry);
    const disk = written === undefined ? written : written + 1 - replay.firstDisk;
    if (entry.form === "planner" || entry.from === undefined)
      this.#playByDisks(replay, entry, disk, placed.number);
    else this.lastCode = this.#playLabels(replay, disk, entry.from, entry.to, placed.number);
  }

  #playLabels(
    replay: Replay,
    disk: number | undefined,
    from: string | number,
    to: string | number,
    line: number,
  ): number | undefined {
    const naming = this.#naming as Naming;
    const source = typeof from === "number" ? from : naming.pegOf(from);
    const target = typeof to === "number" ? to : naming.pegOf(to);
    if (source >= 0 && target >= 0) return replay.play(disk, source, target, line);
    const message = `there is no peg ${describe(source < 0 ? from : to)}; the pegs are ${replay.names.join(", ")}`;
    replay.stop("illegal", "unknown-peg", line, message);
    return undefined;
  }

  /** A move whose ends depend on the position: it gives no source, or gives disks to rest on. */
  #playByDisks(replay: Replay, { from, to }: Written, disk: number | undefined, line: number): void {
    if (replay.stopped) return;
    const sizeOf = (label: string): number => Number(label.slice(1)) + 1 - replay.firstDisk;
    const home = replay.pegUnder(disk ?? 0);
    const refuse = (message: string): void => replay.stop("illegal", "not-on-top", line, message);
    if (from !== undefined && isDiskLabel(from) && replay.diskUnder(disk ?? 0) !== sizeOf(from)) {
      refuse(`the disk does not rest on ${from}`);
    } else if (isDiskLabel(to) && !replay.isOnTop(sizeOf(to))) refuse(`${to} is not on top of a peg`);
    else if (disk === undefined)
      replay.stop("unreadable", "malformed", line, "the move has neither a disk nor a source. Give one");
    else {
      const source = from === undefined || isDiskLabel(from) ? Math.max(home, 0) : from;
      this.#playLabels(replay, disk, source, isDiskLabel(to) ? replay.pegUnder(sizeOf(to)) : to, line);
    }
  }

  end(): Outcome {
    const replay = this.#replay ?? this.#settle();
    if (this.#fragment && !replay.fault) replay.cut = true;
    const assumedNames = this.#naming?.inferred ? this.#naming.names : undefined;
    return { replay, lines: [this.#startLine, this.lastLine], assumedNames };
  }
}
