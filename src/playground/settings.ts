import type { HanoiPlayer } from "../player/index.js";
import { LINK_FIELDS, readLink, type View, writeLink } from "./link.js";
import { byId, follow } from "./page.js";

// Browsers limit how often a page may change its address.
const LINK_PAUSE = 350;

export function applyView(player: HanoiPlayer, view: View): void {
  for (const name of LINK_FIELDS) {
    const value = view[name];
    if (value) player.setAttribute(name, value);
    else player.removeAttribute(name);
  }
}

/** Keeps the form, the player's attributes and the page's address the same. */
export function connectSettings(player: HanoiPlayer): void {
  const form = byId<HTMLFormElement>("settings");
  const fields = [...form.elements] as (HTMLInputElement | HTMLSelectElement)[];
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    if (value.trim()) player.setAttribute(name, value.trim());
    else player.removeAttribute(name);
  });
  addEventListener("hashchange", () => applyView(player, readLink(location.hash)));
  applyView(player, readLink(location.hash));

  follow(
    player,
    fields.map(({ name }) => name),
    () => {
      for (const field of fields) {
        field.value = player.getAttribute(field.name) ?? "";
        if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
      }
    },
  );

  const save = (): void => {
    const view: View = Object.fromEntries(
      LINK_FIELDS.map((name) => [name, player.getAttribute(name) ?? undefined]),
    );
    // A game and a pasted list are not in the link, so their move numbers would mean nothing.
    if (view.move === "0" || player.mode === "play" || player.moves !== undefined) view.move = undefined;
    history.replaceState(null, "", writeLink(view) || location.pathname + location.search);
  };
  let resting = false;
  let isStale = false;
  const saveSoon = (): void => {
    isStale = resting;
    if (resting) return;
    save();
    resting = true;
    setTimeout(() => {
      resting = false;
      if (isStale) saveSoon();
    }, LINK_PAUSE);
  };
  follow(player, LINK_FIELDS, saveSoon);
}
