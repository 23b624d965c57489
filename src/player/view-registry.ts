// How the map and the playground reach a player's view, without its becoming public.
import type { View } from "./view.js";

const views = new WeakMap<Element, () => View | undefined>();

/** Each hears of every player whose view has changed. */
export const watchers = new Set<(player: Element) => void>();

export function publish(player: Element, view: () => View | undefined): void {
  views.set(player, view);
}

export function viewOf(player: Element | null): View | undefined {
  return player ? views.get(player)?.() : undefined;
}

export function announce(player: Element): void {
  for (const watcher of watchers) watcher(player);
}
