import { counted, grouped } from "../puzzle/input.js";
import type { Clock } from "./clock.js";
import { make, setText } from "./dom.js";
import { fewest, type Moment, type Timeline } from "./timeline.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7];
const MOST_NOTCHES = 10000n;

export interface Actions {
  playOrPause(): void;
  step(by: bigint): void;
  goTo(made: bigint): void;
  /** The text of the move box. */
  enter(text: string): void;
  setSpeed(speed: string): void;
  hint(): void;
}

/** The bar under the stage: a transport for watching, or a game's buttons. */
export interface Controls {
  readonly element: HTMLElement;
  show(moment: Moment, clock: Clock): void;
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

function gameControls({ count }: Timeline, proven: boolean, actions: Actions): Controls {
  const undo = button("Undo", () => actions.step(-1n));
  const reset = button("Reset", () => actions.goTo(0n));
  const hint = button("Hint", actions.hint);
  const finish = button("", actions.playOrPause);
  const total = make("span", { part: "total" });
  return {
    element: make(
      "div",
      { part: "controls" },
      group("group", undo, reset, hint, finish),
      group("group", total),
    ),
    show({ made, isAtEnd }, { isRunning }) {
      undo.ariaDisabled = reset.ariaDisabled = `${!made}`;
      hint.ariaDisabled = finish.ariaDisabled = `${isAtEnd}`;
      setText(finish, isRunning ? "Pause" : "Finish from here");
      setText(total, `${counted(made, "move")} · ${fewest(proven)} ${grouped(count)}`);
    },
  };
}

function speedOption(speed: number): HTMLOptionElement {
  const short = speed.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
  return make("option", { value: `${speed}` }, `${short} / s`);
}

function transport({ count, marks }: Timeline, actions: Actions): Controls {
  const span = count || 1n;
  const notches = span > MOST_NOTCHES ? MOST_NOTCHES : span;
  const back = button("Step back", () => actions.step(-1n), "back");
  const toggle = button("", actions.playOrPause, "toggle");
  const forward = button("Step forward", () => actions.step(1n), "forward");
  const speeds = make("select", { part: "speed", ariaLabel: "Speed" });
  const scrubber = make("input", {
    type: "range",
    max: `${notches}`,
    part: "scrubber",
    ariaLabel: "Moves made",
  });
  const box = make("input", {
    inputMode: "numeric",
    autocomplete: "off",
    part: "move",
    ariaLabel: "Go to move",
  });
  const signs = marks.map(({ at, kind, label }) => {
    const sign = make("span", { part: `mark ${kind}`, role: "img", ariaLabel: label, title: label });
    sign.style.left = `${Number((at * 1000n) / span) / 10}%`;
    return sign;
  });
  let isTyping = false;
  box.style.width = `${Math.min(Math.max(`${count}`.length, 3), 22) + 0.5}ch`;
  box.oninput = box.onblur = ({ type }: Event) => {
    isTyping = type === "input";
  };
  box.onchange = () => {
    isTyping = false;
    actions.enter(box.value);
  };
  scrubber.oninput = () => actions.goTo((BigInt(scrubber.value) * count) / notches);
  speeds.onchange = () => actions.setSpeed(speeds.value);
  toggle.ariaDisabled = `${!count}`;
  return {
    element: make(
      "div",
      { part: "controls" },
      group("track", group("marks", ...signs), scrubber),
      group("group", back, toggle, forward, speeds),
      group("group", box, make("span", { part: "total" }, `of ${grouped(count)}`)),
    ),
    show({ made, isAtEnd }, { isRunning, speed }) {
      back.ariaDisabled = `${!made}`;
      forward.ariaDisabled = `${isAtEnd}`;
      toggle.ariaLabel = toggle.title = isRunning ? "Pause" : "Play";
      scrubber.value = `${(made * notches + span / 2n) / span}`;
      scrubber.ariaValueText = `${grouped(made)} of ${grouped(count)}`;
      if (!isTyping) box.value = `${made}`;
      if (speeds.value === `${speed}`) return;
      speeds.replaceChildren(...[...new Set([...SPEEDS, speed])].sort((a, b) => a - b).map(speedOption));
      speeds.value = `${speed}`;
    },
  };
}

export function makeControls(timeline: Timeline, actions: Actions): Controls {
  return timeline.game ? gameControls(timeline, timeline.game.proven, actions) : transport(timeline, actions);
}
