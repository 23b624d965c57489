// Frameworks set an equal list again on each render, which must not restart it. A list may also be changed in place.
import { judgedAlready, type List } from "./playback.js";

const LONGEST_COMPARED = 2 ** 22;

/** What a list holds now, as items that are equal only if the lists are. */
export function copyOf(list: List | undefined): ArrayLike<unknown> {
  if (ArrayBuffer.isView(list) && !judgedAlready.has(list)) return Uint8Array.from(list);
  if (typeof list !== "object" || judgedAlready.has(list) || !(Symbol.iterator in list)) return [list];
  const items: unknown[] = [];
  for (const item of list) {
    const isFixed = typeof item !== "object" || item === null;
    if (items.push(isFixed ? item : `${Object.keys(item)} ${Object.values(item)}`) > LONGEST_COMPARED)
      return [Symbol()];
  }
  return ["items", ...items];
}

export function areEqual(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  return a.length === b.length && Array.prototype.every.call(a, (item, index) => item === b[index]);
}
