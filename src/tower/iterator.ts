import type { StandardIterator } from "../puzzle/types.js";

/** Goes through lists, none of them empty, as if they were one. A generator would be many times slower. */
class ListIterator<Item> {
  readonly #nextList: () => readonly Item[] | undefined;
  #list: readonly Item[] = [];
  #index = 0;
  #end = 0;

  constructor(nextList: () => readonly Item[] | undefined) {
    this.#nextList = nextList;
  }

  // With one `return`, and `this` never passed on, a `for…of` keeps the result and the iterator in registers.
  next(): IteratorResult<Item> {
    let done = false;
    if (this.#index >= this.#end) {
      const list = this.#nextList();
      done = list === undefined;
      this.#list = list ?? this.#list;
      this.#index = 0;
      this.#end = list?.length ?? 0;
    }
    const index = this.#index++;
    return { done, value: done ? undefined : this.#list[index] } as IteratorResult<Item>;
  }
}

// From there it inherits `Symbol.iterator`, and whichever helpers the runtime has.
Object.setPrototypeOf(ListIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));

export function iterateLists<Item>(nextList: () => readonly Item[] | undefined): StandardIterator<Item> {
  return new ListIterator(nextList) as unknown as StandardIterator<Item>;
}
