import type { CheckOptions, Move, MoveLike, Position, Puzzle, Verdict } from "../index.js";
import { messageOf } from "../puzzle/messages.js";
import { letterNames } from "../puzzle/names.js";
import { PUZZLE_FIELDS, splitNames } from "../puzzle/parse.js";
import { copyPosition } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { readChoice, readIndex } from "../puzzle/validate.js";
import { readAttributes, readSpeed, setupsFor } from "./attributes.js";
import { Clock } from "./clock.js";
import { make } from "./dom.js";
import { Game } from "./game.js";
import { areEqual, copyOf } from "./list-copy.js";
import { type Judged, judgedAlready, judgeList, type List, Playback } from "./playback.js";
import { adoptStyles, attachBody, Base, upgradeProperties } from "./shadow.js";
import { runInSlices, searchSteps } from "./time-slices.js";
import { SolutionTimeline, type Timeline } from "./timeline.js";
import { View } from "./view.js";
import { announce, publish } from "./view-registry.js";
import { VisibilityObserver } from "./visibility-observer.js";

const ATTRIBUTES = [...PUZZLE_FIELDS, "mode", "move", "speed", "autoplay"];
const RELOADING = [...PUZZLE_FIELDS, "mode", "moves"];

/** A list that was judged gives the disks, if the options do not. */
function setupsWith(options: CheckOptions, judged: Judged | undefined): Setup[] {
  return setupsFor({ ...options, disks: options.disks ?? judged?.verdict.assumed.disks });
}

/**
 * `<hanoi-player>`: watch a solution, play the puzzle, or replay a list. Properties mirror the attributes.
 * A bad value shows a message, and the game or the place comes back once it is mended.
 *
 * @example
 * const player = document.createElement("hanoi-player");
 * player.disks = 6;
 * document.body.append(player);
 * player.play();
 */
