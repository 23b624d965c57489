// `npm run bench`: what `hanoi bench --all` does, and then the jobs.

import { rounded, secondsInWords } from "../bench/figures.js";
import type { Result } from "../bench/node/job.js";
import { LIBRARY_JOBS } from "../bench/node/library-jobs.js";
import { PROCESS_JOBS } from "../bench/node/process-jobs.js";
import { bench } from "../src/cli/commands/bench.js";
import { helpOf, parseFlags } from "../src/cli/flags.js";
import { runComparison } from "../src/cli/run-bench.js";
import { print, warn } from "../src/node/terminal.js";

function rowOf(job: string, { peer, ratio, seconds }: Result): string {
  return `| ${job.replace("|", "\\|")} | ${secondsInWords(seconds)} | ${peer} | ${rounded(ratio)}× |`;
}

async function main(args: string[]): Promise<number> {
  const command = {
    ...bench,
    flags: { ...bench.flags, "--job TEXT": "only the jobs whose names hold this text" },
  };
  const input = parseFlags(args, command);
  if (input.switches.has("help")) {
    print(helpOf(command));
    return 0;
  }
  const { job } = input.flags;
  if (job === undefined) {
    const exitCode = await runComparison(
      args.length > 0 ? input : { ...input, switches: new Set(["all"]) },
      "dist/cli.cjs",
    );
    if (exitCode !== 0 || args.length > 0) return exitCode;
  }
  print("\n| job | our time | peer | our speed over the peer's |\n|---|--:|---|--:|");
  for (const { name, run } of [...LIBRARY_JOBS, ...PROCESS_JOBS].filter(({ name }) =>
    name.includes(job ?? ""),
  )) {
    for (const result of await run()) print(rowOf(name, result));
  }
  return 0;
}

process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  warn(error.message);
  return 2;
});
