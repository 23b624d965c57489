import { type MoveRange, positionAt } from "../plan/move-range.js";
import { sourceOf, targetOf } from "../puzzle/move-code.js";
import { copyPosition, shiftDisk } from "../puzzle/position.js";
import type { Position, StandardIterator } from "../puzzle/types.js";
import { iterateLists } from "../tower/iterator.js";
import { walk } from "./walk.js";

// Positions are made a few at a time, since a generator's step would cost as much as a small position does.
const DISKS_A_LIST = 512;

export function positionsOf(range: MoveRange): StandardIterator<Position> {
  const position = positionAt(range, 0n);
  const source = walk(range);
  const length = DISKS_A_LIST / (range.setup.disks + 1);
  let isAtStart = true;
  return iterateLists(() => {
    const list: Position[] = isAtStart ? [copyPosition(position)] : [];
    isAtStart = false;
    while (list.length < length && source.ready()) {
      const byte = source.block.bytes[source.start++];
      shiftDisk(position, sourceOf(byte), targetOf(byte));
      list.push(copyPosition(position));
    }
    return list.length > 0 ? list : undefined;
  });
}
