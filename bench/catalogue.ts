// The built-in contenders as a reader meets them: in groups, each with a line that says what it is.
import type { Row } from "./types.js";

export const GROUPS = {
  "Recursive algorithms": {
    recursion: "the textbook function, which makes two calls for each move",
    "unrolled recursion": "the same, with the seven moves of the last three disks written out",
    "recursion in Wasm": "the textbook function, compiled from AssemblyScript",
    "recursion in C": "the textbook function, compiled by cc -O3 (npm run bench only)",
  },
  "Iterative algorithms": {
    "explicit stack": "the recursion as a loop, with its calls kept in an array",
    alternation: "the smallest disk goes round the pegs, with the one other legal move between",
    "bit trick": "each move follows from its number, by a formula",
    "bit trick in Wasm": "the formula, compiled from AssemblyScript",
    "bit trick in C": "the formula, compiled by cc -O3 (npm run bench only)",
    "block copy": "the formula writes three blocks, which are then copied, in plain TypeScript",
  },
  "This library": {
    "hanoi-wasm bytes": "solve(n).bytes(into), which copies ready blocks",
  },
  "Ways of delivering moves": {
    callback: "textbook recursion that calls a function with each move",
    generator: "textbook recursion that passes each move up through yield*",
    "hanoi-wasm iterator": "for…of over solve(n)",
    "recursion to text": "textbook recursion that copies a ready sentence for each move",
    "hanoi-wasm text": "solve(n).stream(), as sentences",
  },
  Limits: {
    "bare copy": "one block copied over and over; it solves nothing, and no solver can beat it",
    "fill (the limit)": "one value written everywhere, with nothing to read",
  },
};

/** The rows that answer the question. The others are shown on request. */
export const MAIN_ROWS = [
  "recursion",
  "unrolled recursion",
  "explicit stack",
  "bit trick",
  "hanoi-wasm bytes",
];

export interface Group {
  readonly heading: string;
  readonly rows: readonly (Row & { readonly description: string })[];
}

/** Rows under their headings. Whatever is not built in comes last. */
export function inGroups(rows: readonly Row[]): Group[] {
  const groups: Group[] = Object.entries(GROUPS).map(([heading, members]) => ({
    heading,
    rows: Object.entries(members).flatMap(([name, description]) =>
      rows.filter((row) => row.name === name).map((row) => ({ ...row, description })),
    ),
  }));
  const others = rows.filter(({ name }) => !isBuiltIn(name)).map((row) => ({ ...row, description: "" }));
  return [...groups, { heading: "Yours", rows: others }].filter((group) => group.rows.length > 0);
}

export function isBuiltIn(name: string): boolean {
  return Object.values(GROUPS).some((members) => Object.hasOwn(members, name));
}

export function isMainRow({ name }: Row): boolean {
  return MAIN_ROWS.includes(name) || !isBuiltIn(name);
}
