// The classic script: it defines the element, and the `Hanoi` global.
import "../player/index.js";
import { Board, check, checkStream, decode, engine, IllegalMoveError, solve, trace } from "../index.js";

declare global {
  var Hanoi: typeof import("../index.js");
}

globalThis.Hanoi = { Board, check, checkStream, decode, engine, IllegalMoveError, solve, trace };
