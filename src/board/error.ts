// `import` and `require` load a copy of the class each, and each must know the other's errors.
const BRAND = Symbol.for("hanoi-wasm.IllegalMoveError");

/**
 * What `Board.move` throws for a forbidden move.
 *
 * @example
 * try {
 *   new Board(3).move(1, 2);
 * } catch (error) {
 *   if (error instanceof IllegalMoveError) console.log(error.reason); // "empty-peg"
 * }
 */
export class IllegalMoveError extends Error {
  /** @internal Minifying would rename the class. */
  static override readonly name = "IllegalMoveError";
  override readonly name = "IllegalMoveError";
  /** The rule that the move broke. */
  readonly reason:
    | "empty-peg"
    | "larger-on-smaller"
    | "not-on-top"
    | "same-peg"
    | "unknown-peg"
    | "against-rule";

  constructor(reason: IllegalMoveError["reason"], message: string) {
    super(message);
    this.reason = reason;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @internal */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must not claim its parent's instances
    return this === IllegalMoveError ? BRAND in Object(value) : super[Symbol.hasInstance](value);
  }
}
