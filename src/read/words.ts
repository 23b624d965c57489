// Words are data: nothing else in the reader knows a language.
import { unicodePattern } from "../text/unicode-pattern.js";

const WORDS_OF_KEY = unicodePattern(String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+`, "g");

const split = (words: string): string[] => words.split(" ");

/** Names by place, for three pegs. */
export const PLACES = [
  "left l links izquierda gauche sinistra esquerda 左",
  "middle m c center centre mid mitte centro medio milieu meio 中",
  "right r rechts derecha droite destra direita 右",
].map(split);

/** Names by role: where the tower starts, the spare, and where it ends. */
export const ROLES = [
  "source s src start origin init initial beg begin origen origem quelle",
  "auxiliary a h i aux spare helper help temp tmp temporary buffer intermediate middle mid auxiliar hilf",
  "target t d e g destination dest dst tgt goal end final destino ziel",
].map(split);

/** Other ways to count pegs. */
export const SERIES = ["first second third fourth", "i ii iii iv", "x y z", "p q r", "甲 乙 丙 丁"].map(
  split,
);

export const PEG_WORDS = new Set([PLACES, ROLES, SERIES].flat(2));
export const PEG = "(?:peg|rod|pole|tower|stack|post|torre|turm|tour)";

// These are tried on one token, or on one word of a key.
const FROM = /^(?:<-|from|source|src|origin|start|von|desde|depuis|origen|origem)(?:_|$)/;
const TO = /^(?:->|to|onto|into|towards?|target|dest(?:ination|ino)?|dst|goal|end|nach|vers|para)(?:_|$)/;
const DISK = /^(?:dis[ck]o?|ring|plate|disque|scheibe|schijf|диск)(?:_|$)/;
const STEP = /^(?:step|turn|no|nr|number|index|id)$/;
const MOVE = /^(?:move|action)$/;

const FIELDS = Object.entries({ from: FROM, to: TO, disk: DISK, step: STEP, move: MOVE });

export function cueOf(word: string): "from" | "to" | "disk" | undefined {
  if (FROM.test(word)) return "from";
  if (TO.test(word)) return "to";
  return DISK.test(word) ? "disk" : undefined;
}

/** Which part of a move a key or a column holds. */
export function fieldOf(key: string): string | undefined {
  const words = key.match(WORDS_OF_KEY())?.map((word) => word.toLowerCase()) ?? [];
  return FIELDS.find(([, field]) => words.length < 4 && words.some((word) => field.test(word)))?.[0];
}

/** It takes a move back, or makes it more than one. */
export const NEGATION =
  /\b(?:not|never|cannot|illegal|invalid|wrong|undo|skip|cancell?ed|maybe|twice|too|nicht|não)\b|n['’]t\b|不要|不能|~~\w/i;
/** A remark that starts so adds a move. */
export const ADDITION = /^\W*(?:and|then|or|also)\b/i;
export const MOVES_AGAIN = /\b(?:move|back)\b/i;
/** An order to move something, in whatever wording the list has. */
export const ORDER = /^\W*move\b.*\bto\b/i;
/** What stands before the pegs in a sentence about a whole tower. A prompt for the number of disks is none. */
export const SUMMARY =
  /(?<=\S )(?<!of (?=[dr]))(?:dis[ck]s|rings|hanoi(?=.* from))\b(?!.*(?:[:?>=]|\bdis[ck]\b))/i;
export const SEVERAL_DISKS =
  /\b(?:(?!1\b)\d+|all|both|other|remaining|smaller)(?: \w+)? (?:dis[ck]s|rings)\b(?!.*\bdis[ck] \d+ from)/i;
/** It says how things stand, and moves nothing. */
export const DESCRIPTION = /\b(?:is|are|has|have|can|holds?)\b/i;
/** What a program prints where it failed to put in the disk's number. */
export const PLACEHOLDER_DISK =
  /\b(?:dis[ck]|ring|move)\W{0,3}(?:\{\s*[a-z_][\w +-]*\}|%\w|(?:undefined|None|null|nil|NaN)\b|\[object|<(?:built|function|class)|(?:\?+|\[\]) from\b|\b[nN] from\b)/i;
export const OMITS = unicodePattern(String.raw`^[^\p{L}\d]*(?:\.{3}|[…⋮⋯])|\band so on\b`, "i");
/** The number of moves, at the end of a line or before its word. */
export const TOTAL =
  /\b(?:total|moves|steps)\b.*(?:[:=]|\bis)\W*(\d[\d,]*)\W*$|^\D*(\d[\d,]*) (?:moves|steps)\W*$/i;
export const NO_TOTAL = /\b(?:m[ií]nim|optim|fewest|least|time|first|last|next|more)|dis[ck]s\W*\d+\W*$/i;
export const STATES = /\b(?:state|position|config|pegs|rods|towers|stacks|board)/i;
/** The thing that is moved, where that is more than a disk. */
export const PILE =
  /\b(?:(?:the|this|that|our)(?: \S+){0,2} (?:sub-?)?(?:stack|tower|pile|group|rest)|them|everything)(?: \S+){0,3} from\b/i;
