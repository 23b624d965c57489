import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, hanoi, has, rowsOf, run as runProgram, scratch } from "../support/process.js";

// Shell scripts start in a millisecond, so a whole class is quick.
const RIGHT = `go() { [ $1 = 0 ] && return; go $(($1-1)) $2 $4 $3; echo "Move disk $1 from $2 to $4"; go $(($1-1)) $3 $2 $4; }
read n; go $n A B C`;

function grade(programs, ...flags) {
  const cwd = scratch();
  for (const [name, source] of Object.entries(programs)) writeFileSync(join(cwd, name), source);
  return {
    cwd,
    ...hanoi(["grade", "--no-sandbox", "--run", "sh {file}", ...flags, "--", ...Object.keys(programs)], {
      cwd,
    }),
  };
}

// A kill takes a moment, and an ended process that nobody has collected yet has the state Z.
async function expectEnded(cwd) {
  const stat = `/proc/${readFileSync(join(cwd, "pid"), "utf8").trim()}/stat`;
  await expect.poll(() => runProgram("cat", [stat]).stdout).toMatch(/^$|\) Z/);
}

describe.runIf(has("sh"))("hanoi grade", () => {
  test.each([
    [RIGHT.replace("go $n", "go 3"), /ignores its input/],
    [RIGHT.replace("go $n", "go $((n+1))"), /one disk more/],
    [RIGHT.replace("go $n", "go $((n-1))"), /one disk fewer/],
    [RIGHT.replace("A B C", "A C B"), /other peg/],
    [
      RIGHT.replace("$2 $4 $3", "$2 $3 $4"),
      /first recursive call.*from the source to the target, and should go from the source to the spare/,
    ],
    [RIGHT.replace("$3 $2 $4", "$3 $4 $2"), /second recursive call.*from the spare to the source/],
    [RIGHT.replace("disk $1", "disk $n"), /wrong disk/],
    [`${RIGHT}; echo "Total moves: $((1<<n))"`, /total is wrong/],
    ["yes 'A -> C'", /never stops/],
    // Wrong in one way for 2 disks, and in another for 3.
    [
      RIGHT.replace("go $n A B C", "case $n in 2) go 3 A B C;; 3) go 3 A C B;; *) go $n A B C;; esac"),
      /^null$/,
    ],
  ])("names the cause in program %#", (source, cause) => {
    const run = grade({ program: source }, "--disks", "1..4", "--strict", "--json");
    expect([run.status, `${rowsOf(run).find(({ passes }) => !passes).cause}`]).toEqual([
      1,
      expect.stringMatching(cause),
    ]);
  });

  test("a program that passes with a wrong total shows its note", () => {
    const { status, stdout } = grade({ program: `${RIGHT}; echo "Total moves: 4"` }, "--disks", "2");
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ok, noted.*the total is given as 4/s)]);
  });

  test("a report does not count a program of a fixed size as solved", () => {
    const input = grade({ program: RIGHT.replace("go $n", "go 3") }, "--disks", "2..4", "--json").stdout;
    expect(rowsOf(hanoi("report --json", { input }))).toMatchObject([{ count: 3, solved: 0, score: 0 }]);
  });

  test("a folder's other files are named", () => {
    const { cwd } = grade({ "alice.sh": RIGHT, "bob.rb": "", "gina.zip": "" }, "--disks", "1");
    expect(hanoi("grade --no-sandbox --disks 2 .", { cwd }).stdout).toMatch(/Left out.*bob.rb, gina.zip/);
    expect(hanoi("grade --no-sandbox --disks 2 --csv .", { cwd }).stderr).toMatch(/bob.rb, gina.zip/);
  });

  test("odd names stay names, in the command and in the sheet", () => {
    const { status, stdout, cwd } = grade(
      { "it's $(touch x).sh": RIGHT, "=1+1": RIGHT, "-c": RIGHT },
      "--disks",
      "1..2",
      "--csv",
    );
    expect([status, readdirSync(cwd).length]).toEqual([0, 3]);
    expect(stdout).toBe(
      `file,result,passed,runs,1 disk,2 disks,feedback\nit's $(touch x).sh,pass,2,2,ok,ok,\n"'=1+1",pass,2,2,ok,ok,\n"'-c",pass,2,2,ok,ok,\n`,
    );
  });

  test("right moves do not excuse a crash or a hang, and a time-out ends the children", async () => {
    const run = grade(
      { crash: `${RIGHT}; echo oops >&2; exit 3`, hang: `${RIGHT}; sleep 60 & echo $! >pid; wait` },
      "--disks",
      "2",
      "--timeout",
      "2",
      "--json",
    );
    expect(rowsOf(run)).toMatchObject([
      { file: "crash", disks: 2, status: "crashed", stderr: "oops\n", score: 0, moves: 3 },
      { file: "hang", status: "timeout", optimal: false },
    ]);
    await expectEnded(run.cwd);
  });

  test("Ctrl-C ends the programs and removes the scratch folder", async () => {
    const [cwd, TMPDIR] = [scratch(), scratch()];
    writeFileSync(join(cwd, "slow"), "sleep 60 & echo $! >new; mv new pid; wait");
    const child = spawn(
      process.execPath,
      [CLI, "grade", "--no-sandbox", "--disks", "1", "--run", "sh {file}", "slow"],
      {
        cwd,
        env: { ...process.env, TMPDIR },
      },
    );
    await vi.waitUntil(() => existsSync(join(cwd, "pid")), { timeout: 30_000, interval: 10 });
    child.kill("SIGINT");
    await once(child, "exit");
    await expectEnded(cwd);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("a file that does not build is unbuilt, and the input line may be changed", () => {
    const programs = { good: RIGHT.replace("read n", "read word n"), bad: "if" };
    const run = grade(
      programs,
      "--build",
      "sh -n {file}",
      "--input",
      "size {disks}",
      "--disks",
      "3",
      "--json",
    );
    expect(rowsOf(run)).toMatchObject([
      { status: "solved" },
      { status: "unbuilt", stderr: expect.stringMatching(/syntax/i) },
    ]);
  });

  test.each([
    [["--run", "no-such-python {file}"], /Cannot run "no-such-python"/],
    [["--run", "sh {file} | cat"], /without a shell/],
    [["--run", "sh '{file}"], /quote/],
    [["--run", "sh {file}", "--from", "C"], /Give the goal/],
    [["--run", "sh"], /Put \{file\}/],
    [["--run", "{out} {file}"], /--build/],
  ])("%j is bad usage", (flags, message) => {
    expect(hanoi(["grade", "--no-sandbox", ...flags, "README.md"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

test.runIf(has("bash"))(
  "one move that is hard to read is read as the same program's longer lists are",
  () => {
    const cwd = scratch();
    const line = "Move disk $1 from $2 to $4, which is what the rules allow us here";
    writeFileSync(
      join(cwd, "a.sh"),
      `go() { [ $1 = 0 ] && return; go $(($1-1)) $2 $4 $3; echo "${line}"; go $(($1-1)) $3 $2 $4; }; read n; go $n A B C`,
    );
    expect(hanoi("grade --no-sandbox --disks 1..3 a.sh", { cwd }).status).toBe(0);
  },
);
