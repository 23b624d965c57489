// The packed tarball in the Windows build of Node, under Wine.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recursion, sentence } from "../support/oracles.js";
import { rowsOf } from "../support/process.js";
import { installedProject } from "./project.js";

const NODE = process.env.NODE_WINDOWS ?? "(set NODE_WINDOWS to a node.exe)";
const text = (disks) => `${recursion(disks).map(sentence).join("\n")}\n`;
let project = "";

function inWine(program, ...args) {
  const env = {
    PATH: process.env.PATH,
    HOME: project,
    WINEPREFIX: join(project, ".wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    LANG: "C.UTF-8",
  };
  return spawnSync(program, args, { cwd: project, env, stdio: "ignore" }).status;
}

function node(args, { cwd = project, input = "" } = {}) {
  writeFileSync(
    join(project, "request.json"),
    JSON.stringify({ args, input, cwd: cwd === project ? "." : basename(cwd) }),
  );
  expect(inWine("wine", NODE, "windows-driver.cjs")).toBe(0);
  return JSON.parse(readFileSync(join(project, "result.json"), "utf8"));
}

const hanoi = (line, { cwd = folderWith({}), input } = {}) =>
  node(["..\\node_modules\\hanoi-wasm\\dist\\cli.cjs", ...line.split(" ")], { cwd, input });

function folderWith(files) {
  const folder = mkdtempSync(join(project, "my class é "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

beforeAll(() => {
  project = installedProject().folder;
  expect(inWine("wineboot", "-i")).toBe(0);
  expect(inWine("wine", "winecfg", "-v", "win10")).toBe(0);
});

afterAll(() => {
  inWine("wineserver", "-k");
  rmSync(project, { recursive: true, force: true, maxRetries: 5 });
});

test("it is Windows", () => expect(node(["-p", "process.platform"]).stdout).toBe("win32\n"));

test.each(["import.mjs", "require.cjs"])("the library runs by %s", (file) => {
  expect(JSON.parse(node([file]).stdout)).toMatchObject({ engine: "wasm", text: true, streamed: true });
});

test("threads work", () => {
  expect(JSON.parse(node(["threads.mjs"]).stdout)).toMatchObject({ solved: true, shared: true });
});

test.each([
  ["12", "", text(12)],
  ["count 10", "", "1023\n"],
  ["at 3 4", "", expect.stringContaining("disk 3 from A to C")],
  ["index [3][2,1][]", "", "3\n"],
  ["trace 1", "", expect.stringContaining("disk 1")],
  ["check", text(4).replaceAll("\n", "\r\n"), expect.stringContaining("solved")],
  ["step", '{"disks":1,"move":[0,2]}\r\n', expect.stringContaining('"solved":true')],
  ["play 3 --no-open", "", expect.stringMatching(/^file:\/\/\/.*playground\.html#disks=3\n$/)],
  ["bench --disks 10 --budget 0.5", "", expect.stringContaining("memoised recursion")],
])("hanoi %s", (line, input, stdout) => {
  expect(hanoi(line, { input })).toMatchObject({ status: 0, stdout });
});

test("tasks are judged and reported, with wildcards", () => {
  const tasks = rowsOf(hanoi("tasks --count 6 --answers"));
  const input = tasks.map((task) => JSON.stringify({ ...task, text: task.answer })).join("\r\n");
  const verdicts = hanoi("check --batch", { input }).stdout;
  const cwd = folderWith({ "a.jsonl": verdicts, "b.JSONL": verdicts });
  expect(rowsOf(hanoi("report *.jsonl --json --svg chart.svg", { cwd }))).toMatchObject([
    { count: 12, solved: 100 },
  ]);
  expect(readFileSync(join(cwd, "chart.svg"), "utf8")).toMatch(/^<svg/);
});

test("check expands wildcards, and takes brackets as they are", () => {
  const cwd = folderWith({ "[1]/a.txt": text(3), "[1]/b.TXT": text(3), "[1]/c.md": "", "1/d.txt": "" });
  const verdicts = rowsOf(hanoi("check [1]\\*.txt --json", { cwd }));
  expect(verdicts.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "[1]\\a.txt solved",
    "[1]\\b.TXT solved",
  ]);
});

test("a file is written, replaced by renaming, and resumed", () => {
  const cwd = folderWith({ "old.txt": "old", "half.txt": text(14).slice(0, 100_001) });
  const before = statSync(join(cwd, "old.txt")).ino;
  for (const flags of ["new.txt", "old.txt", "half.txt --resume", "packed.gz"])
    expect(hanoi(`14 -o ${flags}`, { cwd })).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(readdirSync(cwd)).toEqual(["half.txt", "new.txt", "old.txt", "packed.gz"]);
  for (const name of readdirSync(cwd)) {
    const bytes = readFileSync(join(cwd, name));
    expect(`${name.endsWith(".gz") ? gunzipSync(bytes) : bytes}` === text(14), name).toBe(true);
  }
  expect(statSync(join(cwd, "old.txt")).ino).not.toBe(before);
  expect(hanoi("check packed.gz", { cwd }).status).toBe(0);
});

test.each(["NUL", "nul", ".\\NUL", "\\\\.\\NUL"])("-o %s makes no file", (name) => {
  const cwd = folderWith({});
  expect(hanoi(`10 -o ${name}`, { cwd })).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(hanoi(`10 -o ${name} --resume`, { cwd }).status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});

test("grade gives each of several runs at once its own size", () => {
  const program = (calls) => `const n = Number(require("fs").readFileSync(0, "utf8"));
    const go = (n, a, b, c) => { if (n) { go(n - 1, ${calls}); console.log(a, "->", c); go(n - 1, b, a, c); } };
    go(n, "A", "B", "C");`;
  const cwd = folderWith({
    "right.cjs": program("a, c, b"),
    "same.cjs": program("a, c, b"),
    "wrong.cjs": program("a, b, c"),
  });
  const result = hanoi("grade *.cjs --no-sandbox --jobs 4 --disks 2..6 --timeout 30 --json", { cwd });
  const passes = (name) => rowsOf(result).filter(({ file, passes }) => file === name && passes).length;
  expect([result.status, ...["right.cjs", "same.cjs", "wrong.cjs"].map(passes)], result.stderr).toEqual([
    1, 5, 5, 0,
  ]);
});
