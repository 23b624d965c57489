// Some lists leave a move's source to be looked up, or name the disk that it lands on instead of the peg.
import { describe } from "../puzzle/messages.js";
import { MAX_DISKS, type Placement, placementOf } from "../puzzle/position.js";
import { isDiskLabel } from "./record.js";
import type { ReadOptions } from "./types.js";

/** Where each disk was last put, whatever the rules say of it. */
export class DiskLocations {
  readonly #placement: Placement;
  readonly #firstDisk: number;

  constructor({ from, disks = MAX_DISKS }: ReadOptions, firstDisk: number) {
    this.#placement = placementOf(from, disks);
    this.#firstDisk = firstDisk;
  }

  #sizeOf(label: string): number {
    return Number(label.slice(1)) + 1 - this.#firstDisk;
  }

  /** The move's pegs, or why the disks are not where it says. `source` and `target` are its labels' pegs. */
  resolve(
    disk: number,
    from: string | undefined,
    to: string,
    source: number,
    target: number,
  ): [number, number] | string {
    const placement = this.#placement;
    const home = placement[disk - 1] ?? 0;
    if (from !== undefined && isDiskLabel(from) && placement.indexOf(home, disk) + 1 !== this.#sizeOf(from))
      return `the disk does not rest on ${describe(from)}`;
    if (isDiskLabel(to)) {
      target = placement[this.#sizeOf(to) - 1] ?? -1;
      if (target < 0 || placement.indexOf(target) + 1 !== this.#sizeOf(to))
        return `${describe(to)} is not on top of a peg`;
    }
    placement[disk - 1] = target;
    return [from === undefined || isDiskLabel(from) ? home : source, target];
  }
}
