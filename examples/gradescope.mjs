// Turns the runs of one submission into Gradescope's results file, with a point for each size.
// Usage: hanoi grade --json hanoi.py | node gradescope.mjs > /autograder/results/results.json
import { text } from "node:stream/consumers";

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
} else {
  // Without results Gradescope reports that the autograder failed, and gives no score.
  console.error("hanoi grade ran nothing, so there is no score. Its own error, above, says why.");
  process.exitCode = 1;
}
