// Picks the answer among a text's lists: a tagged one, else the last or first that does not merely go over another.
import type { MoveListener, ReadResult } from "../puzzle/listener.js";

export interface Candidate<Receiver extends MoveListener> {
  readonly length: number;
  /** What the prose before it says that it is. */
  readonly purpose?: "answer" | "review";
  answer(): ReadResult<Receiver>;
}

// With no word on its purpose, a list this short beside a long one is an illustration.
const FEW = 12;

function isMinor<Receiver extends MoveListener>(
  list: Candidate<Receiver>,
  beside: Candidate<Receiver>,
): boolean {
  if (list.purpose === "answer" || list.length >= beside.length) return false;
  return (
    list.length === 1 ||
    (list.length * 2 <= beside.length && (list.purpose === "review" || list.length <= FEW))
  );
}

export class ListChooser<Receiver extends MoveListener> {
  /** Whether the open tag has anything in it. A tag that is only named has not. */
  hasText = false;
  #loose: Candidate<Receiver> | undefined;
  #open: { list?: Candidate<Receiver> } | undefined;
  #tagged: { list?: Candidate<Receiver> } | undefined;

  /** Whether some list outside any tag is too long to be an illustration. */
  get hasWholeList(): boolean {
    return (this.#loose?.length ?? 0) > FEW;
  }

  offer(list: Candidate<Receiver>, wanted: "first" | "last"): void {
    const best = this.#loose;
    if (this.#open) this.#open.list = list;
    else if (!best || (wanted === "last" ? !isMinor(list, best) : best.length < 3 && isMinor(best, list)))
      this.#loose = list;
  }

  /** Positions alone are the answer only where no moves are. */
  offerPositions(list: Candidate<Receiver> & { readonly standsAlone: boolean }): void {
    const moves = this.#open ? this.#open.list : this.#loose;
    if (moves && !(moves.length === 1 && list.length > 2 && list.standsAlone)) return;
    if (this.#open) this.#open.list = list;
    else this.#loose = list;
  }

  openTag(): void {
    // The tag before was never closed, so it was only named.
    if (this.#open?.list) this.#loose = this.#open.list;
    this.#open = {};
    this.hasText = false;
  }

  closeTag(wanted: "first" | "last"): void {
    const open = this.#open;
    const isKept = wanted === "first" ? this.#tagged?.list : false;
    if ((open?.list || this.hasText) && !isKept) this.#tagged = open;
    this.#open = undefined;
  }

  chosen(wanted: "first" | "last"): Candidate<Receiver> | undefined {
    // A tag that the end of the text cut off still holds the answer.
    if (this.#open?.list) this.closeTag(wanted);
    return this.#tagged ? this.#tagged.list : this.#loose;
  }
}
