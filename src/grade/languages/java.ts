import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Language } from "./types.js";

const COMMENT_OR_STRING = /\/\*.*?(?:\*\/|$)|\/\/[^\n]*|"(?:[^"\\\n]|\\.)*"?/gs;
const INNERMOST_BODY = /\{[^{}]*\}/g;
const MAX_DEPTH = 50;
const PUBLIC_CLASS = /\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+([\w$]+)/;
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
// A class file lists each name after its length.
const MAIN_NAME = "\0\x04main";
const MAIN_SIGNATURES = ["([Ljava/lang/String;)V", "()V"];

function publicClassIn(source: string): string | undefined {
  // Without comments, strings and bodies, only the outermost declarations are left.
  let outer = source.replace(COMMENT_OR_STRING, "");
  for (let depth = 0; depth < MAX_DEPTH; depth++) outer = outer.replace(INNERMOST_BODY, ";");
  return PUBLIC_CLASS.exec(outer)?.[1];
}

function mainClassIn(folder: string, likeliest: string): string | undefined {
  const classes = (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => path.endsWith(".class") && lstatSync(join(folder, path)).isFile())
    .map((path) => ({
      name: path.slice(0, -".class".length),
      text: readFileSync(join(folder, path), "latin1"),
    }));
  const runnable = MAIN_SIGNATURES.flatMap((signature) =>
    classes.filter(({ text }) => text.includes(MAIN_NAME) && text.includes(signature)),
  );
  const main = runnable.find(({ name }) => basename(name) === likeliest) ?? runnable[0];
  return main?.name.replace(/[/\\]/g, ".");
}

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: ["javac", "java"],
  sample: 'class Main { public static void main(String[] words) { System.out.println("A -> C"); } }',

  commands(file, out) {
    const bytes = readFileSync(file);
    const folder = dirname(out);
    // A public class must be in a file of its own name, and a submission is often renamed.
    const name = publicClassIn(`${bytes}`) ?? "Main";
    const copy = join(folder, `${name}.java`);
    writeFileSync(copy, bytes.subarray(bytes.indexOf(BYTE_ORDER_MARK) === 0 ? BYTE_ORDER_MARK.length : 0));
    const encoding = isUtf8(bytes) ? "UTF-8" : "ISO-8859-1";
    return {
      build: ["javac", "-nowarn", "-encoding", encoding, "-cp", folder, "-d", folder, copy],
      run() {
        const main = mainClassIn(folder, name);
        if (main === undefined) return undefined;
        return ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", folder, main];
      },
    };
  },
};
