// The checks of puzzle/validate.ts, with the same kinds of error. Their fuller messages would add a tenth to the entry.
import { isTyped } from "../puzzle/validate.js";

function refuse(
  name: string,
  expected: string,
  value: unknown,
  isRightType = typeof value === "number",
): never {
  const given = typeof value === "number" ? value : `this ${typeof value}`;
  throw new (isRightType ? RangeError : TypeError)(`${name} must be ${expected}, not ${given}.`);
}

export function readInteger(name: string, value: number, most: number, advice = ""): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  refuse(name, `a whole number from 0 to ${most}${advice}`, value);
}

/** An index among `count` moves, where a negative one counts from the end. */
export function readPlace(name: string, value: number | bigint, count: bigint): bigint {
  if (typeof value !== "bigint" && !Number.isSafeInteger(value))
    refuse(name, "a whole number, or past 2^53 - 1 a bigint", value);
  return BigInt(value) + (value < 0 ? count : 0n);
}

export function readEnds<Options extends object>(options: Options): Options {
  const isObject = typeof options === "object" && options !== null && !(Symbol.iterator in options);
  if (isObject && Object.keys(options).every((key) => key === "from" || key === "to")) return options;
  throw new TypeError("The options must be an object with from and to only. For other puzzles, use solve.");
}

/** A caller's array, which must have room for `least` moves. */
export function readArray(name: string, array: Uint8Array, least: number): Uint8Array {
  if (!isTyped(array, "Uint8Array")) refuse(name, "a Uint8Array", array, false);
  if (array.length < least) refuse(`${name}.length`, `at least ${least}`, array.length);
  return array;
}
