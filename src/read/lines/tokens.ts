// Cuts a line into words, numbers and marks. Markup, comments and positions leave no token.

import { unicodePattern } from "../../text/unicode-pattern.js";
import { findPosition } from "../positions/in-one-line.js";
import type { Line, ReadOptions, Token } from "../types.js";
import { cueOf, PEG_WORDS } from "../words.js";

const FOREIGN_DIGIT = unicodePattern(String.raw`(?!\d)\p{Nd}`, "g");
const DIGIT = unicodePattern(String.raw`\p{Nd}`);
const USUAL_NAME = unicodePattern(String.raw`^(?:\d+|\p{Lu}?\p{Ll}*)$`);
const WHOLE_NUMBER = unicodePattern(String.raw`^-?\p{Nd}[\p{Nd}.]*$`);
const WORD_START = unicodePattern(String.raw`^[\p{L}\p{Extended_Pictographic}]`);
const ONE_LETTER = unicodePattern(String.raw`^[\p{Lu}\p{Ll}]$`);

const ARROW = /[-=─━—–~]{1,20}(?:[>►▶])+|[→⇒➡⟶⟹➔➜➝➞↦⇨⮕►▶]|&rarr;|\\(?:\w*[Rr]ightarrow|to|mapsto)\b/;
const BACK_ARROW = /<[-=─]{1,20}(?![-=─>])|[←⇐⬅⟵]|&larr;|\\(?:\w*[Ll]eftarrow|gets)\b/;
const DOTS = /\.{3,}|[…⋮⋯]|\\[lcv]?dots\b/;
const NUMBER = String.raw`(?:(?<![^\s[(,:=])-(?=\d+\b(?!-)))?\p{Nd}+(?:\.\d+)?`;
// A capital begins a word, as in "fromAToC".
const WORD = String.raw`[A-P](?=to[A-P]?\b)|(?:\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+)(?:_\p{L}{2,})*`;
const MARK = String.raw`<-+>|[^\s\p{C}\p{M}"'\x60‘’“”*_$\\+]`;
const HTML =
  /<\/\w{1,20}>|<\|\w{1,20}\|>|<(?:li|p|b|i|br|ol|ul|pre|code|td|tr|span|div)(?: [^<>]{0,200})?\/?>/;
