// Infers how a text writes its moves from the lines that repeat, before any word is given a meaning.
import { letterNames, numberNames } from "../puzzle/names.js";
import { inferPattern } from "./pattern.js";
import type { RecordParser } from "./record.js";
import { slotOf } from "./tokens.js";
import type { Span, TextRecord, Token } from "./types.js";
import { CUES } from "./vocabulary.js";

// Fewer lines than this show nothing by lining up.
const ENOUGH = 3;
const MAX_READ = 2048;

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** The places in which some rows of tokens are not all the same. */
function varyingPlaces(rows: readonly (readonly Token[])[]): number[] {
  return [...rows[0].keys()].filter((place) => rows.some((row) => row[place].text !== rows[0][place].text));
}

/** Words that must name pegs, whatever they mean: those of the only two places that vary, over the same few. */
export function findNames(records: readonly TextRecord[], parser: RecordParser): string[] | undefined {
  const rows = records.map(({ tokens }) => tokens.filter(({ kind }) => kind !== "number"));
  for (const group of groupBy(rows, ({ length }) => `${length}`).filter(({ length }) => length >= ENOUGH)) {
    const middle = group[group.length >> 1];
    const alike = group.filter((row) => varyingPlaces([middle, row]).length <= 2);
    const columns = varyingPlaces(alike).map((place) => new Set(alike.map((row) => row[place].text)));
    const names = [...new Set(columns.flatMap((column) => [...column]))];
    const isShared = columns.length === 2 && names.length < columns[0].size + columns[1].size;
    const isNew = names.some((name) => name.length > 1 && !parser.names.has(name.toLowerCase()));
    if (
      alike.length >= ENOUGH &&
      isShared &&
      isNew &&
      names.length <= parser.pegs &&
      !names.some((name) => CUES.get(name) === "disk")
    )
      return names;
  }
  return undefined;
}

/** One way of writing a move: the records that share a skeleton. */
export class Form {
  /** One of them, read as a move. */
  readonly model: TextRecord;
  readonly count: number;
  /** Whether it moves the smallest disk and others too, so that it needs no second wording for the base case. */
  readonly isComplete: boolean;
  /** Whether its words would make it a remark, had it not repeated. */
  readonly isRemark: boolean;
  readonly #parser: RecordParser;
  /** The places of the tokens that vary. Undefined where the vocabulary reads each record the same way. */
  readonly #fields: readonly number[] | undefined;
  /** The model's, less an opening word such as "then". */
  readonly #tokens: readonly Token[];
  readonly #labels: ReadonlySet<string>;
  /** Whether it has yet to name some peg, which may then have any name. */
  readonly #lacksPeg: boolean;
  readonly #pegStarts: readonly number[];
  readonly #read = new Map<string, TextRecord>();

  /** Undefined unless each of the records is one move. */
  static of(records: readonly TextRecord[], parser: RecordParser): Form | undefined {
    const [first] = records;
    const isPlain = records.every(({ kind, shape }) => kind === "move" && shape === first.shape);
    if (isPlain) return new Form(records, records, parser, undefined);
    const fields = varyingPlaces(records.map(({ tokens }) => tokens));
    if (records.length < ENOUGH || fields.length < 2) return undefined;
    const moves = records.map((record) => parser.readFields(record, fields));
    const pattern = moves.every(({ shape }) => shape === moves[0].shape)
      ? inferPattern(moves, parser.pegs)
      : undefined;
    if (pattern?.from === undefined) return undefined;
    const [sources, targets] = [pattern.from, pattern.to].map(
      (index) => new Set(moves.map(({ values }) => values[index].text)),
    );
    const labels = new Set([...sources, ...targets]);
    const arePegs = labels.size <= parser.pegs + 1 && labels.size < sources.size + targets.size;
    return arePegs ? new Form(records, moves, parser, fields) : undefined;
  }

