// The one invariant. In a list or touching it, a record is a move, a known aside or a stop.

import { groupBy } from "./form.js";
import { inferPattern, type Pattern } from "./pattern.js";
import { BRACKETED_STACKS } from "./positions.js";
import { hasDisk } from "./record.js";
import type { ReadOptions, RecordAtLine, TextRecord } from "./types.js";
import {
  AND_SO_ON,
  CUES,
  EXAMPLES,
  MARKED_ASIDE,
  MINIMA,
  OMITS,
  OTHER_FIGURE,
  OUTCOMES,
  SIZE,
  TITLE,
  TOTAL,
  TOTALS,
  TOWER_SIZE,
  WAITS_FOR_KEY,
} from "./vocabulary.js";

// "Source: A, Target: C"
const LEGEND = /^(?:[^\p{L}<>]*(?:\p{L}[\p{L} ]{2,30}|[Tt]o)[:=][^\p{L}\d<>]*\w+\b){1,5}\W*$/u;
// Only the rest of the list can tell whether "1 -2" has a dash or a negative number.
const DASH_OR_SIGN = /\d -\d/;
const FORMULA = /\d ?(?:\^|\*\*) ?\w/;
const EMPTY_TUPLE = /\[\s*\]|\(\s*\)/;
// What stands between the last move and the end of its list.
const LAST_ITEM = /^\s*,(?:[^[(]*\w[^[(]*\]|\W*\w+\W*$)/;
const LONE_NUMBER = /^\s*\d+(?:\.\d+)?\s*$/;

/** As in "[3, 2, 1]", with which a program shows its first or last peg. */
function isTower({ values }: TextRecord): boolean {
  return values.every(({ text }, level) => Number(text) === values.length - level);
}

/** The number of moves that a line of prose gives, if it gives one. */
export function totalIn({ text, kind, holdsMove }: TextRecord): number | undefined {
  const [, before, after] =
    (kind === "prose" &&
      !holdsMove &&
      TOTALS.test(text) &&
      !MINIMA.test(text) &&
      TOTAL.exec(text.slice(0, 300))) ||
    [];
  const number = before ?? (after && !OTHER_FIGURE.test(text) ? after : undefined);
  return number === undefined ? undefined : Number(number.replaceAll(",", ""));
}

/** How one list writes its moves, and what it writes between them. It is learnt from the list's first records. */
export class Wording {
  /** A record of the commonest shape. */
  readonly model: TextRecord;
  /** Whether blank lines part the moves. */
  readonly isSpaced: boolean;
  readonly #pegs: number;
  readonly #disks: number | undefined;
  readonly #patterns = new Map<string, Pattern | undefined>();
  readonly #labels = new Set<string>();
  /** No shape is the usual one, as in prose. */
  readonly #isVaried: boolean;
  /** Most moves have some remark after them. */
  readonly #isChatty: boolean;

  constructor(sample: readonly RecordAtLine[], { pegs, disks }: ReadOptions) {
    const records = sample.map(({ record }) => record);
    const moves = records.filter(({ kind }) => kind === "move");
    const weight = (group: TextRecord[]): number =>
      group.length * (group[0].isDirected ? 4 : group[0].values.at(-1)?.kind === "number" ? 1 : 2);
    // Of equal groups the later leads, since the first may have a prompt or be a title.
    const groups = groupBy(moves, ({ shape }) => shape)
      .reverse()
      .sort((a, b) => weight(b) - weight(a));
    const [main] = groups;
    this.model = main[main.length >> 1];
    this.#pegs = pegs;
    this.#disks = disks;
    const count = moves.filter(({ isDirected }) => isDirected || !this.model.isDirected).length;
    for (const group of groups) {
      const [{ shape, isDirected, words }] = group;
      // A program may have a second wording, for its base case.
      const isSecond =
        group.length > 1 &&
        group.length * 4 >= count &&
        isDirected === this.model.isDirected &&
        words.length > 0;
      if (group === main || isSecond) this.#patterns.set(shape, inferPattern(group, pegs));
    }
    const known = moves.filter(({ shape }) => this.#patterns.has(shape));
    this.#isVaried = known.length < 0.6 * count && this.model.words.length > 0;
    for (const record of known) {
      const pattern = this.#patterns.get(record.shape);
      if (pattern)
        for (const index of [pattern.from ?? pattern.to, pattern.to])
          this.#labels.add(record.values[index].text);
    }
    const others = records.filter(
      ({ kind, shape, isDirected }) =>
        kind === "prose" ||
        kind === "chatter" ||
        (kind === "move" && !this.#patterns.has(shape) && !isDirected),
    );
    this.#isChatty = others.length > 1 && others.length >= 0.8 * count;
    this.isSpaced = records.filter(({ kind }) => kind === "blank").length >= Math.max(1, 0.8 * (count - 1));
  }

  get pattern(): Pattern | undefined {
    return this.#patterns.get(this.model.shape);
  }

  /** Undefined unless the record is one of this list's moves. */
  patternOf(record: TextRecord, isFirst: boolean): Pattern | undefined {
    if (record.kind !== "move" || (DASH_OR_SIGN.test(record.text) && !DASH_OR_SIGN.test(this.model.text)))
      return undefined;
    if (this.#patterns.has(record.shape)) return this.#patterns.get(record.shape);
    const { model, pattern } = this;
    if (isFirst && this.#isLegend(record)) return undefined;
    const own = record.isDirected && model.isDirected ? inferPattern([record], this.#pegs) : undefined;
    if (!own || (own.from === undefined && pattern?.from !== undefined)) return undefined;
    const isStray = (index: number): boolean =>
      ![own.from, own.to, own.disk, own.step].includes(index) && record.values[index].kind === "number";
    if (record.values.some((_, index) => isStray(index)) && record.values.length > model.values.length)
      return undefined;
    if (this.#isVaried) return own;
    // Among like records, an odd one is trusted only if we know what each of its other words means.
    const isPlain = record.words.every((word) => model.words.includes(word) || CUES.has(word));
    return isPlain && (own.disk !== undefined || pattern?.disk === undefined) ? own : undefined;
  }

  /** Whether a record starts as the list's moves do, or is built as they are. */
  resembles(record: TextRecord): boolean {
    const { model } = this;
    const { words, values, shape, text } = record;
    const opensAlike = words.length > 0 && words[0] === model.words[0];
    if (record.isHeading && !(opensAlike && record.isDirected && !record.isRemark)) return false;
    if (record.isNegated)
      return values.length > 0 && (record.isDirected || values.length >= model.values.length);
    const hasLooseArrow = /^(?:# )?[<>]|[<>](?: #)*$/.test(shape) && /[<>]/.test(model.shape);
    if (hasLooseArrow && words.length < 3) return true;
    const hasLabel = values.some((value) => this.#labels.has(value.text));
    if (words.length === 0)
      return (hasLabel || values.some(({ kind }) => kind !== "word")) && !LONE_NUMBER.test(text);
    const hasParts = record.isDirected || values.length > 1 || hasDisk(record);
    const isOrder = CUES.get(words[0]) === "move" && !words[0].endsWith("ing");
    if (opensAlike || isOrder) return hasParts;
    const isBareWithJunk =
      model.words.length === 0 && words.length < 3 && (values.length > 1 || /^\W*\w+\s*,/.test(text));
    return isBareWithJunk && hasLabel && !record.isRemark && totalIn(record) === undefined;
  }

  #isLegend(record: TextRecord): boolean {
    return (
      LEGEND.test(record.text.slice(0, 120)) &&
      !hasDisk(record) &&
      (record.words[0] ?? "") !== this.model.words[0]
    );
  }

  /** As "Move 4 disks from A to C" is, above the moves of four disks. */
  #isTitle({ text, isRemark, holdsMove, isNegated }: TextRecord): boolean {
    const size = TOWER_SIZE.exec(text)?.[1];
    const isWholeTower = size !== undefined && Number(size) === (this.#disks ?? Number(size));
    return Boolean(isRemark && !isNegated && (isWholeTower || (TITLE.test(text) && !holdsMove)));
  }

  /** As "([], 'source') ([], 'helper') ([2, 1], 'target')" does, among moves in words. */
  #showsPegs({ text, isDirected }: TextRecord): boolean {
    const isWorded = this.model.isDirected === true && this.model.words.length > 0;
    return isWorded && !isDirected && text.match(BRACKETED_STACKS)?.length === this.#pegs;
  }

  #namesPegOrDisk({ values }: TextRecord): boolean {
    return values.some(
      ({ text, kind, cue }) =>
        cue === "disk" ||
        (this.#labels.has(text) && (kind !== "number" || cue === "from" || cue === "to" || cue === "peg")),
    );
  }

  /** Whether a record is too unlike the list to be a broken move: a figure, a title, a legend or an echo of the call. */
  #isForeign({ values, words, tokens, text, shape, isDirected, isRemark }: TextRecord): boolean {
    const { model } = this;
    if (isDirected || /[<>]/.test(shape) || values.some(({ cue }) => cue === "disk" || cue === "peg"))
      return false;
    if (FORMULA.test(text)) return true;
    const labels = values.filter((value) => this.#labels.has(value.text)).length;
    if (
      !tokens.some(
        (token) => /^\p{L}{2}/u.test(token.text) && !values.some(({ start }) => start === token.start),
      )
    )
      return labels === 0 && !/[[(]/.test(text);
    const isKnown = words.some((word) => model.words.includes(word) || CUES.has(word));
    const pegKind = model.values[this.pattern?.to ?? 0].kind;
    const pegs = new Set(values.filter(({ kind }) => kind === pegKind).map((value) => value.text));
    const namesEveryPeg = pegs.size >= this.#pegs && (isRemark || !isKnown) && /^\W*\p{L}/u.test(text);
    const isBare = model.words.length === 0 && !model.isDirected;
    const isTitle =
      model.words.length === 0 && /^\W*\p{Lu}\p{Ll}{2}/u.test(text) && (!isKnown || TOTALS.test(text));
    return namesEveryPeg || isTitle || (labels < (isBare ? 1 : 2) && !isKnown);
  }

  /** Whether a record that is no move may be passed over. It is `apart` if between moves, but among blank lines. */
  isAside(record: TextRecord, place: "before" | "between" | "apart" | "after"): boolean {
    const { kind, words, text, isDirected, isRemark = false } = record;
    const isOfTuples = this.model.words.length === 0 && /[[(]/.test(this.model.text);
    if (kind !== "prose" && kind !== "move")
      return !(isOfTuples && kind === "rule" && EMPTY_TUPLE.test(text));
    if (isOfTuples && LAST_ITEM.test(text)) return false;
    if (this.#showsPegs(record)) return true;
    if (place === "before" && SIZE.test(text) && record.values.length === 1) return true;
    if (place === "before" && this.#isLegend(record)) return true;
    const isEdge = place === "before" || place === "after";
    if (place === "before" && this.#isTitle(record)) return true;
    if (record.holdsMove) return (isEdge && EXAMPLES.test(text)) || (isRemark && record.isHeading === true);
    const isSilent = !this.#namesPegOrDisk(record);
    if (isEdge && record.tokens.length > record.values.length && this.#isForeign(record)) return true;
    // Among worded moves, bare numbers are a drawing of the pegs, or an echo of the input.
    if (words.length === 0 && !isDirected && this.model.words.length > 0)
      return (
        this.#isChatty || (isEdge && isSilent && (isTower(record) || !(kind === "move" && /[[(]/.test(text))))
      );
    if (isEdge && this.#isForeign(record)) return true;
    if (this.resembles(record)) return false;
    if (kind === "prose" && (record.isHeading || totalIn(record) !== undefined)) return true;
    if (isEdge)
      return (
        isRemark || isSilent || ((kind === "prose" || !isDirected) && !hasDisk(record) && OUTCOMES.test(text))
      );
    if (kind === "move" && isDirected) return false;
    return MARKED_ASIDE.test(text) || this.#isChatty || (place === "apart" && (isSilent || isRemark));
  }

  /** Whether a record is the start of a move that the end of the text cut off. */
  isCutShort({ shape, text }: TextRecord): boolean {
    if (/[\])}][\s,]*$/.test(text)) return false;
    const whole = `${this.model.shape} `;
    const stub = /\p{L}+$/u.exec(text)?.[0].toLowerCase();
    const known = [...(this.model.text.toLowerCase().match(/\p{L}+/gu) ?? []), ...this.#labels];
    const endsInStub =
      stub !== undefined && known.some((word) => word !== stub && word.toLowerCase().startsWith(stub));
    return (
      (shape !== this.model.shape && whole.startsWith(`${shape} `)) ||
      (endsInStub && whole.startsWith(shape.replace(/\S+$/, "")))
    );
  }
}

/** Whether an ellipsis stands for moves that are left out, and does not merely end a sentence. */
export function omitsMoves({ dots, words, text }: TextRecord): boolean {
  if (words.length < 6 && AND_SO_ON.test(text)) return true;
  return dots !== undefined && (words.length === 0 || (OMITS.test(text) && !WAITS_FOR_KEY.test(text)));
}
