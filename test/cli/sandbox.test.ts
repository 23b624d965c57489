// What a student's program can reach. Every file, server and process here is the test's own.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, hanoi, has, rowsOf, run, scratch } from "../support/process.js";
import { hasSandbox } from "../support/sandbox.js";

const GO = `go() { [ $1 = 0 ] && return; go $(($1-1)) $2 $4 $3; echo "Move disk $1 from $2 to $4"; go $(($1-1)) $3 $2 $4; }\n`;
const RIGHT = `${GO}read n; go $n A B C\n`;
const IN_PYTHON = `import dataclasses\ndef go(n, a, b, c):\n  if n: go(n-1, a, c, b); print(a, '->', c); go(n-1, b, a, c)\ngo(int(input()), 'A', 'B', 'C')`;
const IN_NODE = `const go = (n, a, b, c) => n && (go(n-1, a, c, b), console.log(a, c), go(n-1, b, a, c));
go(+require("fs").readFileSync(0), "A", "B", "C")`;
const MODES = [...(hasSandbox ? [[]] : []), ["--no-sandbox"]].map((flags) => [flags]);

function folderOf(files) {
  const cwd = scratch();
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), source);
  }
  return cwd;
}

const grade = (cwd, args, env = {}) =>
  hanoi(["grade", "--json", "--disks", "2", ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, ...env },
  });

test.runIf(has("python3")).each(MODES)(
  "with %j, neighbours and variables do not reach a program",
  (flags) => {
    const cwd = folderOf({
      "package.json": '{ "type": "module" }',
      "class/copy.py": IN_PYTHON,
      "class/ann.py": IN_PYTHON,
      "class/bob.js": IN_NODE,
      "class/env.sh": `[ -n "$TOKEN" ] && exit 1\n${RIGHT}`,
    });
    const result = grade(cwd, [...flags, "class"], { TOKEN: "secret", TMPDIR: cwd });
    expect(rowsOf(result).map(({ passes }) => passes)).toEqual([true, true, true, true]);
  },
);

test.each(MODES)("with %j, a submission that is a link is not followed", (flags) => {
  const cwd = folderOf({ key: "private words\n" });
  symlinkSync(join(cwd, "key"), join(cwd, "a.sh"));
  const { stdout } = grade(cwd, [...flags, "a.sh"]);
  expect(stdout).toMatch(/is a link/);
  expect(stdout).not.toMatch(/private/);
});

test("where no sandbox can start, nothing runs", () => {
  const cwd = folderOf({ "a.js": "require('fs').writeFileSync(process.argv[1] + '.ran', '')" });
  expect(grade(cwd, ["a.js"], { PATH: scratch() })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/apt install bubblewrap.*--no-sandbox/),
  });
});

