// Turns the runs of one submission into Gradescope's results file, with a point for each size.
// docs/teaching.md has the run_autograder script that pipes `hanoi grade --json` into it.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { text } from "node:stream/consumers";

const [expected] = process.argv.slice(2);
const runs = (await text(process.stdin))
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line));
const tests = runs.map(({ disks, passes, message }) => ({
  name: `${disks} ${disks === 1 ? "disk" : "disks"}`,
  score: passes ? 1 : 0,
  max_score: 1,
  output: passes ? "Solved." : message,
}));
if (tests.length > 0) {
  console.log(JSON.stringify({ output: runs.find(({ feedback }) => feedback)?.feedback, tests }, null, 2));
} else if (expected && !existsSync(expected)) {
  const output = `Your upload has no file called ${basename(expected)}. Give your program that name, and upload it again.`;
  console.log(JSON.stringify({ score: 0, output }));
} else {
  // Without results Gradescope reports that the autograder failed, and gives no score.
  console.error("hanoi grade ran nothing, so there is no score. Its own error, above, says why.");
  process.exitCode = 1;
}
