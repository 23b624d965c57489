// Groups matched lines into lists, and decides what the lines between and beside the moves mean for each.
import type { MoveListener } from "../puzzle/listener.js";
import {
  EMPTY_ENTRY,
  isHeading,
  isWord,
  MoveModel,
  promptOf,
  remarkOf,
  styleOf,
  totalIn,
} from "./answer/damage.js";
import { MoveList, matchOf } from "./answer/move-list.js";
import { type Matcher, statementOf } from "./moves/matcher.js";
import type { Line, PlacedLine, ReadOptions } from "./types.js";
import { ANSWERS, CONTINUES, NEGATION, OMITS, SUMMARY } from "./words.js";

// No list goes on across more lines than this.
const LONGEST_GAP = 128;
// A fence, or a bracket that opens or closes a list in code.
const BOUNDARY = /^\s*(?:```|~~~|\][^,]*$|\[\s*$)|\w{2} ?=\s*\[?\s*$/;
const OPENS_LIST = /^[^[]*[=:][^\w[]*\[\s*[[({"']/;
// As in "Disks (not over 20):".
const PROMPT_ASIDE = /\([^()]*\) ?[:?]/;

const isProse = ({ line }: PlacedLine): boolean => line.tokens.some(({ kind }) => kind !== "mark");
const isNumbered = (placed: PlacedLine): boolean => /^-?\d/.test(matchOf(placed).to.text);
const opensList = ({ line }: PlacedLine): boolean =>
  !line.position && line.text.includes("[") && OPENS_LIST.test(line.text);
const promptText = ({ line }: PlacedLine): string => line.text.slice(0, line.match?.start);
/** A move in the middle of a sentence. */
const isEmbedded = ({ line }: PlacedLine): boolean =>
  promptOf(line).some(isWord) && !/[:?]/.test(promptOf(line).at(-1)?.shape ?? "");

/** Whether a move is the list's first one again, as where the list starts over. */
function reopens(list: MoveList, placed: PlacedLine): boolean {
  const [first, match] = [matchOf(list.first), matchOf(placed)];
  return match.from?.text === first.from?.text && match.disk?.text === first.disk?.text;
}

/** Whether a move that blank lines set apart belongs to the list, and is no new list or closing remark. */
function goesOnAfterBlanks(
  list: MoveList,
  next: PlacedLine,
  blanks: number,
  following?: PlacedLine,
): boolean {
  const isRestyled = styleOf(next.line) !== styleOf(list.last.line);
  if (reopens(list, next) && (isRestyled || blanks > 1)) return false;
  const [first, last, own] = [list.first, list.last, next].map(({ line }) => statementOf(line));
  const resumes = (move?: PlacedLine): boolean =>
    move !== undefined && statementOf(move.line) === first && !reopens(list, move);
  if (list.length > 1 && (resumes(next) || resumes(following))) return true;
  const onlyAddsLead = last !== "" && own.endsWith(last);
  const isReworded = own !== last && (isRestyled || (first === last && !onlyAddsLead));
  return !(isReworded || isEmbedded(next) || isEmbedded(list.last));
}

/** Takes the move from each heading that only sums up its neighbour, or that stands above the first move. */
export function withoutRestatements(lines: readonly PlacedLine[]): PlacedLine[] {
  const moves = lines.filter(({ line }) => line.match);
  const styles = moves.map(({ line }) => styleOf(line));
  const pegsOf = (at: number): string => `${matchOf(moves[at]).from?.text} ${matchOf(moves[at]).to.text}`;
  const differs = (at: number, other: number): boolean => other in moves && styles[other] !== styles[at];
  const restates = (at: number, other: number): boolean => differs(at, other) && pegsOf(at) === pegsOf(other);
  const isRestatement = (at: number): boolean =>
    isHeading(moves[at].line)
      ? restates(at, at + 1) || restates(at, at - 1) || (at === 0 && differs(0, 1) && styles[0] !== styles[2])
      : restates(at, at + 1) && differs(at, at - 1) && !isHeading(moves[at + 1].line);
  const headings = new Set(
    moves.filter(
      ({ line, pieces }, at) => (pieces === 1 || (pieces && isHeading(line))) && isRestatement(at),
    ),
  );
  const asHeading = (line: Line): Line => ({ ...line, text: `# ${line.text}`, match: undefined });
  return lines.map((placed) => (headings.has(placed) ? { ...placed, line: asHeading(placed.line) } : placed));
}

