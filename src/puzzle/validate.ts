// Checks the arguments that a caller gave. Each error names the argument, what it may be, and what came.
import { describe, grouped } from "./messages.js";

export function clamp(count: bigint, most: bigint): bigint {
  return count < 0n ? 0n : count > most ? most : count;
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

/** Unlike `instanceof`, this holds across realms, as in Jest and iframes. */
export function isTyped(value: unknown, type: "Uint8Array" | "Uint16Array"): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === type;
}
