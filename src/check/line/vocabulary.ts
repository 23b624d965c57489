/** What a word tells about the value after it, or for a suffix, the value before it. */
export type Cue =
  | "from"
  | "to"
  /** "To", but only once the move has a source: "on", or the Spanish "a". */
  | "onto"
  | "disk"
  | "step"
  | "move"
  | "peg"
  | "filler"
  /** The clause is about a whole tower. */
  | "tower"
  /** The sentence talks about a move without making it. */
  | "remark"
  | "from-suffix"
  | "to-suffix"
  | "disk-either-side";

const CUE_WORDS: readonly (readonly [Cue, string])[] = [
  [
    "from",
    "from off de del desde depuis du da dal dalla von vom aus van fra från od ze с со из от з від από từ dari من از จาก 从 從 由",
  ],
  [
    "to",
    "to onto into towards toward hacia hasta para vers nach zu zum zur naar til till sang đến tới ke إلى الى به ไป 到 至 向 往",
  ],
  ["onto", "on over auf sur à al alla ao na do pe la на в к до στο στον στη"],
  [
    "disk",
    "disk disc ring plate piece disco disque scheibe schijf skiva skive krążek dysk kotouč discul disque anneau диск кольцо δίσκο đĩa cakram piringan القرص قرص دیسک डिस्क",
  ],
  [
    "step",
    "step turn paso passo étape etape schritt zug stap steg krok шаг ход adım langkah bước 步骤 步驟 手順 ステップ 단계",
  ],
  ["move", "move moved moving movimiento movimento mossa coup"],
  [
    "peg",
    "peg rod pole tower post pin stick pillar column needle spindle stack torre poste varilla pino haste piolo tour tige piquet stab turm säule стержня стержень 柱 塔 杆 棒 기둥",
  ],
  [
    "filler",
    "number no nr num id size of index numero número numéro nummer номер 号 號 个 個 番目 番 の 子 번 번째",
  ],
  [
    "tower",
    "disks discs rings discos disques scheiben dischi диска дисков диски hanoi hanói solve solving solution moves steps all subtower everything via using",
  ],
  [
    "remark",
    "note notice observe that which only because since means meaning if when whenever example eg format instance cannot not never always would should illegal invalid why represents where was",
  ],
  ["from-suffix", "から より 에서 부터 से dan den tan ten"],
  ["to-suffix", "へ に まで 으로 로 पर ya ye"],
  ["disk-either-side", "圆盘 圓盤 円盤 円板 盘 盤 碟 ディスク 원반 원판 디스크"],
];

export const CUES = new Map<string, Cue>(
  CUE_WORDS.flatMap(([cue, words]) => words.split(" ").map((word) => [word, cue] as const)),
);

/** Names by place, for three pegs. */
export const PLACES = [
  "left l links izquierda gauche sinistra esquerda 左",
  "middle m c center centre mid mitte centro medio milieu meio 中",
  "right r rechts derecha droite destra direita 右",
].map((words) => words.split(" "));

/** Names by role: where the tower starts, the spare, and where it ends. */
export const ROLES = [
  "source s src start origin init initial beg begin origen origem quelle",
  "auxiliary a h i aux spare helper help temp tmp temporary buffer intermediate inter middle mid auxiliar hilf",
  "target t d e g destination dest dst tgt goal end final destino ziel",
].map((words) => words.split(" "));

/** Other ways to count pegs. */
export const SERIES = [
  "first second third fourth",
  "i ii iii iv",
  "x y z",
  "p q r",
  "甲 乙 丙 丁",
  "α β γ δ",
].map((words) => words.split(" "));

export const PEG_WORDS = new Set([PLACES, ROLES, SERIES].flat(2));

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** As a key or a column's name, a role says which end of the move its value is. */
export function keyCue(word: string): Cue | undefined {
  if (word === "f" || ROLES[0].includes(word)) return "from";
  if (word === "d" || word === "n") return "disk";
  return ROLES[2].includes(word) ? "to" : CUES.get(word);
}

const FIELDS: readonly Cue[] = ["from", "to", "disk", "step", "move"];

/** Which part of a move a key or a column holds, from its words' cues. In "from_disk" the peg wins. */
export function fieldOf(cues: readonly (Cue | undefined)[]): Cue | undefined {
  return FIELDS.find((field) => cues.includes(field));
}
