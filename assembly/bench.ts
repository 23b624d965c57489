// Kernels that only the benchmark runs. They are compiled apart from the library's kernels.

/** The bit trick, move by move: writes the first `count` moves, with a hex digit of `names` for each peg. */
export function bitTrick(out: usize, count: u32, names: u32): void {
  for (let move: u32 = 1; move <= count; move++) {
    const from = (names >> (((move & (move - 1)) % 3) << 2)) & 15;
    const to = (names >> ((((move | (move - 1)) + 1) % 3) << 2)) & 15;
    store<u8>(out + move - 1, (from << 4) | to);
  }
}

/** Returns where the next move goes. */
export function recursion(disks: u32, from: u32, via: u32, to: u32, out: usize): usize {
  if (disks === 0) return out;
  out = recursion(disks - 1, from, to, via, out);
  store<u8>(out, (from << 4) | to);
  return recursion(disks - 1, via, from, to, out + 1);
}
