// The form above the player.
import { readAttributes, setupsFor } from "../player/attributes.js";
import { make } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { viewOf } from "../player/view-registry.js";
import { describe } from "../text/messages.js";
import { LEVELS } from "./levels.js";
import { byId, followPlayer } from "./page.js";
import { attributesOf, fieldsOf, isLevel, type PuzzleChoice, type State, type Store } from "./state.js";

// A value that is no puzzle may only be half typed, so its error waits this long.
const ERROR_PAUSE = 900;

const DEFAULT_ENDS = { from: "first", to: "last" };

/** Setting From or To turns a level into a puzzle of the visitor's own. */
function edited(puzzle: PuzzleChoice, name: string, value: string | undefined): PuzzleChoice {
  const kept =
    name === "from" || name === "to" ? { ...fieldsOf(puzzle), level: undefined, seed: undefined } : puzzle;
  return { ...kept, [name]: value, ...(name === "to" && { anyPeg: value === "any" }) };
}

/** The arrows of an empty field go on from the number that it shows. */
function stepFromPlaceholder(field: HTMLInputElement): void {
  let isLent = false;
  field.onkeydown = field.onpointerdown = (event: Event) => {
    const steps = !(event instanceof KeyboardEvent) || /^Arrow(?:Up|Down)$/.test(event.key);
    if (steps && !field.value && !field.validity.badInput) {
      field.value = field.placeholder;
      isLent = true;
    }
  };
  field.oninput =
    field.onkeyup =
    field.onclick =
    field.onpointercancel =
    field.onblur =
      ({ type }: Event) => {
        if (isLent && type !== "input") field.value = "";
        isLent = false;
      };
}

/** The number of disks that the chosen list was taken to have, if the settings gave none. */
function inferredDisks({ chosen, findings }: State): number | undefined {
  const finding = chosen && findings.get(chosen);
  return typeof finding === "object" ? finding.judged.verdict.assumed.disks : undefined;
}

function isPuzzle(puzzle: PuzzleChoice): boolean {
  try {
    return setupsFor(readAttributes(attributesOf(puzzle)).options).length > 0;
  } catch {
    return false;
  }
}

function levelNotice({ level }: PuzzleChoice): string {
  if (!level || LEVELS.has(level)) return "";
  return `There is no level ${describe(level)}. The levels are ${[...LEVELS.keys()].join(", ")}.`;
}

function showValue(field: HTMLInputElement, value: string): void {
  const isMistyped = field.validity.badInput && field === document.activeElement;
  if (field.value.trim() !== value && !isMistyped) field.value = value;
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
}

export function connectSettings(store: Store, player: HanoiPlayer): void {
  const form = byId<HTMLFormElement>("settings");
  const fields = [...form.querySelectorAll("[name]")] as HTMLInputElement[];
  const shownIn = ({ name }: HTMLInputElement): string =>
    ({ ...store.state.puzzle, mode: store.state.mode })[name as "mode"] ?? "";
  const showNotice = (text: string): void => {
    byId("notice").replaceChildren(...(text ? [make("p", { role: "alert" }, text)] : []));
  };
  for (const field of fields) if (field.type === "number") stepFromPlaceholder(field);
  let timer = 0;
  const apply = (field: HTMLInputElement, waits: boolean): void => {
    const { name, validity } = field;
    const value = field.value.trim() || undefined;
    clearTimeout(timer);
    // A browser gives no text for a number such as "4e".
    showNotice(validity.badInput ? `The number of ${name} must be a whole number.` : "");
    if (validity.badInput || !name || shownIn(field) === (value ?? "")) return;
    const puzzle = name === "mode" ? store.state.puzzle : edited(store.state.puzzle, name, value);
    if (waits && !isPuzzle(puzzle)) timer = window.setTimeout(apply, ERROR_PAUSE, field, false);
    else if (name === "mode") store.update({ mode: value });
    else store.update(name === "to" ? { puzzle, judgesAnyPeg: false } : { puzzle });
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  // As it is typed: on leaving the field, the page would shift under the click that left it.
  for (const type of ["input", "change"])
    form.addEventListener(type, ({ target }) => apply(target as HTMLInputElement, type === "input"));
  store.subscribe((state, shown) => {
    if (state.puzzle === shown?.puzzle && state.mode === shown.mode) return;
    showNotice(levelNotice(state.puzzle));
    for (const field of fields) {
      if (field.name === "from" || field.name === "to")
        field.placeholder = isLevel(state.puzzle) ? "the level's" : DEFAULT_ENDS[field.name];
      showValue(field, shownIn(field));
    }
  });
  const showSizes = (): void => {
    const [setup] = viewOf(player)?.timeline.setups ?? [];
    // Typing the number that a box shows in grey must not change a verdict.
    const sizes = { disks: inferredDisks(store.state) ?? setup?.disks, pegs: setup?.pegs };
    for (const field of fields) {
      const size = sizes[field.name as keyof typeof sizes];
      if (size !== undefined) field.placeholder = `${size}`;
    }
  };
  followPlayer(showSizes);
  store.subscribe(() => queueMicrotask(showSizes));
}
