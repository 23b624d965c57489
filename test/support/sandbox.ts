import { hanoi, has } from "./process.js";

/** Bubblewrap may be installed and still be forbidden. In CI that is a failure, not a skipped test. */
export const hasSandbox =
  has("bwrap") &&
  (Boolean(process.env.REQUIRE_ALL_TESTS) || hanoi("grade --disks 1 examples/class/right.mjs").status !== 2);
