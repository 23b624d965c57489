// Tells a record's values from its wording, and gives each value the cue that stands beside it.
import { letterNames } from "../puzzle/names.js";
import { slotOf } from "./tokens.js";
import type { Token, Value } from "./types.js";
import { CUES, type Cue, fieldOf, NUMBER_WORDS, PEG_WORDS, UNITS } from "./vocabulary.js";

const LETTER = /^[\p{Lu}\p{Ll}]$/u;
const KEY_MARK = /^["']?\s*[:=]/;
const LEAD_MARK = /^(?:[.)\]]\**\s|[.)]\D|、)/;
// "A = source" and "A: spare" say what a peg is for.
const DEFINES = /^(?:\p{L} ?[=:(]|\d ?=) ?$/u;
// An unknown word is taken for a peg's name only in a record this short.
const MAX_TOKENS_TO_GUESS = 14;

/** A cue that something other than a word gives, such as a table's header. */
export type CueAt = (start: number) => Value["cue"];

/** What a text's pegs may be called. */
export interface PegNames {
  readonly pegs: number;
  /** Words that are known to name pegs, in lower case. */
  readonly names: ReadonlySet<string>;
  /** The same, as they are written. */
  readonly exactNames: ReadonlySet<string>;
}

export class Sentence {
  readonly values: Value[] = [];
  readonly words: string[] = [];
  readonly shape: string[] = [];
  readonly cues = new Set<Cue | undefined>();
  dots: "before" | "after" | undefined;
  readonly #text: string;
  readonly #tokens: readonly Token[];
  readonly #known: PegNames;
  /** The cue for the next value. */
  #pending: Value["cue"];
  /** The latest value, while no word has followed it. */
  #adjacent: Value | undefined;

  /** `fields` are the places of the tokens that vary from line to line, if that is known. No other word is a value. */
  constructor(
    text: string,
    tokens: readonly Token[],
    known: PegNames,
    cueAt?: CueAt,
    fields?: readonly number[],
  ) {
    this.#text = text;
    this.#tokens = tokens;
    this.#known = known;
    for (const [index, token] of tokens.entries()) {
      this.#pending = cueAt?.(token.start) ?? this.#pending;
      if (token.kind === "dots") this.dots ??= this.values.length > 1 ? "after" : "before";
      else if (token.kind === "arrow" || token.kind === "back-arrow") this.#arrow(token);
      else if (token.kind === "number") this.#number(token, index);
      else if (
        fields
          ? fields.includes(index) && slotOf(token, known.names) !== "pair"
          : this.#isGivenName(token, index)
      )
        this.#name(token);
      else this.#word(token, index, fields?.includes(index) ?? true);
    }
  }

  #value({ text, start, end }: Omit<Token, "kind">, kind: Value["kind"]): void {
    // Only a number can be a disk or a step.
    const cue =
      kind !== "number" && (this.#pending === "disk" || this.#pending === "step") ? undefined : this.#pending;
    this.#adjacent = { text, kind, cue, start, end };
    this.values.push(this.#adjacent);
    this.shape.push("#");
    this.#pending = undefined;
  }

  #name(token: Token): void {
    const { text } = token;
    this.#value(token, !LETTER.test(text) ? "word" : text === text.toLowerCase() ? "lower" : "upper");
  }

  /** A name that the caller gave outranks every word that we know, except the "a" of "a disk" and of "de a a c". */
  #isGivenName({ kind, text }: Token, index: number): boolean {
    const isArticle =
      text === "a" && (CUES.get(this.#tokens[index + 1]?.text) === "disk" || this.#isBetweenPegs(index));
    return kind === "name" || (this.#known.exactNames.has(text) && !isArticle);
  }

  #isBetweenPegs(index: number): boolean {
    const next = this.#tokens[index + 1];
    const isPegNext = next !== undefined && (this.#isValue(next) || this.#isName(next));
    return this.#adjacent?.cue === "from" && !this.#pending && isPegNext;
  }

  #number(token: Token, index: number): void {
    const before = this.#text.slice(Math.max(0, token.start - 4), token.start);
    const isLead =
      index === 0 && (LEAD_MARK.test(this.#text.slice(token.end, token.end + 4)) || before.endsWith("#"));
    if (isLead) this.#pending ??= "lead";
    if (this.values.at(-1)?.kind === "number" && /(?:\/ ?| of )$/.test(before)) this.#pending ??= "aside";
    this.#value(token, "number");
  }

  #arrow({ kind }: Token): void {
    if (this.values.length === 0 && /^\s*=?>/.test(this.#text)) return;
    this.shape.push(kind === "arrow" ? ">" : "<");
    this.#pending = kind === "arrow" ? "to" : "from";
  }

  #hasSource(): boolean {
    return this.values.some(({ kind, cue }) => kind !== "number" || cue === "from" || cue === "peg");
  }

  #isValue(token: Token | undefined): boolean {
    return (
      token !== undefined && (token.kind === "number" || token.kind === "name" || LETTER.test(token.text))
    );
  }

  #isName({ text }: Token): boolean {
    return PEG_WORDS.has(text.toLowerCase()) || this.#known.names.has(text.toLowerCase());
  }

  #isPegLetter(letter: string): boolean {
    const { pegs, names } = this.#known;
    return letterNames(pegs).includes(letter.toUpperCase()) || names.has(letter.toLowerCase());
  }

  /** Whether a letter only says what its number is, as in "v1.0", "Q2" or "0.5s". */
  #isUnit(index: number): boolean {
    const { text, start, end } = this.#tokens[index];
    const isItsNumber = (other: Token | undefined): boolean =>
      other?.kind === "number" &&
      (other.end === start || other.start === end) &&
      (this.#tokens.length === 2 || this.#text.slice(other.start, other.end).includes("."));
    return (
      (isItsNumber(this.#tokens[index - 1]) || isItsNumber(this.#tokens[index + 1])) &&
      !this.#isPegLetter(text)
    );
  }

  /** Whether a word is two pegs run together, as "AC" is, and "OK" and the "MB" of "12 MB" are not. */
  #isPair({ text }: Token, next: Token | undefined): boolean {
    if (!/^[A-P]{2}$/.test(text)) return false;
    // A pair may have a slip in it.
    const known = [...text].filter((letter) => this.#isPegLetter(letter)).length;
    const isLikely = known === 2 || (known === 1 && !UNITS.includes(text));
    return (
      isLikely &&
      (this.#tokens.length < 4 ? !this.#hasSource() : this.#pending === "to" && next?.kind === "arrow")
    );
  }

  /** A letter is a peg, unless it is an article, a preposition, a key, or the D of "D1". */
  #letter(token: Token, next: Token | undefined): Cue | "value" {
    const lower = token.text.toLowerCase();
    if (next?.kind === "number" && next.start === token.end && /^[dprt]$/.test(lower))
      return lower === "d" ? "disk" : "peg";
    // The name of a function or a variable, or the n of a prompt.
    if (token.text === "n" && /^\s*[:?]/.test(this.#text.slice(token.end, token.end + 3))) return "filler";
    if (/^(?:\(\w|\s*=\s*\[)/.test(this.#text.slice(token.end, token.end + 5)) && !this.#pending)
      return "filler";
    const isKey = next && KEY_MARK.test(this.#text.slice(token.end, next.start)) && !this.#pending;
    const key =
      isKey && this.#isValue(next) && !this.#tokens.some(({ kind }) => kind === "arrow")
        ? fieldOf(lower)
        : undefined;
    if (key) return key;
    if (isKey && next.kind === "number" && token.text === lower && /^[int]$/.test(lower)) return "filler";
    const following = next && CUES.get(next.text.toLowerCase());
    const isWordNext = next?.kind === "word" && !LETTER.test(next.text);
    if (
      /^[aoI]$/.test(token.text) &&
      isWordNext &&
      !this.#pending &&
      !/^(?:to|onto|from)/.test(following ?? "")
    ) {
      if (
        token.text !== "a" ||
        !this.#hasSource() ||
        (following !== "peg" && this.values.at(-1)?.kind === "lower")
      )
        return "filler";
    }
    if (token.text !== lower) return "value";
    // The letter is of another kind than the source, so it cannot be the target.
    const source = this.values.at(-1);
    const isBetween = source && source.kind !== "lower" && this.#hasSource() && next && next.kind !== "arrow";
    if (isBetween) return lower === "a" ? "to" : (CUES.get(lower) ?? "filler");
    const isCue = CUES.has(lower) && !this.#pending && next?.kind !== "arrow" && this.#tokens.length > 3;
    return isCue ? (CUES.get(lower) as Cue) : "value";
  }

  /** Whether a word that we do not know stands where only a peg can. */
  #standsForPeg(index: number): boolean {
    const [next, afterNext] = [this.#tokens[index + 1], this.#tokens[index + 2]];
    if (this.#tokens.length > MAX_TOKENS_TO_GUESS) return false;
    if (next?.kind === "arrow")
      return (
        !this.#hasSource() &&
        afterNext?.kind === "word" &&
        index + 3 >= this.#tokens.length &&
        afterNext.text.length > 1
      );
    const ends = (token: Token | undefined): boolean =>
      !token || token.text === "a" || /^(?:to|move)$/.test(CUES.get(token.text.toLowerCase()) ?? "");
    const isLast = ends(next) || (CUES.get(next.text.toLowerCase()) === "peg" && ends(afterNext));
    return (
      isLast &&
      (this.#pending === "from"
        ? next !== undefined
        : this.#pending === "to" && this.values.at(-1)?.kind === "word")
    );
  }

  #word(token: Token, index: number, mayBeValue: boolean): void {
    const next: Token | undefined = this.#tokens[index + 1];
    const lower = token.text.toLowerCase();
    const between = this.#text.slice(token.end, next?.start);
    let cue: Cue | "value" | undefined = CUES.get(lower);
    if (token.text === "a" && this.#isBetweenPegs(index)) cue = "to";
    else if (LETTER.test(token.text)) cue = this.#isUnit(index) ? undefined : this.#letter(token, next);
    else if (this.#isName(token)) {
      // In "source A" and "target: 2" the word is a key. "First, move…" names no peg either.
      const isKey =
        this.#isValue(next) &&
        next.kind !== "name" &&
        (KEY_MARK.test(between) ||
          (/^\s$/.test(between) &&
            (next.kind === "number"
              ? this.#pending === "from" || this.#pending === "to"
              : !/^\p{Ll}$/u.test(next.text))));
      const isOpening = index === 0 && next && CUES.get(next.text.toLowerCase()) === "move";
      const isDefinition =
        this.#adjacent && DEFINES.test(this.#text.slice(this.#adjacent.start, token.start));
      if (isKey || isOpening || isDefinition) cue = (isKey && !this.#pending && fieldOf(lower)) || "filler";
      else cue = "value";
    } else if ((this.#pending || next?.kind === "arrow") && NUMBER_WORDS.includes(lower)) {
      this.#value({ ...token, text: `${NUMBER_WORDS.indexOf(lower)}` }, "number");
      return;
    } else if (!cue && this.#isPair(token, next)) {
      for (const at of [0, 1])
        this.#value({ text: token.text[at], start: token.start + at, end: token.start + at + 1 }, "upper");
      return;
    } else if (!cue && KEY_MARK.test(between)) cue = fieldOf(token.text);
    else if (!cue && this.#standsForPeg(index)) cue = "value";
    // A word that only numbers the line, such as the Romanian "Pas 1", negates nothing.
    if (
      cue === "negation" &&
      index === 0 &&
      next?.kind === "number" &&
      /^\d+:/.test(this.#text.slice(next.start))
    )
      cue = "step";
    if (cue === "value" && mayBeValue) this.#name(token);
    else if (token.kind !== "symbol") this.#wording(lower, cue === "value" ? "filler" : cue, next);
  }

  #wording(word: string, cue: Cue | undefined, next: Token | undefined): void {
    this.cues.add(cue);
    if (cue === "filler") return;
    const adjacent = this.#adjacent;
    // In "plate 1 from disk 1 to disk 3", the word has come to mean a peg.
    if (
      cue === "peg" ||
      (cue === "disk" &&
        (this.#pending === "from" || this.#pending === "to") &&
        this.values.some((value) => value.cue === "disk"))
    ) {
      if (this.#pending !== "from" && this.#pending !== "to" && this.#pending !== "aside")
        this.#pending = "peg";
      return;
    }
    // "Disk 1 from A to C via B" is a move, and "1 disk from A to C via B" a call in a trace.
    if (cue === "via" && CUES.get(this.words[0]) !== "move" && this.values[0]?.cue !== "disk")
      this.cues.add("tower");
    this.words.push(word);
    this.shape.push(word);
    this.#adjacent = undefined;
    if (cue === "from-suffix" || cue === "to-suffix") {
      if (adjacent && adjacent.cue !== "disk") adjacent.cue = cue === "to-suffix" ? "to" : "from";
    } else if (cue === "disk" && adjacent?.kind === "number" && !adjacent.cue && next?.kind !== "number")
      adjacent.cue = "amount";
    else if (cue === "from" || cue === "to" || cue === "disk" || cue === "step") this.#pending = cue;
    else if (cue === "via") this.#pending = "aside";
    else if (cue === "onto" && this.#hasSource()) this.#pending = "to";
    else if (this.#pending !== "from" && this.#pending !== "to") this.#pending = undefined;
  }
}
