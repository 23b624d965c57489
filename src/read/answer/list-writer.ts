// Puts a reading's moves into a list, along with what the text round them says.
import type { PlacedLine, ReadOptions } from "../types.js";
import type { Mention } from "./mention.js";
import type { MoveList } from "./move-list.js";
import {
  aboveList,
  afterMove,
  beforeMove,
  betweenMoves,
  type Finding,
  faultsBelow,
  totalsBelow,
} from "./surroundings.js";

export class ListWriter {
  readonly list: MoveList;
  /** The latest move of the text that it was given, even one that was passed over. */
  last: Mention | undefined;
  readonly #hasPattern: boolean;
  /** The latest move that counts, and whether it carried on a numbering. */
  #played: Mention | undefined;
  #isSequence = false;
  /** The lines under that move, if the move after them was passed over. */
  #linesUnderPlayed: readonly PlacedLine[] | undefined;
  #length = 0;

  constructor(list: MoveList, { template }: ReadOptions) {
    this.list = list;
    this.#hasPattern = template !== undefined;
  }

  #tell(findings: readonly Finding[]): void {
    for (const finding of findings) this.list.add(finding);
  }

  add(move: Mention): void {
    const played = this.#played;
    if (played && !this.#linesUnderPlayed) {
      if (move.above.length > 0) this.#tell(betweenMoves(played, move, this.#isSequence));
    } else {
      if (played) this.#tell(faultsBelow(played, this.#linesUnderPlayed as PlacedLine[], this.#isSequence));
      if (move.above.length > 0)
        this.#tell(aboveList(move).filter((finding) => !played || "status" in finding));
    }
    this.#tell(beforeMove(move, !played, this.#hasPattern));
    this.list.addMove(move);
    this.#tell(afterMove(move));
    this.#isSequence = move.step === (played ? (played.step ?? Number.NaN) + 1 : 1);
    this.#played = move;
    this.last = move;
    this.#linesUnderPlayed = undefined;
    this.#length = this.list.length;
  }

  /** A move that is said twice is no step, so what touches only it is no damage. */
  passOver(move: Mention): void {
    if (this.#played) this.#linesUnderPlayed ??= move.above;
    this.last = move;
  }

  /** If the line cache has added moves to the list, returns what stands in for the last of them. */
  catchUp(): Mention | undefined {
    const added = this.list.length - this.#length;
    if (added === 0 || !this.#played) return undefined;
    const { step } = this.#played;
    this.#played = {
      ...this.#played,
      number: this.list.lines[1],
      step: step === undefined ? step : step + added,
      isStandIn: true,
    };
    this.last = this.#played;
    this.#length = this.list.length;
    return this.#played;
  }

  /** `lines` are those under the last move that it was given. */
  end(lines: readonly PlacedLine[]): void {
    const played = this.#played as Mention;
    const under = this.#linesUnderPlayed ?? lines;
    this.#tell(faultsBelow(played, under, this.#isSequence));
    this.#tell(totalsBelow(played, under));
  }
}
