// Large outputs: their size, resuming them, compressing them, and the file that was there before.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync, inflateRawSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { check } from "../../src/index.js";
import { recursion, sentence } from "../support/oracles.js";
import { CLI, hanoi, has, NODE_FLAGS, node, rowsOf, run, scratch, shell } from "../support/process.js";

const text = (disks) => `${recursion(disks).map(sentence).join("\n")}\n`;
const printed = (args) => hanoi(args, { encoding: "buffer" }).stdout;

test.each([
  "0",
  "11 --format csv --names é,塔,c",
  "11 --format json --shard 2/3",
  "2 --shard 1/9 --header x",
])("hanoi %s --size is the size of its output, and writes nothing", (args) => {
  const cwd = scratch();
  expect(hanoi(`${args} --size -o file`, { cwd }).stdout).toBe(`${printed(args).length}\n`);
  expect(readdirSync(cwd)).toEqual([]);
});

test("an empty header lets CSV be appended", () => {
  expect(hanoi(["2", "--format", "csv", "--header", "", "--skip", "2"]).stdout).toBe("3,1,B,C\n");
});

test.each(["14", "14 --format csv --shard 2/3 --names é,塔,c", "9 --format states", "17 --format bytes"])(
  "hanoi %s --resume goes on from any cut",
  (args) => {
    const [cwd, whole] = [scratch(), printed(args)];
    for (const cut of [undefined, 10, whole.length - 1001, whole.length]) {
      if (cut !== undefined) writeFileSync(join(cwd, "file"), whole.subarray(0, cut));
      expect(hanoi(`${args} -o file --resume`, { cwd })).toEqual({ status: 0, stdout: "", stderr: "" });
      expect(readFileSync(join(cwd, "file")).equals(whole)).toBe(true);
    }
  },
);

test.each([
  ["another solution", text(13), /differs from this output at byte 23\b/],
  [
    "a fault in the middle",
    `${text(14).slice(0, 200_000)}?${text(14).slice(200_001, 390_000)}`,
    /byte 200,001/,
  ],
  ["more than the whole", `${text(14)}\n`, /is longer/],
])("--resume leaves a file with %s as it is", (_, old, message) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "file"), old);
  expect(hanoi("14 -o file --resume", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readFileSync(join(cwd, "file"), "utf8") === old).toBe(true);
});

