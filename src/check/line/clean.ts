import { FIRST_NAME } from "./tokens.js";

/** Returns a function that puts one private character in place of each of the caller's peg names. */
export function nameMasker(names: readonly string[] = []): (text: string) => string {
  // The second spelling is how CSV writes a quote. Numbers and single letters need no help.
  const spellings = names
    .flatMap((name, peg) =>
      /^(\d+|[a-z])$/i.test(name) ? [] : [name, name.replaceAll('"', '""')].map((text) => ({ text, peg })),
    )
    .sort((a, b) => b.text.length - a.text.length);
  if (spellings.length === 0) return (text) => text;
  const edge = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d]";
  const isEdge = (letter: string): boolean => new RegExp(edge, "u").test(letter);
  const choices = spellings.map(({ text }) => {
    const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return `${isEdge(text[0]) ? `(?<!${edge})` : ""}${literal}${isEdge(text.slice(-1)) ? `(?!${edge})` : ""}`;
  });
  const pattern = new RegExp(choices.join("|"), "giu");
  return (text) =>
    text.replace(pattern, (found) => {
      const spelling =
        spellings.find(({ text }) => text === found) ??
        spellings.find(({ text }) => text.toLowerCase() === found.toLowerCase());
      return spelling ? String.fromCharCode(FIRST_NAME + spelling.peg) : found;
    });
}

const REWRITES: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours are what it removes
  [/\x1b\[[\d;]{0,20}m|\p{Cf}|\ufe0f/gu, ""],
  [/[^\S\n\t]|[^\P{Cc}\n\t]/gu, " "],
  [/\\(?:(?:long)?rightarrow|to|mapsto|implies)\b|&rarr;|-&gt;/gi, " -> "],
  [/\\[lcv]?dots\b/g, "..."],
  [/\\[a-z]{2,12}\{([^{}]{0,200})\}/g, " $1 "],
  [
    /\\(?:boxed|item|quad|left|right|[\\,;()[\]])|<\/?(?:li|p|b|i|br|ol|ul|pre|code|strong|em|td|tr)\/?>|&nbsp;/g,
    " ",
  ],
  [/<(disk|from|to)>(\w{1,20})<\/\1>/gi, " $1 $2 "],
  [/(?<=\d)\.0{1,9}(?![\d.])/g, ""],
  [/[*`$]+|[\u2500-\u257f]/g, " "],
  [/(?<=[a-z]{2}|\bI)['’](?:s|t|ll|m|d|re|ve)\b/g, ""],
  [/\be\.g\./gi, "eg"],
  // fromPeg, PegA, pega
  [
    /\b([Ff]rom|[Tt]o|[Ss]ource|[Tt]arget|src|dst|dest|start|end|[Pp]eg|[Rr]od|[Pp]ole|[Tt]ower|[Dd]is[ck]|move)(?=[A-Z](?:[a-z]|\b))/g,
    "$1 ",
  ],
  [/\b(peg|rod)([a-c])\b/gi, "$1 $2"],
  [/、/g, ","],
  [/。/g, "."],
];

/** Takes away what only changes how a line looks: odd spaces and digits, Markdown, LaTeX, HTML and bullets. */
export function clean(text: string): string {
  // The digits of Arabic, Persian and Hindi.
  let plain = text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹०-९]/g, (digit) => `${(digit.charCodeAt(0) - (digit > "۹" ? 6 : 0)) & 15}`);
  for (const [pattern, replacement] of REWRITES) plain = plain.replace(pattern, replacement);
  return plain.trim().replace(/^(?:[-+•·>–]\s+){1,9}/, "");
}
