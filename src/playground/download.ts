import { type Style, solve } from "../index.js";
import { make, setText } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { counted, messageOf } from "../puzzle/input.js";
import { readPuzzle } from "../puzzle/puzzle.js";
import { PUZZLE_FIELDS } from "../puzzle/typed.js";
import { wholeStretch } from "../solution/stretch.js";
import { formatNames, readStyle } from "../solution/style.js";
import { leastSize } from "../solution/text.js";
import { byId, follow, puzzleOf } from "./page.js";

// A page has to hold a download in memory.
const LARGEST = 500e6;
const PREVIEWED = 4;
const EXTENSIONS: Record<string, string> = { csv: "csv", json: "json", jsonl: "jsonl", bytes: "bin" };

export function connectDownload(player: HanoiPlayer): void {
  const [format, template] = [byId<HTMLSelectElement>("format"), byId<HTMLInputElement>("template")];
  const preview = byId("preview");
  const style = (): Style => ({
    format: format.value === "template" ? template.value : format.value,
    names: player.hasAttribute("names") ? player.names : undefined,
  });

  /** The opening moves; throws if the whole cannot be had. */
  function opening(): string {
    if (player.pegs === 0) throw new RangeError("There is no puzzle to download. Mend the settings above.");
    const stretch = wholeStretch(readPuzzle(puzzleOf(player)));
    if (leastSize(stretch, readStyle(stretch, style())) > LARGEST) {
      throw new RangeError(
        `${counted(stretch.count, "move")} take over 500 MB. Use fewer disks, or the hanoi command, which has no limit.`,
      );
    }
    const first = solve(puzzleOf(player)).slice(0, PREVIEWED);
    let text =
      format.value === "bytes"
        ? Array.from(first.bytes(), (byte) => byte.toString(16).padStart(2, "0")).join(" ")
        : first.text(style());
    if (format.value === "pairs") text = text.replace(/^\d+/, `${stretch.count}`);
    return `${text.slice(0, 400).trimEnd()}${stretch.count > PREVIEWED ? "\n…" : ""}`;
  }

  function show(): boolean {
    template.hidden = format.value !== "template";
    try {
      setText(preview, opening());
      return true;
    } catch (error) {
      setText(preview, messageOf(error));
      return false;
    }
  }

  async function download(): Promise<void> {
    const blob = await new Response(solve(puzzleOf(player)).stream(style())).blob();
    const href = URL.createObjectURL(blob);
    make("a", { href, download: `hanoi-${player.disks}.${EXTENSIONS[format.value] ?? "txt"}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  format.append(...[...formatNames(), "template"].map((name) => make("option", {}, name)));
  byId("download").addEventListener("input", show);
  byId("download").addEventListener("submit", (event) => {
    event.preventDefault();
    if (show()) download().catch((error) => setText(preview, messageOf(error)));
  });
  follow(player, PUZZLE_FIELDS, show);
}
