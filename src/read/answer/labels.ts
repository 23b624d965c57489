// Follows the lists that a text labels as code does, such as `moves = [`, to where their brackets close.

const NESTED_LIST = /^[^[]*[=:][^\w[]*\[\s*[[({"']/;
const ASSIGNMENT = /\w{2} ?=\s*\[?\s*$/;
// A peg's disks or any variable may be labelled too, so a label with no moves after it must say that it is for them.
const FOR_MOVES = /(?:moves|answer|solution)(?:["']\s*:|[*\s]*=)\s*(?:\[|$)/i;
const EMPTY_FOR_MOVES = /(?:moves|steps|answer|solution)["'*]*\s*[=:]\s*\[\s*\]/i;
const EMPTY = /^\s*\[\s*\]/;
const CODE = /\w\(|=/;
const WORDS = /^(?!\s*```).*[a-z]{2}/i;

/** Where a move stands in relation to the labelled lists. */
export type Place = "opens a labelled list" | "follows a labelled list" | "elsewhere";

/** A label for moves that has none, because its list is empty or was cut off. */
export interface VacantLabel {
  readonly line: number;
  readonly isEmpty: boolean;
}

function count(mark: string, text: string): number {
  let found = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) found++;
  return found;
}

const depthChange = (text: string): number => count("[", text) - count("]", text);

export class Labels {
  /** The latest label, until a move comes. */
  vacant: VacantLabel | undefined;
  #next: Place = "elsewhere";
  /** How many brackets of a labelled list are open. */
  #depth = 0;

  get isInList(): boolean {
    return this.#depth > 0;
  }

  /** Takes a line with no move. */
  readLine(text: string, line: number): void {
    // Where code goes on after an empty list, that was only a variable.
    if (this.vacant?.isEmpty && CODE.test(text)) this.vacant = undefined;
    const staysOpen = !text.includes("[") || depthChange(text) > 0;
    if (EMPTY_FOR_MOVES.test(text)) this.#findEmpty(line);
    else if (staysOpen && (ASSIGNMENT.test(text) || FOR_MOVES.test(text))) this.#open(text, line);
    else if (this.#next !== "opens a labelled list" || this.#depth > 0) this.#followBrackets(text);
    else if (text.includes("[") && staysOpen) this.#depth = depthChange(text);
    else if (EMPTY.test(text) && this.vacant) this.#findEmpty(line);
    else if (text.includes("[") || WORDS.test(text)) this.#forget();
  }

  /** Takes a move's line, in the parts before its pegs and from there on. */
  readMove(before: string, after: string, line: number): Place {
    if (!before.includes("[")) this.#followBrackets(before);
    else if (EMPTY_FOR_MOVES.test(before)) this.#findEmpty(line);
    else if (NESTED_LIST.test(before) || FOR_MOVES.test(before)) this.#open(before, line);
    else if (this.#next === "opens a labelled list") this.#depth += depthChange(before);
    else this.#followBrackets(before);
    const place = this.#next;
    // One move beside an empty list is only another field.
    if (place !== "follows a labelled list") this.vacant = undefined;
    this.#next = "elsewhere";
    this.#followBrackets(after);
    return place;
  }

  #open(text: string, line: number): void {
    this.#next = "opens a labelled list";
    this.#depth = text.includes("[") ? depthChange(text.slice(text.indexOf("["))) : 0;
    if (FOR_MOVES.test(text)) this.vacant = { line, isEmpty: false };
  }

  #findEmpty(line: number): void {
    this.#next = "follows a labelled list";
    this.#depth = 0;
    this.vacant = { line, isEmpty: true };
  }

  #forget(): void {
    this.#next = "elsewhere";
    this.vacant = undefined;
  }

  #followBrackets(text: string): void {
    if (this.#depth <= 0) return;
    this.#depth += depthChange(text);
    if (this.#depth > 0) return;
    // Brackets that held no move were about something else.
    if (this.#next === "opens a labelled list") this.#forget();
    else this.#next = "follows a labelled list";
  }
}
