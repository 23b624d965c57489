/**
 * Writes a byte a move, `from << 4 | to`, for a tower that goes from peg 0 to peg 2. `out` is just long enough.
 * Or it takes `disks` alone, and returns its moves as an array or an iterable.
 *
 * @example
 * const mine: Solver = (disks, out) => void solve(disks).bytes(out);
 */
export type Solver = (disks: number, out: Uint8Array) => void;

/**
 * One contender's speed at one size.
 *
 * @example
 * const [{ name, movesPerSecond }]: Row[] = await compare({ disks: 16 });
 */
export interface Row {
  readonly name: string;
  /** `TypeScript`, `WebAssembly` or `C`; `JavaScript` or `program` for a contender of your own. */
  readonly language: string;
  /** `bytes`, `objects`, `text` or `consumer`; `pipe` for a program. */
  readonly delivery: string;
  /** How it solves. A `limit` solves nothing, and shows how fast the buffer can be written at all. */
  readonly kind: "recursive" | "iterative" | "blocks" | "limit" | "yours";
  readonly disks: number;
  /** The moves in each timed run: the whole solution, or if `projected` its first moves. */
  readonly moves: number;
  /** The median of the rounds. */
  readonly movesPerSecond: number;
  /** Half the width of the 95% confidence interval of the rounds, as a percentage. */
  readonly marginOfError: number;
  /** Its speed over that of recursion in TypeScript. NaN if either has none. */
  readonly ratio: number;
  /** The lowest and the highest ratio of any round. */
  readonly ratioRange: readonly [low: number, high: number];
  /** The time for the whole tower. Past about 1,050 disks a number cannot hold it, and it is Infinity. */
  readonly seconds: number;
  /** The moves a second of each round. */
  readonly samples: readonly number[];
  /** One call in a fresh process or worker, with loading the library and allocating the buffer. Null for C, a projected row and your own. */
  readonly firstCallSeconds: number | null;
  /** What it needs, if it cannot run here. It then has no speed. */
  readonly unavailable?: string;
  /** True if it was faster than filling the buffer, and so cannot have written its moves on every call. */
  readonly beatsFill?: boolean;
  /** Whether `seconds` is worked out from the first moves, because the whole tower would not fit the budget. */
  readonly projected: boolean;
  /** Whether it ran out of stack. Its speed is then 0, and its ratio and time are NaN. */
  readonly overflowed: boolean;
  /** The most calls of its solving function that are open at once: 1 for a loop. Null for a contender of your own. */
  readonly stackDepth: number | null;
  /** Its working memory beside the output. Null where that cannot be known, as for a call stack. */
  readonly extraBytes: number | null;
  /** For a program: its time on one disk, and whether that was taken off before its speed was worked out. */
  readonly startUp?: { readonly seconds: number; readonly isLeftOut: boolean };
}

/**
 * What to race.
 *
 * @example
 * const options: CompareOptions = { disks: [10, 20], only: ["bit trick"] };
 */
export interface CompareOptions {
  /** 1 to 10,000, or a list of such sizes. */
  disks: number | readonly number[];
  /** The most seconds to spend on each size. By default 30, or less if that would make over 90 in all. */
  budget?: number;
  /** Solvers of your own, by name, to race beside the built-in ones. */
  contenders?: Readonly<Record<string, Solver>>;
  /** The built-in contenders to run, by name. Recursion always runs, since the ratios need it. */
  only?: readonly string[];
  /** Called as work on each row begins. */
  onProgress?: (progress: { name: string; disks: number; done: number; total: number }) => void;
}
