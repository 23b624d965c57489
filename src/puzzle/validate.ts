// Checks the arguments that a caller gave. Each error names the argument, what it may be, and what came.
import { describe, grouped } from "../text/messages.js";

export function clamp(count: bigint, most: bigint): bigint {
  return count < 0n ? 0n : count > most ? most : count;
}

/** As in `Array.slice`, an end may be infinite. */
export function finite<End>(end: End, count: bigint): End | bigint {
  return end === Infinity ? count : end === -Infinity ? 0n : end;
}

export function readInteger(name: string, value: unknown, least: number, most: number): number {
  // Adding 0 turns -0 into 0.
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) {
    return (value as number) + 0;
  }
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `${name} must be a whole number from ${least} to ${grouped(most)}, not ${describe(value)}.`,
  );
}

export function readIndex(name: string, value: unknown): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `${name} must be a whole number, or past 2^53 - 1 a bigint such as 10n ** 18n, not ${describe(value)}.`,
  );
}

/** An index among `count` things, where a negative one counts from the end. */
export function readPlace(name: string, value: unknown, count: bigint): bigint {
  const index = readIndex(name, value);
  return index < 0n ? index + count : index;
}

/** A number of moves made, out of `count`. */
export function readMade(name: string, made: bigint, count: bigint): bigint {
  if (made >= 0n && made <= count) return made;
  throw new RangeError(`${name} must be from 0 to ${grouped(count)}, not ${grouped(made)}.`);
}

export function readChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new (typeof value === "string" ? RangeError : TypeError)(
    `${name} must be one of ${choices.join(", ")}, not ${describe(value)}.`,
  );
}

/** Refuses anything but an object whose keys are all among `known`. */
export function readOptions<Options>(name: string, value: Options, known: readonly string[]): Options {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw new TypeError(`${name} must be an object with any of ${known.join(", ")}, not ${describe(value)}.`);
  }
  for (const key in value) {
    if (!known.includes(key)) {
      throw new TypeError(`Unknown option ${describe(key)} in ${name}. Use ${known.join(", ")}.`);
    }
  }
  return value;
}

type MoveArray = Uint8Array | Uint16Array;

// V8's limit in Node 20, held everywhere so that a program that works in one place works in all.
export const LONGEST_ARRAY = 2 ** 32;

/** Unlike `instanceof`, this holds across realms, as in Jest and iframes. */
export function isTyped(value: unknown, type: string): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === type;
}

export function readArray<Moves extends MoveArray>(name: string, value: Moves, type: string): Moves {
  if (isTyped(value, type)) return value;
  throw new TypeError(`${name} must be a ${type}, not ${describe(value)}.`);
}

/** A caller's array, which is filled again and again. */
export function readReuse<Moves extends MoveArray>(value: Moves, name = "reuse", type = "Uint8Array"): Moves {
  if (readArray(name, value, type).length > 0) return value;
  throw new RangeError(`${name} must have room for at least one move.`);
}

/** An array of just `count` places: the start of `into`, or else a new one. */
export function readOutput<Moves extends MoveArray>(
  into: Moves | undefined,
  Type: new (length: number) => Moves,
  count: bigint,
): Moves {
  const length = Number(count);
  if (into === undefined) {
    if (length <= LONGEST_ARRAY) return new Type(length);
    throw new RangeError(`${grouped(count)} moves are too many for one array. Use chunks() or slice().`);
  }
  const room = readArray("into", into, Type.name).length;
  if (room >= length) return room === length ? into : (into.subarray(0, length) as Moves);
  throw new RangeError(
    `into has room for ${grouped(room)} of ${grouped(count)} moves. Give a longer buffer, or use chunks() or slice().`,
  );
}
