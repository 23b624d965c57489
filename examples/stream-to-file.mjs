// Streams the 1,048,575 moves of 20 disks to a file, in constant memory.
// Usage: node examples/stream-to-file.mjs [FILE]
import { createWriteStream } from "node:fs";
import { Writable } from "node:stream";
import { solve } from "hanoi-wasm";

const path = process.argv[2] ?? "moves.txt";
const solution = solve(20);
await solution.stream().pipeTo(Writable.toWeb(createWriteStream(path)));
console.log(`Wrote ${solution.count} moves to ${path}`);
