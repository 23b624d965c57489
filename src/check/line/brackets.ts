import { rowEntry } from "./rows.js";
import { readSentence } from "./sentence.js";
import { isValue, Kind, type Token } from "./tokens.js";
import { Doubt, type Entry, Flaw, Form, isWritten, type Reading } from "./types.js";
import { fieldOf, keyCue } from "./vocabulary.js";

/** The tokens from an opening bracket to a closing one, with no other bracket between. */
interface Group {
  readonly open: number;
  readonly close: number;
}

function innermostGroups(tokens: readonly Token[]): Group[] {
  const groups: Group[] = [];
  let open = -1;
  for (const [index, { text }] of tokens.entries()) {
    if ("[({".includes(text)) open = index;
    else if ("])}".includes(text) && open >= 0) {
      groups.push({ open, close: index });
      open = -1;
    }
  }
  return groups;
}

function splitAtCommas(tokens: readonly Token[]): Token[][] {
  const fields: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === "," || token.text === ";") fields.push([]);
    else fields[fields.length - 1].push(token);
  }
  return fields.at(-1)?.length === 0 ? fields.slice(0, -1) : fields;
}

/** `{ from: 0, to: 2, disk: 1 }`, with its keys in any order. */
function readObject(fields: readonly Token[][]): Entry | undefined {
  const found = new Map<string, Token[]>();
  let repeats = false;
  for (const field of fields) {
    const colon = field.findIndex(({ text }) => text === ":" || text === "=");
    const cues = field.slice(0, Math.max(colon, 0)).map(({ lower }) => keyCue(lower));
    const role = fieldOf(cues);
    if (!role) continue;
    repeats ||= found.has(role);
    found.set(
      role,
      field.slice(colon + 1).filter(({ cue }) => cue !== "peg" && cue !== "disk"),
    );
  }
  const [from, to, disk] = [found.get("from"), found.get("to"), found.get("disk")];
  if (!from && !to) return undefined;
  const isWhole =
    from?.length === 1 && to?.length === 1 && (!disk || (disk.length === 1 && disk[0].kind === Kind.Number));
  if (!isWhole || repeats) return Flaw.Broken;
  const [step] = found.get("step") ?? found.get("move") ?? [];
  return {
    form: Form.Object,
    from: from[0].text,
    to: to[0].text,
    disk: disk && Number(disk[0].text),
    step: step?.kind === Kind.Number ? Number(step.text) : undefined,
  };
}

/** `(move d1 d2 peg3)`: the disk, what it rests on, and what it goes on. */
function readPlanner(inside: readonly Token[]): Entry | undefined {
  if (inside[0]?.lower !== "move" || inside.some(({ cue }) => cue === "from" || cue === "to"))
    return undefined;
  const names = inside.slice(1).flatMap((token, index) => {
    if (!isValue(token)) return [];
    const before = inside[/^[-]$/.test(inside[index].text) ? index - 1 : index];
    return before.cue === "disk" ? `d${token.text}` : token.text;
  });
  if (!/^d\d+$/.test(names[0])) return undefined;
  if (names.length !== 3) return Flaw.Broken;
  return { form: Form.Planner, disk: Number(names[0].slice(1)), from: names[1], to: names[2] };
}

function readGroup(tokens: readonly Token[], { open, close }: Group): Entry | undefined {
  const before = tokens[open - 1];
  // A call such as hanoi(3, A, C) is code, but move(1, A, C) is a move.
  const isCall = before?.kind === Kind.Word && before.end === tokens[open].start && tokens[open].text === "(";
  if (isCall && before.cue !== "move" && before.cue !== "disk") return undefined;
  const inside = tokens.slice(open + 1, close);
  const fields = splitAtCommas(inside);
  const special = readObject(fields) ?? readPlanner(inside);
  if (special) return special;
  const cells = inside.filter(
    ({ text, cue }) => text !== "," && text !== ";" && cue !== "peg" && cue !== "disk",
  );
  if (cells.length < 2 || !cells.every(isValue)) return undefined;
  // `["A C", "A B"]` is a list of rows, not one.
  if (fields.length > 1 && cells.length >= 2 * fields.length) return undefined;
  return fields.length > 1 && fields.length !== cells.length ? Flaw.Broken : rowEntry(cells, Form.Bracket);
}

