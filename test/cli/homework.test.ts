// hanoi grade on a folder as it was handed in, with no word on how to run anything.
import { spawn } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { CLI, hanoi, has, rowsOf, scratch, shell } from "../support/process.js";
import { hasSandbox } from "../support/sandbox.js";

const GO = `go() { [ $1 = 0 ] && return; go $(($1-1)) $2 $4 $3; echo "Move disk $1 from $2 to $4"; go $(($1-1)) $3 $2 $4; }\n`;
const IN_C = `#include <stdio.h>
#include <math.h>
void go(int n, char a, char b, char c) { if (n) { go(n-1, a, c, b); printf("%c -> %c\\n", a, c); go(n-1, b, a, c); } }\n`;

function folderOf(programs) {
  const cwd = scratch();
  for (const [name, source] of Object.entries(programs)) writeFileSync(join(cwd, name), source);
  return cwd;
}

/** The first run of each program, by its name. */
function grade(programs, flags = "") {
  const cwd = folderOf(programs);
  const rows = rowsOf(hanoi(`grade --json --disks 3 ${flags} .`.split(/ +/), { cwd }));
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(programs).sort());
  return Object.fromEntries(rows.reverse().map((row) => [row.file, row]));
}

describe.runIf(has("bash") && hasSandbox)("a class", () => {
  test.runIf(["cc", "c++", "javac", "perl", "python3"].every(has))("may mix seven languages", () => {
    const rows = grade({
      "a.c": `${IN_C}void main() { int n; scanf("%d", &n); go(n, 'A', 'B', 'C'); printf("Total moves: %.0f\\n", pow(2, n) - 1); }`,
      "b.cpp": `${IN_C}#include <cstdlib>\nint main(int, char **words) { go(atoi(words[1]), 'A', 'B', 'C'); }`,
      "ann-1.java": `package week3; // public class Other
        public class Towers { static void go(int n, char a, char b, char c) { if (n > 0) { go(n-1, a, c, b); System.out.println(a + " → " + c); go(n-1, b, a, c); } } }
        class Driver { public static void main(String[] words) { Towers.go(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C'); } }`,
      "d.py":
        "def go(n, a, b, c):\n  if n: go(n-1, a, c, b); print(a, '->', c); go(n-1, b, a, c)\nopen('log', 'w')\ngo(int(input()), input(), input(), input())",
      "e.js":
        "const go = (n, a, b, c) => n && (go(n-1, a, c, b), console.log(a, c), go(n-1, b, a, c)); go(+process.argv[2], 'A', 'B', 'C')",
      "f.pl":
        'sub go { my ($n, $a, $b, $c) = @_; $n or return; go($n-1, $a, $c, $b); print "$a $c\\n"; go($n-1, $b, $a, $c) } go(<STDIN> + 0, "A", "B", "C")',
      "g.sh": `${GO.replace('$4"', '$4" >/dev/stdout')}read n; echo hello >/dev/stderr; go $n A B C`,
      "notes.txt": "",
    });
    expect(
      Object.values(rows)
        .map(({ file, passes, input }) => `${file} ${passes} ${input}`)
        .sort(),
    ).toEqual([
      "a.c true stdin",
      "ann-1.java true stdin",
      "b.cpp true argument",
      "d.py true stdin, then A B C",
      "e.js true argument",
      "f.pl true stdin",
      "g.sh true stdin",
    ]);
  });

  test("the way that follows the size is used, though another way would pass", () => {
    const source = `${GO}if [ -n "$1" ]; then go $1 A B C; else read n; go $n A C B; fi`;
    expect(grade({ "a.sh": source })["a.sh"]).toMatchObject({ input: "stdin", passes: false });
  });

  test("a program of a fixed size is judged at it, and passes only if that is allowed", () => {
    const programs = {
      "a.sh": `${GO}go 4 A B C`,
      "b.sh": `${GO}go 4 A B C | sed 9d`,
      "c.sh": "echo 'A -> C'",
      "d.sh": `${GO}go 3 A B C`,
    };
    const [strict, lenient] = [grade(programs), grade(programs, "--allow-fixed")];
    expect(strict["a.sh"].feedback).toMatch(/^right, but always solves 4 disks/);
    expect(strict["b.sh"].feedback).toMatch(/its own 4 disks: move 9 is illegal/);
    expect(
      [strict, lenient].map((rows) => Object.keys(programs).filter((name) => rows[name].passes)),
    ).toEqual([[], ["a.sh", "d.sh"]]);
    const sheet = hanoi(
      ["grade", "--allow-fixed", "--csv", "--disks", "1..2", "--run", "bash {file}", "a.sh"],
      { cwd: folderOf(programs) },
    );
    expect(sheet.stdout).toContain('a.sh,pass,2,2,ok,ok,"right, but always solves 4 disks."');
  });

  test.runIf(has("cc"))("feedback shows the cause", () => {
    const rows = grade({
      "link.c": "void hanoi(int);\nint main() { hanoi(3); }",
      "silent.sh": GO,
      "usage.sh": "echo 'Usage: towers --size N'; exit 1",
    });
    expect(rows["link.c"].feedback).toMatch(/undefined.*hanoi/is);
    expect(rows["silent.sh"].feedback).toMatch(/prints nothing: is the function ever called\?$/);
    expect(rows["usage.sh"].feedback).toMatch(/Usage: towers/);
  });

  test("a slow start is not an endless loop", () => {
    const cwd = folderOf({ "a.sh": `${GO}sleep 0.6; read n; go $n A B C` });
    expect(hanoi("grade --input {disks} --timeout 0.2 --disks 1 a.sh", { cwd }).stdout).toMatch(
      /is slow.*raise --timeout/,
    );
  });

  test("time that the grader is suspended for is not the program's", async () => {
    const cwd = folderOf({ "a.sh": `${GO}touch began; sleep 0.2; read n; go $n A B C` });
    const child = spawn(
      process.execPath,
      [CLI, "grade", "--no-sandbox", "--run", "bash {file}", "--timeout", "1.5", "--disks", "3", "a.sh"],
      { cwd },
    );
    await vi.waitUntil(() => existsSync(join(cwd, "began")), { timeout: 30_000, interval: 5 });
    child.kill("SIGSTOP");
    await setTimeout(1700);
    child.kill("SIGCONT");
    expect(await text(child.stdout)).toMatch(/1 of 1 program passed/);
  });

  test.runIf(process.platform === "linux")("odd files do not end the class", () => {
    const cwd = folderOf({ "a.sh": `${GO}read n; go $n A B C`, "b.rb": "" });
    const { stdout } = shell(
      `cp a.sh $'Jos\\xe9.sh'; echo > $'Jos\\xe8.sh'; ln -s loop.c loop.c; hanoi grade --csv --disks 2 * | cut -d, -f1,2 | LC_ALL=C sort
      hanoi grade --csv --disks 2 --run {file} loop.c a.sh | cut -d, -f5`,
      cwd,
    );
    expect(stdout.split("\n")).toEqual([
      "Josè.sh,fail",
      "José.sh,pass",
      "a.sh,pass",
      "b.rb,fail",
      "file,result",
      "loop.c,fail",
      "2 disks",
      "crashed",
      "crashed",
      "",
    ]);
  });

  test("a missing compiler is the teacher's error", () => {
    expect(hanoi("grade --no-sandbox examples/class/right.c", { env: { PATH: scratch() } })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^hanoi: Cannot run "cc".*Install it/),
    });
    expect(hanoi(["grade", "--run", "absent {file}", "README.md"]).stderr).toMatch(
      /Cannot run "absent".*Install it/,
    );
  });
});
