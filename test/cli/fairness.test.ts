// A student's grade depends on that student's program alone, and feedback says what is so.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, GO, GO_IN_C, GO_IN_PYTHON, graderFor, RIGHT, RIGHT_IN_C } from "../support/class.js";
import { has } from "../support/process.js";
import { hasSandbox } from "../support/sandbox.js";

const grade = (files, ...flags) => graderFor({})(folderOf(files), [...flags, "."]);

describe.runIf(hasSandbox && ["cc", "c++", "/usr/bin/python3"].every(has))("a class", () => {
  test("a program that prints for ever fails no classmate", () => {
    const endless = `${GO_IN_C}int main() { for (long n = 0; ; n++) printf("Peg A has %ld disks, and peg B goes to none\\n", n); }`;
    const { rows } = grade({ "a.c": endless, "b.c": RIGHT_IN_C }, "--disks", "20");
    expect(rows).toMatchObject([
      { status: "timeout", cause: expect.stringMatching(/never stops/) },
      { passes: true },
    ]);
  });

  test("reading a long output takes none of the program's time", () => {
    const chatty = RIGHT_IN_C.replace(
      "{ go(n-1, a, c, b);",
      '{ static int calls; go(n-1, a, c, b); printf("debug: call %d\\n", ++calls);',
    );
    expect(grade({ "a.c": chatty }, "--disks", "19", "--timeout", "2").rows).toMatchObject([
      { passes: true, moves: 2 ** 19 - 1 },
    ]);
  });

  test("a program that runs out of time only beside another passes, and an endless one is run alone once", () => {
    // The second waits for as long as the first is running, as if it were starved.
    const cwd = folderOf({
      "busy.sh": "echo $$ >pid; echo >>runs; exec sleep 60",
      "starved.sh": `sleep 0.3; while grep -qs sleep /proc/$(cat pid)/cmdline; do sleep 0.05; done; sleep 0.3\n${RIGHT}`,
    });
    const flags = ["--no-sandbox", "--run", "sh {file}", "--jobs", "6", "--timeout", "2", "--disks", "1..3"];
    const { rows } = graderFor({})(cwd, [...flags, "busy.sh", "starved.sh"]);
    expect(rows.map(({ status }) => status).join()).toBe("timeout,timeout,timeout,solved,solved,solved");
    expect(readFileSync(join(cwd, "runs"), "utf8")).toHaveLength(3 + 1);
  });

  test("a program that hangs at one size passes the others", () => {
    const { rows } = grade(
      { "a.sh": `${GO}read n; [ "$n" = 2 ] && sleep 60; go $n A B C` },
      "--disks",
      "1..4",
      "--timeout",
      "1",
    );
    expect(rows.map(({ passes }) => passes)).toEqual([true, false, true, true]);
  });

  test("a program that loops until it gets its names is still given them", () => {
    const source = `${GO}read n; until read a && read b && read c; do :; done; go $n $a $b $c`;
    expect(grade({ "a.sh": source }, "--disks", "1..4", "--timeout", "2").status).toBe(0);
  });

  test("with names that we typed, either goal is right if it is the same at every size", () => {
    const asking = (call) => `${GO_IN_PYTHON}n = int(input()); a, b, c = input(), input(), input()\n${call}`;
    const files = {
      "goal-second.py": asking("go(n, a, c, b)"),
      "goal-third.py": asking("go(n, a, b, c)"),
      "numbers.py": asking("go(n, int(a), int(c), int(b))"),
      "parity.py": asking("go(n, a, c, b) if n % 2 else go(n, a, b, c)"),
      "unasked.py": `${GO_IN_PYTHON}go(int(input()), 'A', 'C', 'B')`,
    };
    const { rows } = grade(files, "--disks", "1..4");
    expect([...new Set(rows.filter(({ passes }) => !passes).map(({ file }) => file))]).toEqual([
      "parity.py",
      "unasked.py",
    ]);
  });

  test("programs written for Visual Studio and Turbo C build", () => {
    const reading =
      'int n; char a, b, c; printf_s("Disks? "); scanf_s("%d %c %c %c", &n, &a, 1, &b, 1, &c, 1); go(n, a, b, c);';
    const files = {
      "a.c": `${GO_IN_C}int main() { ${reading} }`,
      "b.cpp": `${GO_IN_C}void main() { ${reading} return; }`,
      "c.cpp": `#define scanf_s scanf\n${RIGHT_IN_C.replace("scanf", "scanf_s").replace("int main()", "void main(void)")}`,
    };
    expect(grade(files, "--disks", "3").rows.map(({ passes }) => passes)).toEqual([true, true, true]);
  });

  test.each([
    [`${RIGHT}exit 3`, /its moves are right, but it ends with exit code 3/],
    [`${GO}go 4 A C B`, /its own 4 disks.*--to any/s],
    [`${GO}(go 5 A B C; go 5 A B C) | cut -d' ' -f4-`, /its own 5 disks.*more than once/s],
  ])("feedback on program %# says what is so", (source, feedback) => {
    expect(grade({ "a.sh": source }, "--disks", "3").rows[0].feedback).toMatch(feedback);
  });

  test("hidden submissions are named", () => {
    const { stderr } = grade(
      { "a.sh": RIGHT, ".b.sh": RIGHT, ".cy/c.sh": RIGHT, ".DS_Store": "" },
      "--disks",
      "1",
    );
    expect(stderr).toBe("hanoi: Left out, as hidden: .b.sh, .cy. Name them to grade them.\n");
  });
});
