import { PUZZLE_FIELDS, parsePuzzle } from "../puzzle/typed.js";
import type { Puzzle } from "../puzzle/types.js";

/** The puzzle in an element's attributes. `givenNames` is there only if the names are not the defaults. */
export function readAttributes(element: Element): {
  puzzle: Puzzle;
  names: readonly string[];
  givenNames?: readonly string[];
} {
  const text = Object.fromEntries(
    PUZZLE_FIELDS.map((name) => [name, element.getAttribute(name) ?? undefined]),
  );
  const { puzzle, names } = parsePuzzle(text, "", true);
  return { puzzle, names, givenNames: text.names === undefined ? undefined : names };
}
