// Cuts a move out of a longer line, if what is left over is a prompt or a closing word and says nothing of that move.
import { hasDisk, type RecordParser } from "./record.js";
import type { Span, TextRecord } from "./types.js";
import { ASKS_FOR_SIZE, CUES, OUTCOMES, PROMPT_END, REPEATS, SIZE, TITLE, TOTALS } from "./vocabulary.js";

const OPENING = /(?:<\w[^<>]*>|\p{Cc}\[[\d;]*m|[[({"'`*\s])*$/u;
const CLOSING = /^(?:<\/\w+>|[\])}"'`*])*/;
const SET_APART = /^[\])}"'`*]*(?:\s*[([—–←\p{Extended_Pictographic}]| <?-+ |[.!] )/u;
const SENTENCE_START = /^[\s.,;!]*(?:\p{Lu}\p{L}|\p{Lo}|\p{Lu}+\b.*\d)/u;
// A question, a power, or a bracket that was opened before the text.
const NO_MOVE_HAS = /[?？^]|^(?!\W*\d+\))[^[(]*[\])].*\w/;
const UNSURE = "no moves were found on lines of their own. If they are there, give their form with --pattern";
// Prompts may run on for longer, so the move is looked for in so many tokens at the line's end.
const LONGEST_SEARCHED = 40;

function isPrompt(before: TextRecord): boolean {
  const { kind, words, values, isRemark, isDirected, text } = before;
  if (SIZE.test(text)) return true;
  const endsInCue = /^(?:disk|from|to)$/.test(CUES.get(words.at(-1) ?? "") ?? "") && /\p{L}\s*$/u.test(text);
  const isAbout = isDirected || hasDisk(before) || (kind === "move" && values[0].kind !== "number");
  // After a comma it is an item of the list, and without a word it is a field of the move.
  return (
    !endsInCue &&
    (isRemark || !/,\s*$/.test(text)) &&
    /\p{L}/u.test(text) &&
    (!isAbout || (isRemark === true && /[:?=.!：？。]/.test(text.slice(values.at(-1)?.end))))
  );
}

/** Whether words after a move are set apart from it, and name no other peg or disk. */
function isRemarkOn(move: TextRecord, after: TextRecord, text: string): boolean {
  const own = [move.values.at(-1), move.values.find(({ cue }) => cue === "disk")].map((value) => value?.text);
  return SET_APART.test(text) && after.values.every((value) => own.includes(value.text));
}

/**
 * The records that a line falls into when its moves, at `spans`, are cut out. Undefined if the rest may change what
 * they mean. Only at a list's start, `isFirst`, may a prompt lack its punctuation.
 */
export function cutOut(
  { text, isNegated }: TextRecord,
  spans: readonly Span[],
  isFirst: boolean,
  parser: RecordParser,
): TextRecord[] | undefined {
  if (isNegated) return undefined;
  const parts: TextRecord[] = [];
  let done = 0;
  for (const [index, [first, last]] of spans.entries()) {
    // The prompt itself may say what is to be moved where.
    if (isFirst && done === 0 && index < spans.length - 1 && /^\s*[:?]/.test(text.slice(last))) continue;
    const start = Math.max(done, text.slice(0, first).search(OPENING));
    const before = parser.parse(text.slice(done, start));
    let end = last + (CLOSING.exec(text.slice(last))?.[0].length ?? 0);
    const [bare, withTail] = [text.slice(start, end), text.slice(start)].map((part) => parser.parse(part));
    // A comment or a position after the move is the parser's to read.
    if (withTail.ignored?.length && withTail.skeleton === bare.skeleton) end = text.length;
    const move = end === text.length ? withTail : bare;
    if (before.tokens.length > 0) {
      const isHeading = PROMPT_END.test(before.text);
      if (!isPrompt(before) || !(isHeading || (isFirst && done === 0))) return undefined;
      parts.push({ ...before, kind: "prose", isHeading: true });
    }
    const isTitle = TITLE.test(before.text) && !before.words.some((word) => CUES.get(word) === "tower");
    parts.push(
      isTitle
        ? { ...move, doubt: "its first move may be part of the title. Put the title on a line of its own" }
        : move,
    );
    done = end;
  }
  const after = parser.parse(text.slice(done));
  if (after.dots || REPEATS.test(after.text)) return undefined;
  if (
    after.kind === "rule" ||
    after.tokens.length === 0 ||
    isRemarkOn(parts[parts.length - 1], after, text.slice(spans[spans.length - 1][1]))
  )
    return parts;
  const isClosing = SENTENCE_START.test(after.text) || OUTCOMES.test(after.text) || TOTALS.test(after.text);
  return isClosing && !(after.isDirected && !after.isRemark)
    ? [...parts, { ...after, kind: "prose" }]
    : undefined;
}

export interface Cut {
  readonly parts: readonly TextRecord[];
  /** How much of the move is not understood. */
  readonly spare: number;
}

function spareIn({ words, values, text, isDirected }: TextRecord): number {
  const unknown = words.filter((word) => word.length > 1 && !CUES.has(word)).length;
  const isNumbers = !isDirected && values[values.length - 1].kind === "number";
  return unknown + Math.max(0, values.length - 4) + Number(NO_MOVE_HAS.test(text)) + (isNumbers ? 1.25 : 0);
}

/** Where no line repeats, the move is the part of a line that has the least to spare, and of those the longest. */
export function bestCut(record: TextRecord, parser: RecordParser): Cut | undefined {
  const { text, tokens } = record;
  let best: Cut | undefined =
    record.kind === "move" ? { parts: [record], spare: spareIn(record) } : undefined;
  if (best?.spare === 0 || (record.isHeading && ASKS_FOR_SIZE.test(text))) return best;
  const isEdge = (place: number): boolean =>
    place % tokens.length === 0 ||
    /^[\p{Lu}\p{Lo}\d]/u.test(tokens[place].text) ||
    /[^\s,]/.test(text.slice(tokens[place - 1].end, tokens[place].start));
  const edges = [...tokens.keys(), tokens.length].slice(-LONGEST_SEARCHED - 1).filter(isEdge);
  for (const first of edges) {
    for (const end of edges.filter((place) => place > first + 1).reverse()) {
      const span = [tokens[first].start, tokens[end - 1].end] as const;
      const move = parser.parse(text.slice(...span));
      const parts =
        move.kind === "move" &&
        spareIn(move) < (best?.spare ?? Infinity) &&
        cutOut(record, [span], true, parser);
      if (!parts) continue;
      // In plain prose, what looks like a move may be none.
      const isPrompted =
        record.kind === "move" || [PROMPT_END, ASKS_FOR_SIZE].some((words) => words.test(parts[0].text));
      best = {
        parts: isPrompted ? parts : parts.map((part) => ({ ...part, doubt: UNSURE })),
        spare: spareIn(move),
      };
    }
  }
  return best;
}
