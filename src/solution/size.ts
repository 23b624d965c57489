// The size of an output, and the move that a byte belongs to. Both are sums over the plan: nothing is written.

import type { MoveRange } from "../plan/move-range.js";
import { type Plan, partsOf } from "../plan/plan.js";
import { packMove } from "../puzzle/move-code.js";
import { countSlots, type Layout, leastPositionsSize } from "./layout.js";
import { isOneMove, shapeOf, takePrefix } from "./tally.js";

/** Measures the lines of a whole plan, each with a separator after it. */
class LineMeter {
  readonly #plan: Plan;
  readonly #layout: Layout;
  /** How many times a line shows its move number. */
  readonly #numbers: bigint;
  /** Of each node's lines, without their move numbers. */
  readonly #sizes = new Map<string, bigint>();

  /** The width of the latest move number, and ten to that power. The next is near, and long ones are slow to print. */
  #width = 1n;
  #ceiling = 10n;

  constructor(plan: Plan, layout: Layout) {
    this.#plan = plan;
    this.#layout = layout;
    this.#numbers = BigInt(countSlots(layout, "move"));
  }

  /** The digits of all the numbers from 1 to `last`. */
  #digitsUpTo(last: bigint): bigint {
    for (; this.#ceiling <= last; this.#ceiling *= 10n) this.#width++;
    for (; this.#width > 1n && this.#ceiling > 10n * last; this.#ceiling /= 10n) this.#width--;
    return (last + 1n) * this.#width - (this.#ceiling - 1n) / 9n;
  }

  /** Equal for nodes with the same moves, if their disks have as many digits. */
  #nameOf(plan: Plan): string {
    const digits = `${plan.base + plan.height}`.length;
    return `${shapeOf(plan)} ${`${plan.base + 1}`.length === digits ? -digits : plan.base}`;
  }

  /** A plan may be 10,000 levels deep, so this keeps its own stack. */
  #sizeOf(root: Plan): bigint {
    const known = (plan: Plan): bigint | undefined =>
      plan.count === 0n ? 0n : this.#sizes.get(this.#nameOf(plan));
    for (const pending = [root]; pending.length > 0; ) {
      const plan = pending[pending.length - 1];
      if (known(plan) !== undefined) pending.pop();
      else if (isOneMove(plan)) {
        const { template, separator } = this.#layout;
        const text = template.partsOf(packMove(plan.base + 1, plan.from, plan.to)).join("") + separator;
        this.#sizes.set(this.#nameOf(plan), BigInt(this.#layout.sizeOf(text)));
      } else {
        const parts = partsOf(plan);
        const missing = parts.filter((part) => known(part) === undefined);
        for (const part of missing) pending.push(part);
        if (missing.length === 0)
          this.#sizes.set(
            this.#nameOf(plan),
            parts.reduce((sum, part) => sum + (known(part) as bigint), 0n),
          );
      }
    }
    return known(root) as bigint;
  }

  /** The longest prefix of the plan that `fits`. */
  longestPrefix(fits: (moves: bigint, size: () => bigint) => boolean): { moves: bigint; size: bigint } {
    const numbered = (moves: bigint, size: bigint): bigint =>
      this.#numbers === 0n ? size : size + this.#numbers * this.#digitsUpTo(moves);
    let moves = 0n;
    let size = 0n;
    takePrefix(this.#plan, (part) => {
      if (!fits(moves + part.count, () => numbered(moves + part.count, size + this.#sizeOf(part))))
        return false;
      moves += part.count;
      size += this.#sizeOf(part);
      return true;
    });
    return { moves, size: numbered(moves, size) };
  }

  sizeOfFirst(count: bigint): bigint {
    return count === 0n ? 0n : this.longestPrefix((moves) => moves <= count).size;
  }
}

/** Exact, unless the layout prints positions: then a close lower bound. Without a layout, a move is a byte. */
export function outputSize({ plan, setup, offset, count }: MoveRange, layout: Layout | undefined): bigint {
  if (!layout) return count;
  const edges = BigInt(layout.sizeOf(layout.head) + layout.sizeOf(layout.tail));
  if (count === 0n) return edges;
  const meter = new LineMeter(plan, layout);
  const lines = meter.sizeOfFirst(offset + count) - meter.sizeOfFirst(offset);
  const positions = count * BigInt(leastPositionsSize(setup, layout));
  return edges + lines + positions - BigInt(layout.sizeOf(layout.separator));
}

/** The move whose line has a byte of the text after the head, and that byte's place in the line. The tail is the last move's. */
export function moveAtByte(
  { plan, offset, count }: MoveRange,
  layout: Layout,
  byte: bigint,
): [move: bigint, place: bigint] {
  const meter = new LineMeter(plan, layout);
  const target = meter.sizeOfFirst(offset) + byte;
  const { moves, size } = meter.longestPrefix((moves, size) => moves < offset + count && size() <= target);
  return [moves - offset, target - size];
}

export function refuseIfUnsized(layout: Layout | undefined): void {
  if (layout?.positionMarks)
    throw new RangeError(
      "A text that prints positions has no known size or byte ranges. Use another format, or take it by moves.",
    );
}
