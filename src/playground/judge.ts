import { sealed } from "../judge/verdict.js";
import { readAttributes } from "../player/attributes.js";
import { make } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { judgedAlready } from "../player/playback.js";
import { messageOf } from "../puzzle/messages.js";
import { countPegs } from "../puzzle/puzzle.js";
import { PUZZLE_FIELDS } from "../puzzle/typed.js";
import { encodingOf } from "../read/encoding.js";
import { viewIn } from "./address.js";
import { Editor } from "./editor.js";
import { runErrand } from "./errand.js";
import { type Finding, findingOn } from "./finding.js";
import type { View } from "./link.js";
import { byId, follow } from "./page.js";

const LARGEST_FILE = 64e6;
const LONGEST_SHOWN = 1e6;
// Less than this, on three pegs, is judged between two keystrokes.
const QUICK_SIZE = 20_000;

/** A pasted list or a file, or why the file was refused. */
interface Entry {
  readonly name: string;
  readonly list: string | Uint8Array;
  readonly refusal?: string;
  finding?: Finding;
}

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

/** The checker's panel. It reads each list once, and hands the player the result. */
export class Judge {
  readonly #player: HanoiPlayer;
  readonly #editor = new Editor();
  #entries: Entry[] = [];
  #chosen: Entry | undefined;
  /** The view that the list was judged in, while the player shows something else. */
  #parked: View | undefined;
  /** The files being read. Any newer input takes their place. */
  #awaited: readonly File[] | undefined;
  #stop: (() => void) | undefined;
  #scrolls = false;

  constructor(player: HanoiPlayer, show: (view: View) => void) {
    this.#player = player;
    const { box } = this.#editor;
    const [picker, anyPeg] = [byId<HTMLInputElement>("files"), byId<HTMLInputElement>("any-peg")];
    box.addEventListener("input", (event) => {
      // The box must not scroll away from under someone who is typing in it.
      const { inputType = "", data } = event as InputEvent;
      this.#use(
        box.value.trim() ? [{ name: "", list: box.value }] : [],
        !inputType || /Paste|Drop/.test(inputType) || (data?.length ?? 0) > 1,
      );
    });
    picker.addEventListener("change", () =>
      this.#open([...(picker.files ?? [])]).then(() => picker.form?.reset()),
    );
    anyPeg.addEventListener("change", () =>
      anyPeg.checked ? player.setAttribute("to", "any") : player.removeAttribute("to"),
    );
    byId("to-replay").addEventListener("click", () => {
      if (this.#parked) show(this.#parked);
      this.#replay();
      player.scrollIntoView({ block: "center" });
    });
    byId("clear").addEventListener("click", () => {
      box.value = "";
      this.#use([], false);
    });
    // A file may be dropped anywhere: the browser would otherwise leave the page to show it.
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        box.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#open([...event.dataTransfer.files]);
      });
    }
    follow(player, PUZZLE_FIELDS, () => {
      anyPeg.checked = player.getAttribute("to") === "any";
      if (!this.#parked) this.#judge();
    });
  }

  /** Frees the player for something else. The list and its verdict stay in the panel. */
  park(): void {
    if (this.#entries.length === 0) return;
    this.#parked ??= { ...viewIn(this.#player), move: undefined };
    this.#player.moves = undefined;
  }

  async #open(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    this.#awaited = files;
    const entries = await Promise.all(files.map((file) => entryOf(file, this.#player.pegs || 3)));
    if (this.#awaited !== files) return;
    this.#fillBox(entries[0]);
    this.#use(entries, true);
  }

  #fillBox({ name, list }: Entry): void {
    Object.assign(this.#editor.box, {
      value: typeof list === "string" && list.length <= LONGEST_SHOWN ? list : "",
      placeholder: name,
    });
  }

  #use(entries: Entry[], scrolls: boolean): void {
    this.#awaited = undefined;
    [this.#entries, this.#chosen, this.#parked, this.#scrolls] = [entries, entries[0], undefined, scrolls];
    if (entries.length > 0) this.#player.removeAttribute("mode");
    this.#judge();
  }

  #replay(): void {
    this.#parked = undefined;
    this.#player.removeAttribute("mode");
    this.#show();
  }

  #judge(): void {
    this.#stop?.();
    const entries = this.#entries.filter(({ refusal }) => !refusal);
    const lists = entries.map(({ list }) => list);
    const finish = (findings: readonly Finding[], problem?: string): void => {
      for (const [index, entry] of entries.entries()) entry.finding = findings[index];
      this.#show(problem);
    };
    try {
      const { options } = readAttributes(this.#player);
      const isQuick =
        countPegs({ ...options, to: undefined }) === 3 &&
        (options.disks ?? 0) < 200 &&
        lists.reduce((sum, { length }) => sum + length, 0) < QUICK_SIZE;
      if (isQuick || lists.length === 0) finish(lists.map((list) => findingOn(list, options)));
      else {
        this.#say("", ["Checking…"]);
        this.#stop = runErrand({ kind: "judge", lists, options }, (report) => {
          if ("findings" in report) for (const { judged } of report.findings) sealed(judged.verdict);
          finish(
            "findings" in report ? report.findings : [],
            "failure" in report ? report.failure : undefined,
          );
        });
      }
    } catch (error) {
      finish([], messageOf(error));
    }
  }

  #say(className: string, lines: readonly string[]): void {
    Object.assign(byId("verdict"), { className: `verdict ${className}` }).replaceChildren(
      ...lines.map((line) => make("p", {}, line.slice(0, 600))),
    );
  }

  #rowOf(entry: Entry): HTMLElement {
    const { name, finding, refusal } = entry;
    const button = make("button", { type: "button", ariaPressed: `${entry === this.#chosen}` }, name);
    button.onclick = () => {
      [this.#chosen, this.#scrolls] = [entry, true];
      this.#fillBox(entry);
      this.#show();
      byId("results").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    };
    return make(
      "li",
      { className: finding?.judged.verdict.status ?? "unreadable" },
      button,
      make("span", {}, (finding?.lines[0] ?? refusal ?? "").slice(0, 200)),
    );
  }

  #show(problem?: string): void {
    const chosen = this.#chosen;
    const { judged, lines = [] } = chosen?.finding ?? {};
    const fault = chosen && (chosen.refusal ?? problem);
    byId("clear").hidden = !chosen;
    byId("to-replay").hidden = !judged;
    byId("results").replaceChildren(
      ...(this.#entries.length > 1 ? this.#entries.map((entry) => this.#rowOf(entry)) : []),
    );
    this.#say(fault ? "unreadable" : (judged?.verdict.status ?? ""), fault ? [fault] : lines);
    this.#editor.mark((this.#editor.box.value && judged?.verdict.error?.line) || undefined, this.#scrolls);
    this.#scrolls = false;
    if (this.#parked) return;
    const moves = judged && Uint8Array.from(judged.codes);
    if (moves) judgedAlready.set(moves, judged);
    if (moves || this.#player.moves) this.#player.moves = moves;
  }
}
