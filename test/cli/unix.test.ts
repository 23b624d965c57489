import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { recursion, sentence } from "../support/oracles.js";
import { CLI, hanoi, has, NODE_FLAGS, scratch, shell } from "../support/process.js";

const text = (disks) => `${recursion(disks).map(sentence).join("\n")}\n`;

test.each(["64", "10000 --format states", "trace 10000"])("hanoi %s | head ends quietly", (args) => {
  expect(shell(`hanoi ${args} | head -n 2 | wc -l | tr -d ' '`)).toEqual({
    status: 0,
    stdout: "2\n",
    stderr: "",
  });
});

test("a slow, non-blocking pipe loses nothing", () => {
  // Touching process.stdout makes a pipe non-blocking for every process that shares it.
  const { stdout } = shell(
    `NODE_OPTIONS="--import data:text/javascript,process.stdout" hanoi 16 | (sleep 0.5; cat)`,
  );
  expect(stdout === text(16)).toBe(true);
});

test.runIf(existsSync("/dev/full"))("a full disk gives one line and exit 1", () => {
  for (const command of ["hanoi 10 > /dev/full", "hanoi 10 -o /dev/full"]) {
    expect(shell(command)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^hanoi: .*no space left on device.\n$/),
    });
  }
});

test("-o replaces the file behind a link, keeps its mode, and refuses what cannot fit", () => {
  const folder = scratch();
  const [file, link] = [join(folder, "moves.txt"), join(folder, "link")];
  writeFileSync(file, "old", { mode: 0o600 });
  symlinkSync(file, link);
  expect(hanoi(["64", "-o", link])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/needs 443 EB, .* free/),
  });
  expect(readFileSync(file, "utf8")).toBe("old");
  expect(hanoi(["5", "-o", link]).status).toBe(0);
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777, readdirSync(folder)]).toEqual([
    text(5),
    0o600,
    ["link", "moves.txt"],
  ]);
});

test.each(["SIGINT", "SIGQUIT"])("%s during -o leaves the old file and nothing else", async (signal) => {
  const folder = scratch();
  const file = join(folder, "moves.txt");
  writeFileSync(file, "old");
  const child = spawn(process.execPath, [...NODE_FLAGS, CLI, "24", "--format", "states", "-o", file], {
    cwd: scratch(),
  });
  await vi.waitUntil(() => readdirSync(folder).length === 2, { timeout: 30_000, interval: 5 });
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["moves.txt"], "old"]);
});

test.runIf(process.platform === "linux" && has("script"))(
  "long work shows its time left on a terminal",
  () => {
    expect(shell(`script -qc "timeout 3 hanoi 50 > /dev/null" /dev/null`).stdout).toMatch(/0%, .* left/);
    expect(shell("timeout 1 hanoi 50 > /dev/null").stderr).toBe("");
  },
);

test.each([
  "csv --header {count} --footer end",
  "json",
  "pairs",
  "states",
  "bytes",
  "arrow --separator , --skip 1 --take 2",
])("shards join up to the whole, also with more shards than moves: %s", (format) => {
  const shards = [1, 2, 3, 4].map((shard) => hanoi(`2 --format ${format} --shard ${shard}/4`).stdout);
  expect(shards.join("")).toBe(hanoi(`2 --format ${format}`).stdout);
});

test.runIf(has("parallel"))("the manual's GNU parallel recipe gives the whole solution", () => {
  const [recipe] = readFileSync("docs/command-line.md", "utf8").match(/^parallel .*$/m);
  const folder = scratch();
  expect(shell(recipe, folder).status).toBe(0);
  expect(readFileSync(join(folder, "moves.txt"), "utf8") === text(20)).toBe(true);
});

const TWO = text(2);

test("-o writes where the shell would, through links and dots", () => {
  const script = `mkdir -p a/b/c; ln -s a/b/c short; ln -s ../out.txt a/b/c/lnk; echo precious >out.txt; echo precious >x
    hanoi 2 -o short/lnk; hanoi 2 -o short/../x; cat out.txt x a/b/out.txt a/b/x`;
  expect(shell(script, scratch()).stdout).toBe(`precious\nprecious\n${TWO}${TWO}`);
});

test.each(["/dev/stderr 2>>log", "/dev/fd/1 >>log", "/dev/fd/5 5>>log", "link >>log"])(
  "-o %s adds to the log",
  (target) => {
    expect(
      shell(`ln -s /dev/stdout link; echo old >log; hanoi 2 -o ${target}; cat log`, scratch()).stdout,
    ).toBe(`old\n${TWO}`);
  },
);

test("-o keeps a file's owner and hard links, and drops setuid", () => {
  const folder = scratch();
  const owner = process.getuid?.() === 0 ? "chown 1234:1234 one two;" : "";
  shell(`echo old >one; echo old >two; ln two twin; ${owner} chmod 4750 one two`, folder);
  const { uid, gid } = statSync(join(folder, "one"));
  expect(shell("hanoi 2 -o one; hanoi 2 -o two; cat one twin; ls -A", folder).stdout).toBe(
    `${TWO}${TWO}one\ntwin\ntwo\n`,
  );
  for (const name of ["one", "two"])
    expect(statSync(join(folder, name))).toMatchObject({ uid, gid, mode: 0o100750 });
});

test.each([
  ["check", "B->C", 1],
  ["check --json", "?", 2],
  ["check", "A->C", 0],
  ["check --batch", '{"text":"B->C"}', 1],
])("hanoi %s on %j exits %i though its pipe is closed", (command, input, status) => {
  expect(shell(`(sleep 0.2; echo '${input}') | hanoi ${command} | true`).status).toBe(status);
});

test.runIf(process.platform === "linux" && has("script"))(
  "control characters in names never reach a terminal",
  () => {
    const command = `hanoi 1 --names "$(printf 'a\\033[2J,b,c')"`;
    expect(
      shell(`cat >run <<'END'\n${command}\nEND\nscript -qc "sh run" /dev/null`, scratch()).stdout,
    ).toContain("a\\x1b[2J");
    expect(shell(command).stdout).toContain("a\x1b[2J");
  },
);

test("hanoi play tries each command in BROWSER", () => {
  const script = `BROWSER='absent %s:sh -c "echo $0 >seen" at=%s' hanoi play 4 >/dev/null; cat seen`;
  expect(shell(script, scratch()).stdout).toMatch(/^at=file:.*playground.html#.*4\n$/);
});
