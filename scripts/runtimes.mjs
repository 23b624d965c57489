// Runs the benchmark in each runtime that the matrix installs, and prints the runs side by side.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { buildSync } from "esbuild";
import { visit } from "./browsers.mjs";

const FOLDER = "build/runtimes";
const DISKS = 22;
const TOOLS = "test/matrix/node_modules/.bin";
mkdirSync(FOLDER, { recursive: true });

const runs = [[process.execPath], [`${TOOLS}/bun`], [`${TOOLS}/deno`, "run", "--allow-all"]].map(
  ([program, ...args]) =>
    execFileSync(program, [...args, "dist/cli.cjs", "bench", "--disks", `${DISKS}`, "--json"], {
      encoding: "utf8",
      env: { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" },
    }),
);

const contents = `import { compare } from "./dist/bench.js";
  const [, name, version] = /(Chrome|Firefox)\\/(\\d+)/.exec(navigator.userAgent);
  const runtime = name.replace("Chrome", "Chromium") + " " + version;
  const body = JSON.stringify({ runtime, cpu: ${JSON.stringify(cpus()[0].model.trim())}, rows: await compare({ disks: ${DISKS} }) });
  fetch("/result", { method: "POST", body });`;
buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  outfile: `${FOLDER}/worker.js`,
});
for (const browser of ["Chromium", "Firefox"])
  runs.push(
    await visit(
      browser,
      FOLDER,
      '<!doctype html><script>new Worker("/worker.js", { type: "module" })</script>',
    ),
  );

const paths = runs.map((run, index) => {
  writeFileSync(`${FOLDER}/${index}.json`, run);
  return `${FOLDER}/${index}.json`;
});
execFileSync(process.execPath, ["dist/cli.cjs", "bench", ...process.argv.slice(2), "--from", ...paths], {
  stdio: "inherit",
});
