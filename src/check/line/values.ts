import { isValue, Kind, type Token } from "./tokens.js";
import { type Cue, keyCue } from "./vocabulary.js";

/** A number or a name in a sentence, with the part that the words around it give it. */
export interface Value {
  /** Empty where "from" or "to" is followed by nothing. */
  readonly text: string;
  readonly role: "from" | "to" | "disk" | "step" | "loose" | "ellipsis";
  /** A word is an unknown one, where a peg should be. */
  readonly kind: Kind;
  /** Its place among the tokens. */
  readonly index: number;
}

// "From the top of the leftmost peg": so many words may come between a cue and its peg.
const REACH = 6;

/** The first token after `index` that is not a word like "peg" or "number". */
function nextOfNote(tokens: readonly Token[], index: number): number {
  let next = index + 1;
  while (next <= index + REACH && (tokens[next]?.cue === "peg" || tokens[next]?.cue === "filler")) next++;
  return next;
}

function suffixRole(tokens: readonly Token[], index: number): Value["role"] | undefined {
  const next = nextOfNote(tokens, index);
  const { cue, lower } = tokens[next] ?? {};
  if (cue === "from-suffix") return "from";
  if (cue === "to-suffix") return "to";
  if (tokens[index].kind !== Kind.Number) return undefined;
  if (cue === "disk-either-side" && tokens[next + 1]?.kind !== Kind.Number) return "disk";
  return /^(st|nd|rd|th)$/.test(lower ?? "") && tokens[next + 1]?.cue === "disk" ? "disk" : undefined;
}

/** Whether a token that could be a value is an ordinary word here. */
function isMereWord(tokens: readonly Token[], index: number): boolean {
  const { kind, lower } = tokens[index];
  const [next, after] = [tokens[index + 1], nextOfNote(tokens, index)];
  // "Move 1 disk", "3 disks", "n = 3".
  if (kind === Kind.Number) {
    const isOne = lower === "1" && next?.cue === "disk" && !isValue(tokens[index + 2]) && index > 0;
    return (
      isOne ||
      (next?.cue === "tower" && tokens[index - 1]?.cue !== "disk") ||
      (tokens[index - 1]?.text === "=" && tokens[index - 2]?.lower === "n")
    );
  }
  if (next?.cue === "disk" && !isValue(tokens[index + 2])) return true;
  // "Source peg A", "o pino 3". In "origen a C" the "a" is no peg.
  const isPegAhead = isValue(tokens[after]) && tokens[after].lower.length === 1;
  const isConnector = tokens[after]?.lower === "a" && isValue(tokens[after + 1]);
  return (lower.length > 1 || after > index + 1) && isPegAhead && !isConnector;
}

/** Some words are cues only in some places. `pending` is the cue that still waits for its value. */
function cueInContext(
  tokens: readonly Token[],
  index: number,
  last: Value | undefined,
  pending: string | undefined,
): Cue | undefined {
  const { kind, lower, cue } = tokens[index];
  const awaitsPeg = pending === "from" || pending === "to";
  const hasSource = last?.role === "from";
  const followsPeg = hasSource || last?.role === "loose";
  // "target: C"
  if (
    kind === Kind.Label &&
    lower.length > 1 &&
    !awaitsPeg &&
    /^[:=]$/.test(tokens[nextOfNote(tokens, index)]?.text)
  )
    return keyCue(lower);
  // "de A a C"
  if (lower === "a" && !pending && followsPeg && last.index === index - 1) {
    if (tokens.slice(index + 1, index + (hasSource ? 4 : 2)).some(isValue)) return "to";
  }
  if (cue !== "onto") return cue;
  return !awaitsPeg && (lower === "on" ? hasSource : followsPeg) ? "to" : "filler";
}

export function findValues(tokens: readonly Token[]): Value[] {
  const values: Value[] = [];
  let cue: Value["role"] | "support" | undefined;
  let cueIndex = 0;
  let stray = "";

  /** A "from" or "to" has gone by without a peg. */
  function abandon(index: number): void {
    const last = values.at(-1);
    const followsLoosePeg = !stray && last?.role === "loose" && last.index === cueIndex - 1;
    const dangles = cue === "from" || (cue === "to" && (last?.role === "from" || followsLoosePeg));
    if (dangles) values.push({ text: stray, role: cue as "from" | "to", kind: Kind.Word, index: index - 1 });
    [cue, stray] = [undefined, ""];
  }

  for (const [index, token] of tokens.entries()) {
    const tokenCue = cueInContext(tokens, index, values.at(-1), cue);
    if (tokenCue === "from" || tokenCue === "to") {
      if (cue !== tokenCue) abandon(index);
      // In "C <- A" the arrow also says what came before it.
      const last = values.at(-1);
      if (token.kind === Kind.Mark && tokenCue === "from" && last?.role === "loose")
        values[values.length - 1] = { ...last, role: "to" };
      [cue, cueIndex] = [tokenCue, index];
    } else if (tokenCue === "disk" || tokenCue === "disk-either-side") {
      const restsOn =
        values.at(-1)?.role === "to" && (cue === "to" || tokens[index - 1]?.lower.match(/^(on|of)$/));
      [cue, cueIndex, stray] = [restsOn ? "support" : "disk", index, ""];
    } else if (tokenCue === "step") [cue, cueIndex] = ["step", index];
    else if (token.kind === Kind.Ellipsis) {
      abandon(index);
      values.push({ text: "", role: "ellipsis", kind: Kind.Word, index });
    } else if (isValue(token) && !isMereWord(tokens, index)) {
      const { kind } = token;
      const isMarked =
        kind === Kind.Number && /^[.)]$/.test(tokens[index + 1]?.text) && index + 2 < tokens.length;
      const role = suffixRole(tokens, index) ?? cue ?? (isMarked ? "step" : "loose");
      if (role !== "support") values.push({ text: token.text, role, kind, index });
      [cue, stray] = [undefined, ""];
    } else if (cue === "from" || cue === "to") {
      if (/^[,;.|)\]}]$/.test(token.text) || index > cueIndex + REACH) abandon(index);
      else if (token.kind === Kind.Word && !tokenCue && token.lower !== "the") stray = token.text;
    } else if (tokenCue !== "filler" && !/^[:=#(.-]$/.test(token.text)) cue = undefined;
  }
  abandon(tokens.length);
  return values;
}
