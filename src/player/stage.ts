import type { Position } from "../index.js";
import { make } from "./dom.js";

// Rows of air above the tallest tower, for a disk to travel in.
const HEADROOM = 2;
const MOST_NUMBERED = 30;

/** Where a disk's foot is, in percent of the stage. */
interface Spot {
  left: string;
  bottom: string;
}

/** The pegs and the disks. Each peg is a button as tall as the stage. */
export class Stage {
  readonly element = make("div", { class: "stage", part: "stage", role: "group", "aria-label": "Pegs" });
  pegs: HTMLButtonElement[] = [];
  readonly #field = make("div", { class: "field", "aria-hidden": "true" });
  #disks: HTMLElement[] = [];
  #names: readonly string[] = [];
  #position: Position = [];
  #rows = 0;
  #animation: Animation | undefined;

  build(position: Position, names: readonly string[], isPlayable: boolean): void {
    const count = position.flat().length;
    this.#names = names;
    this.#rows = Math.max(count, 4) + HEADROOM * Math.max(1, count / 24);
    this.pegs = names.map((name) => {
      const peg = make(
        "button",
        { type: "button", class: "peg", part: "peg" },
        make("span", { part: "name" }, name),
      );
      peg.disabled = !isPlayable;
      return peg;
    });
    this.#disks = Array.from({ length: count }, (_, index) => {
      const disk = make("div", { class: "disk", part: "disk" }, count <= MOST_NUMBERED ? `${index + 1}` : "");
      const size = count === 1 ? 0.5 : index / (count - 1);
      const narrowest = Math.min(0.5, Math.max(count > MOST_NUMBERED ? 0.12 : 0.24, names.length / 24));
      disk.style.width = `${(100 * (narrowest + (0.92 - narrowest) * size)) / names.length}%`;
      disk.style.setProperty("--size", `${size}`);
      return disk;
    });
    this.element.style.setProperty("--rows", `${this.#rows}`);
    this.element.style.setProperty("--rod", `${(Math.max(count, 4) + 0.5) / this.#rows}`);
    this.element.style.setProperty("--pegs", `${names.length}`);
    this.#field.replaceChildren(...this.#disks);
    this.element.replaceChildren(...this.pegs, this.#field);
  }

  #spot(peg: number, level: number): Spot {
    return { left: `${(100 * (peg + 0.5)) / this.#names.length}%`, bottom: `${(100 * level) / this.#rows}%` };
  }

  #above(peg: number): Spot {
    return this.#spot(peg, this.#rows - 1.25);
  }

  #topOf(peg: number): HTMLElement | undefined {
    return this.#disks[(this.#position[peg]?.at(-1) ?? 0) - 1];
  }

  /** Shows a position. With `flight`, the top disk of that peg gets there through the air, in so many seconds. */
  show(position: Position, flight?: { to: number; seconds: number }): void {
    this.rest();
    this.#position = position;
    const flier = flight && this.#topOf(flight.to);
    const start = flier && { left: flier.style.left, bottom: flier.style.bottom };
    const isHeld = flier?.classList.contains("held");
    for (const [peg, stack] of position.entries()) {
      for (const [level, disk] of stack.entries()) {
        const element = this.#disks[disk - 1];
        Object.assign(element.style, this.#spot(peg, level));
        element.className = "disk";
      }
      const top = stack.length === 0 ? "empty" : `${stack.length} high, disk ${stack.at(-1)} on top`;
      this.pegs[peg].setAttribute("aria-label", `Peg ${this.#names[peg]}: ${top}`);
      this.pegs[peg].removeAttribute("aria-pressed");
      this.pegs[peg].className = "peg";
    }
    if (!flight || !flier || !start || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const above = this.#above(flight.to);
    const lift = isHeld ? [] : [{ left: start.left, bottom: above.bottom }];
    const path = [start, ...lift, above, { left: flier.style.left, bottom: flier.style.bottom }];
    this.#animation = flier.animate(
      path.map((spot) => ({ ...spot, easing: "ease-in-out", zIndex: 1 })),
      1000 * flight.seconds,
    );
  }

  rest(): void {
    this.#animation?.cancel();
  }

  /** Holds a peg's top disk above it, or under the pointer. False if the peg is empty. */
  hold(peg: number, pointer?: { clientX: number; clientY: number }): boolean {
    const disk = this.#topOf(peg);
    if (!disk) return false;
    this.rest();
    disk.classList.add("held");
    this.pegs[peg].setAttribute("aria-pressed", "true");
    const box = this.#field.getBoundingClientRect();
    const share = (value: number): string => `${100 * Math.min(1, Math.max(0, value))}%`;
    const under = pointer && {
      left: share((pointer.clientX - box.left) / box.width),
      bottom: share((box.bottom - pointer.clientY) / box.height - 0.5 / this.#rows),
    };
    Object.assign(disk.style, under ?? this.#above(peg));
    return true;
  }

  /** The peg under a pointer, or -1 off either side. */
  pegAt(clientX: number): number {
    const box = this.#field.getBoundingClientRect();
    const peg = Math.floor(((clientX - box.left) / box.width) * this.pegs.length);
    return this.pegs[peg] ? peg : -1;
  }

  /** Points out a move until the next `show`. */
  highlight(disk: number, to: number): void {
    this.#disks[disk - 1]?.classList.add("hinted");
    this.pegs[to]?.classList.add("hinted");
  }
}
