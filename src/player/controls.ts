import { counted, grouped } from "../text/messages.js";
import type { Clock } from "./clock.js";
import { make, setText } from "./dom.js";
import type { Game } from "./game.js";
import { fewest, type Snapshot, type Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7];
const MAX_NOTCHES = 10000n;

export interface Actions {
  run(isRunning: boolean): void;
  step(by: bigint): void;
  goTo(made: bigint): void;
  /** The text of the move box. */
  enter(text: string): void;
  setSpeed(speed: string): void;
  hint(): void;
  redo(): void;
}

/** The bar under the stage: a transport for watching, or a game's buttons. */
export interface Controls {
  readonly element: HTMLElement;
  show(moment: Snapshot, clock: Clock): void;
}

function button(label: string, action: () => void, icon?: string): HTMLButtonElement {
  const element = icon
    ? make("button", { part: "button", className: `icon ${icon}`, ariaLabel: label, title: label })
    : make("button", { part: "button" }, label);
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  element.onclick = () => element.ariaDisabled === "true" || action();
  return element;
}

function group(className: string, ...children: Node[]): HTMLElement {
  return make("div", { className }, ...children);
}

/** Plays or pauses by what it said when it was pressed: leaving the move box for it may pause in between. */
class Toggle {
  readonly element: HTMLButtonElement;
  isRunning = false;
  #wasRunning: boolean | undefined;

