import css from "../../build/player-css.js";
import { IllegalMoveError, type Move } from "../index.js";
import { grouped } from "../puzzle/input.js";
import { explainBreach, type Rule } from "../puzzle/rules.js";
import { parseCount } from "../puzzle/typed.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { make, messageOf, setText } from "./dom.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { Stage } from "./stage.js";
import type { Timeline } from "./timeline.js";

// Above this many moves a second a flight is a blur, and above the next a voice cannot keep up.
const FASTEST_FLIGHT = 12;
const FASTEST_SPEECH = 1;
const STEP_SECONDS = 0.45;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet passes a strict content security policy, where a style element would not. */
function addStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    root.append(make("style", {}, css));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}

export function readMade(text: string, count: bigint): bigint {
  const made = parseCount("move", text);
  if (made <= count) return made;
  throw new RangeError(`move must be from 0 to ${grouped(count)}, not ${grouped(made)}.`);
}

/** Everything inside the element: it shows a timeline, and moves along it. */
export class View {
  timeline: Timeline | undefined;
  readonly clock = new Clock((moves) => this.#advance(moves));
  readonly #host: HTMLElement;
  readonly #onMove: (made: bigint) => void;
  readonly #stage = new Stage();
  readonly #hand: Hand;
  readonly #controls: Controls;
  readonly #status = make("p", { class: "status", part: "status", role: "status" });
  readonly #error = make("p", { class: "error", part: "error", role: "alert", hidden: "" });
  readonly #body = make("div");
  #rule: Rule = "classic";

  constructor(host: HTMLElement, onMove: (made: bigint) => void) {
    this.#host = host;
    this.#onMove = onMove;
    this.#hand = new Hand(this.#stage, {
      lifted: (peg, found) => this.#lifted(peg, found),
      dropped: (from, to) => this.#dropped(from, to),
    });
    this.#controls = new Controls({
      toggle: () => this.run(!this.clock.isRunning),
      step: (by) => this.step(BigInt(by)),
      seek: (made) => this.step(made - (this.timeline as Timeline).made),
      enter: (text) =>
        this.#explaining((timeline) => this.step(readMade(text, timeline.count) - timeline.made)),
      setSpeed: (speed) => host.setAttribute("speed", speed),
      hint: () => this.#explaining((timeline) => this.#hint(timeline as Game)),
    });
    this.#body.append(this.#stage.element, this.#status, this.#controls.element);
    const root = host.attachShadow({ mode: "open" });
    addStyles(root);
    root.append(this.#error, this.#body);
  }

  load(timeline: Timeline, rule: Rule = "classic"): void {
    [this.timeline, this.#rule] = [timeline, rule];
    this.#stage.build(timeline.position, timeline.names, timeline instanceof Game);
    this.#controls.build(timeline);
  }

  /** Shows a message in place of the puzzle, or with none, the puzzle again. */
  fail(message: string | undefined): void {
    setText(this.#error, message ?? "");
    this.#error.hidden = message === undefined;
    this.#body.hidden = message !== undefined;
    if (message !== undefined) this.clock.run(false);
  }

  detach(): void {
    this.clock.detach();
    this.#stage.rest();
  }

  draw(flight?: { to: number; seconds: number }): void {
    const { timeline, clock } = this;
    if (!timeline) return;
    const { last, made, remark } = timeline;
    this.#hand.release();
    this.#stage.show(timeline.position, flight);
    this.#controls.show(timeline, clock.isRunning, clock.speed);
    this.#status.setAttribute(
      "aria-live",
      clock.isRunning && clock.speed > FASTEST_SPEECH ? "off" : "polite",
    );
    const mark = timeline.marks.find(({ at }) => at === made);
    this.#say(
      remark || (last ? `Move ${grouped(made)}: ${this.#inWords(last)}.` : ""),
      mark?.kind === "mistake",
    );
  }

  run(isRunning: boolean): void {
    const { timeline } = this;
    if (!timeline) return;
    if (isRunning && timeline.isAtEnd && !(timeline instanceof Game)) this.#go(0n, 0);
    this.clock.run(isRunning && !timeline.isAtEnd);
    this.#controls.show(timeline, this.clock.isRunning, this.clock.speed);
    this.#status.setAttribute("aria-live", "polite");
  }

  step(by: bigint): void {
    this.run(false);
    if (this.timeline) this.#go(this.timeline.made + by, STEP_SECONDS);
  }

  #advance(moves: bigint): void {
    const { speed } = this.clock;
    this.#go((this.timeline as Timeline).made + moves, speed > FASTEST_FLIGHT ? 0 : Math.min(0.9 / speed, 2));
  }

  #go(target: bigint, seconds: number): void {
    this.#explaining((timeline) => {
      const { made, last } = timeline;
      timeline.seek(target);
      const change = timeline.made - made;
      const to = change === 1n ? timeline.last?.to : change === -1n ? last?.from : undefined;
      if (change !== 0n)
        this.#moved(timeline, to === undefined || seconds === 0 ? undefined : { to, seconds });
      else this.draw();
    });
  }

  #moved(timeline: Timeline, flight?: { to: number; seconds: number }): void {
    if (timeline.isAtEnd) this.clock.run(false);
    this.draw(flight);
    const { made, last, position, isSolved } = timeline;
    this.#onMove(made);
    this.#emit("hanoi-move", { move: made, ...last, position });
    if (isSolved) this.#emit("hanoi-solved", { moves: made });
  }

  /** A typed move may be out of range, and a hint beyond the search's limit. */
  #explaining(action: (timeline: Timeline) => void): void {
    try {
      if (this.timeline) action(this.timeline);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.run(false);
      this.#say(messageOf(error), true);
    }
  }

  #hint(game: Game): void {
    const hint = game.board.hint();
    if (!hint) return;
    this.run(false);
    this.draw();
    this.#stage.highlight(hint.disk, hint.to);
    this.#say(`Hint: move ${this.#inWords(hint)}.`);
  }

  #lifted(peg: number, found: boolean): void {
    const { names, position } = this.timeline as Game;
    this.run(false);
    this.#say(
      found ? `Holding disk ${position[peg].at(-1)}. Choose a peg for it.` : `Peg ${names[peg]} is empty.`,
      !found,
    );
  }

  #dropped(from: number, to: number): void {
    const game = this.timeline as Game;
    try {
      game.move(from, to);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      this.draw({ to: from, seconds: 0.35 });
      if (from === to) return;
      const message = explainBreach(error.reason, game.position, this.#rule, { from, to }, game.names);
      this.#say(`Not allowed: ${message}.`, true);
      this.#emit("hanoi-illegal", { from, to, reason: error.reason, message });
      return;
    }
    this.#moved(game, { to, seconds: 0.3 });
  }

  #inWords({ disk, from, to }: Move): string {
    const { names } = this.timeline as Timeline;
    return `disk ${disk} from ${names[from]} to ${names[to]}`;
  }

  #say(text: string, isFault = false): void {
    setText(this.#status, text);
    this.#status.classList.toggle("fault", isFault);
  }

  #emit(type: string, detail: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
