// The cheapest way to move a tower of each height on three pegs, under any rule and any costs.
import type { Costs } from "../puzzle/costs.js";
import { allows, type Rule } from "../puzzle/rules.js";
import { move, type Plan, sequence, tower, transfer } from "./plan.js";

/** A cost with the number of moves in its low bits, so that one comparison settles both. Undefined where no way is. */
export type Price = bigint | undefined;
/** A price for each peg. */
export type Prices = readonly Price[];

interface Choice {
  readonly price: Price;
  /** Whether the disk goes by way of the third peg. */
  readonly detours: boolean;
}

// Frame–Stewart's methods are sets of pegs, which stay below this.
let nextMethod = 1 << 16;

function sum(a: Price, b: Price, c: Price): Price {
  return a === undefined || b === undefined || c === undefined ? undefined : a + b + c;
}

export class Towers {
  /** The classic rule with no costs, where every tower is a transfer and no table is needed. */
  readonly isClassic: boolean;
  readonly #steps: readonly Price[];
  readonly #moveBits: bigint | undefined;
  readonly #method = nextMethod++;
  /** For each height, the price from peg a to peg b at 3a + b, and a bit there if its largest disk detours. */
  readonly #prices: Prices[] = [Array(9).fill(0n)];
  readonly #detouring = [0];

  constructor(rule: Rule, costs?: Costs, disks = 0) {
    // No shortest way visits a position twice, so even three of them take under 4 · 3^disks moves.
    const moveBits = costs && BigInt(Math.ceil(disks * Math.log2(3)) + 3);
    this.isClassic = rule.isClassic && !costs;
    this.#moveBits = moveBits;
    this.#steps = Array.from({ length: 9 }, (_, pair) => {
      const from = Math.floor(pair / 3);
      const to = pair % 3;
      return allows(rule, from, to) ? (costs ? costs[from][to] << (moveBits as bigint) : 0n) + 1n : undefined;
    });
  }

  /**
   * The one recurrence: the price of taking `disk` from one peg to another, in one step or in two.
   * `before` prices bringing the smaller disks onto each peg, and `after` taking them from there to their goal.
   */
  cheapest(disk: number, from: number, to: number, before: Prices, after: Prices): Choice {
    const other = 3 - from - to;
    const steps = this.#steps;
    const direct = sum(before[other], steps[3 * from + to], after[other]);
    const turn = sum(steps[3 * from + other], steps[3 * other + to], 0n);
    const detour = turn && sum(before[to], turn, sum(this.price(disk - 1, to, from), after[from], 0n));
    const detours = detour !== undefined && (direct === undefined || detour < direct);
    return { price: detours ? detour : direct, detours };
  }

  price(height: number, from: number, to: number): Price {
    while (this.#prices.length <= height) this.#grow();
    return this.#prices[height][3 * from + to];
  }

  /** The price of a tower from one peg to each. */
  leaving(height: number, from: number): Prices {
    return [0, 1, 2].map((to) => this.price(height, from, to));
  }

  /** The price of a tower from each peg to one. */
  reaching(height: number, to: number): Prices {
    return [0, 1, 2].map((from) => this.price(height, from, to));
  }

  #grow(): void {
    const disk = this.#prices.length;
    const level: Price[] = [];
    let detouring = 0;
    for (let pair = 0; pair < 9; pair++) {
      const from = Math.floor(pair / 3);
      const to = pair % 3;
      const { price, detours } =
        from === to
          ? { price: 0n, detours: false }
          : this.cheapest(disk, from, to, this.leaving(disk - 1, from), this.reaching(disk - 1, to));
      if (detours) detouring |= 1 << pair;
      // A symmetric rule repeats its prices, and each may take kilobytes.
      level.push(level.find((other) => other === price) ?? price);
    }
    this.#prices.push(level);
    this.#detouring.push(detouring);
  }

  /** A node's count and cost. */
  split(price: bigint): { count: bigint; cost: bigint | undefined } {
    const bits = this.#moveBits;
    return bits === undefined
      ? { count: price, cost: undefined }
      : { count: BigInt.asUintN(Number(bits), price), cost: price >> bits };
  }

  /** One disk's steps, with the smaller disks moved aside as a tower between two. */
  carry(disk: number, from: number, to: number, detours: boolean): Plan[] {
    const step = (a: number, b: number): Plan =>
      this.#moveBits === undefined
        ? move(disk, a, b)
        : { ...move(disk, a, b), cost: (this.#steps[3 * a + b] as bigint) >> this.#moveBits };
    const other = 3 - from - to;
    return detours ? [step(from, other), this.plan(disk - 1, to, from), step(other, to)] : [step(from, to)];
  }

  /** There must be a way. */
  plan(height: number, from: number, to: number): Plan {
    if (height === 0 || from === to) return sequence(0, 0n, () => []);
    const other = 3 - from - to;
    if (this.isClassic) return transfer(0, height, from, other, to);
    const { count, cost } = this.split(this.price(height, from, to) as bigint);
    const detours = ((this.#detouring[height] >> (3 * from + to)) & 1) === 1;
    const parts = (): Plan[] => [
      this.plan(height - 1, from, detours ? to : other),
      ...this.carry(height, from, to, detours),
      this.plan(height - 1, detours ? from : other, to),
    ];
    return tower(0, height, from, to, this.#method, count, parts, cost);
  }
}

const MAX_KEPT = 4;
const kept = new Map<Rule, Towers>();

/** Without costs, a rule's table serves every puzzle. */
export function towersFor(rule: Rule): Towers {
  let towers = kept.get(rule);
  if (towers) return towers;
  if (kept.size === MAX_KEPT) kept.delete(kept.keys().next().value as Rule);
  towers = new Towers(rule);
  kept.set(rule, towers);
  return towers;
}

let lastPriced: { readonly key: string; readonly disks: number; readonly towers: Towers } | undefined;

/** A table with costs serves the same costs again, for as many disks or fewer. */
export function pricedTowersFor(rule: Rule, costs: Costs, disks: number): Towers {
  const key = `${rule.targets} ${costs}`;
  if (lastPriced?.key !== key || lastPriced.disks < disks)
    lastPriced = { key, disks, towers: new Towers(rule, costs, disks) };
  return lastPriced.towers;
}
