// Kernels that only the benchmark runs. They are compiled apart from the library's core.
export { stepwise } from "./stepwise";

/** Returns where the next move goes. */
export function recursion(disks: u32, from: u32, via: u32, to: u32, out: usize): usize {
  if (disks === 0) return out;
  out = recursion(disks - 1, from, to, via, out);
  store<u8>(out, (from << 4) | to);
  return recursion(disks - 1, via, from, to, out + 1);
}