  constructor(actions: Actions, icon?: string) {
    this.element = button("", () => actions.run(!(this.#wasRunning ?? this.isRunning)), icon);
    this.element.onpointerdown = this.element.onkeydown = ({ type }: Event) => {
      this.#wasRunning = type === "pointerdown" ? this.isRunning : undefined;
    };
    this.element.addEventListener("click", () => {
      this.#wasRunning = undefined;
    });
  }
}

function speedOption(speed: number): HTMLOptionElement {
  const short = speed.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
  return make("option", { value: `${speed}` }, `${short} / s`);
}

function speedMenu(actions: Actions): HTMLSelectElement {
  const menu = make("select", { part: "speed", ariaLabel: "Speed" });
  menu.onchange = () => actions.setSpeed(menu.value);
  return menu;
}

function showSpeed(menu: HTMLSelectElement, speed: number): void {
  if (menu.value === `${speed}`) return;
  menu.replaceChildren(...[...new Set([...SPEEDS, speed])].sort((a, b) => a - b).map(speedOption));
  menu.value = `${speed}`;
}

export class GameControls implements Controls {
  readonly element: HTMLElement;
  readonly #game: Game;
  readonly #buttons: Record<"undo" | "redo" | "reset" | "hint", HTMLButtonElement>;
  readonly #finish: Toggle;
  readonly #speeds: HTMLSelectElement;
  readonly #total = make("span", { part: "total" });

  constructor(game: Game, actions: Actions) {
    this.#game = game;
    this.#buttons = {
      undo: button("Undo", () => actions.step(-1n)),
      redo: button("Redo", actions.redo),
      reset: button("Reset", () => actions.goTo(0n)),
      hint: button("Hint", actions.hint),
    };
    this.#finish = new Toggle(actions);
    this.#speeds = speedMenu(actions);
    this.#finish.element.className = "finish";
    this.element = make(
      "div",
      { part: "controls" },
      group("group", ...Object.values(this.#buttons), this.#finish.element, this.#speeds),
      group("group", this.#total),
    );
  }

  show({ made, isAtEnd }: Snapshot, { isRunning, speed }: Clock): void {
    showSpeed(this.#speeds, speed);
    const { undo, redo, reset, hint } = this.#buttons;
    const { shortest, undone } = this.#game;
    undo.ariaDisabled = reset.ariaDisabled = `${!made}`;
    redo.ariaDisabled = `${!undone}`;
    hint.ariaDisabled = this.#finish.element.ariaDisabled = `${isAtEnd}`;
    this.#finish.isRunning = isRunning;
    setText(this.#finish.element, isRunning ? "Pause" : "Finish from here");
    setText(
      this.#total,
      `${counted(made, "move")} · ${shortest ? `${fewest(shortest)} ${grouped(shortest.count)}` : "no way is known"}`,
    );
  }
}

/** Rounded to the nearest, so that a notch and its move lead back to each other. */
const scaled = (value: bigint, from: bigint, to: bigint): bigint => (2n * value * to + from) / (2n * from);

export class Transport implements Controls {
  readonly element: HTMLElement;
  readonly #count: bigint;
  readonly #back: HTMLButtonElement;
  readonly #toggle: Toggle;
  readonly #forward: HTMLButtonElement;
  readonly #speeds: HTMLSelectElement;
  readonly #scrubber = make("input", { type: "range", part: "scrubber", ariaLabel: "Moves made" });
  readonly #box = make("input", {
    inputMode: "numeric",
    autocomplete: "off",
    part: "move",
    ariaLabel: "Go to move",
  });
  /** `selected` may be about to be typed over. */
  #boxState: "idle" | "selected" | "typed" = "idle";

  constructor(timeline: Timeline, actions: Actions) {
    const { count, marks } = timeline;
    const [span, box, scrubber] = [count || 1n, this.#box, this.#scrubber];
    this.#count = count;
    this.#back = button("Step back", () => actions.step(-1n), "back");
    this.#toggle = new Toggle(actions, "toggle");
    this.#forward = button("Step forward", () => actions.step(1n), "forward");
    const signs = marks.map(({ at, kind, label }) => {
      const sign = make("span", { part: `mark ${kind}`, role: "img", ariaLabel: label, title: label });
      sign.style.left = `${Number((at * 1000n) / span) / 10}%`;
      return sign;
    });
    box.style.width = `${Math.min(Math.max(`${count}`.length, 3), 22) + 0.5}ch`;
    // A number that is typed again is no change to the browser, but the moves have gone on meanwhile.
    const enter = (): void => {
      this.#boxState = "selected";
      actions.enter(box.value);
    };
    const cancel = (): void => {
      if (this.#boxState === "typed") this.#boxState = "selected";
      box.value = `${timeline.now.made}`;
    };
    box.onfocus = box.oninput = ({ type }: Event) => {
      this.#boxState = type === "input" ? "typed" : "selected";
    };
    box.onkeydown = ({ key }) => {
      if (key === "Enter") enter();
      else if (key === "Escape") cancel();
    };
    // Leaving the box for the scrubber would enter its text after the click.
    scrubber.addEventListener("pointerdown", cancel);
    box.onchange = () => this.#boxState === "typed" && enter();
    box.onblur = () => {
      if (this.#boxState === "typed") enter();
      this.#boxState = "idle";
    };
    scrubber.max = `${span > MAX_NOTCHES ? MAX_NOTCHES : span}`;
    scrubber.oninput = () => actions.goTo(scaled(BigInt(scrubber.value), BigInt(scrubber.max), count));
    this.#speeds = speedMenu(actions);
    this.#toggle.element.ariaDisabled = `${!count}`;
    this.element = make(
      "div",
      { part: "controls" },
      group("track", group("marks", ...signs), scrubber),
      group("group", this.#back, this.#toggle.element, this.#forward, this.#speeds),
      group("group", box, make("span", { part: "total" }, `of ${grouped(count)}`)),
    );
  }

  show({ made, isAtEnd }: Snapshot, { isRunning, speed }: Clock): void {
    const [scrubber, speeds, toggle] = [this.#scrubber, this.#speeds, this.#toggle];
    this.#back.ariaDisabled = `${!made}`;
    this.#forward.ariaDisabled = `${isAtEnd}`;
    toggle.isRunning = isRunning;
    toggle.element.ariaLabel = toggle.element.title = isRunning ? "Pause" : "Play";
    scrubber.value = `${scaled(made, this.#count || 1n, BigInt(scrubber.max))}`;
    scrubber.ariaValueText = `${grouped(made)} of ${grouped(this.#count)}`;
    const isInUse = this.#boxState === "typed" || (this.#boxState === "selected" && isRunning);
    if (!isInUse && this.#box.value !== `${made}`) this.#box.value = `${made}`;
    showSpeed(speeds, speed);
  }
}
