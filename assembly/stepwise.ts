/** The bit trick, move by move: writes the first `count` moves, calling its pegs 0, 1 and 2 by the given names. */
export function stepwise(out: usize, count: u32, first: u32, second: u32, third: u32): void {
  const names = first | (second << 4) | (third << 8);
  for (let move: u32 = 1; move <= count; move++) {
    const from = (names >> (((move & (move - 1)) % 3) << 2)) & 15;
    const to = (names >> ((((move | (move - 1)) + 1) % 3) << 2)) & 15;
    store<u8>(out + move - 1, (from << 4) | to);
  }
}
