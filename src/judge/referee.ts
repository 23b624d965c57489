// Turns moves into a verdict. It sees numbers, never text. The referee here plays moves until the first fault,
// and `verdict.ts` then measures what was played against the shortest solution.

import { largestToMove } from "../plan/planner.js";
import type { Claim, ExpectedMoves, MoveListener, Stop } from "../puzzle/listener.js";
import { diskOf, hasCode, packMove, unpackMove } from "../puzzle/move-code.js";
import { isAt, MAX_DISKS, readPosition } from "../puzzle/position.js";
import { scannerOf } from "../wasm/scanner.js";
import { type ExpectedRoute, routeStartingWith, routeThrough } from "./expected-route.js";
import { Notes } from "./notes.js";
import { PerfectPrefix } from "./perfect-prefix.js";
import { Stacks } from "./stacks.js";
import type { Task } from "./task.js";

/** A move against the rules. Which rule can be told only once the disk count is settled. */
export interface Violation {
  readonly disk: number | undefined;
  readonly from: number;
  readonly to: number;
  readonly line: number | null;
}

// A shorter list is replayed sooner than its route is found.
const SHORTEST_ROUTED = 64;

const single = new Uint32Array(1);

export class Referee implements MoveListener {
  readonly task: Task;
  readonly prefix: PerfectPrefix;
  readonly notes = new Notes();
  /** The moves that were played, and all that the list has. */
  legal = 0;
  listed = 0;
  /** The largest disk that the list has named, in a move that was played or not. */
  named = 0;
  /** The largest disk that any move of the text names. */
  leastDisks = 0;
  /** The first thing that ended the play. */
  end: Violation | Stop | undefined;
  /** The same list played on a taller tower, from where this one ran out of disks. */
  taller: Referee | undefined;
  readonly #stacks: Stacks;
  /** While the list follows this shortest route, its moves are only compared, and the stacks are not updated. */
  #route: ExpectedRoute | undefined;
  #hasSoughtRoute = false;
  #latest = 0;

  constructor(task: Task, stacks = new Stacks(task.setup)) {
    this.task = task;
    this.#stacks = stacks;
    this.prefix = new PerfectPrefix(task);
  }

  /** Leaves the route, if the list is on one, and brings the stacks to where it has led. */
  currentStacks(): Stacks {
    if (this.#route) {
      const { placement, followed } = this.#route;
      const { setup } = this.task;
      this.#route = undefined;
      this.#stacks.place(placement);
      this.#stacks.largest = largestToMove({ ...setup, to: placement });
      this.prefix.skip(placement, followed);
    }
    return this.#stacks;
  }

  get hasFault(): boolean {
    return (
      this.end !== undefined &&
      (!("status" in this.end) || this.end.status === "illegal") &&
      !(this.taller && !this.taller.end)
    );
  }

  get isStopped(): boolean {
    return this.end !== undefined;
  }

  isSolved(): boolean {
    if (this.end || this.disksInPlay() === 0) return false;
    const position = this.currentStacks().position(this.disksInPlay());
    return this.task.goals.some((goal) => isAt(goal, position));
  }

  fork(): Referee {
    const fork = new Referee(this.task, new Stacks(this.task.setup, this.currentStacks()));
    fork.named = this.disksInPlay();
    fork.end = this.end;
    return fork;
  }

  /** The disks that are known to be in play. */
  disksInPlay(): number {
    return this.task.infersDisks
      ? Math.max(this.currentStacks().largest, this.named, this.leastDisks)
      : this.task.setup.disks;
  }

