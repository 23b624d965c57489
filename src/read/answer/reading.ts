// A reading is the moves of some runs in a row, without remarks, and with what is said twice counted once.
import type { Span } from "./choice.js";
import { isOnlyMentioned, isSameMove, type Mention, wordsOf } from "./mention.js";
import { mayBeRemark, type Run } from "./runs.js";

// As in "Finally, B -> C".
const ONE_WORD_LEAD = /^\W*\w+,[^:]*$/;

/** Above the list or below it, a move in words of its own is a remark. One that only adds a lead to the usual words is not. */
export function withoutRemarks(runs: readonly Run[], followsList: boolean): readonly Run[] {
  const uses = new Map<string, number>();
  const candidates = runs.flatMap(({ moves }) => moves.filter(mayBeRemark));
  for (const words of candidates.map(wordsOf)) uses.set(words, (uses.get(words) ?? 0) + 1);
  const isOwnWorded = (mention: Mention): boolean => {
    if (!mayBeRemark(mention)) return false;
    const words = wordsOf(mention);
    const [, ...afterFirst] = words.split(" ");
    const onlyAddsLead =
      afterFirst.length > 0 ? uses.has(afterFirst.join(" ")) : ONE_WORD_LEAD.test(mention.line.text);
    return uses.get(words) === 1 && !onlyAddsLead;
  };
  const isList = ({ moves, place }: Run): boolean =>
    place === "opens a labelled list" ||
    !(moves.every(isOwnWorded) || (moves.length === 1 && isOnlyMentioned(moves[0])));
  const first = followsList ? 0 : runs.findIndex(isList);
  // Where every move has its own words, those are the list.
  return first < 0 ? runs : runs.slice(first, runs.findLastIndex(isList) + 1);
}

/** Remembers the nearest move of each disk, in one direction. */
class NearestMoves {
  #any: Mention | undefined;
  readonly #byDisk = new Map<string, Mention>();

  add(mention: Mention): void {
    this.#any = mention;
    if (mention.match.disk) this.#byDisk.set(mention.match.disk.text, mention);
  }

  /** The nearest move of this one's disk, if it is the same move. Where disks are not named, only a neighbour shows that. */
  twinOf(mention: Mention): Mention | undefined {
    const { disk } = mention.match;
    const nearest = disk && this.#any?.match.disk ? this.#byDisk.get(disk.text) : this.#any;
    return nearest && isSameMove(mention, nearest) ? nearest : undefined;
  }
}

export interface ReadMove {
  readonly mention: Mention;
  /** It is a plan, a heading or a summary of a move that the reading has elsewhere. */
  readonly isRestated: boolean;
}

export class Readings {
  readonly runs: readonly Run[];
  /** The last move of the first run, if that run is a list that has been played already. */
  readonly #played: Mention | undefined;
  /** For a lone move whose disk makes the same move next, the run in which it does. */
  readonly #repeatedIn = new Map<Run, number>();

  readonly #noMoves: ReadonlySet<Run>;

  constructor(runs: readonly Run[], played: Mention | undefined) {
    this.runs = runs;
    this.#played = played;
    // Every stretch between labels keeps its first run, so that no reading is empty.
    const isNoMove = ({ length, moves, place }: Run, index: number): boolean =>
      length === 1 && index > 0 && place === "elsewhere" && isOnlyMentioned(moves[0]);
    this.#noMoves = new Set(runs.filter(isNoMove));
    if (runs.length > 1 && runs.some(({ length }) => length === 1)) this.#findRepeats();
  }

  #findRepeats(): void {
    const later = new NearestMoves();
    const runOf = new Map<Mention, number>();
    for (const [index, run] of [...this.runs.entries()].reverse()) {
      const twin = run.length === 1 && later.twinOf(run.moves[0]);
      // A plan stands apart from what follows it, while a heading may stand right above its move.
      const isSetOff = this.runs[index + 1]?.mayBeginAnswer || twin === this.runs[index + 1]?.moves[0];
      if (twin && isSetOff) this.#repeatedIn.set(run, runOf.get(twin) as number);
      if (this.#noMoves.has(run)) continue;
      for (const mention of run.moves.toReversed()) {
        later.add(mention);
        runOf.set(mention, index);
      }
    }
  }

  /** No disk can make the same move twice running, so a lone move that is also its disk's next or last counts once. */
  *movesOf({ start, end }: Span): Generator<ReadMove> {
    const earlier = new NearestMoves();
    const played = start === 0 ? this.#played : undefined;
    if (played && !played.isStandIn) earlier.add(played);
    for (let index = played ? 1 : start; index < end; index++) {
      const run = this.runs[index];
      const isPassedOver = (this.#repeatedIn.get(run) ?? end) < end || this.#noMoves.has(run);
      for (const mention of run.moves) {
        const isRestated = isPassedOver || (run.length === 1 && earlier.twinOf(mention) !== undefined);
        if (!isRestated) earlier.add(mention);
        yield { mention, isRestated };
      }
    }
  }
}
