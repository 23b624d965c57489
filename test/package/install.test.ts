import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/process.js";

function succeed(cwd, program, ...args) {
  // The npm that runs the tests leaves settings about this checkout in the environment.
  const isLocal = (name) => /^npm_(?!config_(registry|cache|userconfig|globalconfig))/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isLocal(name)));
  const result = run(program, args, { cwd, env });
  expect(result.status, result.stderr).toBe(0);
  return result.stdout;
}

/** The checkout as a new clone would have it, changes included. */
function freshRepository() {
  const folder = scratch();
  const files = succeed(".", "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(folder, file));
  succeed(folder, "git", "init");
  succeed(folder, "git", "add", ".");
  succeed(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Test",
  );
  return folder;
}

function expectToWork(source) {
  const project = join(scratch(), "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  succeed(project, "npm", "install", "--prefer-offline", "--no-audit", source);
  expect(succeed(project, "node_modules/.bin/hanoi", "1")).toBe("Move disk 1 from A to C\n");
  expect(succeed(project, "node_modules/.bin/hanoi", "bench", "--disks", "3", "--only", "recursion")).toMatch(
    /recursion.*1×/,
  );
  const program = 'import { engine, solve } from "hanoi-wasm"; console.log(engine(), solve(64).count)';
  expect(succeed(project, process.execPath, "--input-type=module", "-e", program)).toBe(
    "wasm 18446744073709551615n\n",
  );
}

test("a fresh clone starts with one command, and its tarball works elsewhere", { timeout: 600_000 }, () => {
  const folder = freshRepository();
  expect(succeed(folder, "npm", "start", "--silent", "--", "1")).toBe("Move disk 1 from A to C\n");
  expectToWork(join(folder, succeed(folder, "npm", "pack", "--silent").trim()));
});

test("the package installs from a git URL", { timeout: 600_000 }, () => {
  expectToWork(`git+file://${freshRepository()}`);
});
