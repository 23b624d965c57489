import type { Position } from "../puzzle/types.js";
import { HanoiPlayer } from "./element.js";

export { HanoiPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-player": HanoiPlayer;
  }

  interface HTMLElementEventMap {
    /** `move` is the moves made. The disk and pegs are those of the latest, and absent at the start. */
    "hanoi-move": CustomEvent<{
      move: bigint;
      disk?: number;
      from?: number;
      to?: number;
      position: Position;
    }>;
    "hanoi-illegal": CustomEvent<{ from: number; to: number; reason: string; message: string }>;
    "hanoi-solved": CustomEvent<{ moves: bigint }>;
  }
}

// A page may load the player twice, as a module and as a script.
if (globalThis.customElements && !customElements.get("hanoi-player"))
  customElements.define("hanoi-player", HanoiPlayer);