/** What stands between two moves in brackets, or after the last. Only punctuation and step numbers belong. */
function between(tokens: readonly Token[], opener: string, isLast: boolean): Entry[] {
  const ellipsis = tokens.findIndex(({ kind }) => kind === Kind.Ellipsis);
  const firstWord = tokens.findIndex(({ kind }) => kind === Kind.Word);
  if (ellipsis >= 0 && (firstWord < 0 || firstWord > ellipsis - 2 || !isLast)) return [Flaw.Ellipsis];
  const isStep = (index: number): boolean => /^[.):]$/.test(tokens[index + 1]?.text);
  if (!isLast) {
    const isStray = (token: Token, index: number): boolean =>
      isValue(token)
        ? !isStep(index)
        : token.text === opener && tokens[index + 1] !== undefined && tokens[index + 1].text !== opener;
    const isFiller = tokens.every(
      ({ kind, cue, lower }) => kind !== Kind.Word || cue || /^(then|and)$/.test(lower),
    );
    return tokens.some(isStray) || !isFiller ? [Flaw.Broken] : [];
  }
  const next = tokens[0]?.text === "," ? 1 : 0;
  const continues =
    next === 1
      ? tokens[1]?.text === opener || tokens[1]?.kind === Kind.Number
      : tokens[0]?.text === opener && opener !== "(";
  if (!continues) return [];
  return [tokens.slice(next).some(({ text }) => "])}".includes(text)) ? Flaw.Broken : Flaw.Cut];
}

/** Reads tuples, arrays and objects. Undefined if the line has none that is a move. */
export function readBrackets(tokens: readonly Token[]): Reading | undefined {
  const moves = innermostGroups(tokens).flatMap((group) => {
    const entry = readGroup(tokens, group);
    return entry ? [{ open: group.open, close: group.close, entry }] : [];
  });
  if (moves.length === 0) return undefined;
  const opening = tokens.slice(0, moves[0].open);
  // A sentence that comes first is the move, and the brackets after it a note.
  if (
    moves.length === 1 &&
    readSentence(opening).entries.some((entry) => isWritten(entry) && entry.form === Form.Sentence)
  )
    return undefined;
  const opener = tokens[moves[0].open].text;
  // The line's first move may be broken too: unlike the others, or short of a bracket.
  const followsGroup = opening.at(-1)?.text === "," && opening.at(-2)?.text === tokens[moves[0].close].text;
  const followsCells = opening.every(({ kind }) => kind !== Kind.Word) && opening.filter(isValue).length > 1;
  const entries: Entry[] = followsCells || (followsGroup && opening.length > 2) ? [Flaw.Broken] : [];
  for (const [index, { entry, close }] of moves.entries()) {
    const next = moves[index + 1];
    entries.push(entry, ...between(tokens.slice(close + 1, next?.open), opener, !next));
  }
  const sentence = opening.slice(opening.findLastIndex(({ text }) => text === ".") + 1);
  const words = sentence.filter(({ kind }) => kind === Kind.Word).length;
  const explains = tokens.slice(moves[0].close + 1, moves[0].close + 3).some(({ cue }) => cue === "remark");
  const isList = moves.length > 2 || opening.at(-1)?.text === "[";
  const isExample = sentence.some(({ lower }) => /^(example|eg|instance|like)$/.test(lower));
  const isAside = opener === "(" && words > 1 && tokens[moves[0].close + 1]?.kind === Kind.Word;
  const isRemark =
    !isList && (explains || isAside || words > 4 || sentence.some(({ cue }) => cue === "remark"));
  return { entries, doubt: isRemark || (isExample && moves.length < 7) ? Doubt.Wordy : undefined };
}
