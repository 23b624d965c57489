/**
 * One move. Disk 1 is the smallest, and pegs count from 0. The library's Moves are frozen.
 *
 * @example
 * const first: Move = { disk: 1, from: 0, to: 2 };
 */
export interface Move {
  readonly disk: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Where the disks are: a list per peg, bottom first.
 *
 * @example
 * const position: Position = [[3, 2], [], [1]];
 */
export type Position = readonly (readonly number[])[];

/**
 * What to solve.
 *
 * @example
 * const puzzle: Puzzle = { disks: 10, pegs: 4, to: 1 };
 */
export interface Puzzle {
  /** 0 to 10,000. May be left out where a position gives it. */
  disks?: number;
  /** 3 to 16. Three by default, or as many as a position has. */
  pegs?: number;
  /** The start: a tower on this peg, or any position. The first peg by default. */
  from?: number | Position;
  /** The goal: a tower on this peg, or any position. The last peg by default. */
  to?: number | Position;
  /** `cyclic` allows only 0→1, 1→2… and from the last peg to 0; `adjacent` only neighbours. Or list the allowed moves. */
  rule?: "classic" | "cyclic" | "adjacent" | readonly (readonly [from: number, to: number])[];
}

/** A `Uint8Array` over an ordinary buffer, as `Blob` wants. Spelt so, it needs no recent TypeScript. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

/**
 * An iterator like an array's. Where the runtime has helpers such as `take` and `map`, it has them too.
 *
 * @example
 * const moves: StandardIterator<Move> = solve(3).values();
 */
export type StandardIterator<Item> = ReturnType<Item[]["values"]>;
