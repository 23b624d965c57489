// A plan is a solution as a tree whose leaves move a tower among three pegs. It is never written out whole, so
// counting and seeking take time by the disks, not by the moves. `planner.ts` chooses how each puzzle is planned.

/**
 * A node of a plan. A leaf is a three-peg transfer. Any other node lists its parts on demand, so a plan
 * 10,000 levels deep costs nothing until it is walked.
 */
export interface Plan {
  /** The node moves the disks `base + 1` to `base + height` as one tower, unless it is a root `sequence`. */
  readonly base: number;
  readonly height: number;
  readonly from: number;
  readonly to: number;
  /** A transfer's spare peg. */
  readonly via: number;
  readonly count: bigint;
  /** Undefined where every move costs 1. */
  readonly cost: bigint | undefined;
  /** `count` as a number: rounded only where no walk could reach the end. */
  readonly length: number;
  /** Equal for nodes with the same moves, whatever their base; 0 for one that is not worth keeping. */
  readonly key: number;
  readonly parts: (() => readonly Plan[]) | undefined;
}

// Making a bigint costs more than the rest of a small solution's set-up.
const smallCounts: bigint[] = [];

export function transfer(base: number, height: number, from: number, via: number, to: number): Plan {
  const count = smallCounts[height] ?? (1n << BigInt(height)) - 1n;
  if (height <= 64) smallCounts[height] = count;
  const length = height < 31 ? (1 << height) - 1 : 2 ** height - 1;
  return { base, height, from, to, via, count, cost: undefined, length, key: 0, parts: undefined };
}

export function move(disk: number, from: number, to: number): Plan {
  return transfer(disk - 1, 1, from, from, to);
}

/** A node's parts, or a transfer's three steps. */
export function partsOf({ parts, base, height, from, via, to }: Plan): readonly Plan[] {
  if (parts) return parts();
  const rest = height - 1;
  return [
    transfer(base, rest, from, to, via),
    move(base + height, from, to),
    transfer(base, rest, via, from, to),
  ];
}

/** A tower's move in several parts. `method` is a whole number that, with the height and the pegs, fix the moves. */
export function tower(
  base: number,
  height: number,
  from: number,
  to: number,
  method: number,
  count: bigint,
  parts: () => readonly Plan[],
  cost?: bigint,
): Plan {
  const key = method * 2 ** 22 + ((height << 8) | (from << 4) | to);
  return { base, height, from, to, via: from, count, cost, length: Number(count), key, parts };
}

/** The root of a plan between any two positions. Its parts are listed once, and only if it is walked. */
export function sequence(disks: number, count: bigint, list: () => readonly Plan[], cost?: bigint): Plan {
  let listed: readonly Plan[] | undefined;
  const parts = (): readonly Plan[] => {
    listed ??= list();
    return listed;
  };
  return {
    base: 0,
    height: disks,
    from: 0,
    to: 0,
    via: 0,
    count,
    cost,
    length: Number(count),
    key: 0,
    parts,
  };
}
