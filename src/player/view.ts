import type { Move } from "../index.js";
import { parseCount } from "../puzzle/parse.js";
import { copyPosition } from "../puzzle/position.js";
import { explainViolation, findViolation } from "../puzzle/rules.js";
import { readMade } from "../puzzle/validate.js";
import { grouped } from "../text/messages.js";
import type { Clock } from "./clock.js";
import { type Actions, type Controls, GameControls, Transport } from "./controls.js";
import { make, setText } from "./dom.js";
import { Game } from "./game.js";
import { goalLabels, ruleArrows, wrongTower } from "./goal-labels.js";
import { PointerInput } from "./pointer-input.js";
import { Stage } from "./stage.js";
import { runInSlices } from "./time-slices.js";
import type { Timeline } from "./timeline.js";

// Above this many moves a second a flight is a blur, and above the next a voice cannot keep up.
const FASTEST_FLIGHT = 12;
const FASTEST_SPEECH = 1;
const STEP_SECONDS = 0.45;
// A game makes each move, so that many is all that a frame has time for.
const MAX_GAME_MOVES_A_FRAME = 4096n;

/** All that the element shows of one timeline, and the ways to move along it. */
export class View {
  readonly timeline: Timeline;
  readonly names: readonly string[];
  readonly game: Game | undefined;
  readonly element: HTMLElement;
  readonly clock: Clock;
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #status = make("p", { part: "status", role: "status", dir: "ltr" });
  readonly #stage: Stage;
  readonly #controls: Controls;
  readonly #input: PointerInput | undefined;
  /** The search that is going on between frames. */
  #search: Generator<void> | undefined;

  /** `onChange` comes before the host's events. */
  constructor(
    host: Element,
    timeline: Timeline,
    names: readonly string[],
    clock: Clock,
    onChange: () => void,
  ) {
    const game = timeline instanceof Game ? timeline : undefined;
    this.timeline = timeline;
    this.names = names;
    this.game = game;
    this.#host = host;
    this.clock = clock;
    this.#onChange = onChange;
    this.#stage = new Stage(timeline.setups, names, game !== undefined);
    const actions: Actions = {
      run: (isRunning) => this.run(isRunning),
      step: (by) => this.step(by),
      goTo: (made) => this.step(made - timeline.now.made),
      enter: (text) => this.#explaining(() => actions.goTo(this.readMove(text))),
      setSpeed: (speed) => host.setAttribute("speed", speed),
      hint: () => this.#afterSearch(() => this.#hint()),
      redo: () => {
        this.run(false);
        this.#change(() => game?.redo(), STEP_SECONDS);
      },
    };
    this.#controls = game ? new GameControls(game, actions) : new Transport(timeline, actions);
    const arrows = ruleArrows(timeline.setups[0].rule, names) ?? "";
    const board = [this.#stage.element, goalLabels(timeline.setups) ?? "", arrows];
    // A game's messages stand above the pegs, where a phone shows them. Otherwise they may be long, so they come last.
    this.element = game
      ? make("div", {}, make("div", { className: "game" }, this.#status, ...board), this.#controls.element)
      : make("div", {}, ...board, this.#controls.element, this.#status);
    this.#input =
      game &&
      new PointerInput(this.#stage, this.element, {
        isFree: () => !game.now.isSolved,
        lifted: (peg) => this.#lifted(peg),
        dropped: (from, to) => this.#dropped(game, from, to),
      });
  }

  readMove(text: string): bigint {
    return readMade("move", parseCount("move", text), this.timeline.count);
  }

  /** Draws the view for the first time, after so many moves if that is given. It fires no event. */
  open(made: bigint | undefined): void {
    if (made !== undefined) this.timeline.seek(made);
    this.draw();
  }

  draw(to?: number, seconds?: number): void {
    const { now, marks, setups } = this.timeline;
    const { made, last, remark, position } = now;
    this.#search = undefined;
    this.#input?.release();
    this.#stage.show(position, to, seconds);
    this.showControls();
    const astray = made && this.timeline.taken ? wrongTower(setups, position, this.names) : "";
    const words =
      [remark, astray].join(" ").trim() || (last ? `Move ${grouped(made)}: ${this.#inWords(last)}.` : "");
    const isMistake = marks.some(({ at, kind }) => at === made && kind === "mistake");
    this.#say(words, isMistake ? "fault" : "");
    this.#onChange();
  }

  showControls(): void {
    const { clock } = this;
    const { now } = this.timeline;
    if (now.isAtEnd || this.game?.allowsHelp === false) clock.run(false);
    this.#controls.show(now, clock);
    this.#status.ariaLive = clock.isRunning && clock.speed > FASTEST_SPEECH ? "off" : "polite";
  }

  run(isRunning: boolean): void {
    const start = (): void => {
      this.clock.run(isRunning);
      this.showControls();
    };
    this.#search = undefined;
    if (isRunning && this.timeline.now.isAtEnd && !this.game) this.seek(0n);
    if (isRunning) this.#afterSearch(start);
    else start();
  }

  step(by: bigint): void {
    this.run(false);
    this.seek(this.timeline.now.made + by, STEP_SECONDS);
  }

  /** Makes the moves that the clock has counted out. */
  advance(moves: bigint): void {
    const { speed } = this.clock;
    const by = this.game && moves > MAX_GAME_MOVES_A_FRAME ? MAX_GAME_MOVES_A_FRAME : moves;
    this.seek(this.timeline.now.made + by, speed > FASTEST_FLIGHT ? 0 : Math.min(0.9 / speed, 2));
  }

  seek(made: bigint, seconds = 0): void {
    this.#change(() => this.timeline.seek(made), seconds);
  }

  #change(action: () => void, seconds: number): void {
    const before = this.timeline.now;
    if (!this.#explaining(action)) return;
    const { made, last, position, isSolved } = this.timeline.now;
    const change = made - before.made;
    // Only a single step is shown as a flight.
    if (change === 1n) this.draw(last?.to, seconds);
    else if (change === -1n) this.draw(before.last?.from, seconds);
    else this.draw();
    if (!change) return;
    this.#emit("hanoi-move", {
      move: made,
      ...last,
      position: copyPosition(position),
      time: performance.now(),
    });
    if (isSolved) this.#emit("hanoi-solved", { moves: made, assisted: this.game?.isAssisted ?? true });
  }

  #say(text: string, kind: "" | "fault" = ""): void {
    setText(this.#status, text);
    this.#status.className = kind;
  }

  #emit(type: string, detail: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #inWords({ disk, from, to }: Move): string {
    return `disk ${disk} from ${this.names[from]} to ${this.names[to]}`;
  }

