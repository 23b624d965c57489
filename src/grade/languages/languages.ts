// How a file is built and run when the teacher does not say.
import { extname } from "node:path";
import { C, CPP } from "./c.js";
import { JAVA } from "./java.js";
import type { Language } from "./types.js";

function runBy(interpreter: string, ...flags: string[]): Pick<Language, "tools" | "commands"> {
  return { tools: [interpreter], commands: () => ({ run: () => [interpreter, ...flags, "{file}"] }) };
}

const LANGUAGES: readonly Language[] = [
  {
    name: "Python",
    extensions: [".py"],
    sample: 'import math\nprint("A -> C")',
    // With -I, a program that is called copy.py does not hide the standard module.
    ...runBy(process.platform === "win32" ? "python" : "python3", "-I", "-B", "-X", "utf8"),
  },
  {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    sample: 'console.log("A -> C")',
    ...runBy(process.execPath),
  },
  C,
  CPP,
  {
    name: "Rust",
    extensions: [".rs"],
    tools: ["rustc"],
    sample: 'fn main() { println!("A -> C") }',
    commands: () => ({
      build: ["rustc", "--edition=2021", "--crate-name=main", "-Awarnings", "{file}", "-o", "{out}"],
      run: () => ["{out}"],
    }),
  },
  JAVA,
  { name: "Perl", extensions: [".pl"], sample: 'use strict; print "A -> C"', ...runBy("perl") },
  { name: "Bash", extensions: [".sh", ".bash"], sample: 'echo "A -> C"', ...runBy("bash") },
];

export const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions).join(" ");

export function languageOf(fileName: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(fileName).toLowerCase()));
}
