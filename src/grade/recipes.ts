// How a file is built and run when the teacher does not say. `{file}` is the source, and `{out}` what is built.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";

export interface Commands {
  readonly build?: readonly string[];
  /** Asked once the build is done. Undefined if it made nothing that can be run. */
  run(): readonly string[] | undefined;
  /** Whether the exit code is an accident, as after C's `void main`. */
  readonly ignoresExitCode?: boolean;
}

type Recipe = (file: string, out: string) => Commands;

const script =
  (...words: string[]): Recipe =>
  () => ({ run: () => [...words, "{file}"] });

const compiled =
  (compiler: string, ...flags: string[]): Recipe =>
  (file) => ({
    build: [compiler, "-w", ...flags, "{file}", "-o", "{out}", "-lm"],
    run: () => ["{out}"],
    ignoresExitCode: /\bvoid\s+main\s*\(/.test(readFileSync(file, "latin1")),
  });

function mainClassIn(folder: string, likeliest: string): string | undefined {
  const classesWith = (signature: string): string[] =>
    (readdirSync(folder, { recursive: true }) as string[]).filter((path) => {
      // A class file lists each name after its length.
      const text = path.endsWith(".class") ? readFileSync(join(folder, path), "latin1") : "";
      return text.includes("\0\x04main") && text.includes(signature);
    });
  const classes = [...classesWith("([Ljava/lang/String;)V"), ...classesWith("()V")];
  const main = classes.find((path) => basename(path, ".class") === likeliest) ?? classes[0];
  return main?.slice(0, -".class".length).replace(/[/\\]/g, ".");
}

/** A public class must be in a file of its own name, and a submission is often renamed. */
const java: Recipe = (file, out) => {
  const bytes = readFileSync(file);
  // Without comments, strings and bodies, only the outermost declarations are left.
  let outer = `${bytes}`.replace(/\/\*.*?(?:\*\/|$)|\/\/[^\n]*|"(?:[^"\\\n]|\\.)*"?/gs, "");
  for (let depth = 0; depth < 50; depth++) outer = outer.replace(/\{[^{}]*\}/g, ";");
  const name =
    /\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+([\w$]+)/.exec(outer)?.[1] ??
    "Main";
  const copy = join(dirname(out), `${name}.java`);
  writeFileSync(copy, bytes.subarray(`${bytes.subarray(0, 3)}` === "\ufeff" ? 3 : 0));
  return {
    build: [
      "javac",
      "-nowarn",
      "-encoding",
      isUtf8(bytes) ? "UTF-8" : "ISO-8859-1",
      "-cp",
      dirname(out),
      "-d",
      dirname(out),
      copy,
    ],
    run() {
      const main = mainClassIn(dirname(out), name);
      return main === undefined
        ? main
        : ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", dirname(out), main];
    },
  };
};

const RECIPES: readonly (readonly [extensions: string, Recipe])[] = [
  // With -I, a program that is called copy.py does not hide the standard module.
  [".py", script(process.platform === "win32" ? "python" : "python3", "-I", "-B", "-X", "utf8")],
  [".js .mjs .cjs", script(process.execPath)],
  // Newer compilers refuse the old C that courses still teach.
  [".c", compiled("cc", "-std=gnu17", "-Wno-implicit-int", "-Wno-implicit-function-declaration")],
  [".cpp .cc .cxx", compiled("c++")],
  [
    ".rs",
    () => ({
      build: ["rustc", "--edition=2021", "--crate-name=main", "-Awarnings", "{file}", "-o", "{out}"],
      run: () => ["{out}"],
    }),
  ],
  [".java", java],
  [".pl", script("perl")],
  [".sh .bash", script("bash")],
];

export const EXTENSIONS = RECIPES.map(([extensions]) => extensions).join(" ");

export function recipeFor(name: string): Recipe | undefined {
  return RECIPES.find(([extensions]) => extensions.split(" ").includes(extname(name).toLowerCase()))?.[1];
}
