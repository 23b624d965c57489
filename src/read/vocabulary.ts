// Words are data: nothing else in the reader knows a language.

/** What a word tells about the value after it, or for a suffix, the value before it. */
export type Cue =
  | "from"
  | "to"
  /** "To", but only once the move has a source. */
  | "onto"
  | "from-suffix"
  | "to-suffix"
  | "disk"
  | "step"
  | "move"
  | "peg"
  /** It never changes what a move means. */
  | "filler"
  /** The sentence is about several disks. */
  | "tower"
  /** The sentence talks about a move without making it. */
  | "remark"
  | "via"
  | "negation";

const split = (words: string): string[] => words.trim().split(/\s+/);

const CUE_WORDS: Readonly<Record<Cue, string>> = {
  from: `from off de del desde depuis du da dal dalla von vom aus van fra från od ze с со из от з із від από từ tu dari
    من از จาก 从 從 由`,
  to: `to onto into towards toward hacia hasta para pra vers verso nach zu zum zur naar til till sang đến tới qua ke
    إلى الى به ไป 到 至 向 往`,
  onto: "on over auf sur à al alla ao na do pe la на в к до στο στον στη",
  "from-suffix": "から より 에서 부터 से dan den tan ten",
  "to-suffix": "へ に まで 으로 로 पर ya ye",
  disk: `disk disc ring plate piece circle block disco disque scheibe schijf skiva skive krążek dysk kotouč discul anneau anillo
    диск кольцо кільце δίσκο đĩa dia cakram piringan القرص قرص دیسک डिस्क 圆盘 圓盤 円盤 円板 盘子 盤子 盘 盤 碟 ディスク 원반 원판 디스크`,
  step: `step turn paso passo étape etape schritt zug stap steg krok шаг ход крок adım langkah bước 步骤 步驟 手順
    ステップ 단계`,
  move: `move moved moving take taking put place shift transfer mover mueve mova muovi sposta déplacer bewege
    movimiento movimento mossa coup 移动 移動 移 이동`,
  peg: `peg rod pole tower post pin stick pillar column needle spindle stack torre poste varilla pino haste piolo tour
    tige piquet stab turm säule стержня стержень 柱子 柱 塔 杆 棒 기둥`,
  filler: `the an number nr num id size index numero número numéro nummer номер 号 號 个 個 番目 番 の 번째 번 第 top
    topmost smallest small smaller medium largest large larger big biggest then next now finally lastly after that and it back
    again`,
  tower: "disks discs rings plates discos disques scheiben dischi диска дисков диски all subtower everything",
  remark: `hanoi hanói hanoï solve solving
    solved solution  note notice observe this which only because since
    means meaning if when whenever example format instance always would should why represents where was every`,
  via: "via using",
  negation: `not never cannot don doesn didn won shouldn illegal invalid wrong oops cancelled canceled undo skip skipped nicht kein pas não nie не
    不要 不能 不 ない`,
};

export const CUES = new Map(
  Object.entries(CUE_WORDS).flatMap(([cue, words]) =>
    split(words).map((word) => [word, cue as Cue] as const),
  ),
);

/** Names by place, for three pegs. */
export const PLACES = [
  "left l links izquierda gauche sinistra esquerda 左",
  "middle m c center centre mid mitte centro medio milieu meio 中",
  "right r rechts derecha droite destra direita 右",
].map(split);

/** Names by role: where the tower starts, the spare, and where it ends. */
export const ROLES = [
  "source s src start origin init initial beg begin origen origem quelle",
  "auxiliary a h i aux spare helper help temp tmp temporary buffer intermediate inter middle mid auxiliar hilf",
  "target t d e g destination dest dst tgt goal end final destino ziel",
].map(split);

/** Other ways to count pegs. */
export const SERIES = [
  "first second third fourth",
  "i ii iii iv",
  "x y z",
  "p q r",
  "甲 乙 丙 丁",
  "α β γ δ",
].map(split);

export const PEG_WORDS = new Set([PLACES, ROLES, SERIES].flat(2));

/** Words that could pass for two pegs run together. */
export const UNITS = split("KB MB GB AM");

