import { watchers } from "../player/view-registry.js";

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Calls back soon, and after each change of the player is whole: reading it in the middle of one would start another. */
export function followPlayer(callback: () => void): void {
  watchers.add(() => queueMicrotask(callback));
  queueMicrotask(callback);
}