const DECORATION = String.raw`\\(?:n(?![a-z])|text\w*|math\w*|item)|\ufe0f|([-=_#~])\1{2,40}(?![-=~>►&])`;
const COMMENT = /(?<=[^\s#/|]\s{0,40})(?:#\s|\/\/).*/;
const IGNORED = unicodePattern(`${DECORATION}|${HTML.source}`, "g");
const MARK_SHAPES = [["->", ARROW] as const, ["<-", BACK_ARROW] as const, ["...", DOTS] as const];
const LETTERS_OF_ONE_CASE = unicodePattern(String.raw`^(?:\p{Lu}(?:,\p{Lu})*|\p{Ll}(?:,\p{Ll})*)$`);
const LESS_THAN = /&(?:lt|#60|#x3c);/gi;
const GREATER_THAN = /&(?:gt|#62|#x3e);/gi;
// A prompt that lists the pegs, as in "Start (A, B or C):" or "Goal [1/2/3]?".
const PEG_CHOICE =
  /[a-z][a-z ]{0,60}[([](?:(?:\w+(?:, ?| ?\/ ?|,? or )){1,15}\w+(?: ?\/ ?|,? or )\w+|a, ?b, ?c|1, ?2, ?3|0, ?1, ?2|a-c|1-3|0-2)[)\]] ?[:?]/gi;
const MAX_CACHED = 4096;
const LONGEST_CACHED_LINE = 160;
// V8 copies a substring this short, and so it keeps no longer text alive.
const LONGEST_CACHED_TOKEN = 12;

type Meaning = Omit<Token, "start" | "end">;

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Matches any of the names, in any letter case, and also as CSV writes a quote. */
export function anyName(names: readonly string[]): string {
  const anyCase = (letter: string): string => {
    const cases = new Set([letter, letter.toLowerCase(), letter.toUpperCase()]);
    return letter === '"' ? '""?' : `(?:${[...cases].map(literal).join("|")})`;
  };
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  return longestFirst.map((name) => [...name].map(anyCase).join("")).join("|");
}

/** The code point of the zero that a digit of any script belongs to. */
export function zeroOf(digit: number): number {
  let first = digit;
  while (DIGIT().test(String.fromCodePoint(first - 1))) first--;
  return digit - ((digit - first) % 10);
}

export function asciiNumber(text: string): string {
  const ascii = (digit: string): string =>
    `${(digit.codePointAt(0) ?? 0) - zeroOf(digit.codePointAt(0) ?? 0)}`;
  return `${Number(text.replace(FOREIGN_DIGIT(), ascii))}`;
}

const blank = ({ length }: string): string => " ".repeat(length);

/** A substring keeps its whole parent alive, which a cache must not. Joining and cutting makes a copy. */
const detached = (text: string): string => ` ${text}`.slice(1);

/** Blanks what is no part of the wording, so that the rest keeps its place. */
function withoutMarkup(text: string): string {
  let plain = text.replace(IGNORED(), blank);
  if (plain.includes("&")) {
    plain = plain.replace(LESS_THAN, ({ length }) => "<".padStart(length));
    plain = plain.replace(GREATER_THAN, ({ length }) => ">".padEnd(length));
  }
  return /[)\]] ?[:?]/.test(plain) ? plain.replace(PEG_CHOICE, blank) : plain;
}

export class Tokenizer {
  /** In lower case. */
  readonly names: ReadonlySet<string>;
  readonly #options: ReadOptions;
  readonly #expression: RegExp;
  readonly #meanings = new Map<string, Meaning>();
  readonly #lines = new Map<string, Line>();

  constructor(options: ReadOptions) {
    const { pegs, names = [] } = options;
    this.#options = options;
    this.names = new Set(names.map((name) => name.toLowerCase()));
    // Other names are tokens as they are.
    const unusual = names.filter((name) => !USUAL_NAME().test(name));
    const name = `${unusual.length > 0 ? `(?:${anyName(unusual)})(?![a-z])|` : ""}[甲乙丙丁]`;
    const letter = `[A-${String.fromCharCode(65 + pegs)}]`;
    const firstOfPair = `(?<![A-Z])${letter}(?=${letter}\\b)`;
    const uncased = `(?:(?!${name})[\\p{Lo}\\p{Lm}\\p{M}])+`;
    const forms = [
      name,
      firstOfPair,
      WORD,
      NUMBER,
      ARROW.source,
      BACK_ARROW.source,
      DOTS.source,
      uncased,
      MARK,
    ];
    this.#expression = new RegExp(forms.join("|"), "gu");
  }

  #describe(written: string): Meaning {
    const { pegs, names } = this.#options;
    if (WHOLE_NUMBER().test(written)) {
      const text = asciiNumber(written);
      return {
        text,
        kind: "number",
        shape: "#",
        isPeg: this.names.has(text) || +text >>> 0 <= pegs,
        cue: undefined,
      };
    }
    const isName = this.names.has(written.toLowerCase().replaceAll('""', '"'));
    const text = isName ? written : written.normalize("NFKC");
    const mark =
      isName || written.startsWith("<->") ? undefined : MARK_SHAPES.find(([, form]) => form.test(written));
    const shape = mark?.[0] ?? text.toLowerCase();
    const isMark = !isName && (mark || !WORD_START().test(text));
    const isLetter = ONE_LETTER().test(text) && (!isName || LETTERS_OF_ONE_CASE().test(`${names}`));
    let kind: Token["kind"] = "word";
    if (isMark) kind = "mark";
    else if (isLetter) kind = text === shape ? "lower" : "upper";
    const isPeg = isName || PEG_WORDS.has(shape) || (isLetter && (shape.charCodeAt(0) - 97) >>> 0 < pegs);
    return { text, kind, shape, isPeg, cue: cueOf(shape) };
  }

  /** Equal texts give one line, which nobody changes. A list has few different lines, and lists share them. */
  parse(text: string): Line {
    let line = this.#lines.get(text);
    if (line) return line;
    if (this.#lines.size > MAX_CACHED) this.#lines.clear();
    if (text.length > LONGEST_CACHED_LINE) return this.#parseAnew(text);
    line = this.#parseAnew(detached(text));
    this.#lines.set(line.text, line);
    return line;
  }

  #parseAnew(text: string): Line {
    let plain = withoutMarkup(text);
    const found = findPosition(plain, this.#options.pegs, this.names);
    if (found)
      plain =
        plain.slice(0, found.start) + blank(plain.slice(found.start, found.end)) + plain.slice(found.end);
    if (/[#/]/.test(plain)) plain = plain.replace(COMMENT, "");
    let end = 0;
    const tokens = (plain.match(this.#expression) ?? []).map((written): Token => {
      const start = plain.indexOf(written, end);
      end = start + written.length;
      const { text, kind, shape, isPeg, cue } = this.#meaningOf(written);
      return { text, kind, shape, isPeg, cue, start, end };
    });
    return { text, tokens, position: found?.stacks, match: undefined };
  }

  #meaningOf(written: string): Meaning {
    let meaning = this.#meanings.get(written);
    if (meaning) return meaning;
    if (this.#meanings.size > MAX_CACHED) this.#meanings.clear();
    meaning = this.#describe(written);
    if (written.length <= LONGEST_CACHED_TOKEN) this.#meanings.set(written, meaning);
    return meaning;
  }
}

let latest: { readonly key: string; readonly tokenizer: Tokenizer } | undefined;

/** Making one costs more than reading a short list, so the latest is used again. */
export function tokenizerFor(options: ReadOptions): Tokenizer {
  const key = JSON.stringify([options.pegs, options.names]);
  if (latest?.key !== key) latest = { key, tokenizer: new Tokenizer(options) };
  return latest.tokenizer;
}
