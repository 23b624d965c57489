// Keeps the page's address and its state in step.
import type { HanoiPlayer } from "../player/index.js";
import { type Link, readLink, writeLink } from "../player/link.js";
import { watchers } from "../player/view-registry.js";
import { isLevel, replayed, type State, type Store } from "./state.js";

// Browsers limit how often a page may change its address.
const PAUSE = 350;

function linkOf(state: State, player: HanoiPlayer): string {
  const { puzzle, mode } = state;
  const [move, speed] = ["move", "speed"].map((name) => player.getAttribute(name) ?? undefined);
  const isGame = mode === "play";
  const list = replayed(state);
  return writeLink({
    ...puzzle,
    // A list is not in the link, so a game of its puzzle needs the size that the list gave.
    disks: puzzle.disks ?? (isGame ? list?.judged.verdict.assumed.disks?.toString() : undefined),
    to: puzzle.anyPeg ? "any" : puzzle.to,
    mode,
    speed,
    move: move === "0" || isGame || list ? undefined : move,
  });
}

/** Returns a function that goes to another link, from which Back returns. */
export function connectAddress(store: Store, player: HanoiPlayer): (link: Link) => void {
  /** The fragment that was last opened or written. */
  let fragment = location.hash;
  let isResting = false;
  let isStale = false;
  const write = (method: "replaceState" | "pushState", state = store.state): void => {
    // The address changes before `hashchange` says so, and a write in between would lose the link.
    if (location.hash !== fragment) return;
    history[method](null, "", linkOf(state, player) || location.pathname + location.search);
    fragment = location.hash;
  };
  const writeSoon = (): void => {
    isStale = isResting;
    if (isResting) return;
    isResting = true;
    queueMicrotask(() => write("replaceState"));
    setTimeout(() => {
      isResting = false;
      if (isStale) writeSoon();
    }, PAUSE);
  };
  const open = (): void => {
    fragment = location.hash;
    store.open(readLink(fragment));
  };
  open();
  addEventListener("hashchange", open);
  store.subscribe((state, shown) => {
    // Back returns to a level that a setting has left.
    if (state.openedAt === shown?.openedAt && isLevel(shown.puzzle) && !isLevel(state.puzzle)) {
      write("replaceState", shown);
      write("pushState");
    } else writeSoon();
  });
  watchers.add(writeSoon);
  new MutationObserver(writeSoon).observe(player, { attributeFilter: ["speed"] });
  return (link) => {
    write("replaceState");
    store.open(link);
    write("pushState");
  };
}
