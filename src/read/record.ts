// Says what one line or piece is, as far as can be told from it alone.

import { letterNames } from "../puzzle/names.js";
import { type CueAt, Sentence } from "./grammar.js";
import { inferPattern } from "./pattern.js";
import { findPosition } from "./positions.js";
import { slotOf, Tokenizer } from "./tokens.js";
import type { Span, TextRecord, Token, Value } from "./types.js";
import { GLOSS, NO_COMMENT, PLANNER, PLANNER_PEG, TARGET_MARK, UNMADE } from "./vocabulary.js";

const FENCE = /^\s*(?:```|~~~)[\w+-]*\s*$/;
const COMMENT = /^\s*(?:\/\/|\/\*|[#;%]+\s)/;
const HEADING = /^\s*(?:#{2,6} |# [^a-z])|^\s*\*\*.*\*\*\s*$|(?:[:：]|[:=]\s*[[({])[\s*]*$/;
// What may follow a whole move: a comment, words in parentheses, or the same move in words.
const TAIL = new RegExp(
  String.raw`\s(?:#(?!\d)|//)|\((?=[^()]*\p{L}{2}[^()]* [^()]*\p{L}{2})|(?<=\d[\])][\x60*,]*)\s*(?:[-–—=:→]|\()[ *]*\p{L}{3}|${GLOSS}`,
  "u",
);
const MAX_WORDS = 14;
const LONGEST_RECORD = 1000;
const MAX_KEPT = 2048;
const LONGEST_KEPT = 120;

/** A slice would keep the whole text that it is from alive. */
const ownCopy = (text: string): string => ` ${text}`.slice(1);

export function hasDisk({ values }: TextRecord): boolean {
  return values.some(({ cue }) => cue === "disk");
}

export function plainRecord(text: string, kind: TextRecord["kind"], position?: number[][]): TextRecord {
  return { text, kind, tokens: [], skeleton: "", values: [], words: [], shape: "", position };
}

/** A planner's move gives a disk, as in "d2", where others give a peg. */
export function isDiskLabel(label: string): boolean {
  return /^d\d+$/.test(label);
}

/** Whether two moves' pegs are known to differ. Letters may gloss numbers that count from 0 or from 1. */
function areOtherPegs(own: readonly Value[], other: readonly Value[]): boolean {
  if (own[1].kind === other[1].kind) return other.some(({ text }, end) => text !== own[end].text);
  const [numbers, letters] = own[1].kind === "number" ? [own, other] : [other, own];
  const places = letters.map(({ text }) => letterNames(16).indexOf(text));
  if (numbers[1].kind !== "number" || places.includes(-1)) return false;
  return ![0, 1].some((first) => places.every((place, end) => Number(numbers[end].text) === place + first));
}

function plannerRecord(text: string): TextRecord | undefined {
  const match = PLANNER.exec(text);
  if (!match?.indices) return undefined;
  const values = (["disk", "from", "to"] as const).map((cue, place): Value => {
    const [start, end] = (match.indices as RegExpIndicesArray)[place + 2] as [number, number];
    const label = match[place + 2].toLowerCase().replace(PLANNER_PEG, "");
    return cue === "disk"
      ? { text: label.slice(1), kind: "number", cue, start: start + 1, end }
      : { text: label, kind: "word", cue, start, end };
  });
  return { ...plainRecord(text, "move"), values, words: ["move"], shape: "move d # # #", isDirected: true };
}

export class RecordParser {
  readonly pegs: number;
  /** Words that name pegs, in lower case. */
  readonly names: ReadonlySet<string>;
  readonly exactNames: ReadonlySet<string>;
  readonly #tokenizer: Tokenizer;
  /** Lists repeat a few dozen texts. */
  readonly #kept = new Map<string, TextRecord>();

  constructor(pegs: number, names: readonly string[]) {
    this.pegs = pegs;
    this.exactNames = new Set(names);
    this.names = new Set(names.map((name) => name.toLowerCase()));
    // Numbers and letters are values anyway.
    this.#tokenizer = new Tokenizer(names.filter((name) => !/^(?:\d+|[a-z])$/i.test(name)));
  }

  parse(text: string): TextRecord {
    let record = this.#kept.get(text);
    if (record) return record;
    if (text.length > LONGEST_KEPT) return this.#parseAnew(text);
    const own = ownCopy(text);
    record = this.#parseAnew(own);
    if (this.#kept.size === MAX_KEPT) this.#kept.clear();
    this.#kept.set(own, record);
    return record;
  }

  #parseAnew(text: string): TextRecord {
    if (!/[^\s\p{Cf}]/u.test(text)) return plainRecord(text, "blank");
    if (FENCE.test(text)) return plainRecord(text, "fence");
    const found = findPosition(text, this.pegs, this.names);
    if (found?.stacks.length === 1) return plainRecord(text, "stack", found.stacks);
    if (text.length > LONGEST_RECORD && !found)
      return { ...this.read(text.slice(0, LONGEST_RECORD), []), kind: "prose" };
    const planned = plannerRecord(text.slice(0, 200));
    if (planned) return planned;
    const ignored = found ? [found.span] : [];
    const tail = TAIL.exec(text)?.index;
    const whole = this.read(text, ignored, found?.stacks);
    if (!tail) return whole;
    const head = this.read(
      text,
      [...ignored.filter(([start]) => start < tail), [tail, text.length]],
      found?.stacks,
    );
    const isMove = head.kind === "move" && (head.isDirected || head.words.length < 2);
    const isComment = /^\s(?:#|\/\/)/.test(text.slice(tail));
    // A tail that supplies the disk, as in "(disk 3)", is part of the move.
    const addsDisk = whole.kind === "move" && head.values.length < 3 && hasDisk(whole) && !hasDisk(head);
    return isMove &&
      !addsDisk &&
      (isComment || !(whole.isNegated || this.#isOtherMove(head, text.slice(tail))))
      ? head
      : whole;
  }

  #isOtherMove(move: TextRecord, text: string): boolean {
    const tail = this.read(text, []);
    // The same wording again is a second move, whatever stands around it.
    if (move.words.length > 0 && ` ${tail.shape} `.includes(` ${move.shape} `)) return true;
    const isTarget = ({ cue, start }: Value): boolean =>
      cue === "to" && TARGET_MARK.test(text.slice(0, start));
    const target = move.values.findLast(({ cue }) => cue === "to") ?? move.values[move.values.length - 1];
    if (
      tail.values.some((value) => isTarget(value) && value.kind === target.kind && value.text !== target.text)
    )
      return true;
    const [own, other] = [move, tail].map((record) => {
      const pattern = record.kind === "move" ? inferPattern([record], this.pegs) : undefined;
      return pattern?.from === undefined
        ? undefined
        : [record.values[pattern.from], record.values[pattern.to]];
    });
    return own !== undefined && other !== undefined && areOtherPegs(own, other);
  }

  /** Reads a record again as a move, whose values are its numbers and the tokens at `fields`. */
  readFields(record: TextRecord, fields: readonly number[]): TextRecord {
    const { values, words, shape, cues } = new Sentence(record.text, record.tokens, this, undefined, fields);
    const isDirected = values.some(({ cue }) => cue === "to" || cue === "from");
    const doubt =
      cues.has("tower") && !values.some(({ cue }) => cue === "disk")
        ? "its lines may each move several disks. Write one move to a line"
        : undefined;
    return {
      ...record,
      kind: "move",
      values,
      words,
      shape: shape.join(" "),
      isDirected,
      isRemark: false,
      doubt,
    };
  }

  /** Every token, with a mark for those that could be fields. Among those alone, the punctuation counts too. */
  #skeletonOf(text: string, tokens: readonly Token[]): string {
    const slots = tokens.map((token) => slotOf(token, this.names));
    const isBare = !slots.includes(undefined);
    const gap = (index: number): string =>
      isBare && index > 0 ? text.slice(tokens[index - 1].end, tokens[index].start).trim() : "";
    return tokens
      .map((token, index) => gap(index) + (slots[index] ? `<${slots[index]}>` : token.text.toLowerCase()))
      .join(" ");
  }

  /** Reads the text outside the `ignored` spans. */
  read(text: string, ignored: readonly Span[], position?: number[][], cueAt?: CueAt): TextRecord {
    const tokens = this.#tokenizer.tokens(text, ignored);
    const { values, words, shape, cues, dots } = new Sentence(text, tokens, this, cueAt);
    const isComment = COMMENT.test(text) && !NO_COMMENT.test(text);
    const record = {
      text,
      kind: "prose" as TextRecord["kind"],
      tokens,
      skeleton: this.#skeletonOf(text, tokens),
      values,
      words,
      shape: shape.join(" "),
      isDirected: values.some(({ cue }) => cue === "to" || cue === "from"),
      isRemark: cues.has("tower") || cues.has("remark") || isComment,
      isNegated: cues.has("negation") || UNMADE.test(text),
      isHeading: HEADING.test(text),
      dots,
      position,
      ignored,
    };
    if (!record.isRemark && !record.isNegated && this.#mayMove(record)) record.kind = "move";
    else if (position && !record.isDirected) record.kind = "position";
    else if (shape.length === 0 && !dots) record.kind = "rule";
    return record;
  }

  #mayMove(record: TextRecord): boolean {
    const { values, words, isDirected } = record;
    if (words.length > (isDirected ? 2 : 1) * MAX_WORDS) return false;
    const pattern = inferPattern([record], this.pegs);
    if (!pattern || isDirected || words.length === 0) return pattern !== undefined;
    const ends = [values[pattern.from as number], values[pattern.to]];
    return ends.every(
      ({ kind, text }) => kind !== "number" || (/^\d+$/.test(text) && Number(text) <= this.pegs),
    );
  }
}

const parsers = new Map<string, RecordParser>();

/** Checks with the same names share a parser, and with it the records that it has kept. */
export function parserFor(pegs: number, names: readonly string[] = []): RecordParser {
  const key = names.length === 0 ? `${pegs}` : JSON.stringify([pegs, names]);
  const parser = parsers.get(key) ?? new RecordParser(pegs, names);
  if (parsers.size > 16) parsers.clear();
  parsers.set(key, parser);
  return parser;
}
