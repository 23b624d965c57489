// The form above the player.
import { readAttributes, setupsFor } from "../player/attributes.js";
import type { HanoiPlayer } from "../player/index.js";
import { viewOf } from "../player/view-registry.js";
import { LEVELS } from "./levels.js";
import { byId, followPlayer } from "./page.js";
import { attributesOf, fieldsOf, type PuzzleChoice, type Store } from "./state.js";

// A value that is no puzzle may only be half typed, so its error waits this long.
const ERROR_PAUSE = 900;

/** A size leaves a level for a plain tower, and an end leaves it for a puzzle of the visitor's own. */
function edited(puzzle: PuzzleChoice, name: string, value: string | undefined): PuzzleChoice {
  const level = LEVELS.get(puzzle.level ?? "");
  let kept = puzzle;
  if (name === "disks" || name === "pegs")
    kept = level ? { ...puzzle, disks: `${level.disks}`, level: undefined, seed: undefined } : puzzle;
  if (name === "from" || name === "to") kept = { ...fieldsOf(puzzle), level: undefined, seed: undefined };
  return { ...kept, [name]: value, ...(name === "to" && { anyPeg: value === "any" }) };
}

function isPuzzle(puzzle: PuzzleChoice): boolean {
  try {
    return setupsFor(readAttributes(attributesOf(puzzle)).options).length > 0;
  } catch {
    return false;
  }
}

export function connectSettings(store: Store, player: HanoiPlayer): void {
  const form = byId<HTMLFormElement>("settings");
  const fields = [...form.querySelectorAll("[name]")] as HTMLInputElement[];
  const shownIn = ({ name }: HTMLInputElement): string =>
    ({ ...fieldsOf(store.state.puzzle), mode: store.state.mode })[name as "mode"] ?? "";
  let timer = 0;
  const apply = (field: HTMLInputElement, waits: boolean): void => {
    const { name, validity } = field;
    // A browser gives no text for a number such as "4e".
    const value = validity.badInput ? "not a number" : field.value.trim() || undefined;
    clearTimeout(timer);
    if (!name || shownIn(field) === (value ?? "")) return;
    const puzzle = name === "mode" ? store.state.puzzle : edited(store.state.puzzle, name, value);
    if (waits && !isPuzzle(puzzle)) timer = window.setTimeout(apply, ERROR_PAUSE, field, false);
    else store.update(name === "mode" ? { mode: value } : { puzzle });
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  // As it is typed: on leaving the field, the page would shift under the click that left it.
  for (const type of ["input", "change"])
    form.addEventListener(type, ({ target }) => apply(target as HTMLInputElement, type === "input"));
  store.subscribe((state, shown) => {
    if (state.puzzle === shown?.puzzle && state.mode === shown.mode) return;
    for (const field of fields) {
      const isMistyped = field.validity.badInput && field === document.activeElement;
      if (field.value.trim() !== shownIn(field) && !isMistyped) field.value = shownIn(field);
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
  });
  followPlayer(() => {
    const [setup] = viewOf(player)?.timeline.setups ?? [];
    for (const field of fields)
      if (setup && (field.name === "disks" || field.name === "pegs"))
        field.placeholder = `${setup[field.name]}`;
  });
}