  moves(codes: Uint8Array | Uint32Array, count: number, line: number | null, stride: number): void {
    if (this.listed === 0 && count >= SHORTEST_ROUTED && codes.BYTES_PER_ELEMENT === 1)
      this.#route = routeStartingWith(this.task, codes[0]);
    const followed = this.end ? 0 : (this.#route?.follow(codes, count) ?? 0);
    this.listed += count;
    this.legal += followed;
    if (followed === count) return;
    const played = this.#play(codes, followed, count, line, stride);
    if (played < count) this.#passOver(codes, played, count);
  }

  /** Plays the moves from `index` on, and returns the index of the first that it did not. */
  #play(
    codes: Uint8Array | Uint32Array,
    index: number,
    count: number,
    line: number | null,
    stride: number,
  ): number {
    const { prefix } = this;
    const stacks = this.currentStacks();
    const scanner = scannerOf(codes);
    while (index < count && !this.end) {
      if (prefix.length === prefix.codes.length) prefix.makeRoom(() => stacks.position(this.disksInPlay()));
      const end = Math.min(count, index + prefix.codes.length - prefix.length);
      const reached = scanner
        ? stacks.playScanned(scanner, index, end, prefix.codes, prefix.length)
        : stacks.play(codes, index, end, prefix.codes, prefix.length);
      prefix.length += reached - index;
      this.legal += reached - index;
      this.#latest = prefix.codes[prefix.length - 1];
      index = reached;
      if (index === end) continue;
      const { disk, from, to } = unpackMove(codes[index]);
      this.#stopAt({ disk: disk || undefined, from, to, line: line && line + index * stride });
    }
    return index;
  }

  /** Takes the moves from `index` on, which come after the fault. */
  #passOver(codes: Uint8Array | Uint32Array, index: number, count: number): void {
    this.taller?.moves(codes.slice(index, count), count - index, null, 0);
    // Even a move that is not played tells how many disks its writer had in mind.
    if (this.task.infersDisks && codes.BYTES_PER_ELEMENT > 1)
      for (; index < count; index++) this.named = Math.max(this.named, diskOf(codes[index]));
  }

  move(disk: number | undefined, from: number, to: number, line: number | null): void {
    if (hasCode(disk, from, to)) {
      single[0] = packMove(disk ?? 0, from, to);
      this.moves(single, 1, line, 0);
      return;
    }
    this.listed++;
    this.end ??= { disk, from, to, line };
    this.taller = undefined;
  }

  expected(): ExpectedMoves | undefined {
    if (!this.#hasSoughtRoute && !this.end) {
      const { disks, pegs } = this.task.setup;
      this.#route = routeThrough(
        this.task,
        readPosition("position", this.currentStacks().position(disks), pegs),
        this.legal,
      );
    }
    this.#hasSoughtRoute = true;
    const route = this.#route;
    if (this.end || !route?.walk.ready()) return undefined;
    const confirm = (count: number): void => {
      route.pass(count);
      this.legal += count;
      this.listed += count;
    };
    return { run: route.walk, confirm };
  }

  #stopAt(violation: Violation): void {
    const { task } = this;
    const { setup } = task;
    this.end = violation;
    if (task.infersDisks || violation.from !== setup.from || setup.disks > 40) return;
    const position = this.currentStacks().position(setup.disks);
    if (position[violation.from].length > 0) return;
    const disks = setup.disks + 8;
    const from = new Uint8Array(disks).fill(violation.from);
    from.set(readPosition("position", position, setup.pegs));
    this.taller = new Referee({ ...task, setup: { ...setup, disks, from } });
  }

  claim(claim: Claim): void {
    if ("total" in claim) this.notes.total(claim);
    else if ("remark" in claim) this.notes.remark(claim.line, claim.remark);
    else if ("leastDisks" in claim) this.leastDisks = Math.min(claim.leastDisks, MAX_DISKS);
    else if (!this.end) {
      const size = claim.position.reduce((sum, stack) => sum + stack.length, 0);
      // A position before any move shows how many disks there are.
      if (this.listed === 0) this.named = Math.min(Math.max(this.named, size), this.task.setup.disks);
      const disks = this.task.infersDisks ? Math.min(size, MAX_DISKS) : this.disksInPlay();
      this.notes.position(claim, this.currentStacks().position(disks), this.#latest);
    }
  }

  stop(stop: Stop): void {
    this.end ??= stop;
    this.notes.isListWhole = false;
    this.taller = undefined;
  }
}
