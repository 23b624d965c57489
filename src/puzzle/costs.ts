import { describe } from "../text/messages.js";

/** The cost of a move from each of three pegs to each. */
export type Costs = readonly (readonly bigint[])[];

export function readCosts(value: unknown, pegs: number): Costs {
  const isRow = (row: unknown): row is unknown[] => Array.isArray(row) && row.length === 3;
  if (!isRow(value) || !Array.from(value).every(isRow))
    throw new TypeError(
      `costs must be a 3 × 3 table like [[0, 1, 1], [1, 0, 1], [1, 1, 0]], not ${describe(value)}.`,
    );
  if (pegs !== 3) throw new RangeError(`Costs need 3 pegs, not ${pegs}.`);
  return (value as unknown[][]).map((row) =>
    Array.from(row, (cost) => {
      if ((typeof cost === "bigint" || Number.isSafeInteger(cost)) && (cost as number) >= 0)
        return BigInt(cost as number);
      const isNumber = typeof cost === "number" || typeof cost === "bigint";
      throw new (isNumber ? RangeError : TypeError)(
        `Each cost must be a whole number from 0, or past 2^53 - 1 a bigint, not ${describe(cost)}.`,
      );
    }),
  );
}
