// Gives the player the state's puzzle and list.
import type { HanoiPlayer } from "../player/index.js";
import { type Judged, judgedAlready } from "../player/playback.js";
import { viewOf } from "../player/view-registry.js";
import { PUZZLE_FIELDS } from "../puzzle/parse.js";
import { attributesOf, canReplay, isLevel, replayed, type State, type Store } from "./state.js";

/** Whether a place in one state's solution means the same in the other's. The two may differ in "any peg". */
function hasSameSolution(a: State, b: State): boolean {
  const [first, second] = [a, b].map(({ puzzle }) => {
    const hidesGoal = puzzle.anyPeg && (puzzle.to || isLevel(puzzle));
    return JSON.stringify({ ...puzzle, anyPeg: hidesGoal || undefined });
  });
  return a.openedAt === b.openedAt && a.mode === b.mode && first === second;
}

class PlayerPanel {
  readonly #player: HanoiPlayer;
  /** Where the visitor was when a list took the solution's place. */
  #watched: { readonly state: State; readonly move: string | null } | undefined;

  constructor(player: HanoiPlayer) {
    this.#player = player;
  }

  show(state: State, shown: State | undefined): void {
    const move = this.#player.getAttribute("move");
    const attributes = attributesOf(state.puzzle);
    for (const name of PUZZLE_FIELDS) this.#write(name, attributes.getAttribute(name));
    this.#write("mode", state.mode);
    if (state.openedAt !== shown?.openedAt) {
      this.#write("speed", state.openedAt.speed);
      this.#write("move", state.openedAt.move);
    } else if (
      state.puzzle.anyPeg !== shown.puzzle.anyPeg &&
      !replayed(state) &&
      hasSameSolution(state, shown)
    )
      this.#write("move", move);
    if (this.#player.moves === undefined) this.#watched = { state: shown ?? state, move };
    const isBeingJudged = state.chosen && canReplay(state) && !state.findings.has(state.chosen);
    if (!isBeingJudged) this.#showList(replayed(state)?.judged, state);
  }

  #showList(judged: Judged | undefined, state: State): void {
    if (judged === judgedAlready.get(Object(this.#player.moves))) return;
    const moves = judged && Uint8Array.from(judged.codes);
    if (moves) judgedAlready.set(moves, judged);
    this.#player.moves = moves;
    if (!moves && this.#watched && hasSameSolution(state, this.#watched.state))
      this.#write("move", this.#watched.move);
  }

  #write(name: string, value: string | null | undefined): void {
    if (value) this.#player.setAttribute(name, value);
    else this.#player.removeAttribute(name);
  }
}

export function connectPlayer(store: Store, player: HanoiPlayer): void {
  // Other panels follow the moves, so they go on while the tower is scrolled out of sight.
  viewOf(player)?.clock.setSeen(document, true);
  const panel = new PlayerPanel(player);
  store.subscribe((state, shown) => panel.show(state, shown));
}
