// The panel that takes pasted lists and files, and shows their verdicts.

import { mixedSizes } from "../check/report.js";
import { make } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import type { Link } from "../player/link.js";
import type { Span } from "../read/types.js";
import { Editor } from "./editor.js";
import { entryOf } from "./files.js";
import { byId } from "./page.js";
import { type Entry, isLevel, judgedPuzzle, type State, type Store } from "./state.js";

const PASTED = "Pasted list";

function outcomeOf(
  { findings }: State,
  entry: Entry,
): { status: string; lines: readonly string[]; line?: number; span?: Span } {
  const finding = findings.get(entry);
  if (finding === undefined) return { status: "", lines: ["Checking…"] };
  if (typeof finding === "string") return { status: "unreadable", lines: [finding] };
  const judged = [...findings].flatMap(([{ name }, found]) =>
    typeof found === "string" ? [] : { name, verdict: found.judged.verdict },
  );
  const mixed = mixedSizes(judged);
  if (mixed) return { status: "", lines: ["Set Disks above to judge it.", mixed] };
  const { status, error } = finding.judged.verdict;
  return { status, lines: finding.lines, line: error?.line ?? undefined, span: finding.span };
}

function showResults(store: Store): void {
  const { entries, chosen } = store.state;
  const rowOf = (entry: Entry): HTMLElement => {
    const { status, lines } = outcomeOf(store.state, entry);
    const button = make("button", { type: "button", ariaPressed: `${entry === chosen}` }, entry.name);
    button.onclick = () => {
      store.update({ chosen: entry });
      byId("results").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    };
    return make("li", { className: status }, button, make("span", {}, lines[0].slice(0, 200)));
  };
  byId("results").replaceChildren(...(entries.some(({ name }) => name !== PASTED) ? entries.map(rowOf) : []));
}

function showVerdict(state: State): void {
  const { chosen, findings } = state;
  const { status = "", lines = [] } = chosen ? outcomeOf(state, chosen) : {};
  const { level } = state.puzzle;
  const isJudged = chosen !== undefined && typeof findings.get(chosen) === "object";
  const hasChoice = isJudged && isLevel(state.puzzle);
  const basis = state.judgesByLevel
    ? `It was judged against the ${level} level.`
    : "It was judged by the settings above, and not against the level.";
  const shown = hasChoice ? lines.toSpliced(1, 0, basis) : lines;
  Object.assign(byId("verdict"), { className: `verdict ${status}` }).replaceChildren(
    ...shown.map((line) => make("p", {}, line.slice(0, 600))),
  );
  byId("clear").hidden = !chosen;
  byId("to-replay").hidden = !isJudged;
  Object.assign(byId("by-level"), {
    hidden: !hasChoice,
    textContent: `Check against the ${state.judgesByLevel ? "plain tower" : "level"}`,
  });
  byId<HTMLInputElement>("any-peg").checked = judgedPuzzle(state).anyPeg ?? false;
}

/** Calls back with files that are picked, or dropped anywhere: the browser would otherwise leave the page. */
function onFiles(box: HTMLElement, open: (files: readonly File[]) => Promise<void>): void {
  const picker = byId<HTMLInputElement>("files");
  picker.addEventListener("change", () => open([...(picker.files ?? [])]).then(() => picker.form?.reset()));
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      box.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]);
    });
  }
}

export function connectChecker(store: Store, player: HanoiPlayer, goTo: (link: Link) => void): void {
  const editor = new Editor();
  /** The files being read. Any newer input takes their place. */
  let awaited: readonly File[] | undefined;
  const use = (entries: readonly Entry[], chosen = entries[0]): void => {
    awaited = undefined;
    const { puzzle, mode, chosen: before } = store.state;
    // Mending a list, or checking one beside a level, must not end a game.
    const keepsGame = isLevel(puzzle) || (mode === "play" && before !== undefined);
    store.update({ entries, chosen, ...(chosen && !keepsGame && { showsList: true, mode: undefined }) });
  };
  editor.onEdit((text, isReplaced) => {
    const { entries, chosen } = store.state;
    if (chosen && chosen.name !== PASTED && !isReplaced) {
      const entry = { name: chosen.name.replace(/(?: \(edited\))?$/, " (edited)"), list: text };
      use(entries.with(entries.indexOf(chosen), entry), entry);
      return;
    }
    const files = entries.filter(({ name }) => name !== PASTED);
    const entry = { name: PASTED, list: text };
    if (files.length > 1) use([...files, entry], entry);
    else use(text.trim() ? [entry] : []);
  });
  onFiles(editor.box, async (files) => {
    if (files.length === 0) return;
    awaited = files;
    const pegs = Number(store.state.puzzle.pegs) || 3;
    const entries = await Promise.all(files.map((file) => entryOf(file, pegs)));
    if (awaited === files) use(entries);
  });
  byId("any-peg").addEventListener("change", ({ target }) => {
    const { puzzle, mode, judgesAnyPeg } = store.state;
    const anyPeg = (target as HTMLInputElement).checked;
    const keepsPuzzle = isLevel(puzzle) || judgesAnyPeg || (mode === "play" && player.move > 0n);
    if (keepsPuzzle && !puzzle.anyPeg) store.update({ judgesAnyPeg: anyPeg });
    else store.update({ puzzle: { ...puzzle, anyPeg, to: puzzle.to === "any" ? undefined : puzzle.to } });
  });
  byId("to-replay").addEventListener("click", () => {
    const { anyPeg, ...puzzle } = judgedPuzzle(store.state);
    if (puzzle.level !== store.state.puzzle.level) goTo({ ...puzzle, to: anyPeg ? "any" : puzzle.to });
    store.update({ showsList: true, mode: undefined });
    player.scrollIntoView({ block: "center" });
  });
  byId("by-level").addEventListener("click", () =>
    store.update({ judgesByLevel: !store.state.judgesByLevel }),
  );
  byId("clear").addEventListener("click", () => use([]));
  store.subscribe((state) => {
    showResults(store);
    showVerdict(state);
    const { line, span } = state.chosen ? outcomeOf(state, state.chosen) : {};
    editor.show(state.chosen, line, span);
  });
}
