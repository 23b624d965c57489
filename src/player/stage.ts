import type { Position } from "../index.js";
import { positionOf } from "../puzzle/position.js";
import type { Setup } from "../puzzle/puzzle.js";
import { make } from "./dom.js";
import { goalInWords } from "./goal-labels.js";

// Rows of air above the tallest tower, for a disk to travel in.
const HEADROOM = 2;
const MAX_NUMBERED = 30;
const MAX_GHOSTS = 64;
// A disk that is let go more pixels than this below the stage goes back. Above it, the disk is still drawn on a peg.
const REACH = 40;
// A smaller disk counts as this many pixels across for a touch.
const FINGER = 44;

/** Where a disk's foot is, in percent of the stage. */
interface Spot {
  left: string;
  bottom: string;
}

const percent = (share: number): string => `${100 * share}%`;

/** The pegs and the disks. Each peg is a button as tall as the stage. */
export class Stage {
  readonly element: HTMLElement;
  readonly pegs: readonly HTMLButtonElement[];
  /** The smallest first. */
  readonly disks: readonly HTMLElement[];
  readonly #names: readonly string[];
  readonly #rows: number;
  readonly #field: HTMLElement;
  #tops: (HTMLElement | undefined)[] = [];
  #flight: Animation | undefined;

  constructor(setups: readonly Setup[], names: readonly string[], isPlayable: boolean) {
    const [{ disks: count, to, pegs }] = setups;
    const tallest = Math.max(count, 4);
    const narrowest = Math.min(0.5, Math.max(count > MAX_NUMBERED ? 0.12 : 0.24, pegs / 24));
    const shape = (part: string, disk: number, text: string): HTMLElement => {
      const element = make("div", { part }, text);
      const size = count > 1 ? (disk - 1) / (count - 1) : 0.5;
      element.style.cssText = `--size:${size};width:${percent((narrowest + (0.92 - narrowest) * size) / pegs)}`;
      return element;
    };
    const numberOf = (disk: number): string => (count > MAX_NUMBERED ? "" : `${disk}`);
    this.#names = names;
    this.#rows = tallest + HEADROOM * Math.max(1, count / 24);
    this.pegs = names.map((name) =>
      make("button", { part: "peg", disabled: !isPlayable }, make("span", { part: "name" }, name)),
    );
    this.disks = Array.from({ length: count }, (_, index) => shape("disk", index + 1, numberOf(index + 1)));
    const hasGhosts =
      setups.length === 1 && count <= (typeof to === "number" ? MAX_NUMBERED / 2 : MAX_GHOSTS);
    const ghosts = (hasGhosts ? positionOf(to, count, pegs) : []).flatMap((stack, peg) =>
      stack.map((disk, level) => {
        const ghost = shape("ghost", disk, "");
        Object.assign(ghost.style, this.#spot(peg, level));
        return ghost;
      }),
    );
    const flags = setups.flatMap(({ to }) => {
      const flag = make("div", { part: "goal" }, "goal");
      if (typeof to === "number") Object.assign(flag.style, this.#spot(to, tallest + 0.5));
      return typeof to === "number" ? [flag] : [];
    });
    this.#field = make("div", { className: "field", ariaHidden: "true" }, ...ghosts, ...flags, ...this.disks);
    this.element = make(
      "div",
      { part: "stage", role: "group", ariaLabel: `Pegs. ${goalInWords(setups, names)}` },
      ...this.pegs,
      this.#field,
    );
    this.element.style.cssText = `--rows:${this.#rows};--rod:${(tallest + 0.5) / this.#rows};--pegs:${pegs}`;
  }

  /** With no level, in the air above the peg. */
  #spot(peg: number, level = this.#rows - 1.25): Spot {
    return { left: percent((peg + 0.5) / this.#names.length), bottom: percent(level / this.#rows) };
  }

  #fly(disk: HTMLElement, to: number, level: number, seconds: number): void {
    if (!disk.animate || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { left, bottom } = disk.style;
    const lift = disk.className === "held" ? [] : [{ ...this.#spot(to), left }];
    const path = [{ left, bottom }, ...lift, this.#spot(to), this.#spot(to, level)];
    this.#flight = disk.animate(
      path.map((place) => ({ ...place, easing: "ease-in-out", zIndex: 1 })),
      1000 * seconds,
    );
  }

  /** Shows a position. The top disk of the peg `to` gets there through the air, in so many seconds. */
  show(position: Position, to = -1, seconds = 0): void {
    this.#flight?.cancel();
    this.#tops = position.map((stack) => this.disks[stack[stack.length - 1] - 1]);
    const flier = this.#tops[to];
    if (flier && seconds) this.#fly(flier, to, position[to].length - 1, seconds);
    for (const [peg, stack] of position.entries()) {
      for (const [level, disk] of stack.entries()) {
        Object.assign(this.disks[disk - 1].style, this.#spot(peg, level));
        this.disks[disk - 1].className = "";
      }
      const top = stack.length > 0 ? `${stack.length} high, disk ${stack.at(-1)} on top` : "empty";
      Object.assign(this.pegs[peg], {
        className: "",
        ariaPressed: null,
        ariaLabel: `Peg ${this.#names[peg]}: ${top}`,
      });
    }
  }

  /** Holds a peg's top disk above it, or under the pointer. False if the peg is empty. */
  hold(peg: number, pointer?: PointerEvent): boolean {
    const disk = this.#tops[peg];
    if (!disk) return false;
    this.#flight?.cancel();
    disk.className = "held";
    this.pegs[peg].ariaPressed = "true";
    const box = this.#field.getBoundingClientRect();
    const within = (share: number): string => percent(Math.min(1, Math.max(0, share)));
    const under = pointer && {
      left: within((pointer.clientX - box.left) / box.width),
      bottom: within((box.bottom - pointer.clientY) / box.height - 0.5 / this.#rows),
    };
    Object.assign(disk.style, under ?? this.#spot(peg));
    return true;
  }

  /** A disk that is still landing counts as being where it will rest. */
  isOnTopDisk({ clientX, clientY }: Touch): boolean {
    const isOnIt = (): boolean => this.#covers(clientX, clientY);
    if (isOnIt()) return true;
    this.#flight?.cancel();
    return isOnIt();
  }

  #covers(clientX: number, clientY: number): boolean {
    return this.#tops.some((disk) => {
      const box = disk?.getBoundingClientRect();
      if (!box) return false;
      const across = clientX - box.left - box.width / 2;
      const down = clientY - box.top - box.height / 2;
      return (
        2 * Math.abs(across) <= Math.max(box.width, FINGER) &&
        2 * Math.abs(down) <= Math.max(box.height, FINGER)
      );
    });
  }

  /** The peg under a pointer, if it is near one. */
  pegAt({ clientX, clientY }: PointerEvent): number | undefined {
    const { left, width, bottom } = this.element.getBoundingClientRect();
    const peg = Math.floor(((clientX - left) / width) * this.pegs.length);
    return this.pegs[peg] && clientY < bottom + REACH ? peg : undefined;
  }
}
