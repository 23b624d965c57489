import { letterNames } from "../../puzzle/names.js";
import type { Task } from "../task.js";
import { readBrackets } from "./brackets.js";
import { clean, nameMasker } from "./clean.js";
import { extractPositions } from "./positions.js";
import { roleOf } from "./role.js";
import { readHeader, readRows, readTableRow } from "./rows.js";
import { readSentence } from "./sentence.js";
import { numbered, readStepMarker } from "./step.js";
import { isValue, Kind, type Token, tokenize } from "./tokens.js";
import { type Columns, Doubt, type Entry, Flaw, isWritten, type Line, type Reading, Role } from "./types.js";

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
function lineOf(text: string, role: Role, parts: Partial<Line> = {}): Line {
  const { entries = [], positions = [], skeleton = "", doubt, step, commented, opens, columns } = parts;
  return { text, role, entries, positions, skeleton, doubt, step, commented, opens, columns };
}

function skeletonOf(tokens: readonly Token[]): string {
  return tokens
    .slice(0, 24)
    .filter(({ kind, cue, text }) => kind !== Kind.Mark || cue || "[({".includes(text))
    .map((token) => (isValue(token) ? "#" : token.lower))
    .join(" ")
    .replace(/^(?:[[(] )+(?=[[({])/, "");
}

/** Round brackets hold a note, unless they hold just the disk. */
function withoutNotes(text: string): string {
  return text.replace(/\((?!dis[ck] ?\d+\))[^()]*\)/gi, " ");
}

/** Reads one line at a time. All that it remembers is the header of the table that it is in. */
export interface LineReader {
  read(text: string): Line;
  useColumns(columns: Columns | undefined): void;
}

export function lineReader({ setup: { pegs }, names }: Task): LineReader {
  const mask = nameMasker(names);
  // The letters that may be glued in pairs.
  const letters = (names?.filter((name) => /^[a-z]$/i.test(name)) ?? [...letterNames(pegs), "lmr"])
    .join("")
    .toLowerCase();
  const cache = new Map<string, Line>();
  let header: Columns | undefined;

  function read(text: string): Line {
    let line = cache.get(text);
    if (!line) {
      line = readInPieces(text) ?? readWhole(text);
      if (cache.size === CACHED_LINES) cache.clear();
      if (text.length < 256) cache.set(text, line);
    }
    return line;
  }

  function readMoves(text: string, tokens: readonly Token[], showsPegs: boolean): Reading {
    const inBrackets = readBrackets(tokens);
    if (inBrackets) return inBrackets;
    const plainText = withoutNotes(text);
    const plain = plainText === text ? tokens : tokenize(plainText);
    // After a title such as "Moves:", rows may still follow.
    const title = plain.findIndex(({ text }, index) => text === ":" && plain[index - 1]?.kind === Kind.Word);
    const isLabels = showsPegs && /[:=]/.test(text);
    const rows = isLabels ? undefined : readRows(plainText, plain, letters);
    if (rows) return { entries: rows };
    const titledRows =
      title > 0 && !isLabels ? readRows(plainText, plain.slice(title + 1), letters) : undefined;
    if (titledRows && titledRows.filter(isWritten).length > 2) return { entries: titledRows };
    const sentence = readSentence(plain);
    if (plain === tokens || sentence.summary || sentence.entries.some(isWritten)) return sentence;
    return readSentence(tokens);
  }

  /** A long row of brackets is the sum of its pieces, which repeat far more often than whole lines do. */
  function readInPieces(source: string): Line | undefined {
    const pieces = source.split(BETWEEN_BRACKETS);
    if (pieces.length <= pegs) return undefined;
    const first = read(pieces[0]);
    const entries: Entry[] = [];
    for (const piece of pieces) {
      const line = read(piece);
      const isMove =
        line.entries.length === 1 && isWritten(line.entries[0]) && !line.doubt && !line.commented;
      if (!isMove || line.positions.length > 0 || (piece !== pieces.at(-1) && /[#/]/.test(piece)))
        return undefined;
      entries.push(line.entries[0]);
    }
    return lineOf(source, first.role, { ...first, entries });
  }

  function readWhole(source: string): Line {
    const whole = clean(mask(source));
    const commented = COMMENT_START.test(whole);
    const text = whole.replace(COMMENT_START, "").replace(TRAILING_COMMENT, "").trim();
    if (FENCE.test(source)) return lineOf(source, Role.Prose);
    if (ELLIPSIS.test(text)) return lineOf(source, Role.Quiet, { entries: [Flaw.Ellipsis], commented });
    if (/^[\s,;]*$/.test(text)) return lineOf(source, commented ? Role.Quiet : Role.Blank);
    if (CODE.test(text)) return lineOf(source, Role.Restart, { commented });

    const { rest, positions, showsPegs } = extractPositions(text, pegs);
    const marker = readStepMarker(rest);
    const body = rest.slice(marker?.length);
    const tokens = tokenize(body);
    const columns = commented ? undefined : readHeader(rest, tokens);
    if (columns) return lineOf(source, Role.Quiet, { columns });

    const row = header && readTableRow(rest, header);
    const reading: Reading = row ? { entries: [row] } : readMoves(body, tokens, showsPegs);
    let { entries, doubt } = reading;
    if (marker && !row) entries = numbered(entries, marker);
    if (/(?:#|\/\/) ?\.{3}/.test(whole) && entries.length > 0) entries = [...entries, Flaw.Ellipsis];
    if (showsPegs && (doubt === Doubt.Guessed || !entries.some(isWritten)))
      [entries, doubt] = [[], undefined];
    if (text.endsWith(":") && !showsPegs && entries.length === 1) doubt ??= Doubt.Wordy;
    return lineOf(source, roleOf(source, text, commented || showsPegs, marker, reading.summary), {
      entries,
      doubt,
      step: marker?.step,
      positions,
      commented,
      opens: !commented && positions.length === 0 && OPENS_LIST.test(text),
      skeleton: skeletonOf(tokens),
    });
  }

  return {
    read,
    useColumns(columns) {
      if (columns !== header) cache.clear();
      header = columns;
    },
  };
}