export const NUMBER_WORDS = split("zero one two three four five six seven eight nine ten eleven twelve");

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${split(words).join("|")})`, "i");

/** Prose before a list: it gives an answer, or goes over one again, or carries on the list above. */
export const ANSWERS = anyOf(
  "answer actually instead again correct(?:ed)?\\b final\\b(?!.(?:stat|pos|conf)) revised retry redo once.more",
);
export const REVIEWS = anyOf(
  "verif check example key\\b legend expla summar recap in.short few pattern illustrat",
);
export const CONTINUES = anyOf(
  "now\\b next then finally phase part\\b step\\b stage continu remaining move\\b",
);
/** Prose beside an ellipsis that says that moves are left out. */
export const OMITS = anyOf(
  "so.on continu(?!e\\W*$) more remain rest\\b etc omit truncat moves steps pattern",
);
export const TOTALS = anyOf("total moves steps count movimi?entos mosse coups züge schritte");
/** A count of the fewest moves says nothing of the list's own length. */
export const MINIMA = anyOf("m[ií]nim optim fewest shortest least");
/** Prose beside a list that tells how things stand. */
export const OUTCOMES = anyOf("is\\b are\\b state\\b done finish complet success");
/** A remark after a move that makes it more than one move. */
export const REPEATS = anyOf("times back\\b revers return repeat then\\b");
/** A short line that gives the number of disks. */
export const NEW_SIZE = /^\W*(?:(?!mov)\w+\W+){0,4}(?:n ?[:=] ?\d+|\d+ dis[ck]s?|dis[ck]s ?[:=] ?\d+)\W*$/i;
export const SIZE = /^\D*\bn\s*[:=]\s*\d+\W*$/i;
/** A line about a whole tower is a title or a summary, though it has the pattern of one move in it. */
export const TOWER_SIZE = /(\d+) dis[ck]s\b/i;
export const EXAMPLES = anyOf("example e\\.g\\. for.instance");
export const TITLE = /hano[iï]/i;
export const STATES = anyOf("state position config pegs rods towers stacks board");

/** What a model calls its answer, in code or JSON. */
export const ANSWER_LABEL = /\b(?:moves|answer|solution|plan|result)["'*\s]*=|"moves"\s*:/i;
/** The number of moves, before its word or at the end of a sentence. */
export const TOTAL =
  /(\d[\d,]*)\W{0,3}(?:total |legal )?(?:moves|steps|mov)|(?:[:=]|\b(?:is|are|was|of))\W{0,4}(\d[\d,]*)\W*$/i;
/** A sentence whose last number counts disks or seconds. */
export const OTHER_FIGURE = /^(?!.*for \d+ dis).*(?:dis[ck]\w*\W*\d+\W*$|time|second)/i;
export const AND_SO_ON = /\band so (?:on|forth)\b|\betc\b/i;
export const ASKS_FOR_SIZE = /(?:number of|how many) (?:dis[ck]s|rings)|盘子数/i;
export const WAITS_FOR_KEY = /press|exit/i;
export const PROMPT_END = /(?:[:?=.!：？。]|(?<![-=])>|\b(?:is|are))[^\p{L}\d]*$/u;
/** Words that begin a remark on the move before them. */
export const GLOSS = String.raw`\(\d[\d,]* (?:total|mov|step)|[.,;] (?=This|Now|Which|which|so |State)`;
/** A move that is struck out, goes both ways, or brings another with it. */
export const UNMADE = /~~\w|<-+>|[-=]\/[-=]*>|[↔↛]|\b(?:and|then) back\b|\btwice\b|[([](?:and|also) move\b/;
/** A line that starts as a comment does, but is a heading or a numbered move. */
export const NO_COMMENT = /^\s*#{2,6} |^\s*\S+ +(?:step|move)\b/i;
/** A comment, words in brackets or italics, or a call in a trace. */
export const MARKED_ASIDE = /^\s*(?:[#(*_]|\/\/|\/\*)|\b(?:via|using)\b/;
/** "from: A" on a line of its own. */
export const FIELD_LINE =
  /^[\s-]*(step|move|dis[ck](?!s)|from|to|source|target|destination)(?:[_ ]?\w{1,6})? ?[:=] ?["']?\w+(?: \w)?["']?,?\s*$/i;
/** The names of a table's columns: one that shows a peg, one that counts, and one that holds a whole move. */
export const PEG_COLUMN = /^(?:(?:peg|rod|pole|tower|stack)[ _]?(?:\d+|[a-p])|[a-c])$/i;
export const STEP_COLUMN = /^(?:#|no\.?|nr\.?|n°)$/i;
export const MOVE_COLUMN = /^(?:action|from\W+to)$/i;
/** A planner's move, "move d1 d2 peg3", and the word before its peg's number. */
export const PLANNER =
  /^(.*?\bmove[\s(]+)(d\d+)[\s,]+(?!(?:to|from)\b)(\w+)[\s,]+(?!(?:to|from)\b)(\w+)\W*$/di;
export const PLANNER_PEG = /^(?:peg|rod|pole|p)_?(?=\d+$|[a-p]$)/;
export const TARGET_MARK = /(?:\bto|[>→])(?: \w+)? *$/;

/** Words that a peg's letter may be glued to. */
export const PEG_PREFIX = "[Pp]eg|[Rr]od|[Pp]ole|[Tt]ower";
/** The N of "Enter N" is no peg. */
export const ASKED_LETTER = "(?<=[Ee]nter )N(?= )";
export const GLUED_CUES = "from|to";

/** A model's tags. The second group is there for the answer's, and the others enclose thinking. */
export const TAG = /<(\/?)(?:(answer)|think|thinking|reasoning|thought)(?: [^<>]{0,100})?>/i;
/** In a log of tool calls: the key of a call's arguments, and those of the messages round it. */
export const CALL_KEY = /["'](?:arguments|input|args)["']\s*:\s*(?=\{|["']\s*\{)/;
export const MESSAGE_KEY = /["'](?:role|type|id|content)["']\s*:/;

/** As a key or a column's name, a role says which end of the move its value is. */
function keyCue(word: string): Cue | undefined {
  if (word === "f" || ROLES[0].includes(word)) return "from";
  if (word === "d" || word === "n") return "disk";
  return ROLES[2].includes(word) ? "to" : CUES.get(word);
}

const FIELDS = ["from", "to", "disk", "step", "move", "peg"] as const;

/** Which part of a move a key or a column holds. In "from_disk" the peg wins. */
export function fieldOf(key: string): (typeof FIELDS)[number] | undefined {
  const words =
    key
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const cues = words.map((word) => (words.length > 1 && word.length < 2 ? undefined : keyCue(word)));
  return FIELDS.find((field) => cues.includes(field));
}