test.each([
  ["3 --resume", /Name it with -o/],
  ["3 --resume -o a.gz", /cannot go on with a \.gz/],
  ["3 -o a.zst", /\| zstd >/],
  ["3 -o a.XZ", /\| xz >/],
  ["3 -o a.bz2", /\| bzip2 >/],
  ["3 -o a.zip", /\| zip/],
  ["3 -o a.csv.br", /\| brotli >/],
  ...["csv.gzip", "tgz", "tar.gz", "7z"].map((ending) => [`3 -o a.${ending}`, /only as \.gz/]),
  ["9 -o a.npy --shard 1/2", /--skip and --take/],
  ["9 -o a.npy.gz --shard 2/2", /--skip and --take/],
  ["3 --format states --size", /prints positions/],
])("hanoi %s is refused", (args, message) => {
  const cwd = scratch();
  expect(hanoi(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  "0",
  "12 --format csv",
  "19 --format json --header a --footer z",
  "64 --format bytes --skip 1e9 --take 1e6 --shard 2/2",
  "110 --pegs 4 --format arrow",
  "13 --rule cyclic --format {disk}{to}",
])("hanoi %s -o FILE.gz holds the same bytes", (args) => {
  const cwd = scratch();
  expect(hanoi(`${args} -o file.gz`, { cwd }).status).toBe(0);
  const [file, whole] = [readFileSync(join(cwd, "file.gz")), printed(args)];
  expect(gunzipSync(file).equals(whole)).toBe(true);
  // As a client would that reads only one member.
  expect(inflateRawSync(file.subarray(10)).equals(whole)).toBe(true);
});

test.runIf(has("python3"))("gzip, Python and hanoi check read a .gz whole, and notice one cut short", () => {
  const { stdout, stderr } = shell(
    `hanoi 19 -o a.gz; gzip -dc a.gz | wc -l | tr -d ' '
    python3 -c 'import gzip; print(sum(1 for _ in gzip.open("a.gz")))'
    hanoi check a.gz | head -n 1; head -c 50000 a.gz > b.gz; hanoi check b.gz`,
    scratch(),
  );
  expect(stdout).toMatch(/^524287\n524287\na.gz: solved in 524,287 moves.*\n$/);
  expect(stderr).toMatch(/Cannot unpack b.gz: unexpected end/);
});

test("two runs that resume one file leave it whole", () => {
  const script = "hanoi 21 -o file --resume & hanoi 21 -o file --resume; wait; hanoi 21 | cmp - file";
  expect(shell(script, scratch())).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.each(["fsyncSync", "closeSync"])("an error from %s does not cost the old file", (call) => {
  const [cwd, preload] = [scratch(), join(scratch(), "quota.cjs")];
  writeFileSync(join(cwd, "file"), "old");
  writeFileSync(preload, `require("fs").${call} = () => { throw new Error("disk quota exceeded"); };`);
  expect(node(["--require", preload, CLI, "3", "-o", "file"], { cwd }).stderr).toMatch(/quota/);
  expect([readdirSync(cwd), readFileSync(join(cwd, "file"), "utf8")]).toEqual([["file"], "old"]);
});

test
  .runIf(process.platform === "linux" && has("setfacl"))
  .each(["setfacl -m u:1234:rw,g::- file", "setfacl -d -m u:1234:rw ."])(
  "-o keeps a file's access after %s",
  (command) => {
    const script = `echo old >file; ${command}; old=$(getfacl file); hanoi 1 -o file; [ "$old" = "$(getfacl file)" ] && cat file`;
    expect(shell(script, scratch()).stdout).toBe(text(1));
  },
);

test("-o renames its draft into place where there is no GNU cp", () => {
  const cwd = scratch();
  const path = join(cwd, "file");
  writeFileSync(path, "old", { mode: 0o640 });
  const old = statSync(path);
  expect(hanoi("3 -o file", { cwd, env: { PATH: scratch() } }).status).toBe(0);
  expect(readFileSync(path, "utf8")).toBe(text(3));
  expect(statSync(path).ino).not.toBe(old.ino);
  expect(statSync(path).mode).toBe(old.mode);
});

test("gzip is unpacked on standard input, and named where it cannot be", () => {
  const input = gzipSync(text(5));
  expect(hanoi("check", { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/solved in 31/),
  });
  expect(hanoi("check", { input: input.subarray(0, -9) }).stderr).toMatch(/Cannot unpack stdin/);
  expect(check(input, { format: "text" }).error.message).toMatch(/gzip file/);
});

test("a wildcard that the shell has left is expanded, unless a file has that name", () => {
  const cwd = scratch();
  for (const name of ["a.txt", "b.txt", ".c.txt", "a?.md", "ab.md"]) writeFileSync(join(cwd, name), text(2));
  const filesOf = (words) => rowsOf(hanoi(`check --json ${words}`, { cwd })).map(({ file }) => file);
  expect(filesOf("*.txt a?.md *.none")).toEqual(["a.txt", "b.txt", "a?.md", "*.none"]);
});

test.each([
  ["", /it is empty/],
  ["name,disks", /not JSON/],
  ['{"rows":[]}', /no rows/],
  ['{"rows":[{"name":"a","disks":3}]}', /row 1 has no movesPerSecond/],
])("bench --from says what is wrong with %j", (content, cause) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "run.json"), content);
  expect(hanoi("bench --from run.json", { cwd }).stderr).toMatch(cause);
});

test("--svg replaces our own chart, and no other drawing", () => {
  const cwd = scratch();
  const input = hanoi("check --batch", { input: '{"disks":1,"text":"A->C"}' }).stdout;
  const logo = '<svg xmlns="http://www.w3.org/2000/svg"><title>Logo</title></svg>';
  writeFileSync(join(cwd, "logo.svg"), logo);
  const statuses = ["a.svg", "a.svg", "logo.svg"].map(
    (name) => hanoi(`report --svg ${name}`, { cwd, input }).status,
  );
  expect([statuses, readFileSync(join(cwd, "logo.svg"), "utf8")]).toEqual([[0, 0, 2], logo]);
});

test.each([
  ["plain text", text(3)],
  [
    "many members",
    Buffer.concat(
      text(3)
        .split(/(?<=\n)/)
        .map((line) => gzipSync(line)),
    ),
  ],
])("a .gz that an earlier release wrote as %s is still read", (_, bytes) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "old.gz"), bytes);
  expect(hanoi("check --disks 3 old.gz", { cwd }).status).toBe(0);
});

