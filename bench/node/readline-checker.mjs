// The checker's baseline: readline, one regular expression a line, and three arrays as pegs.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

const path = process.argv[2];
const disks = Number(process.argv[3]);
/** @type {number[][]} */
const pegs = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
lines.on("line", (line) => {
  const match = /^Move disk (\d+) from ([ABC]) to ([ABC])$/.exec(line);
  if (!match) process.exit(2);
  const disk = pegs[match[2].charCodeAt(0) - 65].pop();
  const target = pegs[match[3].charCodeAt(0) - 65];
  if (disk !== Number(match[1]) || (target.length > 0 && target[target.length - 1] < disk)) process.exit(1);
  target.push(disk);
});
lines.on("close", () => process.exit(pegs[2].length === disks ? 0 : 1));
