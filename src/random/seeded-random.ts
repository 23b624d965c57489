// What a seed gives is promised for good: change nothing here, nor the order in which others draw.

/** Random whole numbers from a seed, by the sfc32 generator, the same on every runtime. */
export class SeededRandom {
  readonly #state = Uint32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 1);

  constructor(seed: string) {
    for (let index = 0; index < seed.length + 12; index++) {
      this.#state[0] ^= index < seed.length ? seed.charCodeAt(index) + 1 : 0;
      this.#word();
      this.#word();
    }
  }

  #word(): number {
    const state = this.#state;
    const word = (state[0] + state[1] + state[3]++) >>> 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
    return word;
  }

  /** From 0 to just under `limit`, each as likely. */
  below(limit: number): number {
    for (;;) {
      const word = this.#word();
      if (word < 2 ** 32 - (2 ** 32 % limit)) return word % limit;
    }
  }

  bigBelow(limit: bigint): bigint {
    const bits = limit.toString(2).length;
    for (;;) {
      let value = 0n;
      for (let done = 0; done < bits; done += 32) value = (value << 32n) | BigInt(this.#word());
      value = BigInt.asUintN(bits, value);
      if (value < limit) return value;
    }
  }

  placement(disks: number, pegs: number): Uint8Array {
    return new Uint8Array(disks).map(() => this.below(pegs));
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const list = [...items];
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [list[last], list[other]] = [list[other], list[last]];
    }
    return list;
  }
}
