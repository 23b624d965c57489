import { CUES, type Cue, NUMBER_WORDS, PEG_WORDS } from "./vocabulary.js";

export enum Kind {
  Number = 1,
  /** Anything but a number that could name a peg. */
  Label,
  Word,
  Mark,
  Ellipsis,
}

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  readonly lower: string;
  readonly cue: Cue | undefined;
  readonly start: number;
  readonly end: number;
}

/** A caller's peg names stand in the text as characters from here on, so that no rule can take them apart. */
export const FIRST_NAME = 0xe000;

// Scripts without spaces, whose cues have to be found inside a run of letters.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}";

let pattern: RegExp | undefined;

function tokenPattern(): RegExp {
  const isUnspaced = new RegExp(`^[${UNSPACED}]`, "u");
  const cues = [...CUES.keys()].filter((word) => isUnspaced.test(word)).sort((a, b) => b.length - a.length);
  return new RegExp(
    [
      String.raw`(\.{3,}|⋮)`,
      "([-=–—~]{0,8}>+|[→⇒⟶⟹➡➔➜➝⇨↦])",
      String.raw`((?<=[\s,[(:=])-\d+|\d+(?:\.\d+){0,4})`,
      `(${cues.join("|")}|[${UNSPACED}\\ue000-\\ue00f]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}]){1,99})`,
      String.raw`<-+|[^\s"'‘’“”_]`,
    ].join("|"),
    "gu",
  );
}

export function isValue(token: Token | undefined): boolean {
  return token?.kind === Kind.Number || token?.kind === Kind.Label;
}

export function tokenize(text: string): Token[] {
  pattern ??= tokenPattern();
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    let [found, ellipsis, arrow, number, word] = match;
    const [start, end] = [match.index, pattern.lastIndex];
    const lower = found.toLowerCase();
    let kind: Kind = ellipsis ? Kind.Ellipsis : number ? Kind.Number : word ? Kind.Word : Kind.Mark;
    let cue = arrow ? "to" : CUES.get(lower);
    if (found === "←" || found.startsWith("<-")) cue = "from";
    if (word && /^[a-z]$/.test(lower) && /\d/.test(text[end] ?? "")) cue = lower === "d" ? "disk" : "peg";
    else if (word && (/^[a-z\ue000-\ue00f]$/.test(lower) || PEG_WORDS.has(lower))) kind = Kind.Label;
    else if (word && NUMBER_WORDS.includes(lower) && /disk|peg/.test(tokens.at(-1)?.cue ?? "")) {
      [kind, found] = [Kind.Number, `${NUMBER_WORDS.indexOf(lower)}`];
    }
    tokens.push({ kind, text: found, lower, cue, start, end });
  }
  return tokens;
}
