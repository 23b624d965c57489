import { make } from "./dom.js";
import type { Timeline } from "./timeline.js";

/** The box that shows the moves made, and takes a number to go to. */
export class MoveBox {
  readonly element = make("input", {
    inputMode: "numeric",
    autocomplete: "off",
    part: "move",
    ariaLabel: "Go to move",
  });
  readonly #timeline: Timeline;
  /** `selected` may be about to be typed over. */
  #state: "idle" | "selected" | "typed" = "idle";

  constructor(timeline: Timeline, onEnter: (text: string) => void) {
    const box = this.element;
    this.#timeline = timeline;
    box.style.width = `${Math.max(`${timeline.count}`.length, 3) + 0.5}ch`;
    // A number that is typed again is no change to the browser, but the moves have gone on meanwhile.
    const enter = (): void => {
      this.#state = "selected";
      onEnter(box.value);
    };
    box.onfocus = box.oninput = ({ type }: Event) => {
      this.#state = type === "input" ? "typed" : "selected";
    };
    box.onkeydown = ({ key }) => {
      if (key === "Enter") enter();
      else if (key === "Escape") this.cancel();
    };
    box.onchange = () => this.#state === "typed" && enter();
    box.onblur = () => {
      if (this.#state === "typed") enter();
      this.#state = "idle";
    };
  }

  /** Throws away what was typed. */
  cancel(): void {
    if (this.#state === "typed") this.#state = "selected";
    this.element.value = `${this.#timeline.now.made}`;
  }

  show(made: bigint, isRunning: boolean): void {
    const isInUse = this.#state === "typed" || (this.#state === "selected" && isRunning);
    if (!isInUse && this.element.value !== `${made}`) this.element.value = `${made}`;
  }
}
