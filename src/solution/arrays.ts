// Moves delivered into typed arrays, again and again.
import { BLOCK_MOVES } from "../../assembly/layout.js";
import type { MoveRange } from "../plan/move-range.js";
import { readOptions, readReuse } from "../puzzle/validate.js";
import type { Columns } from "./types.js";
import { walk } from "./walk.js";

export function* byteChunks(range: MoveRange, reuse?: Uint8Array): Generator<Uint8Array> {
  const source = walk(range);
  for (let left = Number(range.count); left > 0; ) {
    const chunk = reuse ?? new Uint8Array(Math.min(left, BLOCK_MOVES));
    const room = chunk.length;
    if (room === 0) throw new TypeError("reuse was detached. Keep it until the last chunk.");
    const length = source.copy(room, { bytes: chunk });
    left -= length;
    yield length === room ? chunk : chunk.subarray(0, length);
  }
}

export function readColumns(lent: Columns): Columns {
  const names = ["bytes", "disks", "from", "to"] as const;
  readOptions("the arrays", lent, names);
  const given = names.filter((name) => lent[name] !== undefined);
  if (given.length === 0)
    throw new TypeError("runs needs an array to fill. Lend it bytes, disks, from or to.");
  return Object.fromEntries(
    given.map((name) => [
      name,
      readReuse(lent[name] as Uint8Array, name, name === "disks" ? "Uint16Array" : "Uint8Array"),
    ]),
  );
}

export function* columnRuns(range: MoveRange, columns: Columns): Generator<number> {
  const arrays: ArrayLike<number>[] = Object.values(columns);
  for (const source = walk(range); source.ready(); ) {
    const room = Math.min(...arrays.map(({ length }) => length));
    if (room === 0) throw new TypeError("A lent array was detached. Keep each until the last run.");
    yield source.copy(room, columns);
  }
}
