import type { Span, Token } from "./types.js";
import { ASKED_LETTER, CUES, GLUED_CUES, PEG_PREFIX, PEG_WORDS } from "./vocabulary.js";

const EMOJI = /\p{Extended_Pictographic}/u;
const GLUED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const LETTER = `(?:(?![${GLUED}])[\\p{L}\\p{M}])`;
const SMALL_LETTER = `(?:(?![${GLUED}\\p{Lu}])[\\p{L}\\p{M}])`;
const IS_GLUED = new RegExp(`^[${GLUED}]`, "u");
// Scripts without spaces are parted at the words that we know.
const GLUED_WORD = [...CUES.keys(), ...PEG_WORDS]
  .filter((word) => IS_GLUED.test(word))
  .sort((a, b) => b.length - a.length)
  .join("|");

const HTML = "(?:li|p|b|i|br|ol|ul|pre|code|strong|em|td|th|tr|span|div|font|h\\d|table|tbody|body|html)";
const LOOKS = [
  ASKED_LETTER,
  "\\x1b\\[[\\d;]{0,20}m",
  `<\\/\\w{1,20}>|<\\|\\w{1,20}\\|>|<${HTML}(?: [^<>]{0,200})?\\/?>|&\\w{2,6};|\\\\[a-z]{2,12}`,
  // A copyright's year.
  "(?<=^|[Cc]opyright )\\([cC]\\) ?\\d{4}",
  // Dates and times in a log.
  "\\d{4}-\\d\\d-\\d\\dT?|\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?Z?",
  // A Windows prompt, and a choice of yes or no.
  "^(?:PS )?[A-Z]:\\\\[^>]{0,200}>|\\b[ysYS]\\/[nN]\\b",
  // The ending of "it's".
  "(?<=[a-z]{2}|\\bI)['’](?:s|t|ll|m|d|re|ve)\\b|\\b(?:e\\.g|i\\.e)\\.|\\b[Nn][oº°]\\.?(?= ?\\d)|[\\ufe00-\\ufe0f]",
];

/** In the order that they are tried. Those with no kind only change how a line looks. */
const FORMS: readonly (readonly [Token["kind"] | undefined, string])[] = [
  [
    "arrow",
    "(?<!<[^<>\\p{L}\\s]{0,40})[-=─━—–~]{0,20}(?:[>►▶＞]|&gt;){1,3}|[→⇒➡⟶⟹➔➜➝➞↦⇨⮕]|&rarr;|\\\\(?:(?:long)?[Rr]ightarrow|to|mapsto|implies)\\b",
  ],
  ["back-arrow", "<[-=─]{1,20}(?![-=─>])|[←⇐⬅⟵]"],
  ["dots", "\\.{3,}|[…⋮⋯]|\\\\[lcv]?dots\\b"],
  [undefined, LOOKS.join("|")],
  [
    "number",
    "(?:(?<=[\\s[(,:=])(?<!\\d )-)?\\p{Nd}+(?:\\.\\d+)?(?:[eE][-+]\\d\\d?|(?:st|nd|rd|th)\\b|[º°ª])?",
  ],
  // "rod_b" and "fromAtoB" are words and letters.
  ["word", `(?:${PEG_PREFIX})(?=_?[A-Pa-c]\\b)|(?:${GLUED_CUES})(?=[A-P](?:\\b|to))|[A-P](?=to[A-P]?\\b)`],
  // A key stays whole. Elsewhere a capital begins a word, as in "fromAToC" and "CDone".
  [
    "word",
    `${LETTER}+(?:_${LETTER}{2,})*(?=["']?\\s*[:=])|(?:\\p{Lu}+(?![\\p{Ll}\\p{M}])|\\p{Lu}?${SMALL_LETTER}+)(?:_${LETTER}{2,})*`,
  ],
  ["word", `${GLUED_WORD}|(?:(?!${GLUED_WORD})[${GLUED}])+`],
  ["symbol", EMOJI.source],
];

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Matches any of the names, in any letter case, and also as CSV writes a quote. */
export function anyName(names: readonly string[], isWhole: boolean): string {
  const edge = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d]";
  const isEdge = (letter: string): boolean => isWhole && new RegExp(edge, "u").test(letter);
  const anyCase = (letter: string): string => {
    const cases = new Set([letter, letter.toLowerCase(), letter.toUpperCase()]);
    return letter === '"' ? '""?' : `(?:${[...cases].map(literal).join("|")})`;
  };
  return [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => {
      const letters = [...name].map(anyCase).join("");
      return `${isEdge(name[0]) ? `(?<!${edge})` : ""}${letters}${isEdge(name.slice(-1)) ? `(?!${edge})` : ""}`;
    })
    .join("|");
}

/** The code point of the zero that a digit of any script belongs to. */
export function zeroOf(digit: number): number {
  let first = digit;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return digit - ((digit - first) % 10);
}

export function asciiNumber(text: string): string {
  if (/^(?:0|[1-9]\d*)$/.test(text)) return text;
  const digits = text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) as number;
    return `${point - zeroOf(point)}`;
  });
  return `${Number.parseFloat(digits)}`;
}

/** The kind of field that a token could be, if any. `names` are the known names of pegs, in lower case. */
export function slotOf({ kind, text }: Token, names: ReadonlySet<string>): string | undefined {
  if (kind !== "word") return kind === "number" ? kind : kind === "name" ? kind : undefined;
  const lower = text.toLowerCase();
  if (names.has(lower)) return "name";
  if (/^[\p{Lu}\p{Ll}]$/u.test(text)) return "letter";
  return PEG_WORDS.has(lower) ? "name" : /^[A-P]{2}$/.test(text) ? "pair" : undefined;
}

/** Cuts text into words, numbers and arrows. Punctuation and markup fall between the tokens. */
export class Tokenizer {
  readonly #kinds: (Token["kind"] | undefined)[];
  readonly #expression: RegExp;

  constructor(names: readonly string[]) {
    const forms = names.length > 0 ? [["name", anyName(names, true)] as const, ...FORMS] : FORMS;
    this.#kinds = forms.map(([kind]) => kind);
    this.#expression = new RegExp(forms.map(([, form]) => `(${form})`).join("|"), "gu");
  }

  /** Leaves out what starts in one of the `ignored` spans. */
  tokens(text: string, ignored: readonly Span[] = []): Token[] {
    const tokens: Token[] = [];
    const expression = this.#expression;
    expression.lastIndex = 0;
    for (let match = expression.exec(text); match; match = expression.exec(text)) {
      const start = match.index;
      let group = 1;
      while (match[group] === undefined) group++;
      const kind = this.#kinds[group - 1];
      if (!kind || ignored.some((span) => start >= span[0] && start < span[1])) continue;
      const found =
        kind === "number" ? asciiNumber(match[0]) : kind === "word" ? match[0].normalize("NFKC") : match[0];
      tokens.push({ kind, text: found, start, end: expression.lastIndex });
    }
    return tokens;
  }
}