  private constructor(
    records: readonly TextRecord[],
    moves: readonly TextRecord[],
    parser: RecordParser,
    fields: readonly number[] | undefined,
  ) {
    const { from, to, disk } = inferPattern(moves, parser.pegs) ?? {};
    const column = (index?: number): string[] =>
      index === undefined ? [] : moves.map(({ values }) => values[index].text);
    this.model = moves[moves.length >> 1];
    this.count = moves.length;
    this.isComplete = column(disk).includes("1") && new Set(column(disk)).size > 1;
    this.isRemark = records.every(({ isRemark }) => isRemark);
    this.#parser = parser;
    this.#fields = fields;
    this.#tokens = this.model.tokens.slice(
      CUES.get(this.model.tokens[0].text.toLowerCase()) === "filler" ? 1 : 0,
    );
    this.#labels = new Set([
      ...column(from),
      ...column(to),
      ...letterNames(parser.pegs),
      ...numberNames(parser.pegs + 1, 0),
      ...parser.names,
    ]);
    this.#lacksPeg = new Set([...column(from), ...column(to)]).size < parser.pegs;
    this.#pegStarts = this.model.values
      .filter((_, index) => index === from || index === to)
      .map(({ start }) => start);
  }

  /** A record with this form's skeleton, as a move. */
  read(record: TextRecord): TextRecord {
    if (!this.#fields || record.isNegated) return record;
    const move = this.#read.get(record.text) ?? this.#parser.readFields(record, this.#fields);
    if (this.#read.size < MAX_READ) this.#read.set(record.text, move);
    return move;
  }

  /** Where the form stands in a longer record. */
  find({ text, tokens }: TextRecord): Span[] {
    const spans: Span[] = [];
    const { length } = this.#tokens;
    for (let first = 0; first + length <= tokens.length; first++) {
      if (!this.#standsAt(text, tokens, first)) continue;
      const [opening, closing] = [this.#tokens[0], tokens[first + length - 1]];
      const isOpened =
        first > 0 &&
        CUES.get(tokens[first - 1].text.toLowerCase()) === "filler" &&
        length < this.model.tokens.length;
      // A prompt may be glued to the first word.
      const start = slotOf(opening, this.#parser.names)
        ? tokens[first].start
        : tokens[first].end - opening.text.length;
      spans.push([isOpened ? tokens[first - 1].start : start, closing.end]);
      first += length - 1;
    }
    return spans;
  }

  #standsAt(text: string, tokens: readonly Token[], first: number): boolean {
    const { model } = this;
    const { names } = this.#parser;
    const isAlike = this.#tokens.every((own, place) => {
      const [slot, other] = [slotOf(own, names), tokens[first + place]];
      if (slot) return slot === slotOf(other, names);
      const [word, found] = [own.text.toLowerCase(), other.text.toLowerCase()];
      return found === word || (place === 0 && found.endsWith(word));
    });
    if (!isAlike || model.words.length > 0 || model.isDirected) return isAlike;
    // Bare values are everywhere, so they must also have the form's punctuation and pegs, and no value beside them.
    const gap = (source: string, row: readonly Token[], place: number): string =>
      source.slice(row[place - 1].end, row[place].start).trim();
    const last = first + this.#tokens.length;
    const isBeside = (place: number, inner: number): boolean =>
      tokens[place] !== undefined &&
      (tokens[place].kind === "number" || this.#labels.has(tokens[place].text)) &&
      /^,?$/.test(gap(text, tokens, inner));
    return (
      !isBeside(first - 1, first) &&
      !isBeside(last, last) &&
      this.#tokens.every(
        (own, place) =>
          (place === 0 || gap(model.text, this.#tokens, place) === gap(text, tokens, first + place)) &&
          (!this.#pegStarts.includes(own.start) ||
            (this.#lacksPeg ? /pair|name|letter/ : /pair|name/).test(`${slotOf(own, names)}`) ||
            this.#labels.has(tokens[first + place].text)),
      )
    );
  }
}

/** The forms among some records, the likeliest first. A remark that repeats is a form only where nothing else is. */
export function findForms(records: readonly TextRecord[], parser: RecordParser): Form[] {
  const forms = groupBy(
    records.filter(({ isNegated }) => !isNegated),
    ({ skeleton }) => skeleton,
  ).flatMap((group) => Form.of(group, parser) ?? []);
  const weight = ({ count, model }: Form): number =>
    count * (model.isDirected ? 4 : 1) * (CUES.get(model.words[0]) === "move" ? 2 : 1);
  const hasPlain = forms.some(
    ({ isRemark, model, count }) => !isRemark && (model.isDirected || count >= ENOUGH),
  );
  return forms
    .filter(({ isRemark }) => !(isRemark && hasPlain))
    .sort(
      (a, b) =>
        Number(b.count > 1) - Number(a.count > 1) ||
        (a.count > 1 ? weight(b) - weight(a) : 0) ||
        a.model.tokens.length - b.model.tokens.length,
    );
}
