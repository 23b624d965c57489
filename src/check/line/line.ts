import type { Task } from "../task.js";
import { readBrackets } from "./brackets.js";
import { clean, nameMasker } from "./clean.js";
import { extractPositions } from "./positions.js";
import { roleOf } from "./role.js";
import { readHeader, readRows, readTableRow } from "./rows.js";
import { readSentence } from "./sentence.js";
import { numbered, readStepMarker } from "./step.js";
import { isValue, type Token, tokenize } from "./tokens.js";
import { type Columns, type Entry, isWritten, type Line, type Reading } from "./types.js";

const COMMENT_START =
  /^(?:#(?!\d+[.:) ]|[a-z/0]{3,6}[!?]?[,;\t]| ?[,;|\t]| +(?:disk|from)\s+(?:from|to))|\/\/|;(?=;* \w)|%|--(?= \w)|<!--)[#/ ]*/i;
const TRAILING_COMMENT = /(?:(?<=[\s,\])])#(?![\d,;|\t]| ?\|)|\/\/| ; (?=[a-z]{4})).*$/gm;
const CODE =
  /^(?:def|function|class|import|return|elif|else|void|int|public|fn|func)\b|^(?:if|for|while)\b.{0,200}[:{]$|\b(?:print\w{0,2}|log|append|push|assert\w{0,9}|range|len) ?\(|\bcout\b/;
const OPENS_LIST = /^(?:[^[]{0,200}(?<![+])[=:]\s*)?\[\s*(?:[[({"']|$)/;
const FENCE = /^\s*(?:```|~~~)\w*\s*$/;
const ELLIPSIS = /^[\s,;|([]*(?:\.{3}|⋮|etc\b|and so on\b)/i;
const BETWEEN_BRACKETS = /(?<=[\])}]), ?(?=[[({])/;
const CACHED_LINES = 1 << 12;

/** Every Line has the same fields in the same order, which keeps the code that reads them fast. */
function lineOf(text: string, role: Line["role"], parts: Partial<Line> = {}): Line {
  const { entries = [], positions = [], skeleton = "", doubt, step, commented, opens, columns } = parts;
  return { text, role, entries, positions, skeleton, doubt, step, commented, opens, columns };
}

function skeletonOf(tokens: readonly Token[]): string {
  return tokens
    .slice(0, 24)
    .filter(({ kind, cue, text }) => kind !== "mark" || cue || "[({".includes(text))
    .map((token) => (isValue(token) ? "#" : token.lower))
    .join(" ")
    .replace(/^(?:[[(] )+(?=[[({])/, "");
}

/** Round brackets hold a note, unless they hold just the disk. */
function withoutNotes(text: string): string {
  return text.replace(/\((?!dis[ck] ?\d+\))[^()]*\)/gi, " ");
}

/** Reads one line at a time. All that it remembers is the header of the table that it is in. */
export class LineReader {
  readonly #pegs: number;
  readonly #mask: (text: string) => string;
  /** The letters that may be glued in pairs. */
  readonly #letters: string;
  readonly #cache = new Map<string, Line>();
  #columns: Columns | undefined;

  constructor({ setup, names }: Task) {
    this.#pegs = setup.pegs;
    this.#mask = nameMasker(names);
    this.#letters =
      names
        ?.filter((name) => /^[a-z]$/i.test(name))
        .join("")
        .toLowerCase() ?? `${"abcdefghijklmnop".slice(0, setup.pegs)}lmr`;
  }

  useColumns(columns: Columns | undefined): void {
    if (columns !== this.#columns) this.#cache.clear();
    this.#columns = columns;
  }

  read(text: string): Line {
    let line = this.#cache.get(text);
    if (!line) {
      line = this.#readInPieces(text) ?? this.#read(text);
      if (this.#cache.size === CACHED_LINES) this.#cache.clear();
      if (text.length < 256) this.#cache.set(text, line);
    }
    return line;
  }

  #readMoves(text: string, tokens: readonly Token[], showsPegs: boolean): Reading {
    const inBrackets = readBrackets(tokens);
    if (inBrackets) return inBrackets;
    const plainText = withoutNotes(text);
    const plain = plainText === text ? tokens : tokenize(plainText);
    // After a title such as "Moves:", rows may still follow.
    const title = plain.findIndex(({ text }, index) => text === ":" && plain[index - 1]?.kind === "word");
    const isLabels = showsPegs && /[:=]/.test(text);
    const rows = isLabels ? undefined : readRows(plainText, plain, this.#letters);
    if (rows) return { entries: rows };
    const titledRows =
      title > 0 && !isLabels ? readRows(plainText, plain.slice(title + 1), this.#letters) : undefined;
    if (titledRows && titledRows.filter(isWritten).length > 2) return { entries: titledRows };
    const sentence = readSentence(plain);
    if (plain === tokens || sentence.summary || sentence.entries.some(isWritten)) return sentence;
    return readSentence(tokens);
  }

  /** A long row of brackets is the sum of its pieces, which repeat far more often than whole lines do. */
  #readInPieces(source: string): Line | undefined {
    const pieces = source.split(BETWEEN_BRACKETS);
    if (pieces.length <= this.#pegs) return undefined;
    const first = this.read(pieces[0]);
    const entries: Entry[] = [];
    for (const piece of pieces) {
      const line = this.read(piece);
      const isMove =
        line.entries.length === 1 && isWritten(line.entries[0]) && !line.doubt && !line.commented;
      if (!isMove || line.positions.length > 0 || (piece !== pieces.at(-1) && /[#/]/.test(piece)))
        return undefined;
      entries.push(line.entries[0]);
    }
    return lineOf(source, first.role, { ...first, entries });
  }

  #read(source: string): Line {
    const whole = clean(this.#mask(source));
    const commented = COMMENT_START.test(whole);
    const text = whole.replace(COMMENT_START, "").replace(TRAILING_COMMENT, "").trim();
    if (FENCE.test(source)) return lineOf(source, "prose");
    if (ELLIPSIS.test(text)) return lineOf(source, "quiet", { entries: ["ellipsis"], commented });
    if (/^[\s,;]*$/.test(text)) return lineOf(source, commented ? "quiet" : "blank");
    if (CODE.test(text)) return lineOf(source, "restart", { commented });

    const { rest, positions, showsPegs } = extractPositions(text, this.#pegs);
    const marker = readStepMarker(rest);
    const body = rest.slice(marker?.length);
    const tokens = tokenize(body);
    const columns = commented ? undefined : readHeader(rest, tokens);
    if (columns) return lineOf(source, "quiet", { columns });

    const row = this.#columns && readTableRow(rest, this.#columns);
    const reading: Reading = row ? { entries: [row] } : this.#readMoves(body, tokens, showsPegs);
    let { entries, doubt } = reading;
    if (marker && !row) entries = numbered(entries, marker);
    if (/(?:#|\/\/) ?\.{3}/.test(whole) && entries.length > 0) entries = [...entries, "ellipsis"];
    if (showsPegs && (doubt === "guessed" || !entries.some(isWritten))) [entries, doubt] = [[], undefined];
    if (text.endsWith(":") && !showsPegs && entries.length === 1) doubt ??= "wordy";
    return lineOf(source, roleOf({ source, text, commented, showsPegs, marker, summary: reading.summary }), {
      entries,
      doubt,
      step: marker?.step,
      positions,
      commented,
      opens: !commented && positions.length === 0 && OPENS_LIST.test(text),
      skeleton: skeletonOf(tokens),
    });
  }
}
