import { describe } from "../../puzzle/input.js";
import { type Entry, Flaw, Form, hasNumber, isWritten, type Line, type Written } from "../line/types.js";
import { PEG_WORDS } from "../line/vocabulary.js";
import { Replay } from "../replay.js";
import type { Task } from "../task.js";
import type { Outcome } from "../verdict.js";
import { firstDiskOf, leadsAreSteps, withoutRoleHeader } from "./columns.js";
import { type Naming, settleNames } from "./naming.js";
import { isDiskLabel, playWritten } from "./written.js";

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

/** As "from left to ri" and "from Peg 1 to P" do, where the input stops there. */
function endsInMidWord({ text }: Line, { to }: Written, first: Written): boolean {
  const isKnown = (label: string): boolean => PEG_WORDS.has(label.toLowerCase()) || !/\p{L}{2}/u.test(label);
  return text.endsWith(to) && isKnown(first.to) && (!isKnown(to) || (/\d/.test(first.to) && /\D/.test(to)));
}

/** One list of moves: it settles how to read them, and plays them. */
export interface MoveList {
  readonly firstLine: Line;
  readonly firstMove: Written;
  /** The latest line with a whole move. The first may differ from the rest, as after "Output:". */
  latestLine: Line;
  lastLine: number;
  /** Its moves, whole or not. */
  length: number;
  lastStep?: number;
  /** It has an ellipsis, or ends in mid-move. */
  isCut?: boolean;
  /** The code of the latest entry, if playing that code is all that the entry did. */
  lastCode?: number;
  /** There once the reading is settled. */
  replay?: Replay;
  /** The step that a move gives itself, as far as can be told yet. */
  stepOf(move: Written): number | undefined;
  add(entry: Entry, placed: Placed): void;
  end(): Outcome;
}

/** Where even the first line is one move and dots, as in "Moving disk 1 from A to C...", they are a habit. */
function trailsOff({ entries }: Line): boolean {
  return entries.length === 2 && entries[1] === Flaw.Ellipsis;
}

/** `count` is a number alone on the line before, as in our `pairs` format. */
export function openList(
  task: Task,
  opening: Placed,
  firstMove: Written,
  count: number | undefined,
): MoveList {
  const firstLine = opening.line;
  const sample: { entry: Entry; placed: Placed }[] = [];
  let startLine = opening.number;
  let naming: Naming | undefined;
  let leadsCount = false;
  /** Half a move: the end of a list that was cut off, unless more follows. */
  let fragment: Placed | undefined;

  const diskOf = ({ disk, lead }: Written): number | undefined => disk ?? (leadsCount ? undefined : lead);

  /** A move that lacks a part which the first one has is not one to be lenient with. */
  function conformed(entry: Entry, { line, isOpenEnded }: Placed): Entry {
    if (!isWritten(entry)) {
      const isCut =
        entry === Flaw.Broken && isOpenEnded && line.entries.length < 2 && /[\w ]/.test(line.text.slice(-1));
      return isCut ? Flaw.Cut : entry;
    }
    if (isOpenEnded && entry === line.entries.at(-1) && endsInMidWord(line, entry, firstMove))
      return Flaw.Cut;
    if (entry.cells && firstMove.cells && entry.cells !== firstMove.cells) {
      return entry.cells < firstMove.cells && entry.form === Form.Row ? Flaw.Cut : Flaw.Broken;
    }
    if (entry.form === Form.Target && firstMove.form !== Form.Target) return Flaw.Broken;
    if (firstMove.disk === undefined || hasNumber(entry)) return entry;
    const [words] = firstLine.skeleton.split("#");
    return words && line.skeleton.startsWith(words) ? Flaw.Broken : entry;
  }

  function play(replay: Replay, entry: Entry, placed: Placed): void {
    const broken = entry === Flaw.Broken ? (fragment ?? placed) : fragment;
    fragment = entry === Flaw.Cut ? placed : undefined;
    if (entry === Flaw.Ellipsis) replay.cut ||= !replay.fault;
    else if (broken) {
      const message = `${describe(broken.line.text.trim())} has a move that cannot be read. Write it as the others are written`;
      replay.stop("malformed", broken.number, message);
    }
    if (isWritten(entry) && naming)
      list.lastCode = playWritten(replay, naming, entry, diskOf(entry), placed.number);
  }

  function ownFirstPeg(): number | undefined {
    if (count === list.length && /^\d+ \d+\r?$/.test(firstLine.text)) return 1;
    return OWN_JSON.test(firstLine.text) && !opening.isOpenEnded ? 0 : undefined;
  }

  function settle(): Replay {
    const replay = new Replay(task);
    const rows = withoutRoleHeader(sample.splice(0));
    const moves = rows.map(({ entry }) => entry).filter(isWritten);
    const labels = moves
      .flatMap(({ from, to }) => (from === undefined ? [to] : [from, to]))
      .filter((label) => !isDiskLabel(label));
    naming = settleNames(replay, labels, ownFirstPeg(), opening.number);
    if (naming) replay.names = naming.names;
    leadsCount = leadsAreSteps(moves);
    replay.firstDisk = firstDiskOf(
      moves.map(diskOf).filter((disk) => disk !== undefined),
      task.setup.disks,
    );
    list.replay = replay;
    for (const { entry, placed } of rows) play(replay, entry, placed);
    return replay;
  }

  const list: MoveList = {
    firstLine,
    firstMove,
    latestLine: firstLine,
    lastLine: startLine,
    length: 0,
    stepOf: ({ step, lead, leadsLine }) =>
      step ?? (leadsCount || (!list.replay && leadsLine && (lead ?? 0) > 3) ? lead : undefined),
    add(given, placed) {
      if (
        given === Flaw.Ellipsis &&
        trailsOff(placed.line) &&
        trailsOff(firstLine) &&
        firstMove.form === Form.Sentence
      )
        return;
      const entry = conformed(given, placed);
      startLine = Math.min(startLine, placed.number);
      list.lastLine = placed.number;
      list.lastCode = undefined;
      list.isCut ||= entry === Flaw.Ellipsis || entry === Flaw.Cut;
      if (entry !== Flaw.Ellipsis) list.length++;
      if (isWritten(entry)) {
        list.latestLine = placed.line;
        list.lastStep = list.stepOf(entry);
      }
      if (list.replay) play(list.replay, entry, placed);
      else if (sample.push({ entry, placed }) === SAMPLE) settle();
    },
    end() {
      const replay = list.replay ?? settle();
      if (fragment && !replay.fault) replay.cut = true;
      return {
        replay,
        lines: [startLine, list.lastLine],
        assumedNames: naming?.inferred ? naming.names : undefined,
      };
    },
  };
  return list;
}
