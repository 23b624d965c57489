// Moves in an array that are spelt, as "A->C" or ["A", "C"], are read as text.

export function isTextItem(move: unknown): boolean {
  return typeof move === "string" || Object.values(move ?? {}).some((part) => typeof part === "string");
}

export function asLines(moves: readonly unknown[]): string {
  return moves.map((move) => (typeof move === "string" ? move : JSON.stringify(move))).join("\n");
}
