#!/usr/bin/env node
// An output validator for a problem package whose input is the number of disks, on a judge that has Node.
// The package has it as one file, dist/kattis-validator.js. docs/teaching.md says where that goes.
// Usage: kattis-validator.js INPUT ANSWER FEEDBACK_DIR < OUTPUT
import { checkStream } from "hanoi-wasm";

// Any other exit code, 0 too, tells the judge that the validator itself failed.
const ACCEPTED = 42;
const REJECTED = 43;

// Imported here, the one file runs both as a script and as a module.
import("node:fs").then(async ({ readFileSync, writeFileSync }) => {
  const [input, , feedbackFolder] = process.argv.slice(2);
  const disks = Number.parseInt(readFileSync(input, "utf8").trim(), 10);
  const { optimal, status, moves, shortest, error, notes } = await checkStream(process.stdin, {
    disks,
    format: "text",
  });
  const fault =
    error?.message ??
    notes[0]?.message ??
    (optimal ? undefined : `${moves} moves, where ${shortest} solve it`);
  writeFileSync(`${feedbackFolder}/judgemessage.txt`, `${status}${fault ? `: ${fault}` : ""}\n`);
  process.exitCode = fault ? REJECTED : ACCEPTED;
});
