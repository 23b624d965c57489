// A class of submissions, and the teachers who grade it.
import { chmodSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { rowsOf, run, scratch } from "./process.js";

export const GO = `go() { [ $1 = 0 ] && return; go $(($1-1)) $2 $4 $3; echo "Move disk $1 from $2 to $4"; go $(($1-1)) $3 $2 $4; }\n`;
export const RIGHT = `${GO}read n; go $n A B C\n`;
export const GO_IN_PYTHON =
  "def go(n, a, b, c):\n  if n: go(n-1, a, c, b); print(a, '->', c); go(n-1, b, a, c)\n";
export const RIGHT_IN_PYTHON = `${GO_IN_PYTHON}go(int(input()), 'A', 'B', 'C')\n`;
export const GO_IN_C = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void go(int n, char a, char b, char c) { if (n) { go(n-1, a, c, b); printf("%c -> %c\\n", a, c); go(n-1, b, a, c); } }\n`;
export const RIGHT_IN_C = `${GO_IN_C}int main() { int n; scanf("%d", &n); go(n, 'A', 'B', 'C'); }`;
export const RIGHT_IN_JAVA = `public class T {
  static void go(int n, char a, char b, char c) { if (n > 0) { go(n-1, a, c, b); System.out.println(a + " -> " + c); go(n-1, b, a, c); } }
  public static void main(String[] words) { go(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C'); } }`;

export const isRoot = process.getuid?.() === 0;

/** A value of `{ link }` makes a symbolic link, and `@` in a text stands for the folder. */
export function folderOf(files, folder = scratch()) {
  chmodSync(folder, 0o755);
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "object") symlinkSync(content.link.replace("@", folder), path);
    else writeFileSync(path, content.replaceAll("@/", `${folder}/`), { mode: 0o755 });
  }
  return folder;
}

/** Whoever runs the tests, and an ordinary user too if that is root. */
export const TEACHERS = [
  ["this user", {}],
  ...(isRoot ? [["an ordinary user", { uid: 4321, gid: 4321 }]] : []),
];

export function graderFor(account) {
  return (cwd, args, { path = "", env = {}, wrapper = [] } = {}) => {
    // The checkout may lie where another user cannot read it.
    const dist = folderOf({});
    for (const name of ["cli.cjs", "cli-commands.cjs"]) cpSync(join("dist", name), join(dist, name));
    const [program, ...words] = [
      ...wrapper,
      process.execPath,
      join(dist, "cli.cjs"),
      "grade",
      "--json",
      ...args,
    ];
    const result = run(program, words, {
      cwd,
      env: { PATH: `${path}:/usr/bin:/bin`, HOME: cwd, ...env },
      ...account,
    });
    return { ...result, rows: result.stdout ? rowsOf(result) : [] };
  };
}
