import type { Style } from "../index.js";
import { type MoveRange, wholeRange } from "../plan/move-range.js";
import { isFrameStewart } from "../plan/planner.js";
import { make, setText } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { runInSlices, searchSteps } from "../player/time-slices.js";
import { viewOf } from "../player/view-registry.js";
import { outputSize } from "../solution/size.js";
import { streamOf } from "../solution/stream.js";
import { formatNames, readStyle } from "../solution/style.js";
import { output } from "../solution/text.js";
import { counted, messageOf, sizeInWords } from "../text/messages.js";
import { fromUtf8 } from "../text/utf8.js";
import { byId, followPlayer } from "./page.js";
import { replayed, type Store } from "./state.js";

// A page has to hold a download in memory.
const LARGEST = 500e6;
const PREVIEWED_BYTES = 400;
const PREVIEWED_LINES = 5;
const EXTENSIONS: Record<string, string> = {
  csv: "csv",
  json: "json",
  jsonl: "jsonl",
  bytes: "bin",
  npy: "npy",
};

export function connectDownload(store: Store, player: HanoiPlayer): void {
  const format = byId<HTMLSelectElement>("format");
  const template = byId<HTMLInputElement>("template");
  const preview = byId("preview");
  const style = (): Style => ({
    format: format.value === "template" ? template.value : format.value,
    names: store.state.puzzle.names
      ? viewOf(player)?.names
      : replayed(store.state)?.judged.verdict.assumed.names,
  });

  /** The file, in pieces. Throws if it cannot be had. `isSearched` says that any search has been done. */
  function pieces(isSearched: boolean): Generator<Uint8Array> | undefined {
    const { shortest, setups: [setup] = [] } = viewOf(player)?.timeline ?? {};
    if (!setup) throw new RangeError("There is no solution to download yet. See the player above.");
    if (setup.disks === 0 && player.moves !== undefined)
      throw new RangeError("The list does not show how many disks there are. Set them above.");
    const range: MoveRange | undefined =
      shortest ?? (isSearched || isFrameStewart(setup) ? wholeRange(setup) : undefined);
    const layout = range && readStyle(range, style());
    const size = range ? outputSize(range, layout) : 0n;
    if (range && size > LARGEST) {
      throw new RangeError(
        `${counted(range.count, "move")} take ${sizeInWords(size)}, which is over 500 MB, the most that a page can save. Use fewer disks, or the hanoi command, which has no limit.`,
      );
    }
    return range && output(range, layout);
  }

  /** The start of the very bytes that the file has. */
  function previewText(): string {
    const bytes: number[] = [];
    for (const piece of pieces(false) ?? [])
      if (bytes.push(...piece.subarray(0, PREVIEWED_BYTES + 1 - bytes.length)) > PREVIEWED_BYTES) break;
    const hex = (byte: number): string => byte.toString(16).padStart(2, "0");
    const whole = (
      /^(?:bytes|npy)$/.test(format.value) ? bytes.map(hex).join(" ") : fromUtf8(Uint8Array.from(bytes))
    ).trimEnd();
    const shown = whole
      .slice(0, PREVIEWED_BYTES / 2)
      .split("\n", PREVIEWED_LINES)
      .join("\n");
    return shown === whole ? whole : `${shown}\n…`;
  }

  function show(): boolean {
    template.hidden = format.value !== "template";
    try {
      setText(preview, previewText());
      return true;
    } catch (error) {
      setText(preview, messageOf(error));
      return false;
    }
  }

  function* withProgress(all: Iterable<Uint8Array>): Generator<Uint8Array> {
    let size = 0;
    for (const piece of all) {
      size += piece.length;
      setText(preview, `Preparing the file: ${Math.round(size / 1e6)} MB so far…`);
      yield piece;
    }
  }

  async function download(): Promise<void> {
    const view = viewOf(player);
    await new Promise<void>((onDone) =>
      runInSlices(searchSteps(view?.timeline.setups.slice(0, 1) ?? []), {
        onPause: () => setText(preview, "Searching for the shortest solution…"),
        isWanted: () => viewOf(player) === view,
        onDone,
      }),
    );
    if (!show()) return;
    const name = `hanoi-${player.disks}.${EXTENSIONS[format.value] ?? "txt"}`;
    const blob = await new Response(streamOf(withProgress(pieces(true) ?? []))).blob();
    show();
    const href = URL.createObjectURL(blob);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  format.append(...[...formatNames(), "template"].map((name) => make("option", {}, name)));
  byId("download").addEventListener("input", show);
  byId("download").addEventListener("click", (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  byId("download").addEventListener("submit", (event) => {
    event.preventDefault();
    if (show()) download().catch((error) => setText(preview, messageOf(error)));
  });
  let previewed: unknown = null;
  followPlayer(() => {
    const view = viewOf(player);
    if (view !== previewed) show();
    previewed = view;
  });
}