export class HanoiPlayer extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;
  readonly #body = attachBody(this);
  readonly #clock = new Clock((moves) => this.#view?.advance(moves));
  readonly #visibility = new VisibilityObserver(() => this.#clock.setSeen(this, this.#visibility.isVisible));
  /** Undefined while a message stands in its place. */
  #view: View | undefined;
  /** It outlives a bad value and new names, for as long as it is of the same puzzle. */
  #loaded:
    | {
        readonly key: string;
        readonly names: string;
        readonly list: ArrayLike<unknown>;
        readonly timeline: Timeline;
      }
    | undefined;
  /** Changes are taken in together, so the order in which they are made does not matter. */
  readonly #changed = new Set(["disks"]);
  /** A move that was set holds for every change of the same moment, even if a property is read in between. */
  #isMoveWanted = false;
  /** Ends that were set as numbers, and so follow the names. */
  readonly #indexes = new Map<string, number>();
  #moves: List | undefined;
  #movesCopy = copyOf(undefined);
  /** The search that is going on between frames. */
  #search: Generator<void> | undefined;
  #options: CheckOptions = {};
  #isReflecting = false;

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this);
    upgradeProperties(this, [...ATTRIBUTES, "moves"]);
    publish(this, () => this.#settleIfQuick());
    this.#visibility.attach(this);
    this.#search = undefined;
    this.#settleIfQuick();
    this.#settleSoon();
    announce(this);
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#visibility.detach();
    announce(this);
  }

  /** @internal */
  attributeChangedCallback(name: string, old?: string | null, value?: string | null): void {
    if (this.#isReflecting) return;
    this.#indexes.delete(name);
    if (old === value && name !== "move" && name !== "moves") return;
    if (name === "names") for (const [end, peg] of [...this.#indexes]) this.#writeEnd(end, peg);
    if (name === "move") this.#isMoveWanted = true;
    if (RELOADING.includes(name)) this.#search = undefined;
    this.#changed.add(name);
    this.#settleSoon();
  }

  #settleSoon(): void {
    queueMicrotask(() => {
      if (this.isConnected && this.#settleIfQuick() && this.#body.childElementCount === 1)
        this.#isMoveWanted = false;
    });
  }

  *#searchSteps(): Generator<void> {
    const { options } = readAttributes(this);
    const judged = judgedAlready.get(Object(this.#moves));
    if (!judged || this.mode === "play") yield* searchSteps(setupsWith(options, judged));
  }

  /** As `#settle`, but a long search goes on between frames, and there is no view until it ends. */
  #settleIfQuick(): View | undefined {
    if (this.#search) return undefined;
    if (!RELOADING.some((name) => this.#changed.has(name))) return this.#settle();
    const steps = this.#searchSteps();
    this.#search = steps;
    runInSlices(steps, {
      isWanted: () => this.#search === steps && this.isConnected,
      onPause: () => this.#showSearching(),
      onDone: () => {
        this.#settle();
        this.#settleSoon();
      },
    });
    return this.#view;
  }

  #showSearching(): void {
    if (this.#body.querySelector(".searching")) return;
    this.#view = undefined;
    this.#body.replaceChildren(
      make(
        "p",
        { part: "status", role: "status", className: "searching" },
        "Searching for the shortest solution…",
      ),
    );
    announce(this);
  }

  #write(name: string, value: unknown): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, typeof value === "object" ? JSON.stringify(value) : `${value}`);
  }

  /** A number is a peg's index, which in the attribute could be taken for a name. */
  #writeEnd(name: string, value: number | Position | "any"): void {
    const names = this.getAttribute("names");
    this.#write(
      name,
      typeof value === "number" && names !== null ? (splitNames(names)[value] ?? value) : value,
    );
    if (typeof value === "number") this.#indexes.set(name, value);
  }

  #reflect(): void {
    const made = this.#view?.timeline.now.made;
    if (made !== undefined && !this.#isReflecting && (made || this.hasAttribute("move"))) {
      this.#isReflecting = true;
      this.setAttribute("move", `${made}`);
      this.#isReflecting = false;
    }
    announce(this);
  }

  #timelineFor(options: CheckOptions): Timeline {
    const isGame = readChoice("mode", this.mode, ["watch", "play"]) === "play";
    const [list, old] = [this.#moves, this.#loaded];
    const { names = [], ...puzzle } = options;
    const key = JSON.stringify([list === undefined ? setupsFor(options) : puzzle, isGame]);
    const isSame = old?.key === key && old.list === this.#movesCopy;
    // Only a list is read by its names.
    if (isSame && (list === undefined || isGame || old.names === names.join())) return old.timeline;
    const judged =
      list === undefined ? undefined : (judgedAlready.get(Object(list)) ?? judgeList(list, options));
    let timeline: Timeline;
    if (isGame) timeline = new Game(setupsWith(options, judged));
    else timeline = judged ? new Playback(judged) : new SolutionTimeline(setupsFor(options));
    if (isSame) timeline.seek(old.timeline.now.made);
    this.#loaded = { key, names: names.join(), list: this.#movesCopy, timeline };
    return timeline;
  }

  #settle(): View | undefined {
    if (this.#changed.size === 0) return this.#view;
    this.#search = undefined;
    const [old, before, changed] = [this.#view, this.#loaded?.timeline, new Set(this.#changed)];
    const faults: unknown[] = [];
    const attempt = <Result>(action: () => Result): Result | undefined => {
      try {
        return action();
      } catch (error) {
        faults.push(error);
        return undefined;
      }
    };
    if (!old || RELOADING.some((name) => changed.has(name))) {
      this.#view = attempt(() => {
        const { options, names } = readAttributes(this);
        this.#options = options;
        const timeline = this.#timelineFor(options);
        return new View(this, timeline, timeline.names ?? names, this.#clock, () => this.#reflect());
      });
    }
    this.#changed.clear();
    const view = this.#view;
    const isNew = view?.timeline !== before;
    this.#clock.speed = attempt(() => readSpeed(this.getAttribute("speed"))) ?? this.#clock.speed;
    const move =
      this.#isMoveWanted && (isNew || changed.has("move") || !old || this.#body.childElementCount > 1)
        ? (this.getAttribute("move") ?? (isNew ? null : "0"))
        : null;
    const made = view && !view.game && move !== null ? attempt(() => view.readMove(move)) : undefined;
    if (isNew || changed.has("autoplay")) this.#clock.run(this.autoplay && view !== undefined && !view.game);
    this.#showAll(view, faults);
    if (!view) announce(this);
    else if (made !== undefined && !isNew) view.seek(made);
    else {
      if (made !== undefined) view.timeline.seek(made);
      // A move that is out of range stays in its attribute, to be mended or to come into range.
      this.#isReflecting = move !== null && made === undefined && !view.game;
      if (view !== old) view.draw();
      else view.showControls();
      this.#isReflecting = false;
    }
    return this.#view;
  }

  /** A view that is there already is left alone, so that it keeps the focus. */
  #showAll(view: View | undefined, faults: readonly unknown[]): void {
    for (const child of [...this.#body.children]) if (child !== view?.element) child.remove();
    if (view && !this.#body.contains(view.element)) this.#body.append(view.element);
    if (faults.length > 0)
      this.#body.append(make("p", { part: "error", role: "alert" }, messageOf(faults[0])));
  }

  /** The number of disks: 5, unless a position or `moves` gives it. */
  get disks(): number {
    return this.position.flat().length;
  }

  set disks(value: number) {
    this.#write("disks", value);
  }

  /** The number of pegs. */
  get pegs(): number {
    return this.position.length;
  }

  set pegs(value: number) {
    this.#write("pegs", value);
  }

  /** The start: a peg from 0, or a position. */
  get from(): number | Position {
    this.#settle();
    return this.#options.from ?? 0;
  }

  set from(value: number | Position) {
    this.#writeEnd("from", value);
  }

  /** The goal: a peg from 0, or a position. Set to `"any"`, it gives the nearest peg that will do. */
  get to(): number | Position {
    const lastPeg = this.pegs - 1;
    return this.#options.to === "any"
      ? ((this.#view?.timeline.shortest?.setup.to as number | undefined) ?? lastPeg)
      : (this.#options.to ?? lastPeg);
  }

  set to(value: number | Position | "any") {
    this.#writeEnd("to", value);
  }

  /** Which moves are allowed. */
  get rule(): NonNullable<Puzzle["rule"]> {
    this.#settle();
    return this.#options.rule ?? "classic";
  }

  set rule(value: NonNullable<Puzzle["rule"]>) {
    this.#write("rule", value);
  }

  /** The pegs' names. A name cannot hold a comma. */
  get names(): readonly string[] {
    return [...(this.#settle()?.names ?? letterNames(3))];
  }

  set names(value: readonly string[]) {
    this.#write("names", Array.isArray(value) ? value.join() : value);
  }

  /** The moves made. In a game it can only be read. */
  get move(): bigint {
    return this.#settle()?.timeline.now.made ?? 0n;
  }

  set move(value: number | bigint) {
    // A whole number past 2^53 has been rounded, and would pass for another move.
    this.#write("move", Number.isInteger(value) ? readIndex("move", value) : value);
  }

  /** Moves a second: 2 by default. */
  get speed(): number {
    this.#settle();
    return this.#clock.speed;
  }

  set speed(value: number) {
    this.#write("speed", value);
  }

  /** Whether the visitor watches the solution or makes the moves. */
  get mode(): "watch" | "play" {
    return (this.getAttribute("mode") ?? "watch") as HanoiPlayer["mode"];
  }

  set mode(value: "watch" | "play") {
    this.#write("mode", value);
  }

  /** Whether it starts by itself, once on screen. */
  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }

  set autoplay(value: boolean) {
    this.toggleAttribute("autoplay", Boolean(value));
  }

  /** A list to replay, in any form that `check` takes. It opens at the first mistake. An equal list changes nothing. */
  get moves(): string | Uint8Array | Iterable<MoveLike> | undefined {
    return this.#moves;
  }

  set moves(value: string | Uint8Array | Iterable<MoveLike> | undefined) {
    // An iterator can be read only once, and a change of puzzle reads the list again.
    const isOnce = "next" in Object(value);
    // Vue gives an empty string for a prop that was removed.
    this.#moves = isOnce
      ? [...(value as Iterable<MoveLike>)]
      : value === ""
        ? undefined
        : (value ?? undefined);
    const copy = copyOf(this.#moves);
    if (areEqual(copy, this.#movesCopy)) return;
    this.#movesCopy = copy;
    this.attributeChangedCallback("moves");
  }

  /** Where the disks are now. */
  get position(): Position {
    return copyPosition(this.#settle()?.timeline.now.position ?? []);
  }

  /**
   * The moves made so far.
   *
   * @throws RangeError past 2^22 of them.
   */
  get history(): readonly Move[] {
    return this.#settle()?.timeline.history() ?? [];
  }

  /** The verdict on `moves` while those are replayed, and otherwise on `history`. Null while a value is bad. */
  get verdict(): Verdict | null {
    return this.#settle()?.timeline.verdict() ?? null;
  }

  /** Starts the moves. In a game, finishes from here. */
  play(): void {
    this.#settle()?.run(true);
  }

  /** Stops the moves. */
  pause(): void {
    this.#settle()?.run(false);
  }

  /** Pauses, and goes so many moves on, or back if negative. In a game, follows hints or undoes. */
  step(by: number | bigint = 1): void {
    const moves = readIndex("by", by);
    this.#settle()?.step(moves);
  }
}