/** Starts to replace a file with a slow, long output, and waits for the draft. */
async function replacing(args, ...wrapper) {
  const cwd = scratch();
  writeFileSync(join(cwd, "file"), "old");
  const [program, ...words] = [
    ...wrapper,
    process.execPath,
    ...NODE_FLAGS,
    CLI,
    ...args.split(" "),
    "-o",
    "file",
  ];
  const child = spawn(program, words, { cwd });
  const draft = await vi.waitUntil(() => readdirSync(cwd).find((name) => name !== "file"), {
    interval: 2,
    timeout: 20_000,
  });
  return { cwd, child, draft: join(cwd, draft) };
}

test("a draft that is deleted meanwhile does not cost the old file", async () => {
  const { cwd, child, draft } = await replacing("21 --format states");
  rmSync(draft);
  expect(await once(child, "exit")).toEqual([1, null]);
  expect([readdirSync(cwd), readFileSync(join(cwd, "file"), "utf8")]).toEqual([["file"], "old"]);
});

const mayUnshare = existsSync("/proc/self/task") && run("unshare", ["-rpf", "true"]).status === 0;

test.runIf(mayUnshare)("SIGTERM ends process 1 of a container, and keeps the old file", async () => {
  const { cwd, child } = await replacing("23 --format states", "unshare", "-rpf");
  process.kill(Number(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8")), "SIGTERM");
  expect(await once(child, "exit")).toEqual([143, null]);
  expect([readdirSync(cwd), readFileSync(join(cwd, "file"), "utf8")]).toEqual([["file"], "old"]);
});

test.each(["a.jsonl b.jsonl", "a.jsonl a.jsonl"])("report --svg %s keeps the verdicts", (files) => {
  const cwd = scratch();
  const verdicts = hanoi("check --batch", { input: '{"disks":1,"text":"A->C"}' }).stdout;
  for (const name of ["a.jsonl", "b.jsonl"]) writeFileSync(join(cwd, name), verdicts);
  expect(hanoi(`report --svg ${files}`, { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "a.jsonl"), "utf8")).toBe(verdicts);
});

test("a download from the example server can be resumed", async () => {
  const server = spawn(process.execPath, ["examples/serve.mjs", "16", "0"]);
  onTestFinished(() => server.kill());
  const [address, whole] = [`${await once(server.stdout, "data")}`.trim(), text(16)];
  const first = await fetch(address);
  expect(first.headers.get("content-length")).toBe(`${whole.length}`);
  const reader = first.body.getReader();
  const start = Buffer.from((await reader.read()).value).subarray(0, 1000);
  await reader.cancel();
  const from = (range) => fetch(address, { headers: { range: `bytes=${range}` } });
  const rest = await from(`${start.length}-`);
  expect([rest.status, start + (await rest.text()) === whole]).toEqual([206, true]);
  expect(await (await from("-7")).text()).toBe(whole.slice(-7));
  expect((await from(`${whole.length}-`)).status).toBe(416);
});