  /** A typed move may be out of range, and a game may have no known way on. Returns whether all went well. */
  #explaining(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.run(false);
      this.#say(error.message, "fault");
      return false;
    }
  }

  /** Runs the action once the way on from here is known, unless the game changes first. */
  #afterSearch(action: () => void): void {
    const search = this.game?.prepare();
    this.#search = search;
    runInSlices(search ?? [].values(), {
      onPause: () => this.#say("Thinking…"),
      isWanted: () => this.#search === search && this.element.isConnected,
      onDone: () => this.#explaining(action),
    });
  }

  #hint(): void {
    const move = this.game?.hint();
    if (!move) return;
    this.step(0n);
    this.#stage.disks[move.disk - 1].className = "hinted";
    this.#stage.pegs[move.to].className = "hinted";
    this.#say(`Hint: move ${this.#inWords(move)}.`);
  }

  #lifted(peg: number): void {
    const disk = this.timeline.now.position[peg].at(-1);
    this.run(false);
    this.#say(
      disk ? `Holding disk ${disk}. Choose a peg for it.` : `Peg ${this.names[peg]} is empty.`,
      disk ? "" : "fault",
    );
  }

  #dropped(game: Game, from: number, to: number): void {
    const { position } = game.now;
    const [{ rule }] = game.setups;
    const reason = findViolation(position, rule, from, to);
    if (!reason) {
      this.#change(() => game.play(from, to), 0.3);
      return;
    }
    this.draw(from, 0.35);
    if (from === to) {
      this.#say(`Disk ${position[from].at(-1)} is back on ${this.names[from]}.`);
      return;
    }
    const message = explainViolation(reason, position, rule, { from, to }, this.names);
    this.#say(`Not allowed: ${message}.`, "fault");
    this.#emit("hanoi-illegal", { from, to, reason, message });
  }
}
