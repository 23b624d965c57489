// Gives the player the state's puzzle and list.
import type { HanoiPlayer } from "../player/index.js";
import { judgedAlready } from "../player/playback.js";
import { viewOf } from "../player/view-registry.js";
import { PUZZLE_FIELDS } from "../puzzle/parse.js";
import { attributesOf, canReplay, isLevel, replayed, type Store } from "./state.js";

export function connectPlayer(store: Store, player: HanoiPlayer): void {
  const write = (name: string, value: string | null | undefined): void =>
    value ? player.setAttribute(name, value) : player.removeAttribute(name);
  // Other panels follow the moves, so they go on while the tower is scrolled out of sight.
  viewOf(player)?.clock.setSeen(document, true);
  store.subscribe((state, shown) => {
    const { puzzle, mode, opening, chosen, findings } = state;
    const attributes = attributesOf(puzzle);
    const made = player.getAttribute("move");
    for (const name of PUZZLE_FIELDS) write(name, attributes.getAttribute(name));
    write("mode", mode);
    if (opening !== shown?.opening) for (const name of ["speed", "move"] as const) write(name, opening[name]);
    else if (puzzle.anyPeg !== shown.puzzle.anyPeg && !replayed(state) && !puzzle.to && !isLevel(puzzle))
      write("move", made);
    const judged = replayed(state)?.judged;
    const isBeingJudged = chosen && canReplay(state) && !findings.has(chosen);
    if (isBeingJudged || judged === judgedAlready.get(Object(player.moves))) return;
    const moves = judged && Uint8Array.from(judged.codes);
    if (moves) judgedAlready.set(moves, judged);
    player.moves = moves;
  });
}
