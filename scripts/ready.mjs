// Installs and builds whatever is missing or stale, so that each npm script works alone in a fresh clone.
// It speaks only on stderr, because stdout belongs to the moves.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Which native tools npm installs depends on the Node that runs it.
const STAMP = "node_modules/.installed-by";
const runtime = `${process.version} ${process.platform} ${process.arch}`;

/** @param {string} path @returns {number} when it, or anything under it, last changed */
function changed(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changed(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Building hanoi-wasm needs Node 20.19, or 22.12 or later, not ${process.version}. Change Node and run this again.`,
  );
  process.exit(1);
}
// An install from git builds by `postprepare`, which runs just after an install. As `prepare`, it would make npm 12
// warn of a script in the tarball.
const isInstalled =
  process.env.npm_lifecycle_event === "postprepare"
    ? existsSync("node_modules/assemblyscript")
    : existsSync(STAMP) && readFileSync(STAMP, "utf8") === runtime;
if (!isInstalled) run("npm ci --include=dev --ignore-scripts --dry-run=false --global=false");
writeFileSync(STAMP, runtime);
const sources = ["assembly", "src", "bench", "scripts", "package.json", "asconfig.json"];
const built = existsSync("dist") ? changed("build/done") : 0;
if (built < Math.max(...sources.map(changed))) run(`"${process.execPath}" scripts/build.mjs`);
