// Streams a solution to a file, in constant memory.
// Usage: node examples/stream-to-file.mjs [FILE] [DISKS]
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { solve } from "hanoi-wasm";

const [path = "moves.txt", disks = "20"] = process.argv.slice(2);
const solution = solve(Number(disks));
// Not Writable.toWeb: it counts chunks against a limit meant for bytes, and so queues thousands of them.
await pipeline(solution.stream(), createWriteStream(path));
console.log(`Wrote ${solution.count} moves to ${path}`);