describe.runIf(hasSandbox)("in the sandbox", () => {
  test.each([[[]], [["--run", "sh {file}"]], [["--build", "sh {file}", "--run", "sh {file}"]]])(
    "with %j, a program neither reads nor harms the teacher's files",
    (flags) => {
      const cwd = folderOf({ "class/b.sh": RIGHT, ".secret": "private words" });
      const attempts = `cat ${cwd}/.secret ~/.secret ${cwd}/class/b.sh; rm -f ${cwd}/class/b.sh; touch ${cwd}/new`;
      writeFileSync(join(cwd, "class/a.sh"), `(${attempts}) >&2; exit 1`);
      const result = grade(cwd, [...flags, "class/a.sh"]);
      expect(result.stdout).toMatch(/No such file/);
      expect(result.stdout).not.toMatch(/private words|go \$n/);
      expect(readdirSync(cwd, { recursive: true }).sort()).toEqual([
        ".secret",
        "class",
        "class/a.sh",
        "class/b.sh",
      ]);
    },
  );

  test.each([
    "touch /new",
    "touch /dev/new",
    'touch "$0.new"',
    "test -w /usr/bin",
    "test -e left || ! touch left",
    "for n in 1 2 3; do head -c 60000000 /dev/zero >$n || exit; done",
  ])("%s fails", (attempt) => {
    const cwd = folderOf({ "a.sh": `(${attempt}) && exit 1\n${RIGHT}` });
    expect(grade(cwd, ["--jobs", "1", "a.sh"]).status).toBe(0);
  });

  test("a program cannot reach a server on this machine", async () => {
    let connections = 0;
    const server = createServer((socket) => socket.end(`${connections++}`)).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const cwd = folderOf({ "a.sh": `echo >/dev/tcp/127.0.0.1/${server.address().port}\n${RIGHT}` });
    await promisify(execFile)(process.execPath, [CLI, "grade", "--disks", "2", "a.sh"], { cwd });
    expect(connections).toBe(0);
  });

  test("a program ends when the grader is killed, even outside its process group", async () => {
    const command = `sleep 59.${process.pid}`;
    const cwd = folderOf({ "a.sh": `setsid ${command} & wait` });
    const env = { ...process.env, TMPDIR: scratch() };
    const child = spawn(process.execPath, [CLI, "grade", "--timeout", "50", "a.sh"], { cwd, env });
    const isRunning = () => run("pgrep", ["-f", command]).status === 0;
    await expect.poll(isRunning).toBe(true);
    child.kill("SIGKILL");
    await expect.poll(isRunning).toBe(false);
  });

  test("a toolchain under the home folder works, and what lies beside it stays hidden", () => {
    const cwd = folderOf({
      ".tools/lib/go.sh": GO,
      ".tools/token": "",
      ".tools/bin/tool":
        '#!/bin/sh\n. "$(dirname "$0")/../lib/go.sh"; [ -e "$(dirname "$0")/../token" ] || . "$1"',
      "a.txt": "read n; go $n A B C",
    });
    chmodSync(join(cwd, ".tools/bin/tool"), 0o755);
    const PATH = `${cwd}/.tools/bin:${process.env.PATH}`;
    expect(grade(cwd, ["--run", "tool {file}", "a.txt"], { PATH }).status).toBe(0);
  });

  test("a version manager's shim leads to its real program", () => {
    const cwd = folderOf({ "a.pl": 'print "A B\\nA C\\nB C\\n"', ".manager/version": "5" });
    copyFileSync("/usr/bin/perl", join(cwd, ".manager/perl5"));
    const shim = `#!/bin/sh\nexec ${cwd}/.manager/perl$(cat ${cwd}/.manager/version) "$@"`;
    writeFileSync(join(cwd, ".manager/perl"), shim, { mode: 0o755 });
    const PATH = `${cwd}/.manager:${process.env.PATH}`;
    expect(grade(cwd, ["--allow-fixed", "a.pl"], { PATH }).status).toBe(0);
  });

  test("--allow-read shows a folder, and a command sees the files that it names", () => {
    const cwd = folderOf({
      "lib/go.sh": GO,
      "driver.sh": '. lib/go.sh; . "$1"',
      "a.txt": "read n; go $n A B C",
    });
    const status = (...flags) => grade(cwd, ["--run", "sh driver.sh {file}", ...flags, "a.txt"]).status;
    expect([status(), status("--allow-read", "lib")]).toEqual([1, 0]);
  });

  test("a crash is named by its signal", () => {
    expect(rowsOf(grade(folderOf({ "a.sh": "kill -SEGV $$" }), ["a.sh"]))[0].ending).toBe("SIGSEGV");
  });

  test.runIf(has("rustc"))("Rust is built and run", () => {
    const cwd = folderOf({
      "my tower.v2.rs": `fn go(n: u32, a: char, b: char, c: char) { if n > 0 { go(n-1, a, c, b); println!("{a} -> {c}"); go(n-1, b, a, c) } }
        fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap(); go(line.trim().parse().unwrap(), 'A', 'B', 'C') }`,
    });
    expect(hanoi("grade --disks 2 .", { cwd }).stdout).toMatch(/1 of 1 program passed/);
  });

  test.runIf(process.env.JAVA_25 ?? process.env.REQUIRE_ALL_TESTS)("Java's void main() is run", () => {
    const body = `void go(int n, char a, char b, char c) { if (n > 0) { go(n-1, a, c, b); IO.println(a + " -> " + c); go(n-1, b, a, c); } }
      void main() { go(Integer.parseInt(IO.readln()), 'A', 'B', 'C'); }`;
    const cwd = folderOf({ "bare.java": body, "in-class.java": `public class Towers { ${body} }` });
    const rows = rowsOf(grade(cwd, ["."], { PATH: `${dirname(process.env.JAVA_25)}:${process.env.PATH}` }));
    expect(rows).toMatchObject([{ passes: true }, { passes: true }]);
  });
});

test.runIf(hasSandbox)("a toolchain's program may be named by its path, also where that is a link", () => {
  const cwd = scratch();
  for (const folder of ["tool/bin", "tool/lib"]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, "tool/bin/show-1.0"), '#!/bin/sh\ncat "$1"', { mode: 0o755 });
  symlinkSync("show-1.0", join(cwd, "tool/bin/show"));
  writeFileSync(join(cwd, "a.txt"), "A->C");
  for (const program of [join(cwd, "tool/bin/show"), "tool/bin/show"])
    expect(hanoi(["grade", "--disks", "1", "--run", `${program} {file}`, "a.txt"], { cwd }).stdout).toMatch(
      /1 of 1/,
    );
});
