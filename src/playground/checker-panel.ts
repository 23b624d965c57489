// The panel that takes pasted lists and files, and shows their verdicts.
import { make } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import type { Link } from "../player/link.js";
import { messageOf } from "../puzzle/messages.js";
import { encodingOf } from "../read/encoding.js";
import { Editor } from "./editor.js";
import { byId } from "./page.js";
import { type Entry, judgedPuzzle, type State, type Store } from "./state.js";

const LARGEST_FILE = 64e6;

async function entryOf(file: File, pegs: number): Promise<Entry> {
  const { name } = file;
  if (file.size > LARGEST_FILE)
    return { name, list: "", refusal: `${name} is over 64 MB. Check it with the command hanoi check.` };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = encodingOf(bytes, pegs);
    return { name, list: encoding === "bytes" ? bytes : new TextDecoder(encoding).decode(bytes) };
  } catch (error) {
    return { name, list: "", refusal: `Cannot read ${name}: ${messageOf(error)}` };
  }
}

function outcomeOf(
  { findings }: State,
  entry: Entry,
): { status: string; lines: readonly string[]; line?: number } {
  const finding = findings.get(entry);
  if (finding === undefined) return { status: "", lines: ["Checking…"] };
  if (typeof finding === "string") return { status: "unreadable", lines: [finding] };
  const { status, error } = finding.judged.verdict;
  return { status, lines: finding.lines, line: error?.line ?? undefined };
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
  byId("results").replaceChildren(...(entries.length > 1 ? entries.map(rowOf) : []));
}

function showVerdict(state: State): void {
  const { chosen, findings } = state;
  const { status = "", lines = [] } = chosen ? outcomeOf(state, chosen) : {};
  const { level, disks, pegs, from, to, rule, anyPeg } = judgedPuzzle(state);
  const isJudged = chosen !== undefined && typeof findings.get(chosen) === "object";
  const shown =
    level && isJudged ? lines.toSpliced(1, 0, `It was judged against the ${level} level.`) : lines;
  Object.assign(byId("verdict"), { className: `verdict ${status}` }).replaceChildren(
    ...shown.map((line) => make("p", {}, line.slice(0, 600))),
  );
  byId("clear").hidden = !chosen;
  byId("to-replay").hidden = !isJudged;
  byId("to-plain").hidden =
    !isJudged || status === "solved" || !(level ?? disks ?? pegs ?? from ?? to ?? rule);
  byId<HTMLInputElement>("any-peg").checked = anyPeg ?? false;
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
    store.update({ entries, chosen, listPuzzle: undefined, ...(chosen && { mode: undefined }) });
  };
  editor.onEdit((text) => {
    const { entries, chosen } = store.state;
    const entry = { name: chosen?.name ?? "", list: text };
    if (entries.length > 1)
      use(
        entries.map((other) => (other === chosen ? entry : other)),
        entry,
      );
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
    const puzzle = judgedPuzzle(store.state);
    const changed = {
      ...puzzle,
      anyPeg: (target as HTMLInputElement).checked,
      to: puzzle.to === "any" ? undefined : puzzle.to,
    };
    store.update(store.state.listPuzzle ? { listPuzzle: changed } : { puzzle: changed });
  });
  byId("to-replay").addEventListener("click", () => {
    store.update({ puzzle: judgedPuzzle(store.state), listPuzzle: undefined, mode: undefined });
    player.scrollIntoView({ block: "center" });
  });
  byId("to-plain").addEventListener("click", () => {
    const { names, pegs, anyPeg } = judgedPuzzle(store.state);
    goTo({ names: pegs ? undefined : names, to: anyPeg ? "any" : undefined });
    store.update({ listPuzzle: undefined });
  });
  byId("clear").addEventListener("click", () => use([]));
  store.subscribe((state) => {
    showResults(store);
    showVerdict(state);
    editor.show(state.chosen, state.chosen && outcomeOf(state, state.chosen).line);
  });
}
