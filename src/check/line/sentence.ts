import { rowEntry } from "./rows.js";
import { Kind, type Token } from "./tokens.js";
import { Doubt, type Entry, Flaw, Form, isWritten, type Reading, type Written } from "./types.js";
import { findValues, type Value } from "./values.js";

// More words than this before a move, and the line is talk that mentions one.
const MOST_OPENING_WORDS = 7;
// An English line with no "to" or arrow is prose. Only other languages get the benefit of the doubt.
const ENGLISH = /^(and|or|is|are|the|with|has|have|of|for|it|we|in|on|at|as|total|pegs|rods)$/;

/** The parts of one move, gathered from left to right. */
interface Clause {
  from?: Value;
  to?: Value;
  disk?: Value;
  step?: Value;
  loose: Value[];
}

function numberOf(value: Value | undefined): number | undefined {
  return value && Number(value.text);
}

/** Whether the words before a move's end, back to a colon or a full stop, make it the move of a whole tower. */
function movesTower(tokens: readonly Token[], start: number, end: number): boolean {
  if (tokens.slice(end + 1, end + 2).some(({ lower }) => lower === "via" || lower === "using")) return true;
  for (let index = end; index >= start; index--) {
    const { cue, lower } = tokens[index];
    if (cue === "tower" || (/^(tower|stack)$/.test(lower) && tokens[index + 1].cue === "from")) return true;
    if (lower === "." || lower === ":")
      return /^(goal|task|problem|objective)$/.test(tokens[index - 1]?.lower);
  }
  return false;
}

function entryOf({ from, to, disk, step, loose }: Clause): Entry | undefined {
  const target = to as Value;
  const last = loose.at(-1);
  // In "A to C" and "1 -> 3" the source has no cue. In "1 to C" the number is a disk.
  const isSource =
    last && last.index > (disk?.index ?? -1) && (last.kind === Kind.Label || target.kind !== Kind.Label);
  const source = from ?? (isSource ? loose.pop() : undefined);
  const numbers = loose.filter(({ kind }) => kind === Kind.Number);
  if (
    source?.text === "" ||
    (disk && (disk.kind !== Kind.Number || (numbers.at(-1)?.index ?? 0) > disk.index))
  ) {
    return Flaw.Broken;
  }
  if (target.text === "") return Flaw.Cut;
  if (!source && !disk && numbers.length === 0) return undefined;
  const lead = disk ? undefined : numbers.pop();
  return {
    form: source ? Form.Sentence : Form.Target,
    from: source?.text,
    to: target.text,
    disk: numberOf(disk),
    step: numberOf(step ?? numbers.pop()),
    lead: numberOf(lead),
    leadsLine: lead?.index === 0,
  };
}

/** A line in a language whose cues we lack: two pegs in their natural order, after any numbers. */
function guess(tokens: readonly Token[], values: readonly Value[]): Entry[] {
  if (tokens.length > 40 || tokens.some(({ lower, cue }) => ENGLISH.test(lower) || cue === "tower"))
    return [];
  let labels = values.filter(({ kind }) => kind === Kind.Label);
  if (labels.length > 2) labels = labels.filter(({ text }) => text !== text.toLowerCase());
  const numbers = values.filter(({ kind }) => kind === Kind.Number);
  const cells = labels.length === 2 ? [...numbers, ...labels] : numbers;
  if (cells.at(-2)?.role === "disk" && cells.at(-2)?.kind === Kind.Number) return [];
  const entry = rowEntry(cells, Form.Sentence);
  return isWritten(entry) ? [{ ...entry, cells: undefined }] : [];
}

/** Reads moves from their cue words and arrows, in any order and however many there are on the line. */
export function readSentence(tokens: readonly Token[]): Reading {
  const values = findValues(tokens);
  const entries: Entry[] = [];
  let clause: Clause = { loose: [] };
  let clauseStart = 0;
  let doubt: Doubt | undefined;
  let summary = false;
  let disksFollow = false;

  function finish(end: number): void {
    const opening = tokens.slice(clauseStart, end);
    const isTower = !clause.disk && movesTower(tokens, clauseStart, end);
    const entry = isTower ? undefined : entryOf(clause);
    summary ||= isTower;
    // In "A -> B -> C" the second arrow has nothing of its own.
    const isBare = opening.length === 1 && (entries.length > 0 || tokens.length === 2);
    if (!entry && !isTower && isBare && tokens[end + 1]?.text !== ":") entries.push(Flaw.Broken);
    const isAside =
      isWritten(entry) &&
      entry.form === Form.Target &&
      entries.some((other) => isWritten(other) && other.form !== Form.Target);
    if (entry && !isAside) {
      if (entries.length === 0) {
        const unknown = opening.filter(
          ({ kind, cue, text }) => kind === Kind.Word && !cue && text.length > 1,
        );
        if (
          unknown.length > MOST_OPENING_WORDS ||
          opening.some(
            ({ cue, lower }) =>
              cue === "remark" || (lower === "moves" && clause.disk && opening[0].cue === "disk"),
          )
        )
          doubt = Doubt.Wordy;
        if (clause.from?.kind === Kind.Word || clause.to?.kind === Kind.Word) doubt = Doubt.Wordy;
        disksFollow = !clause.disk;
      }
      entries.push(entry);
    }
    [clause, clauseStart] = [{ loose: [] }, end + 1];
  }

  for (const [place, value] of values.entries()) {
    const next = values[place + 1];
    const previous = entries.at(-1);
    // In "move disk A to C" the disk has no name.
    const role =
      value.role === "disk" && value.kind === Kind.Label && next?.role !== "from" ? "loose" : value.role;
    if (role === "ellipsis") {
      if (value.index <= clauseStart + 1 && entries.length > 0) entries.push(Flaw.Ellipsis);
    } else if (role === "loose") {
      const isAlone =
        /^[,;]$/.test(tokens[value.index - 1]?.text) && /^[,;]?$/.test(tokens[value.index + 1]?.text ?? "");
      if (isAlone && isWritten(previous) && /\d/.test(previous.to) === (value.kind === Kind.Number))
        entries.push(Flaw.Cut);
      else clause.loose.push(value);
    } else if (
      role === "disk" &&
      disksFollow &&
      isWritten(previous) &&
      previous.disk === undefined &&
      value.index <= clauseStart + 3
    ) {
      entries[entries.length - 1] = {
        ...previous,
        disk: Number(value.text),
        step: previous.step ?? previous.lead,
        lead: undefined,
      } satisfies Written;
      clauseStart = value.index + 1;
    } else {
      // A second source before any target: the first move was left unfinished.
      if (clause.from && role !== "to" && (role === "from" || clause[role])) {
        entries.push(Flaw.Broken);
        clause = { loose: [] };
      }
      clause[role] = value;
      const sourceFollows =
        next?.role === "from" && (clause.loose.length === 0 || values[place + 2]?.role !== "to");
      if (clause.to && (clause.from || !sourceFollows)) finish(value.index);
    }
  }
  if (!entries.some(isWritten)) {
    const guessed = summary || entries.length > 0 ? [] : guess(tokens, values);
    if (guessed.length > 0) return { entries: guessed, doubt: Doubt.Guessed };
  }
  const opensAnother =
    tokens.slice(clauseStart).some(({ cue }) => cue === "move") && clauseStart + 5 > tokens.length;
  if (clause.from ? clause.disk || clause.from.kind !== Kind.Word : entries.length > 1 && opensAnother)
    entries.push(Flaw.Cut);
  return { entries, doubt, summary };
}
