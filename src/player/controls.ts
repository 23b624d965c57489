import { counted, grouped } from "../text/messages.js";
import type { Clock } from "./clock.js";
import { make, setText } from "./dom.js";
import type { Game } from "./game.js";
import { MoveBox } from "./move-box.js";
import { Scrubber } from "./scrubber.js";
import { fewest, type Snapshot, type Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7];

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
  show(now: Snapshot, clock: Clock): void;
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
    const { shortest, undone, allowsHelp } = this.#game;
    for (const help of [hint, this.#finish.element, this.#speeds]) help.hidden = !allowsHelp;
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

export class Transport implements Controls {
  readonly element: HTMLElement;
  readonly #back: HTMLButtonElement;
  readonly #toggle: Toggle;
  readonly #forward: HTMLButtonElement;
  readonly #speeds: HTMLSelectElement;
  readonly #scrubber: Scrubber;
  readonly #box: MoveBox;

  constructor(timeline: Timeline, actions: Actions) {
    const { count, marks } = timeline;
    this.#back = button("Step back", () => actions.step(-1n), "back");
    this.#toggle = new Toggle(actions, "toggle");
    this.#toggle.element.ariaDisabled = `${!count}`;
    this.#forward = button("Step forward", () => actions.step(1n), "forward");
    this.#speeds = speedMenu(actions);
    this.#scrubber = new Scrubber(count, actions.goTo);
    this.#box = new MoveBox(timeline, actions.enter);
    // Leaving the box for the scrubber would enter its text after the click.
    this.#scrubber.element.addEventListener("pointerdown", () => this.#box.cancel());
    const signs = marks.map(({ at, kind, label }) => {
      const sign = make("span", { part: `mark ${kind}`, role: "img", ariaLabel: label, title: label });
      sign.style.left = `${Number((at * 1000n) / (count || 1n)) / 10}%`;
      return sign;
    });
    this.element = make(
      "div",
      { part: "controls" },
      group("track", group("marks", ...signs), this.#scrubber.element),
      group("group", this.#back, this.#toggle.element, this.#forward, this.#speeds),
      group("group", this.#box.element, make("span", { part: "total" }, `of ${grouped(count)}`)),
    );
  }

  show({ made, isAtEnd }: Snapshot, { isRunning, speed }: Clock): void {
    this.#back.ariaDisabled = `${!made}`;
    this.#forward.ariaDisabled = `${isAtEnd}`;
    this.#toggle.isRunning = isRunning;
    this.#toggle.element.ariaLabel = this.#toggle.element.title = isRunning ? "Pause" : "Play";
    this.#scrubber.show(made);
    this.#box.show(made, isRunning);
    showSpeed(this.#speeds, speed);
  }
}
