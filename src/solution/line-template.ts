// A move's line of text, from a template and the pegs' names.
import { diskOf, sourceOf, targetOf } from "../puzzle/move-code.js";
import { utf8Size } from "../text/utf8.js";

/** A field that differs between two lines of the same move. */
export type Slot = "move" | "position";

export interface LineTemplate {
  readonly slots: readonly Slot[];
  /** A move's line, in the parts that its slots go between. */
  partsOf(code: number): readonly string[];
  /** The most bytes that those parts can take. */
  longest(disks: number): number;
}

const FIELD = /\{(move|disk|from|to|position)\}/;
const MAX_CACHED_CHARACTERS = 1 << 20;
const ENTRY_CHARACTERS = 64;

export const hasFields = (template: string): boolean => FIELD.test(template);
const isSlot = (field: string): field is Slot => field === "move" || field === "position";

export class TextTemplate implements LineTemplate {
  readonly slots: readonly Slot[];
  /** There is a text before each field, and one after the last. */
  readonly #texts: readonly string[];
  readonly #fields: readonly string[];
  readonly #names: readonly string[];
  readonly #sizeWithoutDisks: number;
  readonly #diskFields: number;
  readonly #cache = new Map<number, readonly string[]>();
  #cachedCharacters = 0;

  constructor(template: string, names: readonly string[]) {
    const pieces = template.split(FIELD);
    this.#texts = pieces.filter((_, index) => index % 2 === 0);
    this.#fields = pieces.filter((_, index) => index % 2 === 1);
    this.#names = names;
    this.slots = this.#fields.filter(isSlot);
    this.#diskFields = this.#fields.filter((field) => field === "disk").length;
    const pegFields = this.#fields.length - this.slots.length - this.#diskFields;
    const textSize = this.#texts.reduce((sum, text) => sum + utf8Size(text), 0);
    this.#sizeWithoutDisks = textSize + pegFields * Math.max(...names.map(utf8Size));
  }

  longest(disks: number): number {
    return this.#sizeWithoutDisks + this.#diskFields * `${disks}`.length;
  }

  partsOf(code: number): readonly string[] {
    return this.#cache.get(code) ?? this.#fill(code);
  }

  #fill(code: number): readonly string[] {
    const values = { disk: diskOf(code), from: this.#names[sourceOf(code)], to: this.#names[targetOf(code)] };
    const parts: (string | number)[][] = [[this.#texts[0]]];
    for (const [index, field] of this.#fields.entries()) {
      if (isSlot(field)) parts.push([]);
      else parts[parts.length - 1].push(values[field as keyof typeof values]);
      parts[parts.length - 1].push(this.#texts[index + 1]);
    }
    const filled = parts.map((part) => part.join(""));
    this.#cachedCharacters += this.#sizeWithoutDisks + ENTRY_CHARACTERS;
    if (this.#cachedCharacters < MAX_CACHED_CHARACTERS) this.#cache.set(code, filled);
    return filled;
  }
}
