import "../player/index.js";
import type { HanoiPlayer } from "../player/index.js";
import { connectDownload } from "./download.js";
import { showInside } from "./inside.js";
import { connectJudge } from "./judge.js";
import { LINK_FIELDS } from "./link.js";
import { connectLegend } from "./monks.js";
import { follow } from "./page.js";
import { connectBenchmark } from "./race.js";
import { connectSettings } from "./settings.js";

const player = document.querySelector("hanoi-player") as HanoiPlayer;
connectSettings(player);
follow(player, LINK_FIELDS, () => showInside(player));
connectJudge(player, () => showInside(player));
connectLegend(player);
connectDownload(player);
connectBenchmark();
