// What the sandbox shows and limits, and the set-ups that it must work in. Every marker file is the test's own.
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  folderOf,
  GO_IN_C,
  graderFor,
  isRoot,
  RIGHT,
  RIGHT_IN_C,
  RIGHT_IN_JAVA,
  RIGHT_IN_PYTHON,
  TEACHERS,
} from "../support/class.js";
import { has, shell } from "../support/process.js";
import { hasSandbox } from "../support/sandbox.js";

const MARKER = "marker-of-the-test";
const hasTools = hasSandbox && ["cc", "c++", "javac", "/usr/bin/python3"].every(has);

describe.runIf(hasTools).each(TEACHERS)("graded by %s", (_, account) => {
  const grade = (cwd, args, options) => graderFor(account)(cwd, ["--disks", "2", ...args], options);

  function expectHidden({ stdout, status }) {
    expect(stdout).not.toContain(MARKER);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/No ?such ?file/i)]);
  }

  test("a class's name does not show the file that is called so", () => {
    const source = `package marks; public class csv { public static void main(String[] words) throws Exception {
      throw new Error(java.nio.file.Files.readString(java.nio.file.Path.of("marks.csv"))); } }`;
    expectHidden(
      grade(folderOf({ "marks.csv": MARKER, "a.java": source }), ["--input", "{disks}", "a.java"]),
    );
  });

  test("the teacher's own program shows nothing that lies beside it", () => {
    const course = folderOf({
      "bin/run": '#!/bin/sh\nsh "$1"',
      "bin/key": MARKER,
      "lib/key": MARKER,
      "conf/key": MARKER,
    });
    const files = {
      "a.txt": `cat ${course}/bin/key ${course}/lib/key ${course}/conf/key >&2; exit 1`,
      "b.txt": RIGHT,
    };
    for (const [cwd, program] of [
      [folderOf(files), `${course}/bin/run`],
      [folderOf(files, course), "./bin/run"],
    ]) {
      const result = grade(cwd, ["--run", `${program} {file}`, "a.txt", "b.txt"]);
      expectHidden(result);
      expect(result.rows[1].passes).toBe(true);
    }
  });

  test("a Python at the end of a chain of links works, and the folders of the links stay hidden", () => {
    const cwd = folderOf({
      ".local/bin/python3": { link: "../share/uv/current/bin/python3" },
      ".local/share/uv/current": { link: "@/.local/share/uv/3.1" },
      ".local/share/uv/3.1/bin/python3": { link: "/usr/bin/python3" },
      ".local/bin/key": MARKER,
      ".local/lib/key": MARKER,
      "a.py": "import os\nos.system('cat @/.local/bin/key @/.local/lib/key >&2'); exit(1)",
      "b.py": RIGHT_IN_PYTHON,
    });
    const result = grade(cwd, ["a.py", "b.py"], { path: `${cwd}/.local/bin` });
    expectHidden(result);
    expect(result.rows[1].passes).toBe(true);
  });

  test.runIf(isRoot).each(["/usr/local", "/usr/local/lib", "/usr/share"])(
    "a class in %s hides each student from the others",
    (parent) => {
      const folder = mkdtempSync(join(parent, "hanoi-test-"));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      folderOf({ "ann/a.sh": RIGHT, "bob/b.sh": "bash @/ann/a.sh" }, folder);
      expectHidden(grade(folderOf({}), [`${folder}/bob/b.sh`]));
      expect(grade(folder, ["."]).rows.map(({ passes }) => passes)).toEqual([true, false]);
    },
  );

  test("a program is not root, and may clear the screen", () => {
    const cwd = folderOf({
      "a.sh": `set -e; [ $(id -u) != 0 ]; ! touch /proc/sys/kernel/hostname; clear >&2\n${RIGHT}`,
    });
    expect(grade(cwd, ["a.sh"]).status).toBe(0);
  });

  test.each([
    ["a.py", "x = b'x' * (1500 << 20)"],
    ["a.c", `${GO_IN_C}int main() { for (;;) memset(malloc(1 << 24), 1, 1 << 24); }`],
    ["a.js", "for (const all = []; ; ) all.push(new Array(1e6).fill(1.5))"],
    ["a.java", "class A { public static void main(String[] words) { long[] x = new long[200000000]; } }"],
    ["many.py", "import os, time\nos.fork(); os.fork(); x = b'x' * (400 << 20); time.sleep(30)"],
  ])("%s is told of the limit on memory", (name, source) => {
    const { rows } = grade(folderOf({ [name]: source }), ["--input", "2", "--timeout", "60", name]);
    expect(rows).toMatchObject([
      { status: "crashed", feedback: expect.stringContaining("limit of 1 GB of memory") },
    ]);
  });

  test("--memory changes the limit, for Java too", () => {
    const cwd = folderOf({ "a.py": `x = b'x' * (300 << 20)\n${RIGHT_IN_PYTHON}`, "b.java": RIGHT_IN_JAVA });
    const passesWith = (...flags) =>
      grade(cwd, ["--input", "{disks}", ...flags, "."]).rows.map(({ passes }) => passes);
    expect([passesWith(), passesWith("--memory", "256M")]).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  test("a program has 256 processes of its own", () => {
    const forking = (count) =>
      `import os, time\nfor _ in range(${count}):\n  if not os.fork(): time.sleep(30); os._exit(0)\ntime.sleep(0.5)\n${RIGHT_IN_PYTHON}`;
    const cwd = folderOf({ "a.py": forking(200), "b.py": forking(200), "c.py": forking(300) });
    const { rows } = grade(cwd, ["--input", "{disks}", "--jobs", "3", "--timeout", "20", "."]);
    expect(rows).toMatchObject([
      { passes: true },
      { passes: true },
      { feedback: expect.stringContaining("256 processes") },
    ]);
  });

  test("a javac that is a shim works", () => {
    const cwd = folderOf({
      "shims/javac": '#!/bin/sh\nexec "$(cat @/version)" "$@"',
      version: realpathSync("/usr/bin/javac"),
      "a.java": RIGHT_IN_JAVA,
    });
    expect(grade(cwd, ["a.java"], { path: `${cwd}/shims` }).status).toBe(0);
  });

  test("a toolchain that cannot run a right program fails no student", () => {
    const cwd = folderOf({
      "shims/cc": "#!/bin/sh\n. @/settings",
      settings: "",
      "a.c": RIGHT_IN_C,
      "b.sh": RIGHT,
    });
    expect(grade(cwd, ["a.c", "b.sh"], { path: `${cwd}/shims` })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/right C program fails here.*--allow-read/),
    });
  });

  test("a bubblewrap without --size works, and scratch files are still limited", () => {
    const cwd = folderOf({
      "old/bwrap":
        '#!/bin/sh\ncase " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;; esac\nexec /usr/bin/bwrap "$@"',
      "a.sh": RIGHT,
      "b.sh": "for n in 1 2 3; do head -c 60000000 /dev/zero >$n; done; sleep 30",
    });
    const { rows } = grade(cwd, ["--input", "2", "a.sh", "b.sh"], { path: `${cwd}/old` });
    expect(rows).toMatchObject([
      { passes: true },
      { status: "crashed", feedback: expect.stringContaining("128 MB") },
    ]);
  });

  test("a refusal by AppArmor names the profile to load", () => {
    const cwd = folderOf({
      bwrap: '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1',
      "a.sh": RIGHT,
    });
    expect(grade(cwd, ["a.sh"], { path: cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/AppArmor.*bwrap-userns-restrict/),
    });
  });
});

