// An object that has a list of moves may have other fields too, such as its source and its target. They are no move.

const LIST_IN_OBJECT = /\{[^{}]{0,400}?(?=["'](?:moves|steps|solution|answer)["']\s*:\s*\[)/;

/** The index after the bracket that closes the first one from `start` on. */
function endOfList(text: string, start: number): number {
  let depth = 0;
  for (let at = text.indexOf("[", start); at < text.length; at++) {
    if (text[at] === "[") depth++;
    else if (text[at] === "]" && --depth === 0) return at + 1;
  }
  return text.length;
}

export function withoutFieldsBesideList(text: string): string {
  const found = text.includes("[") ? LIST_IN_OBJECT.exec(text) : null;
  if (!found) return text;
  const start = found.index + found[0].length;
  const end = endOfList(text, start);
  const objectEnd = text.indexOf("}", end);
  return (
    text.slice(0, found.index) + text.slice(start, end) + (objectEnd < 0 ? "" : text.slice(objectEnd + 1))
  );
}
