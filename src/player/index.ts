// The custom elements `<hanoi-player>` and `<hanoi-map>`. `element.ts` turns attributes into a timeline, which is
// a solution, a game or a replayed list, and `view.ts` draws that timeline and moves along it.
import type { Position } from "../puzzle/types.js";
import { HanoiPlayer } from "./element.js";
import { HanoiMap } from "./map/element.js";

export type { HanoiPlayerProps } from "./jsx.js";
export { HanoiMap, HanoiPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-player": HanoiPlayer;
    "hanoi-map": HanoiMap;
  }

  interface HTMLElementEventMap {
    /** `move` is the moves made. The disk and pegs are those of the latest, and absent at the start. */
    "hanoi-move": CustomEvent<{
      move: bigint;
      disk?: number;
      from?: number;
      to?: number;
      position: Position;
      /** In milliseconds, as from `performance.now()`. */
      time: number;
    }>;
    "hanoi-illegal": CustomEvent<{ from: number; to: number; reason: string; message: string }>;
    /** `assisted` is false only for a game in which the visitor used no hint, step forward or Finish. */
    "hanoi-solved": CustomEvent<{ moves: bigint; assisted: boolean }>;
  }
}

// A page may load the player twice, as a module and as a script.
for (const [name, element] of [
  ["hanoi-player", HanoiPlayer],
  ["hanoi-map", HanoiMap],
] as const) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
