export { Board, IllegalMoveError } from "./board/board.js";
export { check, checkStream } from "./check/check.js";
export type { CheckOptions, MoveLike, Verdict } from "./check/types.js";
export { engine } from "./core/core.js";
export type { Move, Position, Puzzle } from "./puzzle/types.js";
export { decode } from "./solution/moves.js";
export { solve } from "./solution/solution.js";
export { type TraceEvent, trace } from "./solution/trace.js";
export type { Solution, Style } from "./solution/types.js";
