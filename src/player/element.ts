import type { Move, MoveLike, Position, Puzzle, Verdict } from "../index.js";
import { letterNames } from "../puzzle/names.js";
import { PUZZLE_FIELDS, splitNames } from "../puzzle/parse.js";
import { copyPosition } from "../puzzle/position.js";
import { readIndex } from "../puzzle/validate.js";
import { readHints, readSpeed } from "./attributes.js";
import { Clock } from "./clock.js";
import { make } from "./dom.js";
import { FirstError } from "./first-error.js";
import { areEqual, copyOf } from "./list-copy.js";
import { type Loaded, load, loadingSteps } from "./loading.js";
import { MoveRequest } from "./move-request.js";
import type { List } from "./playback.js";
import { adoptStyles, attachBody, Base, upgradeProperties } from "./shadow.js";
import { runInSlices } from "./time-slices.js";
import { View } from "./view.js";
import { announce, publish } from "./view-registry.js";
import { VisibilityObserver } from "./visibility-observer.js";

const ATTRIBUTES = [...PUZZLE_FIELDS, "mode", "move", "speed", "autoplay", "hints"];
const RELOADING = [...PUZZLE_FIELDS, "mode", "moves"];

/**
 * `<hanoi-player>`: watch a solution, play the puzzle, or replay a list. Properties mirror the attributes.
 * A bad value shows a message, and correcting it restores the progress.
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
  /** Kept while a value is bad, so that correcting the value restores the progress. */
  #loaded: Loaded | undefined;
  /** Changes are taken in together, so the order in which they are made does not matter. */
  readonly #changed = new Set(["disks"]);
  readonly #moveRequest = new MoveRequest();
  /** Ends that were set as numbers, and so follow the names. */
  readonly #indexes = new Map<string, number>();
  #moves: List | undefined;
  #movesCopy = copyOf(undefined);
  /** The search that is going on between frames. */
  #search: Generator<void> | undefined;
  #isReflecting = false;

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this);
    upgradeProperties(this, [...ATTRIBUTES, "moves"]);
    publish(this, () => this.#updateIfQuick());
    this.#visibility.attach(this);
    this.#search = undefined;
    this.#updateIfQuick();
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
    if (name === "move") this.#moveRequest.set(value ?? "");
    if (RELOADING.includes(name)) this.#search = undefined;
    this.#changed.add(name);
    queueMicrotask(() => this.isConnected && this.#updateIfQuick());
  }

  /** As `#update`, but a long search goes on between frames, and there is no view until it ends. */
  #updateIfQuick(): View | undefined {
    if (this.#search) return undefined;
    if (!RELOADING.some((name) => this.#changed.has(name))) return this.#update();
    const steps = loadingSteps(this, this.#moves);
    const searching = make(
      "p",
      { part: "status", role: "status", className: "searching" },
      "Searching for the shortest solution…",
    );
    this.#search = steps;
    runInSlices(steps, {
      isWanted: () => this.#search === steps && this.isConnected,
      onPause: () => {
        if (searching.isConnected) return;
        this.#view = undefined;
        this.#body.replaceChildren(searching);
        announce(this);
      },
      onDone: () => this.#update(),
    });
    return this.#view;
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
    this.#moveRequest.playerIsAt(made);
    if (made !== undefined && !this.#moveRequest.isRefused && (made || this.hasAttribute("move"))) {
      this.#isReflecting = true;
      this.setAttribute("move", `${made}`);
      this.#isReflecting = false;
    }
    announce(this);
  }

  /** Derives all that is shown from the attributes, if any has changed. */
  #update(): View | undefined {
    if (this.#changed.size === 0) return this.#view;
    const oldView = this.#view;
    const oldTimeline = this.#loaded?.timeline;
    const changed = this.#takeChanges();
    const errors = new FirstError();
    if (!oldView || RELOADING.some((name) => changed.has(name)))
      this.#view = errors.attempt(() => this.#load());
    const view = this.#view;
    const isNewTimeline = view?.timeline !== oldTimeline;
    const target = view && this.#moveRequest.targetIn(view, isNewTimeline, errors);
    this.#applySettings(errors, isNewTimeline || changed.has("autoplay"));
    this.#showChildren(errors.alert);
    if (!view) {
      announce(this);
      return this.#view;
    }
    this.#moveRequest.expireSoon(() => this.#changed.size > 0);
    if (target !== undefined && !isNewTimeline) view.seek(target);
    else if (view !== oldView) view.open(target);
    else view.showControls();
    // A listener for the move may have changed the player again.
    return this.#view;
  }

  #takeChanges(): Set<string> {
    const changed = new Set(this.#changed);
    this.#changed.clear();
    this.#search = undefined;
    return changed;
  }

  #load(): View {
    this.#loaded = load(this, this.#moves, this.#movesCopy, this.#loaded);
    return new View(this, this.#loaded.timeline, this.#loaded.names, this.#clock, () => this.#reflect());
  }

  #applySettings(errors: FirstError, restartsClock: boolean): void {
    const game = this.#view?.game;
    // A quiz with a misspelt value must not give help.
    const allowsHelp = errors.attempt(() => readHints(this.getAttribute("hints"))) === "on";
    if (game) game.allowsHelp = allowsHelp;
    this.#clock.speed = errors.attempt(() => readSpeed(this.getAttribute("speed"))) ?? this.#clock.speed;
    if (restartsClock) this.#clock.run(this.autoplay && this.#view !== undefined && !game);
  }

  /** A view that is there already is left alone, so that it keeps the focus. */
  #showChildren(alert: HTMLElement | undefined): void {
    const shown = this.#view?.element;
    for (const child of [...this.#body.children]) if (child !== shown) child.remove();
    if (shown && !shown.parentNode) this.#body.append(shown);
    if (alert) this.#body.append(alert);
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
    this.#update();
    return this.#loaded?.options.from ?? 0;
  }

  set from(value: number | Position) {
    this.#writeEnd("from", value);
  }

  /** The goal: a peg from 0, or a position. Set to `"any"`, it gives the nearest peg that will do. */
  get to(): number | Position {
    const lastPeg = this.pegs - 1;
    return this.#loaded?.options.to === "any"
      ? ((this.#view?.timeline.shortest?.setup.to as number | undefined) ?? lastPeg)
      : (this.#loaded?.options.to ?? lastPeg);
  }

  set to(value: number | Position | "any") {
    this.#writeEnd("to", value);
  }

  /** Which moves are allowed. */
  get rule(): NonNullable<Puzzle["rule"]> {
    this.#update();
    return this.#loaded?.options.rule ?? "classic";
  }

  set rule(value: NonNullable<Puzzle["rule"]>) {
    this.#write("rule", value);
  }

  /** The pegs' names. A name cannot hold a comma. */
  get names(): readonly string[] {
    return [...(this.#update()?.names ?? letterNames(3))];
  }

  set names(value: readonly string[]) {
    this.#write("names", Array.isArray(value) ? value.join() : value);
  }

  /** The moves made. In a game it can only be read. */
  get move(): bigint {
    return this.#update()?.timeline.now.made ?? 0n;
  }

  set move(value: number | bigint) {
    // A whole number past 2^53 has been rounded, and would pass for another move.
    this.#write("move", Number.isInteger(value) ? readIndex("move", value) : value);
  }

  /** Moves a second: 2 by default. */
  get speed(): number {
    this.#update();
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

  /** `"off"` takes Hint, steps forward and "Finish from here" away from a game. */
  get hints(): "on" | "off" {
    return (this.getAttribute("hints") ?? "on") as HanoiPlayer["hints"];
  }

  set hints(value: "on" | "off") {
    this.#write("hints", value);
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
    const list = "next" in Object(value) ? [...(value as Iterable<MoveLike>)] : value;
    // Vue gives an empty string for a prop that was removed.
    this.#moves = list === "" || list === null ? undefined : list;
    const copy = copyOf(this.#moves);
    if (areEqual(copy, this.#movesCopy)) return;
    this.#movesCopy = copy;
    this.attributeChangedCallback("moves");
  }

  /** Where the disks are now. */
  get position(): Position {
    return copyPosition(this.#update()?.timeline.now.position ?? []);
  }

  /**
   * The moves made so far.
   *
   * @throws RangeError past 2^22 of them.
   */
  get history(): readonly Move[] {
    return this.#update()?.timeline.history() ?? [];
  }

  /** The verdict on `moves` while those are replayed, and otherwise on `history`. Null while a value is bad. */
  get verdict(): Verdict | null {
    return this.#update()?.timeline.verdict() ?? null;
  }

  /** Starts the moves. In a game, finishes from here. */
  play(): void {
    this.#update()?.run(true);
  }

  /** Stops the moves. */
  pause(): void {
    this.#update()?.run(false);
  }

  /** Pauses, and goes so many moves on, or back if negative. In a game, follows hints or undoes. */
  step(by: number | bigint = 1): void {
    const moves = readIndex("by", by);
    this.#update()?.step(moves);
  }
}
