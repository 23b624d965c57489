// Prints a JSON line for each step: the position, the right move from there, and the position that follows.
// Usage: node examples/training-rows.mjs [DISKS]
import { solve } from "hanoi-wasm";

const solution = solve(Number(process.argv[2] ?? 3));
const positions = solution.positions();
let position = positions.next().value;
for (const { disk, from, to } of solution) {
  const next = positions.next().value;
  console.log(JSON.stringify({ position, move: [disk, from, to], next }));
  position = next;
}
