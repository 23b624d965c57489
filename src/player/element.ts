import type { MoveLike } from "../check/types.js";
import { describe, isTyped, readChoice, readIndex } from "../puzzle/input.js";
import { letterNames } from "../puzzle/names.js";
import { givesDisks } from "../puzzle/puzzle.js";
import { PUZZLE_FIELDS, parseFraction } from "../puzzle/typed.js";
import type { Position, Puzzle } from "../puzzle/types.js";
import { readAttributes } from "./attributes.js";
import { messageOf } from "./dom.js";
import { Game } from "./game.js";
import { Playback } from "./playback.js";
import { watch } from "./timeline.js";
import { readMade, View } from "./view.js";

const ATTRIBUTES = [...PUZZLE_FIELDS, "mode", "move", "speed", "autoplay"];
const DEFAULT_DISKS = 5;
const DEFAULT_SPEED = 2;

// Node has no HTMLElement, and importing the player there must not throw.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

function readSpeed(text: string | undefined): number {
  if (text === undefined) return DEFAULT_SPEED;
  const [over, under] = parseFraction(text) ?? [0n, 1n];
  const speed = Number(over) / Number(under);
  if (speed > 0 && speed <= 1e30) return speed;
  throw new RangeError(`speed must be moves a second, above 0 and up to 1e30, not ${describe(text)}.`);
}

/**
 * `<hanoi-player>`: watch a solution, play the puzzle, or replay a list. Properties mirror the attributes.
 * A bad value shows a message in place of the puzzle.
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
  readonly #view = new View(this, (made) => this.#reflect(made));
  /** Changes are taken in together, so the order in which they are made does not matter. */
  readonly #changed = new Set(["disks"]);
  #moves: string | Uint8Array | readonly MoveLike[] | undefined;
  #puzzle: Puzzle = {};
  #isReflecting = false;

  /** @internal */
  connectedCallback(): void {
    // Properties that were set before the element was defined hide the real ones.
    for (const name of [...ATTRIBUTES, "moves"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#view.clock.attach(this);
    this.#settle();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#view.detach();
  }

  /** @internal */
  attributeChangedCallback(name: string, old?: string | null, value?: string | null): void {
    if (this.#isReflecting || (old === value && name !== "move" && name !== "moves")) return;
    this.#changed.add(name);
    queueMicrotask(() => this.isConnected && this.#settle());
  }

  #text(name: string): string | undefined {
    return this.getAttribute(name) ?? undefined;
  }

  #write(name: string, value: unknown): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, typeof value === "object" ? JSON.stringify(value) : `${value}`);
  }

  /** A number is a peg's index, which in the attribute could be taken for a name. */
  #writeEnd(name: string, value: number | Position): void {
    const names = this.#text("names")?.split(",");
    this.#write(name, typeof value === "number" ? (names?.[value] ?? value) : value);
  }

  #reflect(made: bigint): void {
    if (made === 0n && !this.hasAttribute("move")) return;
    this.#isReflecting = true;
    this.setAttribute("move", `${made}`);
    this.#isReflecting = false;
  }

  #load(): void {
    const { puzzle, names, givenNames } = readAttributes(this);
    const mode = readChoice("mode", this.#text("mode") ?? "watch", ["watch", "play"]);
    this.#puzzle = puzzle;
    if (this.#moves !== undefined) {
      this.#view.load(new Playback(this.#moves, puzzle, givenNames));
      return;
    }
    if (!givesDisks(puzzle)) puzzle.disks = DEFAULT_DISKS;
    this.#view.load(mode === "play" ? new Game(puzzle, names) : watch(puzzle, names), puzzle.rule);
  }

  #settle(): View {
    const view = this.#view;
    const changed = new Set(this.#changed);
    if (changed.size === 0) return view;
    this.#changed.clear();
    const reloads = !view.timeline || [...PUZZLE_FIELDS, "mode", "moves"].some((name) => changed.has(name));
    try {
      if (reloads) this.#load();
      view.clock.speed = readSpeed(this.#text("speed"));
      const { timeline } = view;
      const move = this.#text("move");
      if (
        timeline &&
        changed.has("move") &&
        !(timeline instanceof Game) &&
        (move !== undefined || !reloads)
      ) {
        timeline.seek(readMade(move ?? "0", timeline.count));
      }
      view.fail(undefined);
      this.#reflect(timeline?.made ?? 0n);
      if (reloads || changed.has("autoplay"))
        view.run(this.autoplay && !timeline?.isAtEnd && !(timeline instanceof Game));
      view.draw();
    } catch (error) {
      view.timeline = undefined;
      view.fail(messageOf(error));
    }
    return view;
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
    return this.#puzzle.from ?? 0;
  }

  set from(value: number | Position) {
    this.#writeEnd("from", value);
  }

  /** The goal: a peg from 0, or a position. */
  get to(): number | Position {
    const lastPeg = this.pegs - 1;
    return this.#puzzle.to ?? lastPeg;
  }

  set to(value: number | Position) {
    this.#writeEnd("to", value);
  }

  /** Which moves are allowed. */
  get rule(): "classic" | "cyclic" | "adjacent" {
    return (this.#text("rule") ?? "classic") as HanoiPlayer["rule"];
  }

  set rule(value: "classic" | "cyclic" | "adjacent") {
    this.#write("rule", value);
  }

  /** The pegs' names. A name cannot hold a comma. */
  get names(): readonly string[] {
    return [...(this.#settle().timeline?.names ?? letterNames(3))];
  }

  set names(value: readonly string[]) {
    this.#write("names", Array.isArray(value) ? value.join() : value);
  }

  /** The moves made. In a game it can only be read. */
  get move(): bigint {
    return this.#settle().timeline?.made ?? 0n;
  }

  set move(value: number | bigint) {
    this.#write("move", typeof value === "number" ? readIndex("move", value) : value);
  }

  /** Moves a second: 2 by default. */
  get speed(): number {
    return this.#settle().clock.speed;
  }

  set speed(value: number) {
    this.#write("speed", value);
  }

  /** Whether the visitor watches the solution or makes the moves. */
  get mode(): "watch" | "play" {
    return (this.#text("mode") ?? "watch") as HanoiPlayer["mode"];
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

  /** A list to replay, in any form that `check` takes. It opens at the first mistake. */
  get moves(): string | Uint8Array | Iterable<MoveLike> | undefined {
    return this.#moves;
  }

  set moves(value: string | Uint8Array | Iterable<MoveLike> | undefined) {
    // An iterator can be read only once, and a change of puzzle reads the list again.
    const isOnce =
      typeof value === "object" && value !== null && "next" in value && !isTyped(value, "Uint8Array");
    this.#moves = isOnce ? [...(value as Iterable<MoveLike>)] : ((value ?? undefined) as string | undefined);
    this.attributeChangedCallback("moves");
  }

  /** Where the disks are now. */
  get position(): Position {
    return this.#settle().timeline?.position.map((stack) => [...stack]) ?? [];
  }

  /** Starts the moves. In a game, finishes from here. */
  play(): void {
    this.#settle().run(true);
  }

  /** Stops the moves. */
  pause(): void {
    this.#settle().run(false);
  }

  /** Pauses, and goes so many moves on, or back if negative. In a game, follows hints or undoes. */
  step(by: number | bigint = 1): void {
    this.#settle().step(readIndex("by", by));
  }
}