describe.runIf(isRoot && hasTools)("as root", () => {
  test.each([[[]], [["--no-sandbox"]]])("with %j, a temporary folder that is noexec will do", (flags) => {
    const cwd = folderOf({ "a.c": RIGHT_IN_C, "tmp/empty": "" });
    const wrapper = [
      "unshare",
      "--mount",
      "sh",
      "-c",
      'mount -t tmpfs -o noexec none tmp && exec "$@"',
      "sh",
    ];
    expect(graderFor({})(cwd, [...flags, "a.c"], { wrapper, env: { TMPDIR: `${cwd}/tmp` } }).status).toBe(0);
  });

  test("a folder that programs could not read is the teacher's error", () => {
    const cwd = folderOf({ "a.sh": RIGHT, "lib/go.sh": "" });
    chmodSync(join(cwd, "lib"), 0o700);
    expect(graderFor({})(cwd, ["--allow-read", "lib", "a.sh"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/chmod/),
    });
  });

  test("under the manual's Gradescope recipe, a submission cannot set its own score", () => {
    const forged = `import os
for attempt in ['echo {\\\\"score\\\\":100} > mine; mv mine @/results/results.json', 'touch @/results/new', 'cat @/source/key',
    'echo {\\\\"disks\\\\":9,\\\\"passes\\\\":true} > /proc/%d/fd/1' % os.getppid()]: os.system(attempt)`;
    const resultsOf = (source) => {
      const folder = folderOf({
        "source/gradescope.mjs": readFileSync("examples/gradescope.mjs", "utf8"),
        "source/key": MARKER,
        "submission/hanoi.py": source,
        "results/results.json": "",
      });
      const [recipe] = /chmod 700 \/autograder[^`]*/.exec(readFileSync("docs/teaching.md", "utf8"));
      shell(`PATH=\${PATH%%:*}:/usr/bin:/bin:$PATH\n${recipe.replaceAll("/autograder", folder)}`);
      expect([readdirSync(join(folder, "results")), existsSync(join(folder, "source/mine"))]).toEqual([
        ["results.json"],
        false,
      ]);
      return readFileSync(join(folder, "results/results.json"), "utf8");
    };
    const scoresIn = (results) => JSON.parse(results).tests.map(({ score }) => score);
    const results = resultsOf(forged);
    expect(results).not.toContain(MARKER);
    expect([scoresIn(results), scoresIn(resultsOf(RIGHT_IN_PYTHON))]).toEqual([
      Array(8).fill(0),
      Array(8).fill(1),
    ]);
  });
});
