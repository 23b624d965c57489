// Moves that leave a peg to be looked up: a planner's "move d1 d2 peg3", which names what the disk rests on before
// and after, and "disk 1 to C".

import { MAX_DISKS, type Placement, placementOf } from "../../puzzle/position.js";
import { describe } from "../../text/messages.js";
import type { Field, Match, ReadOptions } from "../types.js";
import { PEG } from "../words.js";

const PLACE = `[\\s,_]+(?:(?:${PEG}|p)_?(?=\\w))?(d(?:isk)?\\d+|\\d+|[a-z])`;
const PLANNER = new RegExp(`^.{0,40}?\\bmove[\\s(_]+d(?:isk)?(\\d+)${PLACE}${PLACE}[\\s).]*$`, "di");
const DISK_AND_TARGET = new RegExp(`^.{0,40}?\\bdis[ck] (\\d+) (?:to|->|→) (?:${PEG} )?([A-P])\\W*$`, "di");

export const isDiskLabel = (label: string): boolean => /^d(?:isk)?\d+$/i.test(label);

function matchBy(expression: RegExp, text: string): Match | undefined {
  const found = text.length < 200 ? expression.exec(text) : null;
  const fields = found?.indices
    ?.slice(1)
    .map((at): Field => ({ text: text.slice(...(at ?? [])), start: at?.[0] ?? 0, end: at?.[1] ?? 0 }));
  if (!fields) return undefined;
  return {
    start: 0,
    end: text.length,
    disk: fields[0],
    from: fields[2] && fields[1],
    to: fields[2] ?? fields[1],
    step: undefined,
  };
}

export const matchPlanner = (text: string): Match | undefined =>
  /d(?:isk)?\d/i.test(text) ? matchBy(PLANNER, text) : undefined;
export const matchDiskAndTarget = (text: string): Match | undefined => matchBy(DISK_AND_TARGET, text);

/** Where each disk was last put, whatever the rules say of it. */
export class DiskLocations {
  readonly #placement: Placement;
  readonly #firstDisk: number;

  constructor({ from, disks = MAX_DISKS }: Pick<ReadOptions, "from" | "disks">, firstDisk: number) {
    this.#placement = placementOf(from, disks);
    this.#firstDisk = firstDisk;
  }

  copy(): DiskLocations {
    return new DiskLocations({ from: this.#placement, disks: undefined }, this.#firstDisk);
  }

  /** The move's pegs, or why the disks are not where it says. `pegs` are those that its labels name. */
  resolve(disk: number, from: string | undefined, to: string, pegs: readonly number[]): number[] | string {
    const placement = this.#placement;
    const sizeOf = (label: string): number => Number(label.replace(/\D+/, "")) + 1 - this.#firstDisk;
    const home = placement[disk - 1] ?? 0;
    const restsOnDisk = from !== undefined && isDiskLabel(from);
    if (restsOnDisk && placement.indexOf(home, disk) + 1 !== sizeOf(from))
      return `the disk does not rest on ${describe(from)}`;
    const target = isDiskLabel(to) ? (placement[sizeOf(to) - 1] ?? -1) : pegs[1];
    if (isDiskLabel(to) && placement.indexOf(target) + 1 !== sizeOf(to))
      return `${describe(to)} is not on top of a peg`;
    placement[disk - 1] = target;
    return [from === undefined || restsOnDisk ? home : pegs[0], target];
  }
}
