import type { Placement } from "../puzzle/position.js";
import type { Plan } from "./plan.js";

function finish(plan: Plan, placement: Placement): void {
  placement.fill(plan.to, plan.base, plan.base + plan.height);
}

/** Takes `placement` from the start of a plan to where it is after `moves` moves. */
export function playTo(plan: Plan, placement: Placement, moves: bigint): Placement {
  while (plan.parts) {
    let inside: Plan | undefined;
    for (const part of plan.parts()) {
      if (moves < part.count) {
        inside = part;
        break;
      }
      moves -= part.count;
      finish(part, placement);
    }
    if (!inside) return placement;
    plan = inside;
  }
  // In a transfer, a disk's bit of the move number says whether it has crossed.
  let { from, via, to } = plan;
  let index = plan.base + plan.height;
  for (const bit of moves.toString(2).padStart(plan.height, "0")) {
    placement[--index] = bit === "1" ? to : from;
    if (bit === "1") [from, via] = [via, from];
    else [via, to] = [to, via];
  }
  return placement;
}

function agree(a: Placement, b: Placement, start: number, end: number): boolean {
  while (end > start && a[end - 1] === b[end - 1]) end--;
  return end <= start;
}

/** After how many moves a transfer has its disks where `target` has them. Each disk gives one bit of that number. */
function movesInTransfer(transfer: Plan, target: Placement): bigint | undefined {
  let { from, via, to } = transfer;
  let bits = "0b0";
  for (let index = transfer.base + transfer.height - 1; index >= transfer.base; index--) {
    const peg = target[index];
    if (peg !== from && peg !== to) return undefined;
    bits += peg === to ? "1" : "0";
    if (peg === to) [from, via] = [via, from];
    else [via, to] = [to, via];
  }
  return BigInt(bits);
}

/** Whether a part that starts at `placement` can pass `target`: the disks that it does not move are right already. */
function mayPass(part: Plan, whole: Plan, placement: Placement, target: Placement): boolean {
  const top = part.base + part.height;
  if (part.height === 0) return false;
  // A transfer's largest disk is only ever at its two ends.
  if (!part.parts && target[top - 1] !== part.from && target[top - 1] !== part.to) return false;
  return (
    agree(placement, target, top, whole.base + whole.height) &&
    agree(placement, target, whole.base, part.base)
  );
}

/** After how many moves a plan that starts at `placement` reaches `target`, if it does. */
export function movesUntil(plan: Plan, placement: Placement, target: Placement): bigint | undefined {
  let moves = 0n;
  while (plan.parts) {
    let inside: Plan | undefined;
    // A shortest way never comes back, so only the first such part can hold the target.
    for (const part of plan.parts()) {
      if (mayPass(part, plan, placement, target)) {
        inside = part;
        break;
      }
      moves += part.count;
      finish(part, placement);
    }
    if (!inside) return agree(placement, target, plan.base, plan.base + plan.height) ? moves : undefined;
    plan = inside;
  }
  const rest = movesInTransfer(plan, target);
  return rest === undefined ? undefined : moves + rest;
}

/** The cost of a plan's first `moves` moves. */
export function costOf(plan: Plan, moves: bigint): bigint {
  if (plan.cost === undefined) return moves;
  let cost = 0n;
  for (let parts: readonly Plan[] = [plan]; moves > 0n; ) {
    for (const part of parts) {
      if (moves < part.count) {
        parts = part.parts?.() ?? [];
        break;
      }
      moves -= part.count;
      cost += part.cost ?? 0n;
    }
  }
  return cost;
}
