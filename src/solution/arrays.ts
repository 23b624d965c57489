// Moves delivered into typed arrays, again and again.
import { BLOCK_MOVES } from "../../assembly/layout.js";
import type { MoveRange } from "../plan/move-range.js";
import { isTyped, readOptions, readReuse } from "../puzzle/validate.js";
import type { Columns } from "./types.js";
import { walk } from "./walk.js";

export function* byteChunks(range: MoveRange, reuse?: Uint8Array): Generator<Uint8Array> {
  let left = Number(range.count);
  const next = (): Uint8Array => reuse ?? new Uint8Array(Math.min(left, BLOCK_MOVES));
  const columns = { bytes: next() };
  for (const length of columnRuns(range, columns)) {
    left -= length;
    yield length === columns.bytes.length ? columns.bytes : columns.bytes.subarray(0, length);
    columns.bytes = next();
  }
}

/** The type that an array for disks must have: bytes if it is of bytes and they will do. */
export function diskArrayType(
  array: unknown,
  name: string,
  { setup }: MoveRange,
): typeof Uint8Array | typeof Uint16Array {
  if (!isTyped(array, "Uint8Array")) return Uint16Array;
  if (setup.disks <= 255) return Uint8Array;
  throw new RangeError(`Past 255 disks, ${name} must be a Uint16Array.`);
}

export function readColumns(lent: Columns, range: MoveRange): Columns {
  const names = ["bytes", "disks", "from", "to"] as const;
  readOptions("the arrays", lent, names);
  const given = names.filter((name) => lent[name] !== undefined);
  if (given.length === 0)
    throw new TypeError("runs needs an array to fill. Lend it bytes, disks, from or to.");
  const typeOf = (name: keyof Columns): string =>
    name === "disks" ? diskArrayType(lent.disks, name, range).name : "Uint8Array";
  return Object.fromEntries(
    given.map((name) => [name, readReuse(lent[name] as Uint8Array, name, typeOf(name))]),
  );
}

export function* columnRuns(range: MoveRange, columns: Columns): Generator<number> {
  for (const source = walk(range); source.ready(); ) {
    const room = Math.min(...Object.values(columns).map(({ length }) => length));
    if (room === 0) throw new TypeError("A lent array was detached. Keep each until the last piece.");
    yield source.copy(room, columns);
  }
}
