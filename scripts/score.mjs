// Scores the checker on JSON Lines files of `hanoi check --batch` rows that each have an `expected` verdict.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: npm run score -- FILE.jsonl…");
  process.exit(2);
}

/** @param {string} text @returns {any[]} */
function rowsOf(text) {
  return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line.replace(/^\ufeff/, ""))] : []));
}

for (const file of files) {
  const run = spawnSync(process.execPath, [cli, "check", "--batch", file], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (run.status !== 0) process.stderr.write(run.stderr);
  const verdicts = rowsOf(run.stdout);
  if (verdicts.length === 0) process.exit(2);
  const rows = rowsOf(readFileSync(file, "utf8"));
  let matches = 0;
  let wrongPasses = 0;
  for (const [index, { id = index + 1, expected }] of rows.entries()) {
    const verdict = verdicts[index];
    const keys = Object.keys(expected ?? {});
    // A row with no expected verdict is damaged, and any verdict but a pass is right.
    if (expected ? keys.every((key) => verdict[key] === expected[key]) : verdict.status !== "solved")
      matches++;
    else {
      const got = Object.fromEntries([...keys, "lines", "error"].map((key) => [key, verdict[key]]));
      console.log(`${JSON.stringify(id)}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(got)}`);
    }
    if (verdict.status === "solved" && expected?.status !== "solved") wrongPasses++;
  }
  const share = ((100 * matches) / rows.length).toFixed(1);
  console.log(`${file}: ${matches} of ${rows.length} match (${share}%), ${wrongPasses} wrong passes`);
  if (wrongPasses > 0) process.exitCode = 1;
}
