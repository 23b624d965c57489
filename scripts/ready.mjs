// Installs and builds whatever is missing or stale, so that each npm script works alone in a fresh clone.
// It speaks only on stderr, because stdout belongs to the moves.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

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

if (!existsSync("node_modules/assemblyscript")) run("npm ci --include=dev --ignore-scripts");
const sources = ["assembly", "src", "bench", "scripts", "package.json", "asconfig.json"];
const built = existsSync("dist") ? changed("build/done") : 0;
if (built < Math.max(...sources.map(changed))) run("node scripts/build.mjs");
