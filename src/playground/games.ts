// Keeps a game for each puzzle that the visitor has played, so that it is there again when that puzzle is.
import { puzzleOf } from "../board/saved.js";
import type { Game, SavedGame } from "../player/game.js";
import type { HanoiPlayer } from "../player/index.js";
import { viewOf, watchers } from "../player/view-registry.js";

const STORAGE_KEY = "hanoi-game";
const MAX_GAMES = 20;
const LONGEST_STORED = 200_000;

const keyOf = (puzzle: object, isAnyPeg = false): string => JSON.stringify([puzzle, isAnyPeg]);

/** The latest is last. */
function storedGames(): SavedGame[] {
  try {
    return (JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]") as SavedGame[]).filter(
      ({ board }) => board.puzzle,
    );
  } catch {
    return [];
  }
}

/** Where storage is full or switched off, the oldest games last only as long as the page. */
function store(games: readonly SavedGame[]): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(games));
  } catch {
    if (games.length > 0) store(games.slice(1));
  }
}

export function keepGames(player: HanoiPlayer): void {
  const games = new Map(storedGames().map((saved) => [keyOf(saved.board.puzzle, saved.isAnyPeg), saved]));
  let current: Game | undefined;
  const remember = (): void => {
    if (!current) return;
    const saved = current.save();
    const key = keyOf(saved.board.puzzle, saved.isAnyPeg);
    games.delete(key);
    if (current.taken.length + current.undone > 0 || current.isAssisted) games.set(key, saved);
    for (const old of [...games.keys()].slice(0, -MAX_GAMES)) games.delete(old);
  };
  watchers.add(() => {
    const view = viewOf(player);
    if (!view?.game || view.game === current) return;
    remember();
    current = view.game;
    const saved = games.get(keyOf(puzzleOf(current.setups[0]), current.setups.length > 1));
    if (saved && current.restore(saved)) view.draw();
  });
  addEventListener("pagehide", () => {
    remember();
    store(
      [...games.values()].filter(({ board }) => board.moves.length + board.undone.length <= LONGEST_STORED),
    );
  });
}
