import { BLOCK_DISKS } from "../../assembly/layout.js";
import type { MoveRange } from "../plan/move-range.js";
import { type Plan, transfer } from "../plan/plan.js";
import { type Block, findBlock, keepBlock, pegsOf, singleMoves, transferBlock } from "./blocks.js";
import type { Columns } from "./types.js";

// Below this, a loop is faster than making a view to copy from.
const SHORT_RUN = 24;

/**
 * The way through a transfer that is longer than a block. The smallest disks go round the pegs as a tower, a ready
 * block each time. Between two blocks comes one move of the larger disks, whose moves are a transfer of their own.
 */
class LongTransfer {
  /** Moves until the transfer ends. */
  left: number;
  private readonly plan: Plan;
  private readonly blockDisks: number;
  /** The pegs in the order that the small tower visits them, and the block that starts from each. */
  private readonly pegs: readonly number[];
  private readonly blocks: Block[] = [];
  private turn: number;
  /** The place in the current block. The last place belongs to a larger disk. */
  private place: number;
  private readonly skippedBlocks: bigint;
  private larger: Walk | undefined = undefined;

  constructor(plan: Plan, skip: bigint, blockDisks: number) {
    const { height, from, via, to } = plan;
    this.left = Number(plan.count - skip);
    this.plan = plan;
    this.blockDisks = blockDisks;
    // It circles the pegs one way under an odd number of larger disks, and the other way under an even number.
    this.pegs = (height - blockDisks) % 2 === 1 ? [from, via, to] : [from, to, via];
    this.skippedBlocks = skip >> BigInt(blockDisks);
    this.turn = Number(this.skippedBlocks % 3n);
    this.place = Number(BigInt.asUintN(blockDisks, skip));
  }

  step(walk: Walk): void {
    const { plan, pegs, turn, place, blockDisks } = this;
    if (place < (1 << blockDisks) - 1) {
      this.blocks[turn] ??= transferBlock(blockDisks, pegs[turn], pegs[(turn + 2) % 3], pegs[(turn + 1) % 3]);
      this.place = (1 << blockDisks) - 1;
      this.left -= this.place - place;
      walk.run(this.blocks[turn], place, this.place, plan.base);
      return;
    }
    this.larger ??= new Walk(
      transfer(plan.base + blockDisks, plan.height - blockDisks, plan.from, plan.via, plan.to),
      this.skippedBlocks,
      Infinity,
    );
    const { larger } = this;
    larger.ready();
    walk.run(larger.block, larger.start, ++larger.start, larger.base);
    this.turn = (turn + 1) % 3;
    this.place = 0;
    this.left--;
  }
}

/** Goes through a range of a plan as runs of ready moves. Everything that delivers moves is built on it. */
export class Walk {
  /** The current run: the moves `start` to `end` of a block, with `base` to add to each disk. */
  block: Block = singleMoves();
  start = 0;
  end = 0;
  base = 0;
  /** Moves after the current run. */
  private left: number;
  /** The nodes still to come, the next one last. */
  private readonly pending: Plan[] = [];
  private transfer: LongTransfer | undefined = undefined;

  private readonly blockDisks: number;

  /** A block has fewer than 2^blockDisks moves. */
  constructor(plan: Plan, skip: bigint, length: number, blockDisks = BLOCK_DISKS) {
    this.blockDisks = blockDisks;
    this.left = length;
    if (length > 0) this.enter(plan, skip);
  }

  /** Goes on to the next run if the current one is used up. False at the end. */
  ready(): boolean {
    if (this.start < this.end) return true;
    if (this.left === 0) return false;
    if (this.transfer !== undefined && this.transfer.left > 0) this.transfer.step(this);
    else this.enter(this.pending.pop() as Plan, 0n);
    return true;
  }

  run(block: Block, start: number, end: number, base: number): void {
    const length = this.left < end - start ? this.left | 0 : end - start;
    this.block = block;
    this.start = start;
    this.end = start + length;
    this.base = base;
    this.left -= length;
  }

  private enter(plan: Plan, skip: bigint): void {
    while (plan.parts && (plan.key === 0 || plan.length > 1 << this.blockDisks)) {
      const parts = plan.parts();
      let index = 0;
      while (skip >= parts[index].count) skip -= parts[index++].count;
      for (let later = parts.length - 1; later > index; later--) {
        if (parts[later].length > 0) this.pending.push(parts[later]);
      }
      plan = parts[index];
    }
    const { height, from, via, to } = plan;
    if (plan.length > 1 << this.blockDisks) {
      this.transfer = new LongTransfer(plan, skip, this.blockDisks);
      this.transfer.step(this);
    } else if (plan.length === 1) {
      this.run(singleMoves(), (from << 4) | to, ((from << 4) | to) + 1, plan.base + height - 1);
    } else {
      const block = plan.parts ? subtreeBlock(plan) : transferBlock(height, from, via, to);
      this.run(block, skip === 0n ? 0 : Number(skip) | 0, block.bytes.length, plan.base);
    }
  }

  /** Fills the arrays with the next `room` moves at most, and returns how many there were. */
  copy(room: number, { bytes, disks, from, to }: Columns, lowerBy = 0): number {
    let at = 0;
    while (at < room && this.ready()) {
      const { block, start } = this;
      const length = Math.min(this.end - start, room - at);
      if (bytes) copyRun(block.bytes, start, length, bytes, at);
      if (from) copyRun(pegsOf(block).from, start, length, from, at);
      if (to) copyRun(pegsOf(block).to, start, length, to, at);
      if (disks) {
        const base = this.base - lowerBy;
        if (base === 0) copyRun(block.disks, start, length, disks, at);
        else
          for (let index = 0; index < length; index++) disks[at + index] = block.disks[start + index] + base;
      }
      this.start = (start + length) | 0;
      at += length;
    }
    return at;
  }
}

export function walk({ plan, offset, count }: MoveRange, blockDisks?: number): Walk {
  return new Walk(plan, offset, count === plan.count ? plan.length : Number(count), blockDisks);
}

function copyRun<Moves extends Uint8Array | Uint16Array>(
  source: Moves,
  start: number,
  length: number,
  target: Moves,
  at: number,
): void {
  if (length < SHORT_RUN)
    for (let index = 0; index < length; index++) target[at + index] = source[start + index];
  else target.set(length === source.length ? source : source.subarray(start, start + length), at);
}

/** A short subtree, rendered once. This recurses, but a subtree that fits in a block is only dozens deep. */
function subtreeBlock(plan: Plan): Block {
  const known = findBlock(plan.key);
  if (known) return known;
  const block = { bytes: new Uint8Array(plan.length), disks: new Uint16Array(plan.length) };
  new Walk({ ...plan, key: 0 }, 0n, plan.length).copy(plan.length, block, plan.base);
  return keepBlock(plan.key, block);
}
