// The main entry, `hanoi-wasm`. docs/contributing.md says what its exports promise.
export { Board } from "./board/board.js";
export { IllegalMoveError } from "./board/error.js";
export type { SavedBoard } from "./board/saved.js";
export { check, checkStream } from "./check/check.js";
export { readMoves } from "./check/read-moves.js";
export type { CheckOptions, MoveLike, Reading } from "./check/types.js";
export type { Verdict } from "./judge/types.js";
export type { Bytes, Move, Position, Puzzle, StandardIterator } from "./puzzle/types.js";
export { type RandomOptions, randomPuzzle } from "./random/puzzle.js";
export { decode } from "./solution/moves.js";
export { solve } from "./solution/solution.js";
export { type TraceEvent, trace } from "./solution/trace.js";
export type { ByteRange, Columns, MoveCount, Solution, SolveOptions, Style } from "./solution/types.js";
export { engine } from "./wasm/format.js";
