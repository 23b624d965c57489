import { counted, grouped } from "../puzzle/input.js";
import { make, setText } from "./dom.js";
import { Game } from "./game.js";
import type { Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7];
const MOST_NOTCHES = 10000n;

export interface Actions {
  toggle(): void;
  step(by: number): void;
  seek(made: bigint): void;
  /** The text of the move box. */
  enter(text: string): void;
  setSpeed(speed: string): void;
  hint(): void;
}

function button(label: string, onClick: () => void, icon?: string): HTMLButtonElement {
  const attributes = { type: "button", part: "button" };
  const element = icon
    ? make("button", { ...attributes, class: `icon ${icon}`, "aria-label": label, title: label })
    : make("button", attributes, label);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || onClick());
  return element;
}

/** Unlike `disabled`, this lets a button keep the focus. */
function enable(element: HTMLElement, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", `${!isEnabled}`);
}

/** The bar under the stage: a transport for watching, or a game's buttons. */
export class Controls {
  readonly element = make("div", { class: "controls", part: "controls" });
  readonly #scrubber = make("input", {
    type: "range",
    min: "0",
    part: "scrubber",
    "aria-label": "Moves made",
  });
  readonly #marks = make("div", { class: "marks" });
  readonly #box = make("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    part: "move",
    "aria-label": "Go to move",
  });
  readonly #total = make("span", { class: "total", part: "total" });
  readonly #speed = make("select", { part: "speed", "aria-label": "Speed" });
  readonly #buttons: Record<
    "back" | "toggle" | "forward" | "undo" | "reset" | "hint" | "finish",
    HTMLButtonElement
  >;
  #count = 0n;
  #isTyping = false;

  constructor(actions: Actions) {
    this.#buttons = {
      back: button("Step back", () => actions.step(-1), "back"),
      toggle: button("Play", actions.toggle, "toggle"),
      forward: button("Step forward", () => actions.step(1), "forward"),
      undo: button("Undo", () => actions.step(-1)),
      reset: button("Reset", () => actions.seek(0n)),
      hint: button("Hint", actions.hint),
      finish: button("Finish from here", actions.toggle),
    };
    this.#scrubber.addEventListener("input", () =>
      actions.seek((BigInt(this.#scrubber.value) * this.#count) / this.#notches),
    );
    this.#speed.addEventListener("change", () => actions.setSpeed(this.#speed.value));
    this.#box.addEventListener("input", () => {
      this.#isTyping = true;
    });
    this.#box.addEventListener("blur", () => {
      this.#isTyping = false;
    });
    this.#box.addEventListener("change", () => {
      this.#isTyping = false;
      actions.enter(this.#box.value);
    });
  }

  get #notches(): bigint {
    return this.#count > MOST_NOTCHES ? MOST_NOTCHES : this.#count || 1n;
  }

  build(timeline: Timeline): void {
    const { back, toggle, forward, undo, reset, hint, finish } = this.#buttons;
    const { count, marks } = timeline;
    this.#count = count;
    this.#scrubber.max = `${this.#notches}`;
    this.#box.style.width = `${Math.min(Math.max(`${count}`.length, 3), 22) + 0.5}ch`;
    this.#marks.replaceChildren(
      ...marks.map(({ at, kind, label }) => {
        const mark = make("span", {
          class: kind,
          part: `mark ${kind}`,
          role: "img",
          "aria-label": label,
          title: label,
        });
        mark.style.left = `${Number((at * 1000n) / (count || 1n)) / 10}%`;
        return mark;
      }),
    );
    const group = (name: string, ...children: Node[]): HTMLElement =>
      make("div", { class: name }, ...children);
    this.element.replaceChildren(
      ...(timeline instanceof Game
        ? [group("group", undo, reset, hint, finish), group("group counter", this.#total)]
        : [
            group("track", this.#marks, this.#scrubber),
            group("group", back, toggle, forward, this.#speed),
            group("group counter", this.#box, this.#total),
          ]),
    );
  }

  show(timeline: Timeline, isPlaying: boolean, speed: number): void {
    const { back, toggle, forward, undo, reset, hint, finish } = this.#buttons;
    const { made, count, isAtEnd } = timeline;
    for (const element of [back, undo, reset]) enable(element, made > 0n);
    for (const element of [forward, hint, finish]) enable(element, !isAtEnd);
    enable(toggle, count > 0n);
    toggle.title = isPlaying ? "Pause" : "Play";
    toggle.setAttribute("aria-label", toggle.title);
    toggle.classList.toggle("playing", isPlaying);
    setText(finish, isPlaying ? "Pause" : "Finish from here");
    this.#scrubber.value = `${(2n * made * this.#notches + count) / (2n * count || 1n)}`;
    this.#scrubber.setAttribute("aria-valuetext", `${grouped(made)} of ${grouped(count)}`);
    if (!this.#isTyping) this.#box.value = `${made}`;
    const fewest = timeline instanceof Game && (timeline.proven ? "fewest possible" : "fewest known");
    setText(
      this.#total,
      fewest ? `${counted(made, "move")} · ${fewest} ${grouped(count)}` : `of ${grouped(count)}`,
    );
    if (this.#speed.value === `${speed}`) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const short = (value: number): string =>
      value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
    this.#speed.replaceChildren(
      ...speeds.map((value) => make("option", { value: `${value}` }, `${short(value)} / s`)),
    );
    this.#speed.value = `${speed}`;
  }
}
