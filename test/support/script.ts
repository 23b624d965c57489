// Stands in for src/index.ts, so that the library's tests also run on the classic script.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

runInThisContext(readFileSync("dist/hanoi.min.js", "utf8"), { filename: "hanoi.min.js" });

export const { Board, check, checkStream, decode, engine, IllegalMoveError, solve, trace } = globalThis.Hanoi;
