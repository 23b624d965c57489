// The playground: one page that works from disk. `state.ts` holds all that it knows, and each other file
// connects one panel to that. Slow work goes to a worker.
import "../player/index.js";
import { make } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { connectAddress } from "./address.js";
import { connectBenchmark } from "./benchmark-panel.js";
import { showCallStack } from "./call-stack-panel.js";
import { connectChecker } from "./checker-panel.js";
import { connectDownload } from "./download-panel.js";
import { keepGames } from "./games.js";
import { judgeEntries } from "./judging.js";
import { connectLegend } from "./legend-panel.js";
import { LEVELS } from "./levels.js";
import { byId, followPlayer } from "./page.js";
import { connectPlayer } from "./player-panel.js";
import { connectSettings } from "./settings-panel.js";
import { Store } from "./state.js";

const player = byId<HanoiPlayer>("player");
const store = new Store();

keepGames(player);
const goTo = connectAddress(store, player);
judgeEntries(store);
connectPlayer(store, player);
connectSettings(store, player);
connectChecker(store, player, goTo);
followPlayer(() => showCallStack(player));
connectDownload(store, player);
connectBenchmark();
connectLegend((link) => {
  goTo(link);
  player.scrollIntoView({ block: "center" });
});
for (const level of LEVELS.keys()) {
  const start = (): void => {
    goTo({ level, seed: `${Math.floor(Math.random() * 1e6)}`, mode: "play" });
    queueMicrotask(() => player.scrollIntoView({ block: "nearest" }));
  };
  byId("levels").append(make("button", { type: "button", onclick: start }, level));
}
