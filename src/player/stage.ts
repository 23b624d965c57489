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
export interface Stage {
  readonly element: HTMLElement;
  readonly pegs: readonly HTMLButtonElement[];
  /** The smallest first. */
  readonly disks: readonly HTMLElement[];
  /** Shows a position. The top disk of the peg `to` gets there through the air, in so many seconds. */
  show(position: Position, to?: number, seconds?: number): void;
  /** Holds a peg's top disk above it, or under the pointer. False if the peg is empty. */
  hold(peg: number, pointer?: PointerEvent): boolean;
  /** The peg under a pointer. Off either side, a number that is no peg's. */
  pegAt(pointer: PointerEvent): number;
}

const percent = (share: number): string => `${100 * share}%`;

export function makeStage(count: number, names: readonly string[], isPlayable: boolean): Stage {
  const tallest = Math.max(count, 4);
  const rows = tallest + HEADROOM * Math.max(1, count / 24);
  const narrowest = Math.min(0.5, Math.max(count > MOST_NUMBERED ? 0.12 : 0.24, names.length / 24));
  const pegs = names.map((name) =>
    make("button", { part: "peg", disabled: !isPlayable }, make("span", { part: "name" }, name)),
  );
  const disks = Array.from({ length: count }, (_, index) => {
    const disk = make("div", { part: "disk" }, count > MOST_NUMBERED ? "" : `${index + 1}`);
    const size = count > 1 ? index / (count - 1) : 0.5;
    disk.style.cssText = `--size:${size};width:${percent((narrowest + (0.92 - narrowest) * size) / names.length)}`;
    return disk;
  });
  const field = make("div", { className: "field", ariaHidden: "true" }, ...disks);
  const element = make("div", { part: "stage", role: "group", ariaLabel: "Pegs" }, ...pegs, field);
  element.style.cssText = `--rows:${rows};--rod:${(tallest + 0.5) / rows};--pegs:${names.length}`;
  let tops: (HTMLElement | undefined)[] = [];
  let flight: Animation | undefined;

  /** With no level, in the air above the peg. */
  function spot(peg: number, level = rows - 1.25): Spot {
    return { left: percent((peg + 0.5) / names.length), bottom: percent(level / rows) };
  }

  return {
    element,
    pegs,
    disks,
    show(position, to = -1, seconds = 0) {
      flight?.cancel();
      tops = position.map((stack) => disks[stack[stack.length - 1] - 1]);
      const flier = tops[to];
      const path: Spot[] = [];
      if (flier && seconds && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        const { left, bottom } = flier.style;
        path.push({ left, bottom });
        if (flier.className !== "held") path.push({ ...spot(to), left });
        path.push(spot(to), spot(to, position[to].length - 1));
        flight = flier.animate(
          path.map((place) => ({ ...place, easing: "ease-in-out", zIndex: 1 })),
          1000 * seconds,
        );
      }
      for (const [peg, stack] of position.entries()) {
        for (const [level, disk] of stack.entries()) {
          Object.assign(disks[disk - 1].style, spot(peg, level));
          disks[disk - 1].className = "";
        }
        const top = stack.length > 0 ? `${stack.length} high, disk ${stack.at(-1)} on top` : "empty";
        Object.assign(pegs[peg], {
          className: "",
          ariaPressed: null,
          ariaLabel: `Peg ${names[peg]}: ${top}`,
        });
      }
    },
    hold(peg, pointer) {
      const disk = tops[peg];
      if (!disk) return false;
      flight?.cancel();
      disk.className = "held";
      pegs[peg].ariaPressed = "true";
      const box = field.getBoundingClientRect();
      const within = (share: number): string => percent(Math.min(1, Math.max(0, share)));
      const under = pointer && {
        left: within((pointer.clientX - box.left) / box.width),
        bottom: within((box.bottom - pointer.clientY) / box.height - 0.5 / rows),
      };
      Object.assign(disk.style, under ?? spot(peg));
      return true;
    },
    pegAt(pointer) {
      const box = field.getBoundingClientRect();
      return Math.floor(((pointer.clientX - box.left) / box.width) * names.length);
    },
  };
}
