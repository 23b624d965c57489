/** The checker's advice, without the flags that a visitor to a page has no way to give. */
export function forVisitors(message: string): string {
  return message
    .replace(
      /(?:If they are there, give their form with|Say which with) --pattern/,
      "Write each move on a line, such as A -> C",
    )
    .replace(
      /, or give --pattern|, and the start with --from| with --to any|, or for raw moves use the bytes format/,
      "",
    )
    .replace(" in order, with --names or the names option", " of the pegs in order");
}
