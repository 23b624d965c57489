import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const tool = (name) => resolve("test/matrix/node_modules/.bin", name);

/** An empty project with the packed tarball installed, and the fixtures beside it. */
export function installedProject() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-matrix-"));
  const tarball = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], {
    encoding: "utf8",
  }).trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", [
    "install",
    "--prefix",
    folder,
    "--prefer-offline",
    "--no-audit",
    join(folder, tarball),
  ]);
  cpSync("test/matrix/fixtures", folder, { recursive: true });
  return { folder, tarball: join(folder, tarball) };
}