export class Lists {
  current: MoveList | undefined;
  /** What has come since the last move. It is judged once it is known whether the list goes on. */
  gap: PlacedLine[] = [];
  readonly #options: ReadOptions;
  readonly #newListener: () => MoveListener;
  readonly #onList: (list: MoveList) => void;

  constructor(options: ReadOptions, newListener: () => MoveListener, onList: (list: MoveList) => void) {
    this.#options = options;
    this.#newListener = newListener;
    this.#onList = onList;
  }

  /** `following` is the move after this line, where that is known. */
  add(placed: PlacedLine, matcher: Matcher, following?: PlacedLine): void {
    if (!placed.line.match) {
      if (this.gap.push(placed) > LONGEST_GAP) this.gap = this.close(matcher).slice(-8);
      return;
    }
    if (this.current && !this.#goesOn(this.current, placed, matcher, following))
      this.gap = this.close(matcher);
    if (!this.current) this.current = this.#open(placed, matcher);
    else if (this.gap.length > 0) this.#passBetween(this.current, placed, matcher);
    if (this.gap.length > 0) this.gap = [];
    this.#addMove(this.current, placed, matcher);
  }

  /** Ends the current list, and returns the lines that came after it. */
  close(matcher: Matcher): PlacedLine[] {
    const { current: list, gap } = this;
    [this.current, this.gap] = [undefined, []];
    if (!list) return gap;
    const model = new MoveModel(list.last.line, matcher.labels);
    // Beyond other words, only a line with the very words of a move is damage.
    let isNext = true;
    for (const placed of gap) {
      const { line, number } = placed;
      const touches = placed.blanks === 0 || matcher.isSpaced;
      if (isNext && OMITS().test(line.text)) list.stopAt(placed, "unfinished");
      else if (BOUNDARY.test(line.text) || !touches) break;
      else if (line.position && isNext)
        list.add({ line: number, position: line.position, isBesideMove: false });
      else if ((isNext || model.hasWordsOf(line)) && this.#isDamage(line, model, matcher))
        list.stopAt(placed, model.isStartOf(line) ? "unfinished" : "unreadable");
      isNext &&= !this.#says(placed, matcher);
    }
    for (const { line, number } of gap.filter(isProse).slice(0, 2)) {
      const total = matcher.recurring.has(statementOf(line)) ? undefined : totalIn(line.text);
      if (total !== undefined) list.add({ line: number, total, isBare: false });
    }
    if (list.lastTotal) list.add(list.lastTotal);
    this.#onList(list);
    return gap;
  }

  /** A line that recurs is the program's other print statement, unless it has the very words of a move. */
  #isDamage(line: Line, model: MoveModel, matcher: Matcher): boolean {
    const recurs = matcher.recurring.has(statementOf(line));
    if (line.text.length < 80 && EMPTY_ENTRY.test(line.text)) return true;
    if (recurs && !model.hasWordsOf(line)) return false;
    return (!isHeading(line) || model.hasWordsOf(line)) && model.isDamage(line, recurs);
  }

  #open(first: PlacedLine, matcher: Matcher): MoveList {
    const prose = this.gap.filter(isProse).slice(-2);
    const introduction = `${prose.map(({ line }) => line.text.slice(-200)).join("\n")} ${first.line.text.slice(0, matchOf(first).to.start)}`;
    const list = new MoveList(this.#options, this.#newListener, first, ANSWERS.test(introduction));
    let [below, isNext] = [first, true];
    for (const placed of opensList(first) ? [] : [...this.gap].reverse()) {
      const { line, number } = placed;
      if ((below.blanks > 0 && !matcher.isSpaced) || BOUNDARY.test(line.text) || line.position) break;
      const model = new MoveModel(first.line, matcher.labels);
      const isDamage = (isNext || model.hasWordsOf(line)) && this.#isDamage(line, model, matcher);
      if (isNext && /^\s*\d+\s*$/.test(line.text) && !first.line.tokens.some(isWord))
        list.add({ line: number, total: Number(line.text), isBare: true });
      else if (SUMMARY.test(line.text) ? number === first.number : isDamage)
        list.stopAt(placed, "unreadable");
      [below, isNext] = [placed, isNext && !this.#says(placed, matcher)];
    }
    return list;
  }

  /** Whether a reader would stop at a line. */
  #says(placed: PlacedLine, matcher: Matcher): boolean {
    return isProse(placed) && !placed.line.position && !matcher.recurring.has(statementOf(placed.line));
  }

  /** Whether a move belongs to the list above it. */
  #goesOn(list: MoveList, next: PlacedLine, matcher: Matcher, following?: PlacedLine): boolean {
    const { gap } = this;
    const [match, couldOpen] = [matchOf(next), reopens(list, next)];
    if (opensList(next)) return false;
    // A program may print each of its runs on one line, and a run is twice the one before and a move more.
    if (gap.length === 0 && next.blanks === 0) return !(couldOpen && next.pieces === 2 * list.length + 1);
    const isBoundary = ({ line }: PlacedLine): boolean => BOUNDARY.test(line.text) && !line.position;
    if (gap.some(isBoundary) && !(match.step && Number(match.step.text) === (list.lastStep ?? 0) + 1))
      return false;
    if (isNumbered(next) !== isNumbered(list.last)) return false;
    const step =
      match.step && list.lastStep !== undefined ? Number(match.step.text) - list.lastStep : undefined;
    if (step === 1) return true;
    const prose = gap.filter((placed) => this.#says(placed, matcher));
    const texts = [...prose.map(({ line }) => line.text), promptText(next)];
    if (texts.some((text) => ANSWERS.test(text))) return !couldOpen && next.blanks + gap[0]?.blanks === 0;
    if (texts.some((text) => CONTINUES.test(text))) return true;
    if (step !== undefined && step < 0) return false;
    const blanks = gap.reduce((sum, placed) => sum + placed.blanks, next.blanks);
    const isApart = blanks > 0 && !matcher.isSpaced;
    if (prose.length === 0) return !isApart || goesOnAfterBlanks(list, next, blanks, following);
    const model = new MoveModel(list.last.line, matcher.labels);
    const isInList = ({ line }: PlacedLine): boolean =>
      /^\s*(?:#|\/\/) /.test(line.text) || OMITS().test(line.text) || (!isApart && model.isDamage(line));
    return prose.every(isInList) || (!couldOpen && !isApart);
  }

  #passBetween(list: MoveList, next: PlacedLine, matcher: Matcher): void {
    const model = new MoveModel(list.last.line, matcher.labels);
    const isApart = next.blanks > 0 || this.gap.some(({ blanks }) => blanks > 0);
    const prose = this.gap.filter((placed) => this.#says(placed, matcher));
    for (const placed of this.gap) {
      const { line, number } = placed;
      const isAside =
        isApart || isHeading(line) || CONTINUES.test(line.text) || /^\s\s|^\W*[(_]/.test(line.text);
      if (line.position) list.add({ line: number, position: line.position, isBesideMove: false });
      else if (OMITS().test(line.text)) list.stopAt(placed, "unfinished");
      else if (this.#isDamage(line, model, matcher) || (prose.includes(placed) && !isAside))
        list.stopAt(placed, "unreadable");
    }
  }

  #addMove(list: MoveList, placed: PlacedLine, matcher: Matcher): void {
    const { line, number } = placed;
    const { start, end } = matchOf(placed);
    const isWhole = (line.tokens[0]?.end ?? Infinity) > start && (line.tokens.at(-1)?.start ?? 0) < end;
    const [prompt, remark] = isWhole ? [[], []] : [promptOf(line), remarkOf(line)];
    const hasMore = [...prompt, ...remark].some(
      ({ kind, shape }) => kind !== "mark" || !/[,;.|]/.test(shape),
    );
    const isNegated =
      !this.#options.template && NEGATION.test(line.text.slice(0, end).replace(PROMPT_ASIDE, ""));
    if (isNegated || (hasMore && new MoveModel(line, matcher.labels).isSpoilt))
      list.stopAt(placed, "unreadable");
    if (list.length > 0 && prompt.some(({ shape }) => shape === "...")) list.stopAt(placed, "unfinished");
    list.addMove(placed);
    if (line.position) list.add({ line: number, position: line.position, isBesideMove: true });
    if (remark.length === 0) return;
    const text = line.text.slice(end).trim();
    const total = totalIn(text);
    if (OMITS().test(text)) list.stopAt(placed, "unfinished");
    else if (total !== undefined) list.lastTotal = { line: number, total, isBare: false };
    else if (remark.some(isWord)) list.add({ line: number, remark: text });
  }
}
