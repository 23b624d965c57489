// A judge's problem: read N, print the number of moves, and for N up to 20 also each move as two pegs from 1.
// Usage: echo 3 | node examples/judge.mjs
import { text } from "node:stream/consumers";
import { solve } from "hanoi-wasm";

const disks = Number.parseFloat(await text(process.stdin));
const solution = solve(disks);
process.stdout.write(disks <= 20 ? solution.text({ format: "pairs" }) : `${solution.count}\n`);
